// Instant moves, which take no game time and change occupancy at their two ends only.
#pragma once

#include <span>

#include "motion/state.hpp"

namespace denizen::motion {

/// With every blocking body as an obstacle. The goals are checked and on its floor.
Move plan_turn_move(const State& state, const Mover& mover, std::span<const Goal> goals,
                    Cost range);

std::vector<Reachable> reachable_in_turn(const State& state, const Mover& mover, Cost range);

/// Along the straight line, until something stops it. The mover has been picked up.
Move plan_push(const State& state, const Mover& mover, Point offset);

/// Puts a picked-up mover at the end of the path, and opens the doors along it.
void finish_turn_move(State& state, Mover& mover, const Path& path);

/// The place that best matches a reported centre, of those near it that terrain and furniture
/// allow.
std::optional<Place> place_under(const State& state, const Mover& mover, int floor,
                                 Point centre_mm);

}  // namespace denizen::motion
