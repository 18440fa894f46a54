// Where a body goes when it is not hunting: home, or where the host has ordered it.
#pragma once

#include "mind/state.hpp"

namespace denizen::mind {

/// Each sets its intent, and `mind.mouth` if it has to climb.
void head_home(State& state, Actor& monster);
void carry_out_order(State& state, Actor& actor);

/// Reports that its order is over.
void finish_order(State& state, Actor& actor, PathStatus status);

}  // namespace denizen::mind
