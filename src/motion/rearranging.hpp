// Clearing an area by moving the bodies in it, all in one timed step.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "motion/state.hpp"

namespace denizen::motion {

/// The move of a body that lets another by.
struct Shove {
  Mover* mover = nullptr;
  Stride stride{};
  Point to{};
  GameTime time{};  ///< At its own pace.
};
using Shoves = std::vector<Shove>;

struct Terms {
  /// Moves for the body that passes. With 1, the others take one too, and not through a third body.
  int longest = 1;
  std::function<bool(const Mover&)> may_move;
  /// Those that are moved may move others in their turn, and end in the passer's corridor.
  bool pushing = false;
};

/// Finds places off `area` and `corridor` for the bodies in the area. The passer's own squares
/// count as free. It moves nobody.
std::optional<Shoves> rearrange(State& state, const Mover& passer, const Area& area,
                                std::span<const Area> corridor, const Terms& terms);

/// Sets those bodies off, and gives how long they take, which is at least `least`. All end
/// together, at the pace of the slowest, so that no two are ever at one place.
GameTime begin_rearranging(State& state, Mover& passer, const Shoves& shoves, GameTime least);

}  // namespace denizen::motion
