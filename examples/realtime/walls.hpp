// The game's own collision test, where a larger game would have a physics engine.
#pragma once

#include <denizen/denizen.hpp>

namespace heist {

/// Whether a box that reaches `radius_m` from `centre` touches no wall, thick or thin. Doors are no
/// obstacle, since Denizen opens those that a body is reported to have passed.
bool is_clear(const denizen::World& world, int floor, denizen::Position centre, double radius_m);

}  // namespace heist
