// Solid bodies: what steering them costs, and how well it works, beside DetourCrowd.
#include <memory>

#include "arena/scenes.hpp"
#include "chase.hpp"
#include "detour.hpp"
#include "topics.hpp"

namespace denizen::bench {
namespace {

constexpr int frames_a_second = 60;
constexpr double frame_s = 1.0 / frames_a_second;
constexpr int frames = 12 * frames_a_second;
constexpr std::size_t crowd_size = 1000;
constexpr std::uint64_t crossings_played = 200;

/// Seconds a frame, for all that a host asks of Denizen. Each body goes where its velocity says.
double steering_cost(const Chase& chase) {
  World world = chase.begin(Driver::host);
  std::vector<BodyId> ids;
  std::vector<Position> positions;
  for (const Body& body : world.bodies()) {
    if (body.role != Role::monster) continue;
    ids.push_back(body.id);
    positions.push_back(body.position);
  }
  const double began = cpu_seconds();
  for (int frame = 0; frame < frames; ++frame) {
    const Steerings steerings = must(world.steerings(ids));
    for (std::size_t i = 0; i < ids.size(); ++i) {
      positions[i].x += steerings.velocity[i].x * frame_s;
      positions[i].y += steerings.velocity[i].y * frame_s;
    }
    must(world.report_positions(ids, positions));
    must(world.advance(seconds(frame_s)));
  }
  return (cpu_seconds() - began) / frames;
}

/// The same for DetourCrowd, which is told where the party is every three seconds.
double peers_cost(const Chase& chase) {
  const Path path =
      must(Pathfinder(chase.level.dungeon())
               .path({}, on_floor(0, chase.walk.from), Goal::at(on_floor(0, chase.walk.to))));
  DetourCrowd crowd(chase.level, chase.starts);
  const double began = cpu_seconds();
  for (int frame = 0; frame < frames; ++frame) {
    if (frame % (3 * frames_a_second) == 0)
      crowd.set_target(path.places.at(frame * 5 / (3 * frames_a_second)).point());
    crowd.update(frame_s);
  }
  return (cpu_seconds() - began) / frames;
}

/// How many of a crossing's walks end where they should, with DetourCrowd's velocities in Box2D.
/// `alone` plays each by itself, which shows what is the fault of the others and not of a navmesh.
std::size_t walks_finished(const arena::Crossing& crossing, int rate, bool alone) {
  constexpr double longest_s = 200;
  // It has no doors, so they are open.
  DungeonDef def = crossing.dungeon.def();
  for (std::string& row : def.floors[0].rows) std::replace(row.begin(), row.end(), '+', '\'');
  const World empty = must(World::create(must(Dungeon::create(def))));
  std::vector<DetourWalkers::Walker> walkers;
  for (const arena::Crossing::Walk& walk : crossing.walks) {
    const Kind& kind = *std::find_if(def.kinds.begin(), def.kinds.end(),
                                     [&](const Kind& each) { return each.id == walk.kind; });
    const auto centre = [&](Place at) {
      return Position{(at.x + (kind.size.w / 2.0)) * def.square_m,
                      (at.y + (kind.size.h / 2.0)) * def.square_m};
    };
    walkers.push_back({centre(walk.from), centre(walk.to), *kind.width_m / 2, *kind.speed_mps});
  }
  const auto play = [&](std::span<const DetourWalkers::Walker> some) {
    const auto engine = arena::box2d(rate);
    arena::build_walls(empty, 0, 0, *engine);
    DetourWalkers crowd(empty, some);
    std::vector<BodyId> ids;
    std::vector<Position> at;
    for (const DetourWalkers::Walker& walker : some) {
      ids.push_back(static_cast<BodyId>(ids.size() + 1));
      at.push_back(walker.from);
      engine->add_disc(ids.back(), walker.from, walker.radius_m);
    }
    // As for Denizen, one has arrived once it has been within half a square.
    std::vector<bool> arrived(some.size());
    const auto count = [&] { return static_cast<std::size_t>(std::ranges::count(arrived, true)); };
    for (int frame = 0; frame < longest_s * rate && count() < some.size(); ++frame) {
      at = crowd.velocities(at, 1.0 / rate);
      engine->step(ids, at, {});
      for (std::size_t i = 0; i < some.size(); ++i)
        arrived[i] = arrived[i] || arena::apart(at[i], some[i].to) < def.square_m / 2;
    }
    return count();
  };
  if (!alone) return play(walkers);
  std::size_t finished = 0;
  for (const DetourWalkers::Walker& walker : walkers) finished += play({&walker, 1});
  return finished;
}

struct Finished {
  double crossings = 0;
  double walks = 0;
  double lone_walks = 0;
};

/// Of the first crossings that have one floor of the usual scale, since DetourCrowd is given no
/// ways.
Finished finished_by_peer() {
  constexpr int played = 40;
  Finished finished;
  for (std::uint64_t seed = 0, left = played; left > 0; ++seed) {
    const arena::Crossing crossing = arena::Crossing::of(seed);
    const DungeonDef& def = crossing.dungeon.def();
    if (def.floors.size() > 1 || def.square_m != DungeonDef{}.square_m) continue;
    const auto all = static_cast<double>(crossing.walks.size());
    const int rate = arena::frame_rate_of(seed);
    const auto walks = static_cast<double>(walks_finished(crossing, rate, false));
    finished.crossings += walks == all ? 1.0 / played : 0;
    finished.walks += walks / all / played;
    finished.lone_walks += static_cast<double>(walks_finished(crossing, rate, true)) / all / played;
    --left;
  }
  return finished;
}

/// Adds figures that all come from one run of `play`.
template <class Outcome>
auto figures_of(Suite& suite, Outcome (*play)()) {
  const auto kept = std::make_shared<std::optional<Outcome>>();
  return [&suite, kept, play](const std::string& name, const std::string& what,
                              const std::string& target, double (*pick)(const Outcome&)) {
    suite.measure(name, [=] { return pick(*kept ? **kept : kept->emplace(play())); });
    suite.row(what, target, name, "");
  };
}

}  // namespace

void add_solid_crowds(Suite& suite, const Options& options) {
  const std::vector<std::string> maps{"den312d", "den520d", "Aftershock"};
  for (const std::string& map : maps) {
    const auto chase = [=] { return Chase(Level::read(options.maps, map), crowd_size); };
    suite.measure("solid/frame/" + map, [=] { return steering_cost(chase()); });
    suite.measure("solid/detour/" + map, [=] { return peers_cost(chase()); });
  }
  suite.row("steering 1,000 solid hunters / DetourCrowd's frame", "under 0.5", "solid/frame",
            "solid/detour", maps);
}

void add_solid_crossings(Suite& suite) {
  using arena::Crossings;
  const auto own = figures_of<Crossings>(suite, [] {
    Crossings crossings;
    for (std::uint64_t seed = 0; seed < crossings_played; ++seed)
      crossings.play(seed, arena::box2d);
    return crossings;
  });
  own("solid/arrived", "the share of solid walks that arrive", "1",
      [](const Crossings& all) { return all.walks / (12.0 * all.played); });
  own("solid/time", "their time / the library driver's", "1.15 or less",
      [](const Crossings& all) { return all.slowness(); });
  own("solid/passing", "the share of their frames with `passing`", "under 0.01",
      [](const Crossings& all) { return all.share_passing(); });

  const auto peer = figures_of<Finished>(suite, finished_by_peer);
  peer("solid/peer/crossings", "the share of those crossings that DetourCrowd finishes", "",
       [](const Finished& finished) { return finished.crossings; });
  peer("solid/peer/walks", "of their walks", "",
       [](const Finished& finished) { return finished.walks; });
  peer("solid/peer/alone", "of their walks if each is made alone", "",
       [](const Finished& finished) { return finished.lone_walks; });
}

}  // namespace denizen::bench
