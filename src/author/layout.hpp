// The places of a floor that packs come in at and roam between.
#pragma once

#include <denizen/dungeon.hpp>
#include <vector>

#include "map/map.hpp"

namespace denizen::author {

struct Haunts {
  std::vector<Point> spawn_points;  ///< Listed and marked ones, or else laid by the rule.
  std::vector<Point>
      room_middles;  ///< For each room, named or found, its open square nearest the middle.
};

/// For floor number `floor` of `map`, which `def` defines; its rows are not read. `dungeon` gives
/// the seed and the entrance, and need not hold this floor.
Haunts find_haunts(const map::Map& map, int floor, const FloorDef& def, const DungeonDef& dungeon);

}  // namespace denizen::author
