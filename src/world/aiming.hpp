// Where exactly a host-driven body should walk.
#pragma once

#include "world/state.hpp"

namespace denizen::world {

/// It has a `reach_m` and is next to its quarry, so its centre may be off its place.
bool closes_in(const State& state, const Actor& actor);

/// Completes a steering that has its next place. `quarry` is where the centre of that body is.
void take_aim(const State& state, const Actor& actor, std::optional<Position> quarry,
              Steering& steering);

}  // namespace denizen::world
