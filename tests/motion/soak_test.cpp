// A sample of each kind of random crowd. `./dev soak` sets DENIZEN_SOAK, and plays them all.
#include "support/feuds.hpp"

namespace denizen {
namespace {

TEST(CrowdSoak, SmallSiegesComeToRestWithEveryPlaceTakenAndEveryOrderEnded) {
  expect_no_fault(scenes(2000, 100'000), [](std::uint64_t seed) { return play_small_siege(seed); });
}

TEST(CrowdSoak, SoDoTheyInTurns) {
  expect_no_fault(scenes(60, 10'000),
                  [](std::uint64_t seed) { return play_small_siege(seed, Driver::turn); });
}

TEST(CrowdSoak, SoDoTheyOnVariedGround) {
  expect_no_fault(scenes(1000, 50'000), [](std::uint64_t seed) {
    return play_small_siege(seed, seed % 32 < 2 ? Driver::turn : Driver::library, Ground::varied);
  });
}

TEST(CrowdSoak, WalkersGetThroughOnVariedGround) {
  expect_no_fault(scenes(1000, 50'000), [](std::uint64_t seed) {
    return play_small_crossing(seed, Cast::walkers, seed % 16 == 0 ? Driver::turn : Driver::library,
                               Ground::varied);
  });
}

TEST(CrowdSoak, SoDoSiegesOfGeneratedFloors) {
  expect_no_fault(scenes(15, 1000), play_generated_siege);
}

TEST(CrowdSoak, WalkersOfOneSquareAllGetThroughHoweverTightlyTheyArePacked) {
  expect_no_fault(scenes(1000, 50'000),
                  [](std::uint64_t seed) { return play_small_crossing(seed, Cast::walkers); });
  expect_no_fault(scenes(60, 5000), [](std::uint64_t seed) {
    return play_small_crossing(seed, Cast::walkers, Driver::turn);
  });
}

TEST(CrowdSoak, MixedCrowdsGetThroughTinyDungeons) {
  expect_no_fault(scenes(1000, 50'000),
                  [](std::uint64_t seed) { return play_small_crossing(seed, Cast::mixed); });
}

TEST(CrowdSoak, TwoHundredMixedBodiesCrossThreeFloorsAndStayWhereTheyWereSent) {
  expect_no_fault(scenes(2, 1000),
                  [](std::uint64_t seed) { return play_long_crossing(seed, 200); });
}

// The samples above are too small to come upon these knots.
TEST(RareCrowds, SiegesEnd) {
  for (const std::uint64_t seed : {6051, 29'279, 47'685, 83'002, 86'891, 90'113})
    EXPECT_EQ(play_small_siege(seed), "") << "seed " << seed;
  EXPECT_EQ(play_small_siege(7049, Driver::turn), "");
}

TEST(RareCrowds, OneWhoseOwnHuntersBarEachWayInTurnComesToRest) {
  for (const std::uint64_t seed : {45'116, 82'097, 90'375})
    EXPECT_EQ(play_feud(seed), "") << "seed " << seed;
}

TEST(RareCrowds, CrossingsEnd) {
  for (const std::uint64_t seed : {1906, 3718})
    EXPECT_EQ(play_small_crossing(seed, Cast::mixed), "") << "seed " << seed;
  EXPECT_EQ(play_small_crossing(21'682, Cast::walkers, Driver::library, Ground::varied), "");
  for (const std::uint64_t seed : {7, 46, 100, 121})
    EXPECT_EQ(play_long_crossing(seed, 200), "") << "seed " << seed;
}

}  // namespace
}  // namespace denizen
