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
    SCOPED_TRACE(seed);
    expect_same_through_saves(Random(seed, "saved feud"), feuding_dungeon,
                              [](Crowd& crowd, Random& random) { meddle(crowd, random, true); });
  }
}

}  // namespace
}  // namespace denizen
