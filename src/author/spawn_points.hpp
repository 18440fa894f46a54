// The rule for spawn points.
#pragma once

#include <denizen/author.hpp>

#include "map/map.hpp"

namespace denizen::author {

/// One floor of a map, with what its definitions add.
struct FloorView {
  const map::Map* map = nullptr;
  int floor = 0;
  const FloorDef* def = nullptr;  ///< Its rows are not read.
  const DungeonDef* dungeon = nullptr;
};

inline FloorView view_of(const Dungeon& dungeon, int floor) {
  return {&map_of(dungeon), floor, &dungeon.def().floors[floor], &dungeon.def()};
}

/// The listed points and then the `*` marks, each once. Unset if the rule is to lay them.
std::optional<std::vector<Point>> marked_points(const FloorView& view);

/// The marked points, or else those of the rule.
std::vector<Point> spawn_points_of(const FloorView& view, std::span<const Room> rooms);

}  // namespace denizen::author
