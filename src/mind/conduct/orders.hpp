// Going where the host has ordered it.
#pragma once

#include "mind/state.hpp"

namespace denizen::mind {

/// For the first climber in a shaft, when it cannot come out: ends the orders of all in that shaft
/// once there is no more hope, and gives whether that is so.
bool review_orders_in_shaft(State& state, const Actor& first);

/// For one that has begun to fall: that ends an order to go there, and it leaves its post for good.
void review_order_in_fall(State& state, Actor& actor);

/// Reports that its order is over. Where it stands is its post.
void finish_order(State& state, Actor& actor, PathStatus status);

}  // namespace denizen::mind
