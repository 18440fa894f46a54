// What senses and factions cost: guards far from anybody, and battles.
#include <cmath>
#include <denizen/world.hpp>

#include "chase.hpp"
#include "core/area.hpp"
#include "core/random.hpp"
#include "topics.hpp"

namespace denizen::bench {
namespace {

constexpr GameTime frame{16'667};

DungeonDef two_armies(const Level& level) {
  DungeonDef def = level.dungeon().def();
  def.factions = {{.id = "red", .hunts = {{"blue"}}}, {.id = "blue", .hunts = {{"red"}}}};
  def.kinds = {{.id = "red", .traits = {.faction = "red"}},
               {.id = "blue", .traits = {.faction = "blue"}}};
  return def;
}

/// Seconds a frame over half a minute. They are spread over a part of the map that grows with their
/// number, and the host kills every tenth that is in reach each second.
double battle(const Level& level, int a_side) {
  World world = must(World::create(must(Dungeon::create(two_armies(level)))));
  Random random(1, "battle");
  const int side = static_cast<int>(std::sqrt(a_side * 40.0));
  for (int placed = 0; placed < 2 * a_side;) {
    const Point at{random.between(150, 150 + side), random.between(150, 150 + side)};
    placed += world.add_monster(0, {.kind = placed % 2 == 0 ? "red" : "blue", .at = at}) ? 1 : 0;
  }
  constexpr int frames = 30 * 60;
  double took = 0;
  for (int count = 0; count < frames; ++count) {
    std::vector<BodyId> fallen;
    for (const Body& body : count % 60 == 0 ? world.bodies() : std::vector<Body>{}) {
      if (body.in_reach && random.chance(0.1)) fallen.push_back(body.quarry);
    }
    const double began = cpu_seconds();
    for (const BodyId id : fallen) world.kill(id);
    must(world.advance(frame));
    took += cpu_seconds() - began;
  }
  return took / frames;
}

/// A step of the party and a frame, with 10,000 monsters that are all out of its sight.
Suite::Job far_off(const MonsterDef& like) {
  const DungeonDef def{.kinds = {{.id = "guard"}},
                       .floors = {{.id = "hall", .rows = std::vector(512, std::string(512, '.'))}}};
  const auto world = std::make_shared<World>(must(World::create(must(Dungeon::create(def)))));
  MonsterDef monster = like;
  for (const Point at : Squares({}, {100, 100})) {
    monster.at = {100 + (4 * at.x), 100 + (4 * at.y)};
    must(world->add_monster(0, monster));
  }
  return {2, [=] {
            for (const int x : {10, 11}) {
              must(world->set_party({0, x, 10}));
              must(world->advance(frame));
            }
          }};
}

}  // namespace

void add_minds(Suite& suite, const Options& options) {
  suite.time("minds/idle", [] { return far_off({.kind = "guard"}); });
  suite.time("minds/asleep", [] { return far_off({.kind = "guard", .asleep = true}); });
  suite.time("minds/guards", [] { return far_off({.kind = "guard", .traits = {.fov_deg = 90}}); });
  suite.row("10,000 sleepers far off / idle monsters", "1 or less", "minds/asleep", "minds/idle");
  suite.row("the same for guards with cones", "1 or less", "minds/guards", "minds/idle");
  for (const int a_side : {250, 1000}) {
    suite.measure("minds/battle/" + std::to_string(a_side),
                  [=] { return 1000 * battle(Level::read(options.maps, "Aftershock"), a_side); });
  }
  suite.row("1,000 against 1,000: ms in the mean frame", "1 or less", "minds/battle/1000", "");
  suite.row("that / 250 against 250", "4", "minds/battle/1000", "minds/battle/250");
}

}  // namespace denizen::bench
