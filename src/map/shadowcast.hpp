// Light spreading from the centre of a square through one quarter of a floor, row by row.
#pragma once

#include "core/area.hpp"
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

struct Quarter {
  Point eye;
  Point ahead;
  Point at(int depth, int column) const {
    return ahead.x != 0 ? Point{eye.x + (ahead.x * depth), eye.y + column}
                        : Point{eye.x + column, eye.y + (ahead.y * depth)};
  }
};

/// Calls `see(square)` for each solid square that any light falls on, and for each other square
/// whose centre is lit.
template <class See>
void cast_light(const Terrains& terrains, const Grid& grid, Quarter quarter, Beam first,
                int deepest, const See& see) {
  const auto opaque = [&](int depth, int column) {
    return blocks_sight(terrains, grid[quarter.at(depth, column)]);
  };
  std::vector<Beam> beams{first};
  while (!beams.empty()) {
    auto [depth, low, high] = beams.back();
    beams.pop_back();
    if (depth > deepest) continue;
    const int left = (((2 * depth * (low.rise + low.run)) + low.run) / (2 * low.run)) - depth;
    const int right = depth - (((2 * depth * (high.run - high.rise)) + high.run) / (2 * high.run));
    bool lit = false;
    for (int column = left; column <= right; ++column) {
      const Point square = quarter.at(depth, column);
      const bool pinched = column != 0 && opaque(depth - 1, column) &&
                           opaque(depth, column < 0 ? column + 1 : column - 1);
      const bool centre_lit =
          column * low.run >= depth * low.rise && column * high.run <= depth * high.rise;
      if (terrains[grid[square].terrain].solid() || (centre_lit && !pinched)) see(square);
      const bool passes = !pinched && !opaque(depth, column);
      const Slope edge{(2 * column) - 1, 2 * depth};
      if (lit && !passes) beams.push_back({depth + 1, low, edge});
      if (!lit && passes && column != left) low = edge;
      lit = passes;
    }
    if (lit) beams.push_back({depth + 1, low, high});
  }
}

}  // namespace denizen::map
