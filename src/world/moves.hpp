// Moving a body at once, for the calls of World that do.
#pragma once

#include <functional>

#include "world/state.hpp"

namespace denizen::world {

/// Picks the body up, has `put_down()` put it somewhere, and lets all concerned know.
void shift(State& state, Actor& actor, map::Mouth mouth, const std::function<void()>& put_down);
/// The same for the last body that a call moves: it settles the world too.
void displace(State& state, Actor& actor, map::Mouth mouth, const std::function<void()>& put_down);

/// As `World::teleport`, but no other body keeps a party member out.
Result<> put_at(State& state, Actor& actor, Place to, int way);

}  // namespace denizen::world
