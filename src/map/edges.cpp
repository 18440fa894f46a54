#include "map/edges.hpp"

#include "core/names.hpp"
#include "core/text.hpp"
#include "core/try.hpp"
#include "map/rows.hpp"
#include "map/validate.hpp"

namespace denizen {

std::string_view name_of(Side side) { return word_for(side, {"north", "east", "south", "west"}); }

namespace map {

Result<Border> check_edge(const Edge& edge, const Terrains& terrains, const Grid& grid,
                          std::string_view floor_name) {
  DENIZEN_TRY(under("/at", check_inside(edge.at, grid, floor_name)));
  if (edge.side > Side::west)
    return Error{ErrorCode::invalid, "a side must be north, east, south or west", "/side"};
  if (edge.glyph == no_edge) return Border{.no_return = edge.one_way};
  const auto terrain = terrains.find(edge.glyph);
  if (!terrain) return Error{ErrorCode::not_found, unknown_glyph(edge.glyph), "/glyph"};
  return Border{.terrain = *terrain, .filled = true, .no_return = edge.one_way};
}

Result<> put_edges(const FloorDef& def, const Terrains& terrains, Grid& grid) {
  const auto put = [&](const Edge& edge) -> Result<> {
    const auto border = check_edge(edge, terrains, grid, def.id);
    DENIZEN_TRY(border);
    if (const Border old = grid.border(edge.at, move_out(edge.side)); old && old != *border) {
      return Error{ErrorCode::invalid, "the " + std::string(name_of(edge.side)) + " side of " +
                                           to_text(edge.at) + " already has a different edge"};
    }
    grid.set_border(edge.at, move_out(edge.side), *border);
    return {};
  };
  for (std::size_t i = 0; i < def.edges.size(); ++i) {
    DENIZEN_TRY(under("/edges", i, put(def.edges[i])));
  }
  return {};
}

std::optional<std::pair<Point, Point>> edge_in_the_way(const Terrains& terrains, const Grid& grid,
                                                       const Physique& body, Point at) {
  std::optional<std::pair<Point, Point>> first;
  each_inner_side(at, body.size, [&](Point from, Point move) {
    if (!first && !can_straddle(terrains, grid.border(from, move), body)) first.emplace(from, move);
  });
  return first;
}

}  // namespace map
}  // namespace denizen
