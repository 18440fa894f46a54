#include "motion/obstacles.hpp"

#include <utility>

namespace denizen::motion {
namespace {

Mover* first_in(const State& state, const Mover& self, const Area& area, bool own_squares_too) {
  const auto rank = [](const Mover& mover) {
    return std::pair(mover.doing == Doing::stepping, mover.key);
  };
  Mover* first = nullptr;
  for (const Point square : Squares(area)) {
    const Place place = on_floor(area.at.floor, square);
    if (!own_squares_too && overlap(self.area(), {place})) continue;
    state.occupancy.each({place}, [&](Mover& other) {
      if (&other != &self && other.blocks() && (first == nullptr || rank(other) < rank(*first)))
        first = &other;
    });
  }
  return first;
}

}  // namespace

Mover* occupier(const State& state, const Mover& self, const Area& area) {
  return first_in(state, self, area, true);
}

Mover* blocker_of(const State& state, const Mover& self, Point from, Point direction) {
  const Area there = self.area_at(from + direction);
  Mover* ahead = first_in(state, self, there, false);
  if (ahead != nullptr || !nav::is_diagonal(direction)) return ahead;
  return first_in(state, self, hull(self.area_at(from), there), false);
}

}  // namespace denizen::motion
