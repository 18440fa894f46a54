// Rectangles of places, and the length of a walk with nothing in the way.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <denizen/dungeon.hpp>
#include <span>

#include "core/area.hpp"
#include "core/units.hpp"

namespace denizen::nav {

/// Both corners are included.
struct Box {
  Point low;
  Point high;
  bool operator==(const Box&) const = default;

  static constexpr Box of(Size size) { return {{0, 0}, {size.w - 1, size.h - 1}}; }
  /// There is at least one point.
  static constexpr Box round(std::span<const Point> points) {
    Box box{points[0], points[0]};
    for (const Point point : points) box.include(point);
    return box;
  }

  constexpr bool empty() const { return low.x > high.x || low.y > high.y; }
  constexpr Size size() const { return {high.x - low.x + 1, high.y - low.y + 1}; }
  constexpr std::int64_t count() const { return empty() ? 0 : std::int64_t{size().w} * size().h; }
  constexpr Squares points() const { return {low, empty() ? Size{1, 0} : size()}; }
  constexpr bool contains(Point at) const {
    return at.x >= low.x && at.x <= high.x && at.y >= low.y && at.y <= high.y;
  }
  /// One test and no branches: any difference that is negative sets the sign.
  constexpr bool meets(const Box& other) const {
    return ((other.high.x - low.x) | (high.x - other.low.x) | (other.high.y - low.y) |
            (high.y - other.low.y)) >= 0;
  }
  constexpr Point nearest_to(Point at) const {
    return {std::min(std::max(at.x, low.x), high.x), std::min(std::max(at.y, low.y), high.y)};
  }
  constexpr Box grown(int by) const { return {low - Point{by, by}, high + Point{by, by}}; }
  constexpr Box within(const Box& other) const {
    return {{std::max(low.x, other.low.x), std::max(low.y, other.low.y)},
            {std::min(high.x, other.high.x), std::min(high.y, other.high.y)}};
  }
  constexpr void include(Point at) {
    low = {std::min(low.x, at.x), std::min(low.y, at.y)};
    high = {std::max(high.x, at.x), std::max(high.y, at.y)};
  }
  constexpr void include(const Box& other) {
    include(other.low);
    include(other.high);
  }
};

/// A point on or beside a floor, in half the space.
struct SmallPoint {
  std::int16_t x = 0;
  std::int16_t y = 0;
  bool operator==(const SmallPoint&) const = default;

  static constexpr SmallPoint of(Point at) {
    return {static_cast<std::int16_t>(at.x), static_cast<std::int16_t>(at.y)};
  }
  constexpr Point point() const { return {x, y}; }
};

class Metric {
 public:
  explicit constexpr Metric(Movement movement)
      : bend_(movement == Movement::octile      ? diagonal_length - straight_length
              : movement == Movement::chebyshev ? 0
                                                : straight_length) {}

  [[gnu::always_inline]] Cost length(Point offset) const {
    const int across = std::abs(offset.x);
    const int down = std::abs(offset.y);
    // Twice the longer and twice the shorter side, with no branch to mispredict.
    const int spare = std::abs(across - down);
    return ((straight_length * (across + down + spare)) + (bend_ * (across + down - spare))) >> 1;
  }
  [[gnu::always_inline]] Cost length(Point from, const Box& to) const {
    return length(to.nearest_to(from) - from);
  }

 private:
  Cost bend_;  // What a diagonal adds to a straight step.
};

}  // namespace denizen::nav
