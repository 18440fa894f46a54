#include "nav/local/flood.hpp"
#include "nav/reference.hpp"
#include "nav/wave/chase_field.hpp"

namespace denizen::nav {
namespace {

Cost cost_at(const Costs& costs, Point at) {
  const auto found = costs.find(at);
  return found == costs.end() ? no_cost_limit : found->second;
}

TEST(Flood, GivesThePlacesWithinRangeInOrder) {
  Flood flood;
  for (int seed = 0; seed < 200 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const map::Map map = dice.map({22, 18});
    const StepRule rule(map, 0, map.physique_of(dice.kind()));
    const Point from = dice.place(rule);
    const Cost range = dice.between(0, 14) * one_square;
    std::set<std::tuple<Cost, int, int>> expected;
    for (const auto& [at, cost] : costs_from(rule, from)) {
      if (cost <= range) expected.emplace(cost, at.y, at.x);
    }
    flood.start(rule, from, range);
    std::vector<Point> points;
    for (const auto& [cost, y, x] : expected) {
      const auto visit = flood.next();
      ASSERT_TRUE(visit);
      ASSERT_EQ(visit->at, (Point{x, y}));
      EXPECT_EQ(visit->cost, cost);
      flood.trace(visit->at, points);
      EXPECT_EQ(points.front(), from);
      EXPECT_EQ(cost_of(rule, points), cost);
    }
    EXPECT_FALSE(flood.next());
  }
}

TEST(ChaseFields, AgreeWithThePlainSearchThroughEdits) {
  for (int seed = 0; seed < 50 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const Size size = seed % 3 == 0 ? Size{90, 14} : Size{20, 24};
    map::Map map = dice.map(size);
    ChaseFields fields(map);
    const std::array<Kind, 2> kinds{dice.kind(), dice.kind()};
    std::vector<Goal> goals(seed % 5 == 0 ? 12 : 2);
    for (Goal& goal : goals) goal = dice.goal(0, size, GoalType::within);
    for (int round = 0; round < 14; ++round) {
      const StepRule rule(map, 0, map.physique_of(kinds[dice.below(2)]));
      const Goal& goal = goals[dice.below(goals.size())];
      const Costs expected = costs_to(rule, {&goal, 1});
      ChaseFields::grow(fields.to(rule, goal), dice.below(100));
      for (int ask = 0; ask < 30; ++ask) {
        const Point at = dice.point({size.w + 4, size.h + 4}) - Point{2, 2};
        ASSERT_EQ(ChaseFields::cost(fields.to(rule, goal), at), cost_at(expected, at));
        const auto slopes = ChaseFields::slopes(fields.to(rule, goal), at);
        ASSERT_EQ(ChaseFields::steepest(fields.to(rule, goal), at).value_or(slopes.size()),
                  std::find(slopes.begin(), slopes.end(), 0) - slopes.begin());
      }
      for (int edits = dice.chance(0.1) ? 150 : dice.between(0, 2); edits > 0; --edits)
        dice.edit(map);
    }
  }
}

TEST(ChaseFields, GrowOnlyAsFarAsAskedAndOutliveOpenedDoors) {
  auto rows = open_rows(200, 200);
  rows[90].replace(0, 100, std::string(100, '+'));
  map::Map map = map_of(floor_from(rows));
  ChaseFields fields(map);
  const StepRule rule(map, 0, {});
  const Goal goal = Goal::next_to({{0, 100, 100}});
  EXPECT_EQ(ChaseFields::cost(fields.to(rule, goal), {110, 100}), 9 * one_square);
  const std::size_t grown = ChaseFields::grown(fields.to(rule, goal));
  EXPECT_GT(grown, 200U);
  EXPECT_LT(grown, 600U);
  for (int x = 0; x < 100; ++x) must(map.set_terrain({0, x, 90}, U'\''));
  EXPECT_EQ(ChaseFields::grown(fields.to(rule, goal)), grown);
}

TEST(ChaseFields, NoticeAWallThatPartsACornerFromTheTarget) {
  map::Map map = map_of(floor_from({".|", "#."}));
  ChaseFields fields(map);
  const StepRule rule(map, 0, {});
  const Goal goal = Goal::next_to({{0, 1, 1}});
  EXPECT_EQ(ChaseFields::cost(fields.to(rule, goal), {0, 0}), 0);
  must(map.set_terrain({0, 1, 0}, U'#'));
  EXPECT_EQ(ChaseFields::cost(fields.to(rule, goal), {0, 0}), no_cost_limit);
}

TEST(ChaseFields, KeepTheFieldsOfManyQuarries) {
  const map::Map map = map_of(floor_from(open_rows(40, 4)));
  ChaseFields fields(map);
  const StepRule rule(map, 0, {});
  for (int round = 0; round < 3; ++round) {
    for (int x = 0; x < 40; ++x) {
      auto& field = fields.to(rule, Goal::at({0, x, 0}));
      EXPECT_EQ(ChaseFields::grown(field) > 0, round > 0);
      ChaseFields::grow(field, 10);
    }
  }
}

TEST(Field, AgreesWithThePlainSearchForEveryGoal) {
  for (int seed = 0; seed < 120 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const Size size{dice.between(1, 70), dice.between(1, 14)};
    DungeonDef def = dice.settings();
    def.floors.push_back(dice.floor(size));
    const Dungeon dungeon = must(Dungeon::create(def));
    const Kind kind = dice.kind();
    const auto goals = dice.goals(size);
    const Field field = must(Pathfinder(dungeon).field(kind, goals));
    const StepRule rule(map_of(dungeon), 0, map_of(dungeon).physique_of(kind));
    const Costs expected = costs_to(rule, goals);
    ASSERT_EQ(field.size, size);
    for (const Point at : Squares({}, size)) {
      ASSERT_EQ(field.costs[rule.grid().index(at)],
                expected.contains(at) ? to_squares(expected.at(at)) : unlimited);
    }
  }
}

}  // namespace
}  // namespace denizen::nav
