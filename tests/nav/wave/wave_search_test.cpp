#include "nav/wave/wave_search.hpp"

#include "nav/local/local_search.hpp"
#include "nav/reference.hpp"

namespace denizen::nav {
namespace {

/// Any floor, with pools on it. Half have no other costs, so that their landmarks need no rounding.
DungeonDef wet_dungeon(Dice& dice, Size size) {
  DungeonDef def = dice.dungeon(size);
  std::vector<std::string>& rows = def.floors[0].rows;
  if (dice.chance(0.5)) {
    def.legend.clear();
    def.kinds.clear();
    def.floors[0].edges.clear();
    for (std::string& row : rows)
      std::ranges::replace_if(
          row, [](char glyph) { return glyph != '#'; }, '.');
  }
  for (int pools = size.w * size.h / dice.between(60, 300); pools >= 0; --pools) {
    for (const Point at : Squares(dice.point(size), {dice.between(1, 7), dice.between(1, 7)})) {
      if (at.x < size.w && at.y < size.h && rows[at.y][at.x] == '.') rows[at.y][at.x] = '~';
    }
  }
  return def;
}

/// Straight on where that is cheapest, and otherwise by the first direction that is.
std::vector<Point> first_of_the_cheapest(const StepRule& rule, Point from, const Costs& costs) {
  std::vector<Point> points{from};
  for (Point move = directions[0]; costs.at(points.back()) > 0;
       points.push_back(points.back() + move)) {
    const Point at = points.back();
    const auto is_cheapest = [&](Point step) {
      const auto cost = rule.step(at, step);
      return cost && costs.contains(at + step) && costs.at(at + step) + *cost == costs.at(at);
    };
    if (!is_cheapest(move)) move = *std::ranges::find_if(rule.moves(), is_cheapest);
  }
  return points;
}

TEST(WaveSearch, GivesTheCheapestWalkAndUnderFixedTiesTheFirst) {
  int exact = 0;
  int rounded = 0;
  for (int seed = 0; seed < 40 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const Size size{dice.between(20, 70), dice.between(20, 45)};
    map::Map map = map_of(must(Dungeon::create(wet_dungeon(dice, size))));
    const StepRule rule(map, 0, {.size = {dice.chance(0.8) ? 1 : 2, 1}});
    Survey survey(rule);
    Shelf shelf;
    WaveSearch fixed(shelf, Ties::fixed);
    WaveSearch any(shelf, Ties::any);
    std::vector<Point> points;
    for (int round = 0; round < 4; ++round) {
      // First with no landmarks, and later with walls that they do not know of.
      if (round == 1) survey.lay_landmarks(18);
      for (int walls = round > 1 ? 8 : 0; walls > 0; --walls)
        (void)map.set_terrain(on_floor(0, dice.point(size)), U'#');
      survey.catch_up();
      std::vector<Point> ends(dice.chance(0.7) ? 1 : 3);
      std::ranges::generate(ends, [&] { return dice.place(rule); });
      if (!std::ranges::all_of(ends, [&](Point end) { return rule.fits(end); })) continue;
      std::vector<Goal> goals(ends.size());
      std::ranges::transform(ends, goals.begin(),
                             [](Point end) { return Goal::at(on_floor(0, end)); });
      const Costs costs = costs_to(rule, goals);
      for (int query = 0; query < 20; ++query) {
        const Point from = dice.place(rule);
        if (!rule.fits(from)) continue;
        const auto cheapest = costs.contains(from) ? std::optional(costs.at(from)) : std::nullopt;
        ASSERT_EQ(any.find(survey, from, ends, points), cheapest);
        if (!cheapest) continue;
        ASSERT_EQ(cost_of(rule, points), cheapest);
        ASSERT_EQ(points.front(), from);
        ASSERT_EQ(costs.at(points.back()), 0);
        ASSERT_EQ(fixed.find(survey, from, ends, points), cheapest);
        ASSERT_EQ(points, first_of_the_cheapest(rule, from, costs));
        if (const auto* marks = survey.cost_landmarks())
          ++(marks->quantum() == 1 ? exact : rounded);
      }
    }
  }
  EXPECT_GT(exact, 400);
  EXPECT_GT(rounded, 50);
}

TEST(WaveSearch, LeavesTheWayToALandmarkUnsearched) {
  std::vector<std::string> rows = open_rows(2000, 12);
  for (int x = 10; x < 2000; x += 10) rows[x / 10 % 12].replace(x, 3, "~~~");
  const map::Map map = map_of(floor_from(rows));
  Survey survey({map, 0, {}});
  survey.lay_landmarks(18);
  Shelf shelf;
  WaveSearch search(shelf, Ties::fixed);
  std::vector<Point> points;
  ASSERT_TRUE(search.find(survey, {5, 2}, std::array{Point{1900, 9}}, points));
  EXPECT_LT(search.effort(), points.size());
}

TEST(WaveSearch, AmongTollsGivesOneWalkOfLeastEffortWhateverIsCached) {
  int swayed = 0;
  for (int seed = 0; seed < 80 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const Size size{dice.between(10, 60), dice.between(10, 40)};
    DungeonDef def = seed % 2 == 0 ? wet_dungeon(dice, size) : dice.dungeon(size);
    for (const char* name : {"fire", "lava"}) {
      LayerDef layer{.name = name};
      layer.values.resize(static_cast<std::size_t>(size.w) * size.h);
      for (double& value : layer.values) value = dice.chance(0.1) ? dice.between(1, 3) : 0;
      def.floors[0].layers.push_back(layer);
    }
    const map::Map map = map_of(must(Dungeon::create(def)));
    Weights weights{.drifts = dice.chance(0.3)};
    weights.add(
        map,
        std::vector<LayerWeight>{{"fire", dice.chance(0.2) ? 1000 : 0.5},
                                 {"lava", dice.chance(0.5) ? std::optional(2.0) : std::nullopt}},
        {});
    const StepRule rule(map, 0, {.size = {dice.chance(0.8) ? 1 : 2, 1}}, nullptr, &weights);
    Navigator cold(map, Ties::fixed);
    Navigator warm(map, Ties::fixed);
    warm.prepare({&rule, 1});
    LocalSearch local;
    for (int query = 0; query < 10; ++query) {
      const Point from = dice.place(rule);
      const std::vector<Goal> goals = dice.goals(size);
      Walk expected;
      Walk walk;
      cold.drop_caches();
      cold.find(rule, from, goals, no_cost_limit, expected);
      warm.find(rule, from, goals, no_cost_limit, walk);
      ASSERT_EQ(walk.points, expected.points);
      ASSERT_EQ(warm.work(), cold.work());
      if (walk.toll == 0 || !map.floor(0).pits.empty()) continue;
      ++swayed;
      local.find(rule, from, goals, {cold.cheapest_terrain(rule.body())}, expected);
      ASSERT_EQ(std::tuple(walk.status, walk.effort(), walk.points.front()),
                std::tuple(expected.status, expected.effort(), from));
      ASSERT_EQ(cost_of(rule, walk.points), walk.cost);
      if (walk.status != PathStatus::reached || rule.shuns(from)) {
        ASSERT_EQ(walk.points, expected.points);
        continue;
      }
      ASSERT_TRUE(meets(map, rule.area_at(walk.points.back()), goals[walk.goal]));
      Cost toll = 0;
      for (std::size_t i = 1; i < walk.points.size(); ++i) {
        const Point before = walk.points[i - 1];
        toll += rule.toll(walk.points[i]) + rule.corner_toll(before, walk.points[i] - before);
      }
      ASSERT_EQ(walk.toll, toll);
    }
  }
  EXPECT_GT(swayed, 100);
}

TEST(WaveSearch, ABodyThatALayerShutsInGetsAsNearAsItCan) {
  DungeonDef def = floor_from(open_rows(300, 300)).def();
  LayerDef ring{.name = "lava"};
  for (const Point at : Squares({}, {300, 300}))
    ring.values.push_back(distance({on_floor(0, at)}, {{0, 50, 50}}) == 20 ? 1 : 0);
  def.floors[0].layers.push_back(ring);
  Pathfinder finder(must(Dungeon::create(def)));
  const auto end_of = [&](Place from, Place to) {
    const Path path = must(finder.path({}, from, Goal::at(to), unlimited, {.avoids = {{"lava"}}}));
    EXPECT_EQ(path.status, PathStatus::partial);
    return path.places.back();
  };
  EXPECT_EQ(end_of({0, 50, 50}, {0, 250, 50}), (Place{0, 69, 50}));
  EXPECT_EQ(end_of({0, 250, 50}, {0, 55, 50}), (Place{0, 71, 50}));
}

}  // namespace
}  // namespace denizen::nav
