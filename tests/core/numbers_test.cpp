#include <algorithm>
#include <array>
#include <climits>
#include <numbers>
#include <set>

#include "core/area.hpp"
#include "core/random.hpp"
#include "core/units.hpp"
#include "support/maps.hpp"

namespace denizen {
namespace {

TEST(Area, DistanceAndOverlapAgreeWithComparingEverySquare) {
  Random random(1, "areas");
  const auto any = [&] {
    return Area{{0, random.between(0, 9), random.between(0, 9)},
                {random.between(1, 4), random.between(1, 4)}};
  };
  for (int round = 0; round < 500; ++round) {
    const Area a = any();
    const Area b = any();
    int least = INT_MAX;
    for (const Point p : Squares(a)) {
      for (const Point q : Squares(b))
        least = std::min(least, std::max(std::abs(p.x - q.x), std::abs(p.y - q.y)));
    }
    ASSERT_EQ(distance(a, b), least);
    ASSERT_EQ(overlap(a, b), least == 0);
  }
}

TEST(Area, DistanceDoesNotOverflow) {
  EXPECT_EQ(distance({{0, INT_MIN, 0}}, {{0, INT_MAX, 0}, {INT_MAX, 1}}), INT_MAX);
}

TEST(Area, SquaresGoRowByRow) {
  std::vector<Point> squares;
  for (const Point square : Squares({1, 5}, {2, 2})) squares.push_back(square);
  EXPECT_EQ(squares, (std::vector<Point>{{1, 5}, {2, 5}, {1, 6}, {2, 6}}));
  EXPECT_EQ(hull({{0, 4, 1}}, {{0, 1, 2}, {2, 3}}), (Area{{0, 1, 1}, {4, 4}}));
}

TEST(Units, ADiagonalIsRootTwo) {
  EXPECT_NEAR(to_squares(diagonal_length * plain_terrain), std::numbers::sqrt2, 1e-10);
}

TEST(Units, ACostReadBackIsRangeEnough) {
  for (Cost cost = 1; cost < Cost{1} << 50; cost = (cost * 3) + diagonal_length)
    EXPECT_GE(cost_limit(to_squares(cost)), cost);
}

TEST(Units, WalkingTakesDistanceOverSpeedAndNeverNoTime) {
  EXPECT_EQ(walk_time(one_square, 2000, 4000), seconds(0.5));
  EXPECT_EQ(walk_cost(seconds(0.5), 2000, 4000), one_square);
  EXPECT_EQ(walk_time(1, 10, 1'000'000), GameTime{1});
  EXPECT_EQ(travel_time(4000, 1200), GameTime{3'333'333});
}

TEST(Units, SecondsRoundToTheMicrosecondAndNonsenseStaysOutOfRange) {
  EXPECT_EQ(seconds(0.0000016), GameTime{2});
  EXPECT_TRUE(std::isnan(to_seconds(seconds(std::nan("")))));
  EXPECT_EQ(seconds(1e300), never);
  EXPECT_EQ(seconds(-1e300), -never);
}

TEST(Random, ScrambleIsSplitMix64) { EXPECT_EQ(scramble(golden_ratio), 0xE220A8397B1DCDAFU); }

TEST(Random, EachPartOfTheKeyMatters) {
  const std::set<std::uint64_t> draws{Random(1, "a", 2, 3).next(), Random(0, "a", 2, 3).next(),
                                      Random(1, "b", 2, 3).next(), Random(1, "a", 3, 2).next(),
                                      Random(1, "a", 2, 4).next(), Random(1, "a", 2, 3).next()};
  EXPECT_EQ(draws.size(), 5U);
}

TEST(Random, DrawsAreEvenAndReachBothEnds) {
  Random random(7, "test");
  std::array<int, 5> counts{};
  int hits = 0;
  for (int i = 0; i < 50'000; ++i) {
    ++counts.at(random.between(-2, 2) + 2);
    hits += random.chance(0.34) ? 1 : 0;
  }
  for (const int count : counts) EXPECT_NEAR(count, 10'000, 400);
  EXPECT_NEAR(hits, 17'000, 450);
}

TEST(Random, ShuffleGivesEveryOrder) {
  Random random(7, "test");
  std::set<std::vector<int>> orders;
  for (int i = 0; i < 200; ++i) {
    std::vector<int> items{1, 2, 3};
    random.shuffle(items);
    orders.insert(items);
  }
  EXPECT_EQ(orders.size(), 6U);
}

TEST(Rules, EachNameHasAMemberOfItsOwnAndKeepsToItsRange) {
  for (const RuleInfo& info : rule_table()) {
    Rules rules;
    const double other = must(get_rule(rules, info.name)) == info.max ? info.min : info.max;
    ASSERT_TRUE(set_rule(rules, info.name, other));
    EXPECT_FALSE(set_rule(rules, info.name, info.max + 1) ||
                 set_rule(rules, info.name, info.min - 1));
    for (const RuleInfo& each : rule_table()) {
      EXPECT_EQ(must(get_rule(rules, each.name)),
                each.name == info.name ? other : must(get_rule({}, each.name)));
    }
  }
}

TEST(Rules, ACountIsWholeAndAMisspeltNameGetsAHint) {
  Rules rules;
  EXPECT_FALSE(set_rule(rules, "max_packs", 1.5));
  EXPECT_EQ(set_rule(rules, "max_pack", 1).error().message,
            R"(unknown rule "max_pack"; did you mean "max_packs"?)");
  EXPECT_EQ(rules, Rules{});
}

}  // namespace
}  // namespace denizen
