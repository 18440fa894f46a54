// Homes after an update.
#pragma once

#include <set>

#include "world/save/nearest_place.hpp"
#include "world/save/update.hpp"

namespace denizen::world {

/// Gives each living monster whose home no longer fits the nearest that does and is nobody else's.
/// Those in `moved` stood at home and have had to move, so they look first where they are now.
void move_homes(State& state, Update& update, NearestPlace& nearest, const std::set<BodyId>& moved);

}  // namespace denizen::world
