// Instant moves, which take no game time and change occupancy at their two ends only.
#pragma once

#include <functional>
#include <span>

#include "motion/detours.hpp"

namespace denizen::motion {

/// What a turn move does about a body that blocks.
enum class Meeting : std::uint8_t {
  avoids,
  bumps,   ///< It plans as if the body were not there, and stops in front of it.
  passes,  ///< It goes through, and changes places with the body if it ends there.
};
using Meetings = std::function<Meeting(const Mover&)>;

struct Displaced {
  BodyId who = BodyId::none;
  Place from;
  Place to;
};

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

/// Puts a picked-up mover at the end of the path, and opens the doors along it.
void finish_turn_move(State& state, Mover& mover, const Path& path);

/// The place that best matches a reported centre, of those near it that terrain and furniture
/// allow.
std::optional<Place> place_under(const State& state, const Mover& mover, int floor,
                                 Point centre_mm);

}  // namespace denizen::motion
