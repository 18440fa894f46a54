// Going where the host has sent it, while its mind runs on.
#pragma once

#include "mind/state.hpp"

namespace denizen::mind {

/// For any behaviour that would choose where it goes. False if the host has set it no goal.
bool go_where_sent(State& state, Actor& monster);

/// For the best free place where a layer is above 0: on its own floor or, failing that, on another.
/// False if it can get to none.
bool head_onto(State& state, Actor& actor, int layer);

}  // namespace denizen::mind
