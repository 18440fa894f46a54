#include <denizen/scenario.hpp>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "harness.hpp"

namespace denizen {
namespace {

/// With a checksum that matches, or else no change would get past it.
std::vector<std::uint8_t> resealed(std::span<const std::uint8_t> input) {
  constexpr std::size_t checksum_bytes = 8;
  if (input.size() < checksum_bytes) return {input.begin(), input.end()};
  std::vector<std::uint8_t> save(input.begin(), input.end() - checksum_bytes);
  const std::uint64_t checksum = hash_bytes(save);
  for (std::size_t i = 0; i < checksum_bytes; ++i)
    save.push_back(static_cast<std::uint8_t>(checksum >> (8 * i)));
  return save;
}

/// Editions of the corpus's dungeon that between them make every kind of change.
std::vector<Dungeon> updates_of(const Dungeon& dungeon) {
  DungeonDef rebuilt = dungeon.def();
  rebuilt.floors[0].rows = {"...##..", ".#.#.#."};
  rebuilt.floors[0].spawn_points.reset();
  rebuilt.floors[1].rows[1] = ".#.##...";
  rebuilt.floors[1].was = {std::exchange(rebuilt.floors[1].id, "cellar")};
  rebuilt.floors[1].furniture.push_back({.id = "chest", .at = {1, 0}});
  rebuilt.floors[1].monsters.push_back({.id = "newcomer", .kind = "rat", .at = {3, 0}});
  rebuilt.ways[0].ends[1].x = 2;
  rebuilt.kinds[1].size = {2, 1};

  DungeonDef cut = dungeon.def();
  cut.kinds = {{.id = "mouse", .size = {1, 2}, .was = {"rat"}}};
  cut.floors[0].pool.reset();
  cut.floors[1] = {.id = "new", .rows = {"..", ".."}, .monsters = {{.kind = "mouse"}}};
  cut.ways.clear();

  DungeonDef reset = dungeon.def();
  reset.rules.quiet_floors = reset.ways[0].closed = reset.floors[1].dark = true;
  reset.floors[1].furniture[0].at = {2, 2};
  std::vector<MonsterDef>& monsters = reset.floors[1].monsters;
  monsters[0] = {.id = "rat", .kind = "ogre", .at = {2, 0}, .asleep = true, .leader = "ogre"};
  monsters[4] = {.id = "watch", .kind = "rat", .at = {6, 2}, .pack = "nest", .patrol = {{0, 2}}};
  return {dungeon, *Dungeon::create(rebuilt), *Dungeon::create(cut), *Dungeon::create(reset)};
}

void load_and_play(const Dungeon& dungeon, std::span<const std::uint8_t> save, LoadMode mode,
                   bool adapt) {
  World world = *World::create(dungeon);
  const std::uint64_t before = world.hash();
  if (!(adapt ? fuzz::accepted(world.load_adapting(save, mode))
              : fuzz::accepted(world.load(save, mode)))) {
    fuzz::require(world.hash() == before, "a failed load changed the world");
    return;
  }
  World twin = world.clone();
  for (World* each : {&world, &twin}) fuzz::accepted(each->advance(seconds(10)));
  fuzz::require(twin.hash() == world.hash(), "a clone went its own way");
  for (const Body& body : world.bodies()) fuzz::accepted(world.explain(body.id));
  const auto again = world.load(world.save(), LoadMode::exact);
  fuzz::require(fuzz::accepted(again), "loading its own save: " + again.error().message);
}

}  // namespace
}  // namespace denizen

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace denizen;
  // Playing this scenario in corpus/save writes the corpus.
  static const Scenario seeds = *read_scenario(DENIZEN_SOURCE_DIR "/fuzz/saves.scenario.json");
  static const std::vector<Dungeon> editions = updates_of(seeds.dungeon());
  const std::vector<std::uint8_t> save = resealed({data, size});
  fuzz::accepted(inspect_save(save));
  for (const LoadMode mode : {LoadMode::ordinary, LoadMode::exact}) {
    load_and_play(seeds.dungeon(), save, mode, false);
    for (const Dungeon& edition : editions) load_and_play(edition, save, mode, true);
  }
  return 0;
}
