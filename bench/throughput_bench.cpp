// How much a crowd delays itself, against the figures of the multi-agent planner LaCAM.
#include <denizen/world.hpp>
#include <map>

#include "core/area.hpp"
#include "core/random.hpp"
#include "topics.hpp"

namespace denizen::bench {
namespace {

constexpr int draws = 5;

/// The sum of the times at which bodies last arrive, over the sum of their free walks.
double delay(Level level, std::size_t bodies, std::uint64_t seed) {
  level.movement = Movement::cardinal;
  DungeonDef def = level.dungeon().def();
  def.kinds = {{.id = "walker", .speed_mps = def.square_m}};  // A square a second.
  const Dungeon dungeon = must(Dungeon::create(def));
  Pathfinder paths(dungeon);
  std::vector<Reachable> starts =
      must(paths.reachable({}, on_floor(0, level.queries.back().from), unlimited));
  Random random(seed, "throughput");
  random.shuffle(starts);
  std::vector<Reachable> goals = starts;
  random.shuffle(goals);

  World world = must(World::create(dungeon, {.step_events = true}));
  double free_walks = 0;
  for (std::size_t i = 0; i < bodies; ++i) {
    const Goal goal = Goal::at(on_floor(0, goals[i].at));
    must(world.order(must(world.add_monster(0, {.kind = "walker", .at = starts[i].at})), goal));
    free_walks += must(paths.path({}, on_floor(0, starts[i].at), goal)).cost;
  }
  must(world.advance(seconds(limits::duration_s / 1000)));
  std::map<BodyId, GameTime> last_steps;
  for (const Event& event : world.events()) {
    if (event.type == EventType::step) last_steps[event.who] = event.time;
  }
  const std::vector<Body> ends = world.bodies();
  double arrivals = 0;
  for (std::size_t i = 0; i < bodies; ++i)
    arrivals += ends[i].at.point() == goals[i].at ? to_seconds(last_steps[ends[i].id]) : unlimited;
  return arrivals / free_walks;
}

}  // namespace

void add_throughput(Suite& suite, const Options& options) {
  for (const auto& target : {std::pair(200, "1.42 or less"), std::pair(800, "4.71 or less")}) {
    const std::string bodies = std::to_string(target.first);
    suite.measure("throughput/" + bodies, [=] {
      double sum = 0;
      for (int seed = 0; seed < draws; ++seed)
        sum += delay(Level::read(options.maps, "den312d"), target.first, seed);
      return sum / draws;
    });
    suite.row(bodies + " bodies on den312d: last arrivals / free walks", target.second,
              "throughput/" + bodies, "");
  }
}

}  // namespace denizen::bench
