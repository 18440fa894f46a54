// Thin walls: from their definitions to the grid, and what they do to a step.
#pragma once

#include <denizen/dungeon.hpp>

#include "map/grid.hpp"

namespace denizen::map {

/// The edge as met by a step out of its `at`, or an error that points to the key at fault.
Result<Border> check_edge(const Edge& edge, const Terrains& terrains, const Grid& grid,
                          std::string_view floor_name);
/// An edge may be listed from both its sides, if they agree.
Result<> put_edges(const FloorDef& def, const Terrains& terrains, Grid& grid);

/// In half squares, and so the same from both its sides.
constexpr Place middle_of(int floor, const Edge& edge) {
  const Point move = move_out(edge.side);
  return {floor, (2 * edge.at.x) + move.x, (2 * edge.at.y) + move.y};
}

/// Whether the body may have squares on both sides of it.
inline bool can_straddle(const Terrains& terrains, Border border, const Physique& body) {
  if (!border.filled || terrains.admits(border.terrain, body)) return true;
  // A one-way wall would be no more than a wall if it did not let bodies out.
  return (border.no_entry || border.no_return) && !terrains[border.terrain].walkable;
}

inline bool can_cross(const Terrains& terrains, Border border, const Physique& body) {
  return !border.no_entry && can_straddle(terrains, border, body);
}

/// Calls `visit(from, move)`, going east or south, for each side that two squares of the area
/// share.
template <class Visit>
void each_inner_side(Point at, Size size, const Visit& visit) {
  for (int y = 0; y < size.h; ++y) {
    for (int x = 0; x < size.w; ++x) {
      if (x + 1 < size.w) visit(Point{at.x + x, at.y + y}, Point{1, 0});
      if (y + 1 < size.h) visit(Point{at.x + x, at.y + y}, Point{0, 1});
    }
  }
}

/// The first edge within the footprint that the body could not stand across, going east or south.
std::optional<std::pair<Point, Point>> edge_in_the_way(const Terrains& terrains, const Grid& grid,
                                                       const Physique& body, Point at);

}  // namespace denizen::map
