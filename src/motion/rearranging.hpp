// Clearing an area by moving the bodies in it, all in one timed step.
#pragma once

#include <functional>
#include <span>

#include "motion/state.hpp"

namespace denizen::motion {

struct Terms {
  /// Moves for the body that passes. With 1, the others take one too, and not through a third body.
  int longest = 1;
  std::function<bool(const Mover&)> may_move;
  /// Those that are moved may move others in their turn, and end in the passer's lane.
  bool pushing = false;
};

/// Finds places off `area` and `lane` for the bodies in the area, and leaves them in
/// `state.tools.squeezed`. The passer's own squares count as free. It moves nobody.
bool rearrange(State& state, const Mover& passer, const Area& area, std::span<const Area> lane,
               const Terms& terms);

/// Sets those bodies off, and gives how long they take, which is at least `least`. All end
/// together, at the pace of the slowest, so that no two are ever at one place.
GameTime begin_rearranging(State& state, const Mover& passer, GameTime least);

}  // namespace denizen::motion
