// The monsters round an area.
#pragma once

#include "mind/state.hpp"

namespace denizen::mind {

/// The part of its floor that is within so many steps of an area.
inline Area widened(const map::Map& map, const Area& area, std::int64_t steps) {
  const int reach = static_cast<int>(std::min<std::int64_t>(steps, limits::floor_side));
  const Size floor = map.floor_size(area.at.floor);
  const Point low{std::max(0, area.at.x - reach), std::max(0, area.at.y - reach)};
  return {on_floor(area.at.floor, low),
          {std::min(floor.w, area.at.x + area.size.w + reach) - low.x,
           std::min(floor.h, area.at.y + area.size.h + reach) - low.y}};
}

/// Calls `visit(Actor&)` for each living monster that stands within so many steps of the area, in
/// no fixed order and perhaps more than once.
template <class Visit>
void each_near(const State& state, const Area& area, std::int64_t steps, const Visit& visit) {
  const Area box = widened(state.map, area, steps);
  const auto consider = [&](motion::Mover& mover) {
    Actor& actor = actor_of(mover);
    if (overlap(box, actor.area()) && actor.has_mind() && !actor.in_shaft()) visit(actor);
  };
  // By whichever is less work: the floor's bodies or the squares.
  const auto& bodies = state.floors[area.at.floor].bodies;
  constexpr std::int64_t squares_a_body = 4;
  if (squares_a_body * std::ssize(bodies) < std::int64_t{box.size.w} * box.size.h) {
    for (motion::Mover* mover : bodies) consider(*mover);
  } else {
    state.occupancy.each(box, consider);
  }
}

}  // namespace denizen::mind
