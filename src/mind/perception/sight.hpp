// Whether a monster sees a body: its range, its line of sight, the light and its cone.
#pragma once

#include "map/lookout.hpp"
#include "mind/state.hpp"

namespace denizen::mind {

/// Whether there is a line of sight from the quarry to a square of the area, by the host's own
/// sight if it has supplied that.
bool in_view(const State& state, const Quarry& quarry, const Area& area);

/// By the floor, its lights or a party member's.
bool is_lit(const State& state, Place square);

/// Why it sees nothing at all, if that is so.
Unnoticed blindness(const State& state, const Actor& monster);

/// What would keep the monster from seeing the body there, if the monster stood at `place`.
Unnoticed hindrance(const State& state, const Actor& monster, Point place, const Actor& body,
                    const Area& there);

inline bool sees_from(const State& state, const Actor& monster, Point place, const Actor& body) {
  return hindrance(state, monster, place, body, body.area()) == Unnoticed::none;
}
inline bool spots(const State& state, const Actor& monster, const Actor& body) {
  return sees_from(state, monster, monster.at.point(), body);
}

/// The squares where it would see a body, by y and then x.
std::vector<Point> view_of(const State& state, map::Lookout& lookout, const Actor& monster);

}  // namespace denizen::mind
