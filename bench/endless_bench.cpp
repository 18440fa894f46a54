// A dungeon whose floors come and go without end.
#include <denizen/author.hpp>
#include <memory>

#include "chase.hpp"
#include "heap.hpp"
#include "topics.hpp"

namespace denizen::bench {
namespace {

constexpr int early = 100;
constexpr int late = 100'000;
/// Both depths are multiples of this, so the same floors are there at each.
constexpr int different_floors = 10;

struct Footprint {
  double heap = 0;
  double save = 0;
  double clone = 0;
  double clone_seconds = 0;
};

struct Descent {
  Footprint after_early;
  Footprint after_late;
  double removal_seconds = 0;
  double load_seconds = 0;
};

Footprint footprint_of(const World& world, double heap_before) {
  constexpr int clones = 2'000;
  const double heap = heap_bytes();
  Footprint footprint{.heap = heap - heap_before};
  {
    const World clone = world.clone();
    footprint.clone = heap_bytes() - heap;
  }
  footprint.save = static_cast<double>(world.save().size());
  const double began = cpu_seconds();
  for (int i = 0; i < clones; ++i) benchmark::DoNotOptimize(world.clone().now());
  footprint.clone_seconds = (cpu_seconds() - began) / clones;
  return footprint;
}

/// On each floor the party makes a noise, is hunted for a while, and goes down. Two floors stay.
Descent descend() {
  std::vector<Dungeon> sources;
  sources.reserve(different_floors);
  for (Seed seed = 0; seed < different_floors; ++seed)
    sources.push_back(must(generate({.seed = seed, .floors = 1, .size = {48, 28}})));
  Descent descent;
  const double heap_before = heap_bytes();
  World world = must(World::create(sources[0]));
  Place party = *sources[0].def().entrance;
  must(world.set_party(party));
  std::optional<int> behind;
  for (int depth = 1; depth <= late; ++depth) {
    const Dungeon& next = sources[depth % different_floors];
    const Place landing = on_floor(must(world.add_floor_of(next)), next.def().entrance->point());
    must(world.add_way({.id = "stair " + std::to_string(depth), .ends = {party, landing}}));
    must(world.set_party(landing));
    const double began = cpu_seconds();
    if (behind) must(world.remove_floor(*behind));
    descent.removal_seconds += (cpu_seconds() - began) / late;
    behind = std::exchange(party, landing).floor;
    must(world.make_noise(party, 30));
    must(world.advance(seconds(1)));
    if (depth == early) descent.after_early = footprint_of(world, heap_before);
  }
  descent.after_late = footprint_of(world, heap_before);
  constexpr int loads = 200;
  const double began = cpu_seconds();
  for (int i = 0; i < loads; ++i) must(world.load(world.save(), LoadMode::exact));
  descent.load_seconds = (cpu_seconds() - began) / loads;
  return descent;
}

}  // namespace

void add_endless(Suite& suite) {
  const auto kept = std::make_shared<std::optional<Descent>>();
  const auto descent = [kept]() -> const Descent& {
    return *kept ? **kept : kept->emplace(descend());
  };
  const auto add = [&](const std::string& name, const std::string& what, double Footprint::*part) {
    suite.measure("endless/early/" + name, [=] { return descent().after_early.*part; });
    suite.measure("endless/late/" + name, [=] { return descent().after_late.*part; });
    suite.row(what, "about 1", "endless/late/" + name, "endless/early/" + name);
  };
  add("heap", "memory after 100,000 floors / after 100", &Footprint::heap);
  add("save", "the same for the save", &Footprint::save);
  add("clone", "the same for a clone's memory", &Footprint::clone);
  add("cloning", "the same for the time to clone", &Footprint::clone_seconds);
  suite.measure("endless/removal", [=] { return descent().removal_seconds; });
  suite.measure("endless/load", [=] { return descent().load_seconds; });
  suite.row("removing a floor / a save and a load", "", "endless/removal", "endless/load");
}

}  // namespace denizen::bench
