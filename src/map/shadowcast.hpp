// Light spreading from the centre of a square through one quarter of a floor, row by row.
#pragma once

#include <cstddef>
#include <vector>

#include "core/area.hpp"
#include "core/bit_grid.hpp"
#include "map/map.hpp"

namespace denizen::map {

inline bool blocks_sight(const Terrains& terrains, Cell cell) {
  return cell.screened || terrains[cell.terrain].blocks_sight;
}

/// Columns for each row of depth. `run` is positive.
struct Slope {
  int rise = 0;
  int run = 1;
};

/// The light between two slopes that falls on the row at `depth`.
struct Beam {
  int depth = 1;
  Slope low{-1, 1};
  Slope high{1, 1};
};

/// A stretch of one row. It is empty if `first` is past `last`.
struct Columns {
  int first = 0;
  int last = 0;
};

/// The squares ahead of an eye, by depth and column.
class Quarter {
 public:
  /// `ahead` is a straight step. `clear`, if given, has the squares that let light through.
  Quarter(const Terrains& terrains, const Grid& grid, Point eye, Point ahead,
          const CrossGrid* clear = nullptr)
      : grounds_(&terrains[0]),
        eye_(&grid.cells()[grid.index(eye)]),
        ahead_((ahead.y * grid.size().w) + ahead.x),
        aside_(ahead.x != 0 ? grid.size().w : 1) {
    if (clear == nullptr) return;
    clear_ = ahead.x != 0 ? &clear->columns : &clear->rows;
    eye_bit_ = clear_->index(ahead.x != 0 ? Point{eye.y, eye.x} : eye);
    bits_ahead_ = (ahead.x + ahead.y) * clear_->stride();
  }

  /// Calls `see(depth, columns)` for the solid squares that any light falls on and the other
  /// squares whose centres are lit, once each. It keeps to `deepest` and to `bounds(depth)`, which
  /// hold column 0, stay on the grid and never widen. `waiting` is scratch.
  template <class Bounds, class See>
  void cast(Beam beam, int deepest, const Bounds& bounds, std::vector<Beam>& waiting,
            const See& see) const {
    for (;;) {
      for (; beam.depth <= deepest; ++beam.depth) {
        const Columns row = lit_columns(beam, bounds(beam.depth));
        if (row.first > row.last) break;
        if (row.first < row.last && first_opaque(beam.depth, row) > row.last) {
          see(beam.depth, centres_lit(beam, row));
        } else if (!pass_obstacles(beam, row, waiting, see)) {
          break;
        }
      }
      if (waiting.empty()) return;
      beam = waiting.back();
      waiting.pop_back();
    }
  }

 private:
  static Columns lit_columns(const Beam& beam, Columns bounds) {
    const auto from_edge = [&](int rise, int run) {
      // Most beams still have the quarter's own edge, which needs no division.
      return run + rise == 0 ? 0 : ((2 * beam.depth * (run + rise)) + run) / (2 * run);
    };
    return {std::max(bounds.first, from_edge(beam.low.rise, beam.low.run) - beam.depth),
            std::min(bounds.last, beam.depth - from_edge(-beam.high.rise, beam.high.run))};
  }
  static Columns centres_lit(const Beam& beam, Columns row) {
    return {row.first + (row.first * beam.low.run < beam.depth * beam.low.rise ? 1 : 0),
            row.last - (row.last * beam.high.run > beam.depth * beam.high.rise ? 1 : 0)};
  }

  const Cell* at(int depth, int column) const {
    return eye_ + (depth * ahead_) + (column * aside_);
  }
  bool is_solid(const Cell* cell) const { return grounds_[cell->terrain].solid(); }
  bool is_opaque(const Cell* cell) const {
    return cell->screened || grounds_[cell->terrain].blocks_sight;
  }
  /// Past the last if there is none.
  int first_opaque(int depth, Columns row) const {
    if (clear_ != nullptr) {
      const int most = row.last + 1 - row.first;
      return row.first +
             std::min(most, clear_->run_length(eye_bit_ + (depth * bits_ahead_) + row.first, most));
    }
    const Cell* const cells = at(depth, 0);
    std::ptrdiff_t offset = row.first * aside_;
    for (; row.first <= row.last && !is_opaque(cells + offset); ++row.first) offset += aside_;
    return row.first;
  }

  /// Narrows the beam to the last part of it that gets past the row, if any does. The other parts
  /// are left waiting.
  template <class See>
  bool pass_obstacles(Beam& beam, Columns row, std::vector<Beam>& waiting, const See& see) const {
    const Beam whole = beam;
    const int depth = beam.depth;
    const Cell* const left = at(depth, row.first);
    const Cell* const right = at(depth, row.last);
    // Only the outer ends of a beam can be behind two diagonal walls.
    Columns open = row;
    if (row.first < 0 && is_opaque(left - ahead_) && is_opaque(left + aside_)) ++open.first;
    if (row.last > 0 && is_opaque(right - ahead_) && is_opaque(right - aside_)) --open.last;
    const Columns centres = centres_lit(beam, row);
    see(depth, Columns{is_solid(left) ? row.first : std::max(open.first, centres.first),
                       is_solid(right) ? row.last : std::min(open.last, centres.last)});

    const auto edge_before = [depth](int column) { return Slope{(2 * column) - 1, 2 * depth}; };
    bool passes = false;
    for (int column = open.first; column <= open.last; ++column) {
      if (is_opaque(at(depth, column))) continue;
      if (passes) waiting.push_back({depth + 1, beam.low, beam.high});
      passes = true;
      beam.low = column == row.first ? whole.low : edge_before(column);
      column = first_opaque(depth, {column + 1, open.last});
      beam.high = column > row.last ? whole.high : edge_before(column);
    }
    return passes;
  }

  const Ground* grounds_;
  const Cell* eye_;
  std::ptrdiff_t ahead_;
  std::ptrdiff_t aside_;
  const BitGrid* clear_ = nullptr;
  int eye_bit_ = 0;
  int bits_ahead_ = 0;
};

}  // namespace denizen::map
