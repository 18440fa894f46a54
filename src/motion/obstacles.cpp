#include "motion/obstacles.hpp"

#include <utility>

namespace denizen::motion {
namespace {

template <class Stops>
Mover* first_in(const State& state, const Area& area, const Stops& stops) {
  const auto rank = [](const Mover& mover) {
    return std::pair(mover.doing() == Doing::stepping, mover.key);
  };
  Mover* first = nullptr;
  for (const Point square : Squares(area)) {
    const Place place = on_floor(area.at.floor, square);
    state.occupancy.any(place, [&](Mover& other) {
      if (stops(other, place) && (first == nullptr || rank(other) < rank(*first))) first = &other;
      return false;
    });
  }
  return first;
}

/// Where the step lands before the corners that it passes. A body's own squares never block it.
template <class Stops>
Mover* first_in_step(const State& state, const Mover& self, Point from, Point direction,
                     const Stops& stops) {
  const auto elsewhere = [&](const Mover& other, Place square) {
    return stops(other, square) && !overlap(self.area(), {square});
  };
  const Area there = self.area_at(from + direction);
  Mover* ahead = first_in(state, there, elsewhere);
  if (ahead != nullptr || !nav::is_diagonal(direction)) return ahead;
  return first_in(state, hull(self.area_at(from), there), elsewhere);
}

}  // namespace

Mover* Crowd::blocker(Point direction) const {
  return first_in_step(*state_, *self_, self_->at.point(), direction,
                       [this](const Mover& other, Place square) { return stops(other, square); });
}

Mover* occupier(const State& state, const Mover& self, const Area& area) {
  return first_in(state, area, [&](const Mover& other, Place square) {
    // One that is stepping into its place is halted if it stays.
    const bool follows = self.doing() == Doing::stepping && other.role == Role::monster &&
                         overlap(self.area(), {square}) && !overlap(other.area(), {square});
    return &other != &self && other.blocks() && !follows;
  });
}

Mover* blocker_of(const State& state, const Mover& self, Point from, Point direction) {
  return first_in_step(state, self, from, direction, [&](const Mover& other, Place) {
    return &other != &self && other.blocks();
  });
}

}  // namespace denizen::motion
