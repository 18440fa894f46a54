#include "motion/obstacles.hpp"

#include <utility>

namespace denizen::motion {
namespace {

/// Makes `first` the one on the square that `stops`, if that comes before it.
template <class Stops>
void find_first(const State& state, Place square, const Stops& stops, Mover*& first) {
  const auto rank = [](const Mover& mover) {
    return std::pair(mover.doing() == Doing::stepping, mover.key);
  };
  state.occupancy.any(square, [&](Mover& other) {
    if (stops(other, square) && (first == nullptr || rank(other) < rank(*first))) first = &other;
    return false;
  });
}

template <class Stops>
Mover* first_in(const State& state, const Area& area, const Stops& stops) {
  Mover* first = nullptr;
  for (const Point square : Squares(area))
    find_first(state, on_floor(area.at.floor, square), stops, first);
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
  Mover* first = first_in(state, there, elsewhere);
  if (first != nullptr || !nav::is_diagonal(direction)) return first;
  each_swept(self.physique.size, from + direction, from, [&](Point square) {
    find_first(state, on_floor(self.at.floor, square), elsewhere, first);
  });
  return first;
}

}  // namespace

[[gnu::flatten]] Mover* Crowd::blocker(Point direction) const {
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
