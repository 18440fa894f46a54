// A party member that the host says is inside a way. No monster in that way gets past it.
#pragma once

#include <optional>

#include "motion/state.hpp"

namespace denizen::motion {

/// Where in a way such a member is.
struct Inside {
  map::Mouth mouth;  ///< At which it went in.
  double progress = 0;
};
std::optional<Inside> inside_of(const Mover& member);

/// Puts it there, and pushes back those that it comes toward. Once it is a body's length in, it
/// blocks the mouth no more.
void report_climb(State& state, Mover& member, Inside inside);
/// For one that is picked up.
void stop_climbing(State& state, Mover& member);
/// For one that was inside and has been put down: those between it and the end at which it has come
/// out back out.
void clear_way_out(State& state, const Mover& member, Inside was);

/// How far from a mouth a climber that has come `along` from it may go, if a member is ahead. It is
/// negative if there is no room to go in.
std::optional<Micrometres> room_behind_party(const State& state, map::Mouth mouth,
                                             Micrometres along);
/// Whether a monster is in the same way as the member, and has caught up with it.
bool has_caught_up(const State& state, const Mover& monster, const Mover& member);

}  // namespace denizen::motion
