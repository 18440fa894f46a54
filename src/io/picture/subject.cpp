#include "io/picture/subject.hpp"

#include <denizen/author.hpp>

#include "core/area.hpp"
#include "map/map.hpp"

namespace denizen::picture {
namespace {

/// More would hide the map.
constexpr std::size_t most_cones = 500;

bool has_cone(const Traits& own, const Kind& kind) {
  return own.fov_deg.value_or(kind.traits.fov_deg.value_or(360)) < 360;
}

}  // namespace

std::vector<Subject::Trace> cones_in(const World& world, std::span<const Body> bodies) {
  std::vector<Subject::Trace> cones;
  for (const Body& body : bodies) {
    const auto own =
        body.role == Role::monster && body.suspicion < 1 && body.state != BodyState::dead
            ? std::optional(*world.traits(body.id))
            : std::nullopt;
    if (own && cones.size() < most_cones && has_cone(*own, world.kinds()[body.kind]))
      cones.push_back({body.at.floor, *world.view(body.id)});
  }
  return cones;
}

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
  bool any_cone = false;
  for (int index = 0; index < static_cast<int>(def.floors.size()); ++index) {
    const FloorDef& floor = def.floors[index];
    subject.floors.push_back({floor.id, dungeon.floor_size(index)});
    subject.top_down.push_back(index);
    for (const FurnitureDef& piece : floor.furniture)
      add(Role::furniture, -1, {on_floor(index, piece.at), piece.size});
    for (const MonsterDef& monster : floor.monsters) {
      const int kind = *dungeon.find_kind(monster.kind);
      add(Role::monster, kind, {on_floor(index, monster.at), def.kinds[kind].size});
      subject.bodies.back().asleep = monster.asleep;
      any_cone = any_cone || has_cone(monster.traits, def.kinds[kind]);
      if (!monster.patrol.empty())
        subject.patrols.push_back({index, monster.patrol, def.kinds[kind].size});
    }
  }
  if (def.entrance) add(Role::party, -1, {*def.entrance});
  subject.lit = [&](Place place) { return map::is_lit(map_of(dungeon), place); };
  subject.map = &map_of(dungeon);
  if (!any_cone) return subject;
  if (const auto world = World::create(dungeon)) subject.cones = cones_in(*world, world->bodies());
  return subject;
}

Subject subject_of(const World& world) {
  Subject subject{world.dungeon(),
                  [&](Place place) -> const Terrain& { return world.terrain(place); },
                  [&](Place place, Side side) { return world.edge(place, side); },
                  [&](int floor) { return world.spawn_points(floor); },
                  world.ways(),
                  world.kinds()};
  for (int floor = 0; floor < world.floor_count(); ++floor) {
    subject.floors.push_back({world.floor_id(floor), world.floor_size(floor)});
    if (!world.floor_id(floor).empty()) subject.top_down.push_back(floor);
  }
  // A floor that play added may have the index of a higher one that it removed.
  const auto depth = [&](int floor) {
    return floor < std::ssize(world.dungeon().def().floors)
               ? -unlimited
               : -map_of(world).floor(floor).elevation_m;
  };
  std::stable_sort(subject.top_down.begin(), subject.top_down.end(),
                   [&](int a, int b) { return depth(a) < depth(b); });
  subject.bodies = world.bodies();
  subject.packs = world.packs();
  subject.cones = cones_in(world, subject.bodies);
  for (const Body& body : subject.bodies) {
    if (body.role != Role::monster || body.state == BodyState::dead) continue;
    if (auto points = *world.patrol(body.id); !points.empty())
      subject.patrols.push_back({body.home.floor, std::move(points), body.size});
  }
  subject.lit = [&](Place place) { return world.lit(place); };
  subject.map = &map_of(world);
  subject.live = true;
  return subject;
}

}  // namespace denizen::picture
