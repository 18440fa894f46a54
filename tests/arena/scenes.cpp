#include "scenes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <denizen/author.hpp>

#include "core/area.hpp"
#include "core/random.hpp"

namespace denizen::arena {
namespace {

constexpr std::size_t dozen = 12;
constexpr int hunters = 6;
constexpr double chase_s = 60;

DungeonDef empty_floors(std::uint64_t seed, int floors, Random& random) {
  DungeonDef def = sure(generate({.seed = seed, .floors = floors, .size = {48, 30}})).def();
  def.wandering = wandering::none;
  for (FloorDef& floor : def.floors) {
    floor.monsters.clear();
    floor.wandering.reset();
    floor.pool.reset();
  }
  def.kinds.clear();
  if (seed % 11 == 10) def.square_m = 1;
  const auto add = [&](Size size, double width_m) {
    def.kinds.push_back({.id = "kind" + std::to_string(def.kinds.size()),
                         .size = size,
                         .width_m = width_m * def.square_m / 2,
                         .speed_mps = std::array{3.3, 3.3, 2.5, 4.2}[random.below(4)]});
  };
  for (const double width_m : {0.4, 0.6, 0.8, 0.8, 1.1, 1.4, 1.4, 1.9}) add({1, 1}, width_m);
  add(random.chance(0.5) ? Size{2, 1} : Size{1, 2}, 1.5);
  add({2, 2}, 2.4);
  add({2, 2}, random.chance(0.5) ? 3.2 : 3.8);
  add({3, 3}, random.chance(0.5) ? 4 : 5.8);
  return def;
}

Place anywhere(const World& world, int floor, Random& random) {
  const int x = random.between(0, world.floor_size(floor).w - 1);
  return {floor, x, random.between(0, world.floor_size(floor).h - 1)};
}

/// When each body got to the middle of its place, or else -1.
using Times = std::map<BodyId, double>;

void note_arrivals(const World& world, Times& times) {
  for (const Event& event : world.events()) {
    if (event.type != EventType::arrived) continue;
    const Body body = *world.body(event.who);
    const double square = world.dungeon().def().square_m;
    // A host-driven body has arrived as soon as it is on the place.
    const double left =
        apart(body.position, {(body.at.x + (body.size.w / 2.0)) * square,
                              (body.at.y + (body.size.h / 2.0)) * square, body.position.z});
    times[event.who] =
        event.status != PathStatus::reached
            ? -1
            : to_seconds(event.time) +
                  (body.driver == Driver::host ? left / *world.kinds()[body.kind].speed_mps : 0);
  }
}

/// Runs along the cheapest path to one far place after another.
class Runner {
 public:
  Runner(const World& world, Random& random, double speed_mps)
      : world_(&world), random_(&random), speed_mps_(speed_mps) {}

  Position operator()(BodyId id, const Arena::Disc& disc) {
    const double square = world_->dungeon().def().square_m;
    const auto middle = [&](Place at) {
      return Position{(at.x + 0.5) * square, (at.y + 0.5) * square};
    };
    while (!path_.empty() && apart(middle(path_.back()), disc.at) < 0.4) path_.pop_back();
    while (path_.empty()) {
      const Place from = world_->body(id)->at;
      const Path path = sure(world_->path({}, from, Goal::at(anywhere(*world_, 0, *random_))));
      if (path.places.size() > 1) path_.assign(path.places.rbegin(), path.places.rend() - 1);
    }
    const Position to = middle(path_.back());
    const double share = speed_mps_ / apart(to, disc.at);
    return {(to.x - disc.at.x) * share, (to.y - disc.at.y) * share};
  }

 private:
  const World* world_;
  Random* random_;
  double speed_mps_;
  std::vector<Place> path_;
};

}  // namespace

int frame_rate_of(std::uint64_t seed) { return std::array{60, 20, 144, 20, 60, 20, 20}[seed % 7]; }

Crossing Crossing::of(std::uint64_t seed) {
  Random random(seed, "solid crossing");
  const int floors = seed % 5 == 4 ? 2 : 1;
  Crossing crossing{sure(Dungeon::create(empty_floors(seed, floors, random))), {}};
  World world = sure(World::create(crossing.dungeon));
  Pathfinder paths(crossing.dungeon);
  std::vector<Area> ends;
  for (int tries = 0; crossing.walks.size() < dozen; ++tries) {
    // A floor may have no room for the largest.
    const Kind& kind = world.kinds()[tries < 20'000 ? crossing.walks.size() : random.below(8)];
    const Place from = anywhere(world, random.between(0, floors - 1), random);
    const Place to = anywhere(world, random.between(0, floors - 1), random);
    if (!paths.fits(kind, from) || !paths.fits(kind, to) || overlaps_any(ends, {to, kind.size}))
      continue;
    const Path path = sure(paths.path(kind, from, Goal::at(to)));
    if (path.status != PathStatus::reached || path.cost < 20.0 / (kind.size.w * kind.size.h) ||
        !world.add_monster(from.floor, {.kind = kind.id, .at = from.point()}))
      continue;
    ends.push_back({to, kind.size});
    crossing.walks.push_back({kind.id, from, to});
    tries = 0;
  }
  return crossing;
}

World Crossing::begin(Driver driver) const {
  World world = sure(World::create(dungeon, {.driver = driver}));
  std::vector<BodyId> ids;
  ids.reserve(walks.size());
  for (const Walk& walk : walks) {
    ids.push_back(
        sure(world.add_monster(walk.from.floor, {.id = walk.kind + '_' + std::to_string(ids.size()),
                                                 .kind = walk.kind,
                                                 .at = walk.from.point()})));
  }
  for (std::size_t i = 0; i < ids.size(); ++i) sure(world.order(ids[i], Goal::at(walks[i].to)));
  return world;
}

void Crossings::play(std::uint64_t seed, const MakeEngine& make) {
  constexpr double longest_s = 400;
  const Crossing crossing = Crossing::of(seed);
  const auto fail = [&](const std::string& what) {
    faults += "seed " + std::to_string(seed) + ": " + what + '\n';
  };
  World library = crossing.begin(Driver::library);
  Times usual;
  sure(library.advance(seconds(longest_s)));
  note_arrivals(library, usual);

  Arena arena(crossing.begin(Driver::host), make, frame_rate_of(seed));
  Times times;
  while (times.size() < dozen && arena.now() < longest_s) {
    arena.frame();
    note_arrivals(arena.world, times);
  }
  if (times.size() == dozen && !arena.comes_to_rest(60)) fail("it does not come to rest");
  double last = 0;
  double usual_last = 0;
  for (std::size_t i = 0; i < dozen; ++i) {
    const Crossing::Walk& walk = crossing.walks[i];
    const Body body = *arena.world.body(arena.world.find_body(walk.kind + '_' + std::to_string(i)));
    if (times[body.id] <= 0 || body.at != walk.to) {
      fail(std::string(body.name) +
           " is not where it was sent: " + arena.world.explain(body.id)->text);
    } else if (usual[body.id] > 0) {
      ++walks;
      log_ratios += std::log(times[body.id] / usual[body.id]);
    }
    last = std::max(last, times[body.id]);
    usual_last = std::max(usual_last, usual[body.id]);
  }
  ++played;
  log_ratios_of_last += std::log(last / usual_last);
  const double frame_s = 1.0 / frame_rate_of(seed);
  frames += frame_s * static_cast<double>(arena.frames);
  frames_passing += frame_s * static_cast<double>(arena.frames_passing);
  frames_stopped += frame_s * static_cast<double>(arena.frames_stopped);
  sharp_turns += static_cast<double>(arena.sharp_turns);
}

double Crossings::slowness() const { return std::exp(log_ratios / walks); }
double Crossings::slowness_of_last() const { return std::exp(log_ratios_of_last / played); }

std::string fault_in_ring(const Arena& arena) {
  const Arena::Disc& party = arena.discs.at(arena.world.party().front());
  for (const auto& [id, disc] : arena.discs) {
    const Body body = *arena.world.body(id);
    const auto reach = body.in_reach ? arena.world.kinds()[body.kind].reach_m : std::nullopt;
    if (reach &&
        apart(disc.at, party.at) > std::max(*reach, disc.radius + party.radius + 0.05) + 0.002)
      return std::string(body.name) + " says that it is in reach, and is not";
    for (const auto& [other_id, other] : arena.discs) {
      if (id < other_id && disc.floor == other.floor &&
          apart(disc.at, other.at) < disc.radius + other.radius - 0.02)
        return std::string(body.name) + " rests inside another body";
    }
  }
  return {};
}

void Chases::play(std::uint64_t seed, const MakeEngine& make) {
  Random random(seed, "solid chase");
  DungeonDef def = empty_floors(seed, 1, random);
  def.rules.provoked_tracks = true;
  def.rules.provoked_s = 1000;
  for (Kind& kind : def.kinds) {
    if (seed % 2 == 0) kind.reach_m = 0.8 + (*kind.width_m / 2);
  }
  // The player is no monster, and has a key.
  for (std::string& row : def.floors[0].rows) {
    std::replace(row.begin(), row.end(), '+', '\'');
  }
  World world = sure(World::create(sure(Dungeon::create(def)), {.driver = Driver::host}));
  sure(world.set_party(*def.entrance));
  std::vector<BodyId> pack;
  while (pack.size() < hunters) {
    const Kind& kind = def.kinds[random.below(seed % 3 == 0 ? 4 : 8)];
    const Place at = anywhere(world, 0, random);
    const Path path = sure(world.path(kind, at, Goal::next_to({*def.entrance})));
    if (path.status != PathStatus::reached || path.cost > 20) continue;
    if (const auto id = world.add_monster(0, {.kind = kind.id, .at = at.point()}))
      pack.push_back(*id);
  }
  for (const BodyId id : pack) sure(world.alert(id));

  Arena arena(std::move(world), make, frame_rate_of(seed));
  arena.player = Runner(arena.world, random, std::array{2.8, 3.3, 4.0, 5.0}[random.below(4)]);
  arena.play(chase_s);
  for (const BodyId id : pack) {
    const Arena::Disc& disc = arena.discs.at(id);
    minutes += chase_s / 60;
    doubled += disc.reversals.doubled;
    doubled_aims += disc.reversals_of_aim.doubled;
    most_doubled = std::max(most_doubled, disc.reversals.doubled * 60 / chase_s);
  }
  arena.player = {};
  std::string fault = arena.comes_to_rest(120) ? fault_in_ring(arena) : "it does not come to rest";
  if (fault.empty() &&
      std::ranges::none_of(pack, [&](BodyId id) { return arena.world.body(id)->in_reach; }))
    fault = "nobody is in reach";
  if (!fault.empty()) faults += "seed " + std::to_string(seed) + ": " + fault + '\n';
}

}  // namespace denizen::arena
