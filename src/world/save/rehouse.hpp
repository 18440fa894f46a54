// The second half of an adapting load, and of a removal in play.
#pragma once

#include "world/save/newcomers.hpp"
#include "world/save/update.hpp"

namespace denizen::world {

/// Removes the bodies whose floor or kind is gone.
void evict(State& state, Update& update);

/// After that: brings in the newcomers, and moves the bodies and homes that no longer fit. Fails if
/// there is no room for a party member, which then stays where it is.
Result<> rehouse(State& state, const Newcomers& newcomers, Update& update);

}  // namespace denizen::world
