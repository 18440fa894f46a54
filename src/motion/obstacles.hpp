// Other bodies as obstacles to one.
#pragma once

#include "motion/state.hpp"

namespace denizen::motion {

/// The bodies that block and for which `counts(const Mover&)` holds. A body's own squares never
/// block it, so one that the party stands in can still walk out.
template <class Counts>
class BodyObstacles final : public nav::Obstacles {
 public:
  BodyObstacles(const State& state, const Mover& self, Counts counts)
      : state_(&state), self_(&self), counts_(counts) {}

  bool blocks(Point square) const override {
    const Place place = on_floor(self_->at.floor, square);
    return state_->occupancy.any(place, [&](const Mover& other) {
      return &other != self_ && other.blocks() && counts_(other);
    }) && !overlap(self_->area(), {place});
  }

 private:
  const State* state_;
  const Mover* self_;
  Counts counts_;
};

inline auto all_bodies(const State& state, const Mover& self) {
  return BodyObstacles(state, self, [](const Mover&) { return true; });
}

/// Whether traffic may move it, or ask it to move.
inline bool movable(const State& state, const Mover& mover) {
  return mover.role == Role::monster && mover.driver == Driver::library && !mover.frozen(state.now);
}

inline auto fixed_bodies(const State& state, const Mover& self) {
  return BodyObstacles(state, self,
                       [&state](const Mover& other) { return !movable(state, other); });
}

/// Another body that blocks a square of the area, its own squares included. Of several, one that
/// stands before one that steps, and then the lowest id.
Mover* occupier(const State& state, const Mover& self, const Area& area);

/// The body, if any, that keeps it from a step that the terrain allows.
Mover* blocker_of(const State& state, const Mover& self, Point from, Point direction);

}  // namespace denizen::motion
