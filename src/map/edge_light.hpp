// Light spreading from the centre of a square through one eighth of a floor that has thin walls.
//
// Lines of nearly one slope pass the same squares, so each step of such a bundle is tried once.
// That makes it agree with single lines by construction. A `Quarter` is quicker, but knows only
// squares.
#pragma once

#include <vector>

#include "map/shadowcast.hpp"
#include "map/sight_line.hpp"

namespace denizen::map {

class Eighth {
 public:
  /// `ahead` and `aside` are straight steps at a right angle.
  Eighth(const Terrains& terrains, const Grid& grid, Point eye, Point ahead, Point aside)
      : terrains_(&terrains),
        grid_(&grid),
        screens_(terrains, grid),
        eye_(eye),
        ahead_(ahead),
        aside_(aside) {}

  /// Calls `see(square)`, perhaps more than once, for the solid squares that any light falls on and
  /// the others whose centres are lit. Slopes are from 0 to 1. `waiting` is scratch.
  template <class See>
  void cast(const Beam& first, int deepest, std::vector<Beam>& waiting, const See& see) const {
    for (waiting.assign(1, first); !waiting.empty();) {
      const Beam beam = waiting.back();
      waiting.pop_back();
      if (beam.depth <= deepest) enter_row(beam, waiting, see);
    }
  }

 private:
  static bool below(Slope a, Slope b) {
    return std::int64_t{a.rise} * b.run < std::int64_t{b.rise} * a.run;
  }
  /// Of the lines just above the slope.
  static int column_at(Slope slope, int depth) {
    return static_cast<int>(((std::int64_t{2} * depth * slope.rise) + slope.run) /
                            (std::int64_t{2} * slope.run));
  }
  /// Where lines leave a column for the next. At depth 0 none does, and it is below no slope.
  static Slope end_of(int column, int depth) { return {(2 * column) + 1, 2 * depth}; }
  Point square_at(int depth, int column) const {
    return {eye_.x + (depth * ahead_.x) + (column * aside_.x),
            eye_.y + (depth * ahead_.y) + (column * aside_.y)};
  }

  template <class See>
  void enter_row(const Beam& beam, std::vector<Beam>& waiting, const See& see) const {
    const int depth = beam.depth;
    int before = column_at(beam.low, depth - 1);
    int column = column_at(beam.low, depth);
    bool joins = false;
    for (Slope low = beam.low; below(low, beam.high);) {
      const Slope high =
          std::min({beam.high, end_of(before, depth - 1), end_of(column, depth)}, below);
      const Point from = square_at(depth - 1, before);
      const Point to = square_at(depth, column);
      const bool arrives = screens_.passes(from, to - from);
      const Slope centre{column, depth};
      if ((*terrains_)[(*grid_)[to].terrain].solid()
              ? screens_.passes(from, to - from, [](Point) { return false; })
              : arrives && !below(centre, low) && !below(high, centre))
        see(to);
      const bool goes_on = arrives && !screens_.square(to);
      if (goes_on && !joins) waiting.push_back({depth + 1, low, high});
      if (goes_on) waiting.back().high = high;
      joins = goes_on;
      if (!below(high, end_of(before, depth - 1))) ++before;
      if (!below(high, end_of(column, depth))) ++column;
      low = high;
    }
  }

  const Terrains* terrains_;
  const Grid* grid_;
  Screens<Ray::sight> screens_;
  Point eye_;
  Point ahead_;
  Point aside_;
};

}  // namespace denizen::map
