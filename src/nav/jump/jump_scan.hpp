// Jump point scans (Harabor and Grastien), a word of places at a time.
//
// Among the shortest walks between two places is one that always takes its diagonal steps first.
// It turns only at a jump point, just past the corner of a wall, and goes on into the quadrant
// behind that corner. This holds for any diagonal longer than one straight step and shorter than
// two, and so in the limit for chebyshev and cardinal movement too. On a plain floor the corners
// are read from the bits of fit, and on any other from the moves: see forced_turns.hpp.
#pragma once

#include <array>

#include "core/bit_grid.hpp"
#include "nav/jump/forced_turns.hpp"
#include "nav/jump/jump_lanes.hpp"
#include "nav/rule/box.hpp"

namespace denizen::nav {

/// Quadrants are numbered in reading order, and a set of them has a bit for each.
inline constexpr unsigned all_quadrants = 15;
constexpr Point diagonal_of(int quadrant) {
  return {(quadrant % 2 * 2) - 1, (quadrant / 2 * 2) - 1};
}

class JumpScanner {
 public:
  struct Scan {
    Box seen;              ///< Round all the places that it passed.
    bool goes_on = false;  ///< The diagonal is longer than it was allowed to follow.
  };
  static constexpr int whole_diagonal = limits::floor_side;

  JumpScanner(const Places& places, const JumpLanes& lanes)
      : places_(places), rows_(places.rows()), columns_(places.fitting().columns), lanes_(lanes) {}

  /// True of every jump point: on a plain floor, that it is diagonally beside the corner of a wall.
  bool is_corner(Point at) const {
    if (!places_.is_plain()) return has_forced_turn(at);
    const unsigned around = rows_.around(at);
    const auto beside = [&](unsigned wall, unsigned open) {
      return (around & (wall | open)) == open;
    };
    return beside(0001, 0032) || beside(0004, 0062) || beside(0100, 0230) || beside(0400, 0260);
  }

  /// Calls `found(place, quadrants)` for each jump point that a diagonal and then a straight line
  /// lead to within one quadrant, from the first `places` of the diagonal.
  template <int Right, int Down, class Found>
  Scan scan(Point from, int places, const Found& found) const {
    const CrossGrid& sideways = Right > 0 ? lanes_.forwards : lanes_.backwards;
    const CrossGrid& upright = Down > 0 ? lanes_.forwards : lanes_.backwards;
    int in_rows = rows_.index(from);
    int in_columns = columns_.index({from.y, from.x});
    Point farthest{from.x * Right, from.y * Down};
    for (Point at = from; places > 0; --places, at = at + Point{Right, Down}) {
      const Jump across = jump<Right>(rows_, sideways.rows, in_rows);
      const Jump down = jump<Down>(columns_, upright.columns, in_columns);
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
    return {Box::round(std::array{from, Point{farthest.x * Right, farthest.y * Down}}),
            places == 0};
  }

  template <class Found>
  Scan scan(Point from, int quadrant, int places, const Found& found) const {
    if (!places_.is_plain()) return scan_by_moves(from, quadrant, places, found);
    switch (quadrant) {
      case 0:
        return scan<-1, -1>(from, places, found);
      case 1:
        return scan<1, -1>(from, places, found);
      case 2:
        return scan<-1, 1>(from, places, found);
      default:
        return scan<1, 1>(from, places, found);
    }
  }

  /// Whether the walk of diagonal steps and then straight ones is legal.
  bool connects(Point from, Point to) const {
    const Point toward{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    const int diagonals = std::min(std::abs(to.x - from.x), std::abs(to.y - from.y));
    const Point bend{from.x + (toward.x * diagonals), from.y + (toward.y * diagonals)};
    if (!places_.is_plain()) return follows_moves(from, bend) && follows_moves(bend, to);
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
  [[gnu::always_inline]] static int lane_length(const BitGrid& lanes, int index) {
    int steps = 0;
    for (int ones = BitGrid::reach; ones == BitGrid::reach; steps += ones) {
      const std::uint64_t stops = ~lanes.along<Way>(index + (Way * (steps + 1)));
      ones = Way > 0 ? std::countr_zero(stops | (std::uint64_t{1} << BitGrid::reach))
                     : std::countl_zero(stops | (std::uint64_t{1} << (63 - BitGrid::reach)));
    }
    return steps;
  }

  template <int Way>
  [[gnu::always_inline]] static Jump jump(const BitGrid& fitting, const BitGrid& lanes, int index) {
    const int steps = lane_length<Way>(lanes, index);
    const int stop = index + (Way * (steps + 1));
    if (!fitting[stop]) return {steps, 0};
    const auto wall_ends = [&](int beside) {
      return (fitting.from(beside + std::min(-Way, 0)) & 3U) == (Way > 0 ? 2U : 1U) ? 1U : 0U;
    };
    return {steps + 1,
            wall_ends(stop - fitting.stride()) | (wall_ends(stop + fitting.stride()) << 1U)};
  }

  bool has_forced_turn(Point at) const;
  /// Along one straight or diagonal line.
  bool follows_moves(Point from, Point to) const;
  /// Few quadrants that hold all the forced moves, and the straight move `onward` if it is one.
  static unsigned quadrants_for(unsigned forced, Point onward);

  /// Gives how far it got.
  template <int Across, int Down, class Found>
  int jump_by_moves(Point from, const Found& found) const {
    constexpr Point move{Across, Down};
    const CrossGrid& lanes = Across + Down > 0 ? lanes_.forwards : lanes_.backwards;
    const int steps =
        Down == 0 ? lane_length<Across + Down>(lanes.rows, rows_.index(from))
                  : lane_length<Across + Down>(lanes.columns, columns_.index({from.y, from.x}));
    const Point last{from.x + (Across * steps), from.y + (Down * steps)};
    if ((places_.exits(last) & bit_of(move)) == 0) return steps;
    found(last + move, quadrants_for(forced_turns(places_, last, move), move));
    return steps + 1;
  }

  template <int Right, int Down, class Found>
  Scan scan_by_moves(Point from, int places, const Found& found) const {
    constexpr Point diagonal{Right, Down};
    Point farthest{from.x * Right, from.y * Down};
    for (Point at = from; places > 0; --places, at = at + diagonal) {
      farthest = {std::max(farthest.x, (at.x * Right) + jump_by_moves<Right, 0>(at, found)),
                  std::max(farthest.y, (at.y * Down) + jump_by_moves<0, Down>(at, found))};
      if ((places_.exits(at) & bit_of(diagonal)) == 0) break;
      if (const unsigned forced = forced_turns(places_, at, diagonal); forced != 0)
        found(at + diagonal, quadrants_for(forced, {}));
    }
    return {Box::round(std::array{from, Point{farthest.x * Right, farthest.y * Down}}),
            places == 0};
  }

  template <class Found>
  [[gnu::noinline]] Scan scan_by_moves(Point from, int quadrant, int places,
                                       const Found& found) const {
    if (quadrant < 2) {
      return quadrant == 0 ? scan_by_moves<-1, -1>(from, places, found)
                           : scan_by_moves<1, -1>(from, places, found);
    }
    return quadrant == 2 ? scan_by_moves<-1, 1>(from, places, found)
                         : scan_by_moves<1, 1>(from, places, found);
  }

  const Places& places_;
  const BitGrid& rows_;
  const BitGrid& columns_;
  const JumpLanes& lanes_;
};

}  // namespace denizen::nav
