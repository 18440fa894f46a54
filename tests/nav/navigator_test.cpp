#include "nav/navigator.hpp"

#include "nav/floor_search.hpp"
#include "nav/reference.hpp"
#include "nav/rule/goal.hpp"

namespace denizen::nav {
namespace {

/// Mostly small, and now and then longer than a word of bits in either direction.
Size any_size(Dice& dice) {
  if (dice.chance(0.8)) return {dice.between(1, 26), dice.between(1, 26)};
  const Size strip{dice.between(56, 135), dice.between(1, 12)};
  return dice.chance(0.5) ? strip : Size{strip.h, strip.w};
}

void edit(Dice& dice, map::Map& map, int count) {
  for (; count > 0; --count) dice.edit(map);
}

TEST(Navigator, AgreesWithThePlainSearchThroughEdits) {
  for (int seed = 0; seed < 250 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const Size size = any_size(dice);
    map::Map map = dice.map(size);
    Navigator navigator(map, seed % 2 == 0 ? Ties::fixed : Ties::any);
    const StepRule rule(map, 0, map.physique_of(dice.kind()));
    Walk walk;
    for (int query = 0; query < 10; ++query) {
      const Point from = dice.place(rule);
      const auto goals = dice.goals(size);
      navigator.find(rule, from, goals, no_cost_limit, walk);
      expect_best(rule, from, goals, walk);
      if (goals.size() == 1 && dice.chance(0.3)) {
        EXPECT_EQ(navigator.reaches(rule, from, goals[0]), walk.status == PathStatus::reached);
      }
      edit(dice, map, dice.chance(0.05) ? 150 : dice.between(0, 6));
    }
  }
}

TEST(Navigator, AgreesWithThePlainSearchAmongObstacles) {
  for (int seed = 0; seed < 200 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const Size size = any_size(dice);
    const map::Map map = dice.map(size);
    Navigator navigator(map, Ties::fixed);
    Walk walk;
    for (int query = 0; query < 5; ++query) {
      const auto goals = dice.goals(size);
      Bodies bodies;
      bodies.cuttable = query % 2 == 0;
      const int ring = dice.between(0, 3);
      for (const Point at : Squares({}, size)) {
        if (distance({on_floor(0, at)}, goals[0].target) == ring || dice.chance(0.02))
          bodies.squares.insert(at);
      }
      const StepRule rule(map, 0, map.physique_of(dice.kind()), &bodies);
      const Point from = dice.place(rule);
      navigator.find(rule, from, goals, no_cost_limit, walk);
      expect_best(rule, from, goals, walk);
    }
  }
}

TEST(Navigator, FindsWideGoalsAndManyGoals) {
  for (int seed = 0; seed < 8; ++seed) {
    Dice dice(seed);
    const map::Map map = dice.map({100, 90});
    Navigator navigator(map, Ties::fixed);
    const StepRule rule(map, 0, {});
    std::vector<Goal> goals{Goal::within({{0, 55, 45}}, 38)};
    if (seed % 2 == 0) goals = {Goal::in_sight({on_floor(0, dice.place(rule))})};
    if (seed % 4 == 0) goals = {Goal::away({{0, 50, 40}}, 46 + seed)};
    Walk walk;
    for (const Point from : {Point{1, 1}, Point{48, 41}}) {
      navigator.find(rule, from, goals, no_cost_limit, walk);
      expect_best(rule, from, goals, walk);
    }
  }
}

TEST(Navigator, FindsTheNearestSightOfAFarTarget) {
  for (int seed = 0; seed < 60 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const Size size = seed % 2 == 0 ? Size{200, 14} : Size{14, 200};
    map::Map map = dice.map(size);
    Navigator navigator(map, seed % 3 == 0 ? Ties::any : Ties::fixed);
    const StepRule rule(map, 0, map.physique_of(dice.kind()));
    const Goal goal = Goal::in_sight({on_floor(0, dice.place(rule)), {1 + (seed % 5 / 4), 1}},
                                     dice.chance(0.5) ? dice.between(0, 70) : limits::floor_side);
    Walk walk;
    for (int query = 0; query < 4; ++query) {
      const Point from = dice.place(rule);
      navigator.find(rule, from, {&goal, 1}, no_cost_limit, walk);
      expect_best(rule, from, {&goal, 1}, walk);
      EXPECT_EQ(navigator.reaches(rule, from, goal), walk.status == PathStatus::reached);
      edit(dice, map, 5);
    }
  }
}

TEST(Navigator, StaysExactOnceItHasLandmarks) {
  int guided = 0;
  int by_tolls = 0;
  for (int seed = 0; seed < 24 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const Size size{dice.between(30, 70), dice.between(30, 50)};
    map::Map map = dice.map(size);
    const StepRule rule(map, 0, {.size = {dice.chance(0.7) ? 1 : 2, 1}});
    Survey survey(rule);
    FloorSearch search(map.movement(), Ties::any);
    Navigator plain(map, Ties::fixed);
    Walk expected;
    Walk walk;
    for (int query = 0; query < 100; ++query) {
      const Point from = dice.place(rule);
      const Goal goal = dice.goal(0, size, GoalType::within);
      if (!rule.fits(from) || meets(map, rule.area_at(from), goal) ||
          map.grid(0)[goal.target.at.point()].pit)
        continue;
      survey.catch_up();
      if (seed % 2 == 0) survey.note_shortest(false);
      for (int more = query % 10 == 0 ? 8 : 0; more > 0; --more)
        survey.note_effort(from, 1'000'000, false);
      guided += survey.landmarks() != nullptr || survey.cost_landmarks() != nullptr ? 1 : 0;
      by_tolls += survey.cost_landmarks() != nullptr ? 1 : 0;
      search.find(survey, from, {&goal, 1}, walk);
      plain.find(rule, from, {&goal, 1}, no_cost_limit, expected);
      ASSERT_EQ(walk.status, expected.status);
      ASSERT_EQ(walk.cost, expected.cost);
      ASSERT_EQ(cost_of(rule, walk.points), walk.cost);
      if (walk.status == PathStatus::partial) {
        ASSERT_EQ(walk.points.back(), expected.points.back());
      }
      edit(dice, map, dice.chance(0.2) ? 3 : 0);
    }
  }
  EXPECT_GT(guided, 800);
  EXPECT_GT(by_tolls, 200);
}

TEST(Navigator, FixedTiesDoNotDependOnWhatIsCached) {
  for (int seed = 0; seed < 40 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    // The larger floors have more corners than their caches have room for.
    const Size size = seed % 4 == 0 ? Size{110, 100} : Size{40, 30};
    map::Map map = dice.map(size);
    Navigator warm(map, Ties::fixed);
    Navigator cold(map, Ties::fixed);
    const StepRule rule(map, 0, {.size = {dice.chance(0.8) ? 1 : 2, 1}});
    Walk expected;
    Walk walk;
    for (int query = 0; query < 120; ++query) {
      const Point from = dice.place(rule);
      const auto goals = dice.goals(size);
      cold.drop_caches();
      if (seed % 2 == 0 && query % 8 == 0) warm.prepare({&rule, 1});
      cold.find(rule, from, goals, no_cost_limit, expected);
      warm.find(rule, from, goals, no_cost_limit, walk);
      ASSERT_EQ(walk.points, expected.points) << "query " << query;
      ASSERT_EQ(walk.goal, expected.goal);
      edit(dice, map, dice.chance(0.02) ? 150 : dice.between(0, 2));
    }
  }
}

TEST(Navigator, AWalkToATargetFollowsAChangeOfDiagonalReach) {
  std::vector<std::string> rows = open_rows(50, 9);
  rows[4].replace(0, 45, 45, '#');
  map::Map map = map_of(floor_from(rows));
  const StepRule rule(map, 0, {});
  const Goal beside{GoalType::within, {{0, 1, 8}}, 1};
  Navigator navigator(map, Ties::fixed);
  Walk walk;
  for (const bool reach : {true, false, true}) {
    Rules rules = map.rules();
    rules.diagonal_reach = reach;
    map.set_rules(rules);
    navigator.find(rule, {0, 0}, {&beside, 1}, no_cost_limit, walk);
    expect_best(rule, {0, 0}, {&beside, 1}, walk);
  }
}

TEST(Navigator, LandmarksAreNoBoundsOnceAOneWayEdgeHasGoneBehindAWall) {
  map::Map map = map_of(floor_from({"....~"}));
  for (const Point walled : {Point{1, 0}, Point{2, 0}}) {
    must(map.set_edge(0, {{1, 0}, Side::east, U'.', true}));
    Survey survey({map, 0, {}});
    survey.lay_landmarks(18);
    must(map.set_terrain(on_floor(0, walled), U'#'));
    must(map.set_edge(0, {{1, 0}, Side::east, U'.'}));
    survey.catch_up();
    ASSERT_TRUE(survey.has_landmarks());
    must(map.set_terrain(on_floor(0, walled), U'.'));
    survey.catch_up();
    EXPECT_FALSE(survey.has_landmarks()) << walled.x;
  }
}

TEST(Navigator, RangeCutsTheWholeWalkShort) {
  for (int seed = 0; seed < 300; ++seed) {
    Dice dice(seed);
    const map::Map map = dice.map({24, 20});
    Navigator navigator(map, Ties::fixed);
    const StepRule rule(map, 0, map.physique_of(dice.kind()));
    const Point from = dice.place(rule);
    const Goal goal = dice.goal(0, {24, 20}, GoalType::in_sight);
    const Cost range = dice.between(0, 12) * one_square;
    Walk whole;
    Walk cut;
    navigator.find(rule, from, {&goal, 1}, no_cost_limit, whole);
    navigator.find(rule, from, {&goal, 1}, range, cut);
    std::vector<Point> expected = whole.points;
    while (cost_of(rule, expected) > range) expected.pop_back();
    EXPECT_EQ(cut.points, expected);
    EXPECT_EQ(cut.cost, cost_of(rule, expected));
    EXPECT_EQ(cut.status, whole.cost > range ? PathStatus::out_of_range : whole.status);
  }
}

/// Counts how much of the floor a search looks at.
class Ring final : public Obstacles {
 public:
  Ring(Point centre, int radius) : centre_(centre), radius_(radius) {}
  bool blocks(Point square) const override {
    ++asked;
    return distance({on_floor(0, square)}, {on_floor(0, centre_)}) == radius_;
  }
  mutable int asked = 0;

 private:
  Point centre_;
  int radius_;
};

TEST(Navigator, NearGoalThatIsTakenOrShutInLeavesMostOfTheFloorAlone) {
  const map::Map map = map_of(floor_from(open_rows(600, 600)));
  Navigator navigator(map, Ties::fixed);
  const Goal goal = Goal::at({0, 300, 300});
  for (int radius = 0; radius < 6; ++radius) {
    const Ring ring({300, 300}, radius);
    Walk walk;
    navigator.find({map, 0, {}, &ring}, {290, 300}, {&goal, 1}, no_cost_limit, walk);
    EXPECT_EQ(walk.status, PathStatus::partial);
    EXPECT_EQ(walk.points.back(), (Point{299 - radius, 300}));
    EXPECT_LT(ring.asked, 3000);
  }
}

TEST(Navigator, LongSearchCountWrapsSafely) {
  const map::Map map = map_of(floor_from({"..#..", ".....", "..#.."}));
  Navigator navigator(map, Ties::fixed);
  const Goal goal = Goal::at({0, 4, 0});
  Walk walk;
  for (int query = 0; query < 70'000; ++query) {
    navigator.find({map, 0, {}}, {0, 0}, {&goal, 1}, no_cost_limit, walk);
    ASSERT_EQ(walk.points.size(), 5U);
  }
}

}  // namespace
}  // namespace denizen::nav
