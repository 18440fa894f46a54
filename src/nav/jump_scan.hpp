// Jump point scans (Harabor and Grastien), a word of places at a time.
//
// Among the shortest walks between two places is one that always takes its diagonal steps first.
// It turns only at a jump point, just past the corner of a wall, and goes on into the quadrant
// behind that corner. This holds for any diagonal longer than one straight step and shorter than
// two, and so in the limit for chebyshev and cardinal movement too.
#pragma once

#include <array>

#include "nav/bit_grid.hpp"
#include "nav/box.hpp"

namespace denizen::nav {

/// The diagonal of each quadrant. A set of quadrants has a bit for each.
inline constexpr std::array<Point, 4> quadrants{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
inline constexpr unsigned all_quadrants = 15;

class JumpScanner {
 public:
  /// `columns` is the transpose of `rows`.
  JumpScanner(const BitGrid& rows, const BitGrid& columns) : rows_(rows), columns_(columns) {}

  /// The quadrants that a walk can turn into at this place.
  unsigned turns_at(Point at) const {
    const unsigned around = rows_.around(at);
    const auto is_corner = [&](unsigned wall, unsigned sides) {
      return (around & (wall | sides)) == sides;
    };
    const bool falling = is_corner(0001, 0012) || is_corner(0400, 0240);
    const bool rising = is_corner(0004, 0042) || is_corner(0100, 0210);
    return (falling ? 0b0110U : 0U) | (rising ? 0b1001U : 0U);
  }

  /// Calls `found(place, quadrants)` for each jump point that a diagonal and then a straight line
  /// lead to within one quadrant. Widens `seen` to take in every place passed on the way.
  template <int Right, int Down, class Found>
  void scan(Point from, Box& seen, const Found& found) const {
    int in_rows = rows_.index(from);
    int in_columns = columns_.index({from.y, from.x});
    Point farthest{from.x * Right, from.y * Down};
    for (Point at = from;; at = at + Point{Right, Down}) {
      const Jump across = jump<Right>(rows_, in_rows);
      const Jump down = jump<Down>(columns_, in_columns);
      if (across.sides != 0) {
        const unsigned turns = (across.sides & 1U) | ((across.sides & 2U) << 1U);
        found(Point{at.x + (Right * across.steps), at.y}, Right > 0 ? turns << 1U : turns);
      }
      if (down.sides != 0) {
        found(Point{at.x, at.y + (Down * down.steps)}, Down > 0 ? down.sides << 2U : down.sides);
      }
      farthest = {std::max(farthest.x, (at.x * Right) + across.steps),
                  std::max(farthest.y, (at.y * Down) + down.steps)};
      in_rows += Right + (Down * rows_.stride());
      in_columns += Down + (Right * columns_.stride());
      if (across.steps == 0 || down.steps == 0 || !rows_[in_rows]) break;
    }
    seen.include(Point{farthest.x * Right, farthest.y * Down});
  }

  template <class Found>
  void scan(Point from, int quadrant, Box& seen, const Found& found) const {
    switch (quadrant) {
      case 0:
        return scan<-1, -1>(from, seen, found);
      case 1:
        return scan<1, -1>(from, seen, found);
      case 2:
        return scan<-1, 1>(from, seen, found);
      default:
        return scan<1, 1>(from, seen, found);
    }
  }

  /// Whether the walk of diagonal steps and then straight ones is legal.
  bool connects(Point from, Point to) const {
    const Point toward{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    const int diagonals = std::min(std::abs(to.x - from.x), std::abs(to.y - from.y));
    const Point bend{from.x + (toward.x * diagonals), from.y + (toward.y * diagonals)};
    const Point first{std::min(bend.x, to.x), std::min(bend.y, to.y)};
    const int places = std::abs(to.x - bend.x) + std::abs(to.y - bend.y) + 1;
    const int clear = bend.y == to.y
                          ? rows_.run_length(rows_.index(first), places)
                          : columns_.run_length(columns_.index({first.y, first.x}), places);
    if (clear < places) return false;
    // Each diagonal step needs a whole 2x2.
    int index = rows_.index(from) + std::min(toward.x, 0);
    const int next_row = toward.y * rows_.stride();
    for (int step = 0; step < diagonals; ++step, index += next_row + toward.x) {
      if ((rows_.from(index) & rows_.from(index + next_row) & 3U) != 3U) return false;
    }
    return true;
  }

 private:
  struct Jump {
    int steps = 0;       ///< To a jump point, or else to the last place before a wall.
    unsigned sides = 0;  ///< Where a wall has just ended: 1 for the row before, 2 for the next.
  };

  template <int Way>
  static Jump jump(const BitGrid& bits, int index) {
    constexpr int stride = BitGrid::reach - 1;
    constexpr std::uint64_t ahead = ((std::uint64_t{1} << stride) - 1) << (Way > 0 ? 1 : 7);
    const auto read = [&](int at) { return Way > 0 ? bits.from(at) : bits.up_to(at); };
    const auto wall_ends = [](std::uint64_t side) {
      return side & ~(Way > 0 ? side << 1U : side >> 1U);
    };
    for (int steps = 0;; steps += stride, index += Way * stride) {
      const std::uint64_t open = read(index);
      const std::uint64_t before = wall_ends(read(index - bits.stride())) & open;
      const std::uint64_t after = wall_ends(read(index + bits.stride())) & open;
      const std::uint64_t stops = (before | after | ~open) & ahead;
      if (stops == 0) continue;
      const int bit = Way > 0 ? std::countr_zero(stops) : 63 - std::countl_zero(stops);
      return {steps + (Way > 0 ? bit : 63 - bit) - static_cast<int>((~open >> bit) & 1U),
              static_cast<unsigned>(((before >> bit) & 1U) | (((after >> bit) & 1U) << 1U))};
    }
  }

  const BitGrid& rows_;
  const BitGrid& columns_;
};

}  // namespace denizen::nav
