// A game week of rest on generated floors, each with its two packs of wanderers.
#include <denizen/author.hpp>
#include <denizen/world.hpp>

#include "topics.hpp"

namespace denizen::bench {
namespace {

Suite::Job week_on(int floors, bool quiet) {
  DungeonDef def = must(generate({.seed = 1, .floors = floors})).def();
  for (FloorDef& floor : def.floors) floor.wandering = wandering::high;
  def.rules.quiet_floors = quiet;
  // A floor of its own, or the week would be one long fight.
  def.floors.push_back({.id = "inn", .rows = {"."}});
  return {1, [dungeon = must(Dungeon::create(def)), floors] {
            World world = must(World::create(dungeon));
            must(world.set_party({floors, 0, 0}));
            must(world.rest(168));
          }};
}

}  // namespace

void add_rests(Suite& suite) {
  suite.time("rest/10", [] { return week_on(10, false); });
  suite.time("rest/100", [] { return week_on(100, false); });
  suite.time("rest/quiet/10", [] { return week_on(10, true); });
  suite.time("rest/quiet/100", [] { return week_on(100, true); });
  suite.row("resting a week on 100 floors: stepped / quiet", "15 or more", "rest/100",
            "rest/quiet/100");
  suite.row("with quiet floors: 100 floors / 10", "11 or less", "rest/quiet/100", "rest/quiet/10");
  suite.row("seconds for 100 quiet floors", "about 1", "rest/quiet/100", "");
  suite.row("resting a week: 100 floors / 10", "13 or less", "rest/100", "rest/10");
  suite.row("seconds for 100 floors", "about 1", "rest/100", "");
}

}  // namespace denizen::bench
