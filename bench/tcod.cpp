#include "tcod.hpp"

#include <libtcod/fov.h>
#include <libtcod/path.h>

#include <array>
#include <memory>
#include <numbers>

#include "core/area.hpp"

namespace denizen::bench {
namespace {

struct Costs {
  explicit Costs(const Level& level, float floor = 1, float water = 2) : width(level.size().w) {
    for (const Point at : Squares({}, level.size())) {
      const char glyph = level.at(at);
      squares.push_back(glyph == '#' ? 0 : glyph == '~' ? 2 : 1);
      edges.push_back((level.is_parted(at, at + Point{1, 0}) ? east : 0) |
                      (level.is_parted(at, at + Point{0, 1}) ? south : 0));
    }
    tolls = {0, floor, water};
  }
  static constexpr std::uint8_t east = 1;
  static constexpr std::uint8_t south = 2;
  int width;
  std::vector<std::uint8_t> squares;
  std::vector<std::uint8_t> edges;
  std::array<float, 3> tolls{};
};

/// `Cut` of the two squares beside a diagonal may be walls.
template <int Cut>
float step_cost(int from_x, int from_y, int to_x, int to_y, void* data) {
  const Costs& costs = *static_cast<const Costs*>(data);
  const auto at = [&](int x, int y) { return costs.squares[(y * costs.width) + x]; };
  const auto wall = [&](int x, int y) { return at(x, y) == 0 ? 1 : 0; };
  const bool clips =
      Cut < 2 && from_x != to_x && from_y != to_y && wall(from_x, to_y) + wall(to_x, from_y) > Cut;
  return clips ? 0.0F : costs.tolls[at(to_x, to_y)];
}

float step_cost_among_edges(int from_x, int from_y, int to_x, int to_y, void* data) {
  const Costs& costs = *static_cast<const Costs*>(data);
  const auto at = [&](int x, int y) { return costs.edges[(y * costs.width) + x]; };
  const int left = std::min(from_x, to_x);
  const int top = std::min(from_y, to_y);
  const bool stopped =
      (from_x != to_x && ((at(left, from_y) | at(left, to_y)) & Costs::east) != 0) ||
      (from_y != to_y && ((at(from_x, top) | at(to_x, top)) & Costs::south) != 0);
  return stopped ? 0.0F : 1.0F;
}

TCOD_path_func_t step_cost_for(const Level& level) {
  constexpr std::array by_cut{step_cost<0>, step_cost<1>, step_cost<2>};
  return level.thin ? step_cost_among_edges : by_cut[static_cast<std::size_t>(level.cut_corners)];
}

float diagonal_of(Movement movement) {
  if (movement == Movement::octile) return std::numbers::sqrt2_v<float>;
  return movement == Movement::chebyshev ? 1 : 0;
}

}  // namespace

Suite::Job tcod_paths(const Level& level, float floor, float water) {
  const auto costs = std::make_shared<Costs>(level, floor, water);
  const std::shared_ptr<TCOD_Path> path(
      TCOD_path_new_using_function(level.size().w, level.size().h, step_cost_for(level),
                                   costs.get(), diagonal_of(level.movement)),
      TCOD_path_delete);
  const std::vector<Query> queries = level.sample(peer_queries);
  return {queries.size(), [costs, path, queries] {
            for (const auto [from, to] : queries)
              TCOD_path_compute(path.get(), from.x, from.y, to.x, to.y);
          }};
}

Suite::Job tcod_fields(const Level& level, const std::vector<Point>& roots) {
  const auto costs = std::make_shared<Costs>(level);
  const std::shared_ptr<TCOD_Dijkstra> field(
      TCOD_dijkstra_new_using_function(level.size().w, level.size().h, step_cost_for(level),
                                       costs.get(), diagonal_of(level.movement)),
      TCOD_dijkstra_delete);
  return {roots.size(), [costs, field, roots] {
            for (const Point root : roots) TCOD_dijkstra_compute(field.get(), root.x, root.y);
          }};
}

Suite::Job tcod_views(const Level& level, const std::vector<Point>& eyes, int radius) {
  const int side = (2 * radius) + 1;
  std::vector<std::shared_ptr<TCOD_Map>> windows;
  for (const Point eye : eyes) {
    windows.emplace_back(TCOD_map_new(side, side), TCOD_map_delete);
    for (const Point at : Squares({}, {side, side})) {
      const bool open = level.at(eye + at - Point{radius, radius}) != '#';
      TCOD_map_set_properties(windows.back().get(), at.x, at.y, open, open);
    }
  }
  return {eyes.size(), [windows, radius] {
            for (const auto& window : windows)
              TCOD_map_compute_fov(window.get(), radius, radius, radius, true, FOV_SHADOW);
          }};
}

}  // namespace denizen::bench
