#include "map/sight.hpp"

#include <cmath>
#include <cstdlib>

#include "map/edge_light.hpp"
#include "map/shadowcast.hpp"
#include "map/sight_line.hpp"

namespace denizen::map {
namespace {

constexpr std::int64_t beyond_any_floor = std::int64_t{4} * limits::floor_side * limits::floor_side;

/// Whether the Bresenham line is clear between its ends. Where it runs exactly between two squares
/// it takes the one nearer to `from` if `hold_back`.
template <Ray Kind>
bool line_is_clear(Point from, Point to, bool hold_back, const Screens<Kind>& screens) {
  const Point toward{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
  const int across = std::abs(to.x - from.x);
  const int down = std::abs(to.y - from.y);
  const Point ahead = across >= down ? Point{toward.x, 0} : Point{0, toward.y};
  const Point aside = toward - ahead;
  const int length = std::max(across, down);
  int error = hold_back ? length - 1 : length;
  for (Point at = from; at != to;) {
    error += 2 * std::min(across, down);
    Point move = ahead;
    if (error >= 2 * length) {
      error -= 2 * length;
      move = move + aside;
    }
    if (!screens.passes(at, move)) return false;
    at = at + move;
    if (at != to && screens.square(at)) return false;
  }
  return true;
}

/// Either line will do, which is what makes it symmetric.
template <Ray Kind>
bool has_line(const Map& map, const Grid& grid, Point from, Point to) {
  const Screens<Kind> screens(map.terrains(), grid);
  if (squared_length(to - from) == 2) return screens.reaches(from, to - from, map.cut_corners());
  return line_is_clear(from, to, false, screens) || line_is_clear(from, to, true, screens);
}

bool lights_wall_among_edges(const Terrains& terrains, const Grid& grid, Point eye, Point wall) {
  const Point offset = wall - eye;
  std::vector<Beam> waiting;
  bool seen = false;
  for (const Point ahead : side_moves) {
    for (const Point aside : {Point{ahead.y, ahead.x}, Point{-ahead.y, -ahead.x}}) {
      const int depth = (offset.x * ahead.x) + (offset.y * ahead.y);
      const int column = (offset.x * aside.x) + (offset.y * aside.y);
      if (column < 0 || column > depth) continue;
      const Beam beam{1,
                      {std::max((2 * column) - 1, 0), 2 * depth},
                      {std::min((2 * column) + 1, 2 * depth), 2 * depth}};
      Eighth(terrains, grid, eye, ahead, aside).cast(beam, depth, waiting, [&](Point square) {
        seen = seen || square == wall;
      });
    }
  }
  return seen;
}

bool lights_wall(const Terrains& terrains, const Grid& grid, Point eye, Point wall) {
  if (grid.has_edges()) return lights_wall_among_edges(terrains, grid, eye, wall);
  const Point offset = wall - eye;
  std::vector<Beam> waiting;
  bool seen = false;
  const auto look = [&](Point ahead, int depth, int column) {
    if (depth < std::abs(column)) return;
    const Beam beam{1,
                    {std::max((2 * column) - 1, -2 * depth), 2 * depth},
                    {std::min((2 * column) + 1, 2 * depth), 2 * depth}};
    const auto bounds = [column](int) { return Columns{std::min(column, 0), std::max(column, 0)}; };
    Quarter(terrains, grid, eye, ahead)
        .cast(beam, depth, bounds, waiting, [&](int row, Columns lit) {
          seen = seen || (row == depth && lit.first <= column && column <= lit.last);
        });
  };
  look({offset.x < 0 ? -1 : 1, 0}, std::abs(offset.x), offset.y);
  look({0, offset.y < 0 ? -1 : 1}, std::abs(offset.y), offset.x);
  return seen;
}

template <class Test>
bool any_pair(const Map& map, const Area& a, const Area& b, const Test& test) {
  if (a.at.floor != b.at.floor) return false;
  const Size floor = map.grid(a.at.floor).size();
  const auto clipped = [&](const Area& area) {
    return Size{std::min(area.size.w, floor.w - area.at.x),
                std::min(area.size.h, floor.h - area.at.y)};
  };
  for (const Point from : Squares(a.at.point(), clipped(a))) {
    for (const Point to : Squares(b.at.point(), clipped(b))) {
      if (test(from, to)) return true;
    }
  }
  return false;
}

}  // namespace

std::int64_t squared_radius(double squares) {
  // Generous by a hair, so that the square root of a whole number includes that number.
  const double squared = squares * squares * (1 + 1e-12);
  return squared < beyond_any_floor ? static_cast<std::int64_t>(squared) : beyond_any_floor;
}

std::int64_t squared_radius(const Map& map, Millimetres radius) {
  return std::min(radius * radius / (map.square() * map.square()), beyond_any_floor);
}

bool sees(const Map& map, const Area& a, const Area& b) {
  const Grid& grid = map.grid(a.at.floor);
  const Terrains& terrains = map.terrains();
  return any_pair(map, a, b, [&](Point from, Point to) {
    return has_line<Ray::sight>(map, grid, from, to) ||
           (terrains[grid[to].terrain].solid() && lights_wall(terrains, grid, from, to));
  });
}

bool line_of_fire(const Map& map, const Area& a, const Area& b) {
  const Grid& grid = map.grid(a.at.floor);
  return any_pair(
      map, a, b, [&](Point from, Point to) { return has_line<Ray::missile>(map, grid, from, to); });
}

bool next_to(const Map& map, const Area& a, const Area& b) {
  const Grid& grid = map.grid(a.at.floor);
  if (gap(a, b) != Point{1, 1} && !grid.has_edges()) return true;
  const Screens<Ray::arm> screens(map.terrains(), grid);
  for (const Point from : Squares(a)) {
    if (distance({on_floor(a.at.floor, from)}, b) != 1) continue;
    for (const Point move : Squares({-1, -1}, {3, 3})) {
      if (overlap(b, {on_floor(a.at.floor, from + move)}) &&
          (map.rules().diagonal_reach || squared_length(move) == 1) &&
          screens.reaches(from, move, map.cut_corners()))
        return true;
    }
  }
  return false;
}

}  // namespace denizen::map
