// Instant moves, which take no game time and change occupancy at their two ends only.
#pragma once

#include <span>

#include "motion/detours.hpp"
#include "motion/making_room.hpp"

namespace denizen::motion {

struct TurnMove {
  Move move;
  std::vector<Displaced> displaced{};  ///< Those on its last place, or stepping there.
};

/// The goals are checked and on its floor.
TurnMove plan_turn_move(const State& state, Detours& detours, const Mover& mover,
                        const Meetings& meetings, std::span<const Goal> goals, Cost range);
/// Has it end at that index of its path, or at the last place before where it can.
void stop_turn_move(const State& state, const Mover& mover, const Meetings& meetings,
                    std::size_t last, TurnMove& turn);

std::vector<Reachable> reachable_in_turn(const State& state, const Mover& mover,
                                         const Meetings& meetings, Cost range);

/// Along the straight line, until something stops it. The mover has been picked up.
Move plan_push(const State& state, const Mover& mover, Point offset);

/// Takes a picked-up mover a step along a turn move, and opens the doors there.
void pass_to(State& state, Mover& mover, Place to);

/// The place that best matches a reported centre, of those near it that terrain and furniture
/// allow.
std::optional<Place> place_under(const State& state, const Mover& mover, int floor,
                                 Point centre_mm);

}  // namespace denizen::motion
