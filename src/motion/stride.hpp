// The squares that one timed step goes by.
#pragma once

#include <bit>
#include <cstdint>
#include <span>

#include "nav/rule/step_rule.hpp"

namespace denizen::motion {

/// Its index in `nav::directions`, for an offset of any length.
constexpr std::uint8_t direction_of(Point offset) {
  constexpr std::array<std::uint8_t, 9> by_signs{6, 3, 7, 2, 1, 0, 5, 1, 4};
  return by_signs[((std::clamp(offset.y, -1, 1) + 1) * 3) + std::clamp(offset.x, -1, 1) + 1];
}

/// The index of the direction that is nearest to a line, which is not of length 0.
constexpr std::uint8_t nearest_direction(std::int64_t x, std::int64_t y) {
  // 5/12 is about the tangent of 22.5 degrees.
  const auto part = [](std::int64_t own, std::int64_t other) {
    if (12 * std::max(own, -own) < 5 * std::max(other, -other)) return 0;
    return own > 0 ? 1 : -1;
  };
  return direction_of({part(x, y), part(y, x)});
}

/// Calls `visit(Point)` for the squares that a body sweeps in one move, but for those that it
/// covers at `from`.
template <class Visit>
void each_swept(Size body, Point from, Point to, const Visit& visit) {
  if (body == Size{}) {  // The same, with no loop to mispredict.
    visit(to);
    if (!nav::is_diagonal(to - from)) return;
    visit({to.x, from.y});
    visit({from.x, to.y});
    return;
  }
  const Area start{on_floor(0, from), body};
  for (const Point square : Squares(hull(start, {on_floor(0, to), body}))) {
    if (!overlap(start, {on_floor(0, square)})) visit(square);
  }
}

/// One move to the next place or, for a body that squeezes past another, a few in a row.
struct Stride {
  /// Four bits a move, the first lowest, which is room for the lengths of the two longest bodies.
  std::uint64_t moves = 0;

  /// The walk has its start first.
  static Stride along(std::span<const Point> walk) {
    Stride stride;
    for (std::size_t i = walk.size() - 1; i > 0; --i)
      stride.moves = (stride.moves << 4U) | (direction_of(walk[i] - walk[i - 1]) + 1U);
    return stride;
  }

  int count() const { return (static_cast<int>(std::bit_width(moves)) + 3) / 4; }

  /// Calls `visit(Point from, Point to)` for each move, and gives where the last one ends.
  template <class Visit>
  Point each(Point from, const Visit& visit) const {
    for (std::uint64_t left = moves; left != 0; left >>= 4U) {
      const Point to = from + nav::directions[(left - 1) & 7U];
      visit(from, to);
      from = to;
    }
    return from;
  }
};
static_assert(2 * limits::body_side * 4 <= 64);

}  // namespace denizen::motion
