#include <denizen/pathfinder.hpp>
#include <thread>

#include "nav/reference.hpp"

namespace denizen::nav {
namespace {

Dungeon any_dungeon(Dice& dice, Size size) {
  DungeonDef def = dice.settings();
  def.floors.push_back(dice.floor(size));
  return must(Dungeon::create(def));
}

TEST(Pathfinder, RangeAgreesWithBruteForceForEverySize) {
  for (const Point sides : Squares({1, 1}, {limits::body_side, limits::body_side})) {
    Dice dice((sides.y * 10) + sides.x);
    const Dungeon dungeon = any_dungeon(dice, {30, 26});
    const Kind kind{.size = {sides.x, sides.y}};
    const StepRule rule(map_of(dungeon), 0, map_of(dungeon).physique_of(kind));
    const Point from = dice.place(rule);
    const int range = dice.between(0, 9);
    std::map<Point, double> expected;
    for (const auto& [at, cost] : costs_from(rule, from)) {
      if (rule.fits(from) && cost <= range * one_square) expected[at] = to_squares(cost);
    }
    std::map<Point, double> found;
    for (const Reachable place :
         must(Pathfinder(dungeon).reachable(kind, on_floor(0, from), range)))
      EXPECT_TRUE(found.emplace(place.at, place.cost).second);
    EXPECT_EQ(found, expected);
  }
}

TEST(Pathfinder, EditsGiveWhatANewDungeonWould) {
  for (int seed = 0; seed < 40 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const Size size{40, 30};
    DungeonDef def = dice.settings();
    def.floors.push_back({.id = "main", .rows = dice.floor(size).rows});
    Pathfinder edited(must(Dungeon::create(def)));
    const Kind kind = dice.kind();
    for (int round = 0; round < 12; ++round) {
      for (int edits = dice.chance(0.1) ? 100 : dice.between(1, 4); edits > 0; --edits) {
        const Point at = dice.point(size);
        const Glyph glyph = dice.glyph();
        must(edited.set_terrain(on_floor(0, at), glyph));
        def.floors[0].rows[at.y][at.x] = static_cast<char>(glyph);
      }
      Pathfinder fresh(must(Dungeon::create(def)));
      const Place from = on_floor(0, dice.point(size));
      const auto goals = dice.goals(size);
      const Path path = must(edited.path(kind, from, goals));
      const Path expected = must(fresh.path(kind, from, goals));
      EXPECT_EQ(path.status, expected.status);
      EXPECT_EQ(path.cost, expected.cost);
      EXPECT_EQ(must(edited.field(kind, goals)).costs, must(fresh.field(kind, goals)).costs);
      EXPECT_EQ(must(edited.visible({from}, 12)), must(fresh.visible({from}, 12)));
    }
  }
}

TEST(Pathfinder, BatchesRunOnTheCallersThreadsOverOneDungeon) {
  Dice dice(3);
  const Size size{90, 70};
  const Dungeon dungeon = any_dungeon(dice, size);
  const auto batch = [&](int seed) {
    Dice queries(seed);
    Pathfinder finder(dungeon);
    std::vector<std::vector<Place>> paths;
    for (int query = 0; query < 300; ++query) {
      if (query % 100 == 99) must(finder.set_terrain(on_floor(0, queries.point(size)), U'#'));
      const Place from = on_floor(0, queries.point(size));
      paths.push_back(must(finder.path({}, from, queries.goals(size))).places);
    }
    return paths;
  };
  std::array<decltype(batch(0)), 4> answers;
  std::vector<std::thread> threads;
  threads.reserve(answers.size());
  for (int i = 0; i < 4; ++i) threads.emplace_back([&, i] { answers[i] = batch(i); });
  for (std::thread& thread : threads) thread.join();
  for (int i = 0; i < 4; ++i) EXPECT_EQ(answers[i], batch(i));
}

TEST(Pathfinder, RefusesBadArguments) {
  Pathfinder finder(must(Dungeon::create(
      {.floors = {{.id = "upper", .rows = {"..."}}, {.id = "lower", .rows = {"..."}}}})));
  const Goal goal = Goal::at({0, 2, 0});
  const double no_number = std::numeric_limits<double>::quiet_NaN();
  EXPECT_FALSE(finder.path({.size = {9, 1}}, {}, goal));
  EXPECT_FALSE(finder.path({.height_m = no_number}, {}, goal));
  EXPECT_FALSE(finder.path({}, {2, 0, 0}, goal));
  EXPECT_FALSE(finder.path({}, {0, -1, 0}, goal));
  EXPECT_FALSE(finder.path({}, {}, Goal::at({0, 3, 0})));
  EXPECT_FALSE(finder.path({}, {}, Goal::within({}, -1)));
  EXPECT_FALSE(finder.path({}, {}, std::span<const Goal>{}));
  EXPECT_FALSE(finder.path({}, {}, goal, -1));
  EXPECT_FALSE(finder.reachable({}, {}, no_number));
  EXPECT_FALSE(finder.field({}, std::array{goal, Goal::at({1, 0, 0})}));
  EXPECT_FALSE(finder.visible({{}, {0, 1}}));
  EXPECT_FALSE(finder.visible({}, -1));
  EXPECT_FALSE(finder.set_terrain({}, U'?'));
  EXPECT_FALSE(finder.set_way_closed(0, true));
  EXPECT_EQ(must(finder.path({}, {}, goal)).cost, 2);
}

}  // namespace
}  // namespace denizen::nav
