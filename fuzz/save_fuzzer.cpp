#include <denizen/scenario.hpp>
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

void load_and_play(const Dungeon& dungeon, std::span<const std::uint8_t> save, LoadMode mode) {
  World world = *World::create(dungeon);
  const std::uint64_t before = world.hash();
  if (!fuzz::accepted(world.load(save, mode))) {
    fuzz::require(world.hash() == before, "a failed load changed the world");
    return;
  }
  fuzz::accepted(world.advance(seconds(20)));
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
  const std::vector<std::uint8_t> save = resealed({data, size});
  fuzz::accepted(inspect_save(save));
  for (const LoadMode mode : {LoadMode::ordinary, LoadMode::exact})
    load_and_play(seeds.dungeon(), save, mode);
  return 0;
}
