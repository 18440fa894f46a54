#include "support/feuds.hpp"

namespace denizen {
namespace {

TEST(CrowdSoak, FeudsMakeSenseAndNobodyIsOverlooked) {
  expect_no_fault(scenes(1500, 100'000), [](std::uint64_t seed) { return play_feud(seed); });
}

TEST(CrowdSoak, SoDoFeudsInTurns) {
  expect_no_fault(scenes(40, 5000),
                  [](std::uint64_t seed) { return play_feud(seed, Driver::turn); });
}

TEST(Feuds, GoTheSameThroughSavesClonesAndAnyFrameRate) {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Random random(seed, "saved feud");
    Random twin(seed, "saved feud");
    Crowd steady(feuding_dungeon(random), random);
    Crowd restless(feuding_dungeon(twin), twin);
    if (!muster(steady, random, 8) || !muster(restless, twin, 8)) continue;
    for (int round = 0; round < 12; ++round) {
      meddle(steady, random, true);
      meddle(restless, twin, true);
      steady.wait(1.3);
      restless.wait(0.4);
      if (round % 3 == 0) restless.world = restless.world.clone();
      if (round % 3 != 0) must(restless.world.load(restless.world.save(), LoadMode::exact));
      for (const Body& body : restless.world.bodies()) restless.why(body.id);
      restless.wait(0.9);
      ASSERT_EQ(restless.world.hash(), steady.world.hash())
          << "seed " << seed << ", round " << round;
      ASSERT_EQ(restless.log, steady.log) << "seed " << seed << ", round " << round;
    }
    must(restless.world.load(steady.world.save()));
    restless.watch(3);
  }
}

}  // namespace
}  // namespace denizen
