// A sample of each kind of random crowd. `./dev soak` sets DENIZEN_SOAK, and plays them all.
#include "support/feuds.hpp"

namespace denizen {
namespace {

template <class Play>
void expect_no_fault(std::uint64_t count, const Play& play) {
  for (std::uint64_t seed = 0; seed < count; ++seed) EXPECT_EQ(play(seed), "") << "seed " << seed;
}

TEST(CrowdSoak, SmallSiegesComeToRestWithEveryPlaceTakenAndEveryOrderEnded) {
  expect_no_fault(scenes(2000, 100'000), [](std::uint64_t seed) { return play_small_siege(seed); });
}

TEST(CrowdSoak, SoDoTheyInTurns) {
  expect_no_fault(scenes(60, 10'000),
                  [](std::uint64_t seed) { return play_small_siege(seed, Driver::turn); });
}

// A tiny dungeon with a portal and a pit can hold a knot that traffic does not undo. No body may
// ever be misplaced.
template <class Play>
void expect_few_knots(std::uint64_t count, const Play& play) {
  std::string knots;
  for (std::uint64_t seed = 0; seed < count; ++seed) {
    const std::string fault = play(seed);
    for (const char* wrong : {"overlaps", "in a wall", "a step is longer"})
      EXPECT_EQ(fault.find(wrong), std::string::npos) << "seed " << seed << ": " << fault;
    if (!fault.empty()) knots += "seed " + std::to_string(seed) + ": " + fault + '\n';
  }
  EXPECT_LE(std::count(knots.begin(), knots.end(), '\n'), count / 500) << knots;
}

TEST(CrowdSoak, SoDoNearlyAllOnVariedGround) {
  expect_few_knots(scenes(1000, 50'000), [](std::uint64_t seed) {
    return play_small_siege(seed, seed % 32 < 2 ? Driver::turn : Driver::library, Ground::varied);
  });
}

TEST(CrowdSoak, WalkersNearlyAllGetThroughOnVariedGround) {
  expect_few_knots(scenes(1000, 50'000), [](std::uint64_t seed) {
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

// A large body can be wedged on a landing, or in a gap that is too long to squeeze through.
TEST(CrowdSoak, InTinyDungeonsMixedCrowdsAllEndTheirOrdersAndNearlyAllGetThere) {
  const std::uint64_t count = scenes(1000, 50'000);
  std::uint64_t barred = 0;
  for (std::uint64_t seed = 0; seed < count; ++seed) {
    const std::string fault = play_small_crossing(seed, Cast::mixed);
    if (fault.find("is not where it was sent") != std::string::npos) {
      ++barred;
    } else {
      EXPECT_EQ(fault, "") << "seed " << seed;
    }
  }
  EXPECT_LE(barred, count / 500);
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
