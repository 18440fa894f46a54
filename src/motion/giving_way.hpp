// Making room by single steps. Each gives false, and changes nothing that matters, if it cannot be
// done.
#pragma once

#include <span>

#include "motion/state.hpp"

namespace denizen::motion {

/// Routes one that has a next step round the bodies just ahead and back to its route, at no more
/// than `extra` squares' cost. It finishes one swerve before it begins another, so it gets on.
bool swerve(State& state, Mover& mover, int extra);

/// The next part of a route. It is valid until the next look ahead.
struct Corridor {
  std::span<const Point> places;  ///< Its own first.
  std::span<const Area> swept;    ///< By each step.

  bool crosses(const Area& area) const { return overlaps_any(swept, area); }
};
Corridor corridor_of(State& state, Mover& mover);

/// Sends `yielder` over free floor to the nearest place off the corridor, to stay until the passer
/// has gone by. It has the passer's right of way until it gets there.
bool give_way(State& state, Mover& yielder, Mover& passer, std::span<const Area> corridor);

}  // namespace denizen::motion
