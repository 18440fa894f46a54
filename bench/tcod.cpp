#include "tcod.hpp"

#include <libtcod/fov.h>
#include <libtcod/path.h>

#include <memory>
#include <numbers>

#include "core/area.hpp"

namespace denizen::bench {
namespace {

constexpr std::size_t sampled_queries = 64;

struct Costs {
  explicit Costs(const Level& level) : width(level.size().w) {
    for (const std::string& row : level.rows) {
      for (const char glyph : row) squares.push_back(glyph == '#' ? 0 : glyph == '~' ? 2 : 1);
    }
  }
  int width;
  std::vector<std::uint8_t> squares;
};

float step_cost(int from_x, int from_y, int to_x, int to_y, void* data) {
  const Costs& costs = *static_cast<const Costs*>(data);
  const auto at = [&](int x, int y) { return costs.squares[(y * costs.width) + x]; };
  const bool clips =
      from_x != to_x && from_y != to_y && (at(from_x, to_y) == 0 || at(to_x, from_y) == 0);
  return clips ? 0.0F : static_cast<float>(at(to_x, to_y));
}

float diagonal_of(Movement movement) {
  if (movement == Movement::octile) return std::numbers::sqrt2_v<float>;
  return movement == Movement::chebyshev ? 1 : 0;
}

}  // namespace

Suite::Job tcod_paths(const Level& level) {
  const auto costs = std::make_shared<Costs>(level);
  const std::shared_ptr<TCOD_Path> path(
      TCOD_path_new_using_function(level.size().w, level.size().h, step_cost, costs.get(),
                                   diagonal_of(level.movement)),
      TCOD_path_delete);
  const std::vector<Query> queries = level.sample(sampled_queries);
  return {queries.size(), [costs, path, queries] {
            for (const auto [from, to] : queries)
              TCOD_path_compute(path.get(), from.x, from.y, to.x, to.y);
          }};
}

Suite::Job tcod_fields(const Level& level, const std::vector<Point>& roots) {
  const auto costs = std::make_shared<Costs>(level);
  const std::shared_ptr<TCOD_Dijkstra> field(
      TCOD_dijkstra_new_using_function(level.size().w, level.size().h, step_cost, costs.get(),
                                       diagonal_of(level.movement)),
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
