// The second half of an adapting load.
#pragma once

#include <vector>

#include "world/save/update.hpp"

namespace denizen::world {

/// Removes the bodies whose floor or kind is gone, brings in the newly placed, and moves the bodies
/// and homes that no longer fit. `known` says which floors the save has. Fails if there is no room
/// for a party member.
Result<> rehouse(State& state, const std::vector<bool>& known, Update& update);

}  // namespace denizen::world
