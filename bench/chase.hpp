// A hunt on one of the levels, for the benchmarks that play one.
#pragma once

#include <ctime>
#include <denizen/world.hpp>

#include "core/area.hpp"
#include "core/random.hpp"
#include "levels.hpp"

namespace denizen::bench {

inline double cpu_seconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + (1e-9 * static_cast<double>(now.tv_nsec));
}

/// The party walks the level's longest query, and the others start anywhere that leads to it.
struct Chase {
  Chase(Level map, std::size_t hunters) : level(std::move(map)), walk(level.queries.back()) {
    for (const Reachable& place :
         must(Pathfinder(level.dungeon()).reachable({}, on_floor(0, walk.from), unlimited))) {
      if (place.cost > 0) starts.push_back(place.at);
    }
    Random(1, "hunters").shuffle(starts);
    starts.resize(std::min(starts.size(), hunters));
  }

  /// With the party on its way, and a kind "hunter" that never loses it once alerted.
  World new_world(Driver driver = Driver::library) const {
    DungeonDef def = level.dungeon().def();
    def.kinds = {{.id = "hunter"}};
    def.rules.provoked_tracks = true;
    def.rules.provoked_s = 3600;
    World world = must(World::create(must(Dungeon::create(def)), {.driver = driver}));
    const BodyId party =
        must(world.add_party_member({.at = on_floor(0, walk.from), .driver = Driver::library}));
    must(world.order(party, Goal::at(on_floor(0, walk.to))));
    return world;
  }

  /// The same with every hunter alerted.
  World begin(Driver driver = Driver::library) const {
    World world = new_world(driver);
    for (const Point at : starts)
      must(world.alert(must(world.add_monster(0, {.kind = "hunter", .at = at}))));
    return world;
  }

  Level level;
  Query walk;
  std::vector<Point> starts;
};

}  // namespace denizen::bench
