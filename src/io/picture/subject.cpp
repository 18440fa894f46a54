#include "io/picture/subject.hpp"

#include <denizen/author.hpp>

#include "core/area.hpp"
#include "map/map.hpp"

namespace denizen::picture {

const Terrain& Subject::terrain_of(const Edge& thin) const {
  const map::Terrains& terrains = map_of(dungeon).terrains();
  return terrains.def(terrains.find(thin.glyph).value_or(map::wall_id));
}

void Subject::each_edge(int floor, const std::function<void(const Edge&)>& visit) const {
  for (const Point at : Squares({}, floors[floor].size)) {
    for (const Side side : {Side::north, Side::east, Side::south, Side::west}) {
      if ((side == Side::north && at.y > 0) || (side == Side::west && at.x > 0)) continue;
      if (const auto found = edge(on_floor(floor, at), side)) visit(*found);
    }
  }
}

Subject subject_of(const Dungeon& dungeon) {
  const DungeonDef& def = dungeon.def();
  Subject subject{dungeon,
                  [&](Place place) -> const Terrain& { return dungeon.terrain(place); },
                  [&](Place place, Side side) { return dungeon.edge(place, side); },
                  [&](int floor) { return find_spawn_points(dungeon, floor)->points; },
                  def.ways,
                  def.kinds};
  const auto add = [&](Role role, int kind, const Area& area) {
    subject.bodies.push_back({.role = role,
                              .kind = kind,
                              .at = area.at,
                              .size = area.size,
                              .position = map_of(dungeon).centre_of(area)});
  };
  for (int index = 0; index < static_cast<int>(def.floors.size()); ++index) {
    const FloorDef& floor = def.floors[index];
    subject.floors.push_back({floor.id, dungeon.floor_size(index)});
    for (const FurnitureDef& piece : floor.furniture)
      add(Role::furniture, -1, {on_floor(index, piece.at), piece.size});
    for (const MonsterDef& monster : floor.monsters) {
      const int kind = *dungeon.find_kind(monster.kind);
      add(Role::monster, kind, {on_floor(index, monster.at), def.kinds[kind].size});
    }
  }
  if (def.entrance) add(Role::party, -1, {*def.entrance});
  return subject;
}

Subject subject_of(const World& world) {
  Subject subject{world.dungeon(),
                  [&](Place place) -> const Terrain& { return world.terrain(place); },
                  [&](Place place, Side side) { return world.edge(place, side); },
                  [&](int floor) { return world.spawn_points(floor); },
                  world.ways(),
                  world.kinds()};
  for (int floor = 0; floor < world.floor_count(); ++floor)
    subject.floors.push_back({world.floor_id(floor), world.floor_size(floor)});
  subject.bodies = world.bodies();
  subject.packs = world.packs();
  subject.live = true;
  return subject;
}

}  // namespace denizen::picture
