// A pack walks by moving its members' homes; the members do the rest as any monster would.
#pragma once

#include "packs/state.hpp"

namespace denizen::packs {

/// For a pack whose timer is due and that has a living member.
void roam(State& state, Group& group);

}  // namespace denizen::packs
