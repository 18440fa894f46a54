#include <set>

#include "author/spawn_rule.hpp"
#include "author/walk.hpp"
#include "core/random.hpp"

namespace denizen {
namespace {

using Points = std::vector<Point>;

DungeonDef entered_at(Point entrance, std::vector<std::string> rows) {
  return {.floors = {{.id = "main", .rows = std::move(rows)}},
          .entrance = Place{0, entrance.x, entrance.y}};
}

SpawnPoints points_of(const DungeonDef& def) {
  return must(find_spawn_points(must(Dungeon::create(def)), 0));
}

TEST(SpawnPoints, CrampedFloorsFallBackToFourAndThenTwo) {
  EXPECT_EQ(points_of(entered_at({0, 0}, {"........."})), (SpawnPoints{{{8, 0}}, 8}));
  EXPECT_EQ(points_of(entered_at({0, 0}, {"........"})), (SpawnPoints{{{7, 0}}, 4}));
  EXPECT_EQ(points_of(entered_at({0, 0}, {"...."})), (SpawnPoints{{{3, 0}}, 2}));
  // A floor with no room says so, and does not search for ever.
  EXPECT_EQ(points_of(entered_at({0, 0}, {".."})), (SpawnPoints{{}, 2}));
}

TEST(SpawnPoints, WalksGoThroughDoorsAndDuctsButNotFurniture) {
  DungeonDef def = entered_at({0, 0}, {"..+==~....#.."});
  EXPECT_EQ(points_of(def).points, (Points{{9, 0}}));
  def.floors[0].furniture = {{.at = {5, 0}}};
  EXPECT_EQ(points_of(def).points, Points{});
}

TEST(SpawnPoints, EverySquareOfAWideMouthIsAWayIn) {
  const DungeonDef def{
      .floors = {{.id = "a", .rows = open_rows(10, 1)}, {.id = "b", .rows = open_rows(10, 1)}},
      .ways = {{.id = "stair", .ends = {{{0, 0, 0}, {1, 0, 0}}}, .size = {3, 1}}}};
  EXPECT_EQ(points_of(def), (SpawnPoints{{{9, 0}}, 4}));
}

TEST(SpawnPoints, MarksAndListsAreKeptAndNoneIsAdded) {
  DungeonDef def = entered_at({0, 0}, {".....*..................."});
  EXPECT_EQ(points_of(def), (SpawnPoints{{{5, 0}}, 4, true}));
  def.floors[0].spawn_points = Points{{1, 0}, {5, 0}};
  EXPECT_EQ(points_of(def), (SpawnPoints{{{1, 0}, {5, 0}}, 1, true}));
  def.floors[0].spawn_points = Points{};
  EXPECT_EQ(points_of(def).points, Points{});
}

TEST(SpawnPoints, AStarThatTheLegendRedefinesIsNoMark) {
  DungeonDef def = entered_at({0, 0}, {"..*......"});
  def.legend = {{.glyph = U'*', .name = "rubble", .cost = 3}};
  EXPECT_EQ(points_of(def), (SpawnPoints{{{8, 0}}, 8}));
}

TEST(SpawnPoints, AFloorWithNoWayInGetsThemInItsLargestPart) {
  EXPECT_EQ(points_of({.floors = {{.id = "main", .rows = {"........#............"}}}}),
            (SpawnPoints{{{20, 0}, {9, 0}}, 8}));
  EXPECT_EQ(points_of({.floors = {{.id = "main", .rows = {"###"}}}}).points, Points{});
}

TEST(SpawnPoints, OneBigHallGetsItsFullCountDespiteTheEntranceAndMonsters) {
  DungeonDef def = entered_at({15, 10}, open_rows(30, 20));
  def.kinds = {{.id = "rat"}};
  def.floors[0].monsters = {{.kind = "rat", .at = {3, 3}}};
  EXPECT_EQ(points_of(def).points.size(), 4U);
  EXPECT_EQ(points_of(def).min_walk, 8);
}

TEST(SpawnPoints, TheSeedBreaksTies) {
  DungeonDef def = entered_at({9, 0}, open_rows(19, 1));
  std::set<Point> firsts;
  for (def.seed = 0; def.seed < 16; ++def.seed) firsts.insert(points_of(def).points.at(0));
  EXPECT_EQ(firsts, (std::set<Point>{{0, 0}, {18, 0}}));
}

TEST(SpawnPoints, EveryNumberComesFromTheRules) {
  DungeonDef def = entered_at({0, 0}, open_rows(41, 1));
  def.rules = {.spawn_min_walk = 30, .spawn_spacing = 10, .squares_per_spawn_point = 5};
  EXPECT_EQ(points_of(def), (SpawnPoints{{{40, 0}, {30, 0}}, 30}));
  def.rules = {.spawn_spacing = 1, .squares_per_spawn_point = 5, .max_spawn_points = 7};
  EXPECT_EQ(points_of(def).points.size(), 7U);
}

TEST(SpawnPoints, ACallerCanAddWaysIn) {
  const Dungeon dungeon = floor_from({"..........#."});
  const Points ways_in{{9, 0}};
  EXPECT_EQ(must(find_spawn_points(dungeon, 0, ways_in)).points, (Points{{0, 0}}));
  EXPECT_EQ(must(walk_from_ways_in(dungeon, 0, ways_in)).costs,
            (std::vector<double>{9, 8, 7, 6, 5, 4, 3, 2, 1, 0, unlimited, unlimited}));
  EXPECT_EQ(find_spawn_points(dungeon, 0, Points{{10, 0}}).error().code, ErrorCode::no_fit);
  EXPECT_FALSE(find_spawn_points(dungeon, 0, Points{{INT_MAX, 0}}));
  EXPECT_FALSE(walk_from_ways_in(dungeon, -1));
}

TEST(SpawnPoints, WalksTakeJustTheStepsThatTheRuleAllows) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Random random(seed, "legal moves");
    const auto draw = [&](int count) { return static_cast<int>(random.next() % count); };
    DungeonDef def{.floors = {{.id = "main", .rows = {7, std::string(9, '.')}}}};
    def.movement = static_cast<Movement>(draw(3));
    def.rules.cut_corners = static_cast<CutCorners>(draw(3));
    for (int i = 0; i < 8; ++i) def.floors[0].rows[draw(7)][draw(9)] = "##+~"[draw(4)];
    if (seed % 2 == 0) def.floors[0].edges = {{.at = {draw(9), draw(7)}, .side = Side::east}};
    const Dungeon dungeon = must(Dungeon::create(def));
    const nav::StepRule rule(map_of(dungeon), 0, author::party_body);
    const author::Flags legal = author::legal_moves(rule);
    for (const Point from : legal.squares()) {
      unsigned expected = 0;
      for (std::size_t i = 0; i < rule.moves().size(); ++i)
        expected |= rule.fits(from) && rule.step(from, rule.moves()[i]) ? 1U << i : 0;
      ASSERT_EQ(legal[from], expected) << seed;
    }
  }
}

TEST(SpawnPoints, AgreeWithThePlainRuleOnRandomMaps) {
  std::set<int> walks;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed, "test");
    const Size size{random.between(4, 30), random.between(2, 20)};
    auto rows = open_rows(size.w, size.h);
    const double clutter = random.fraction() * 0.4;
    for (std::string& row : rows) {
      for (char& glyph : row)
        glyph = random.chance(clutter) ? "######+'=~|_"[random.below(12)] : '.';
    }
    rows[0][0] = '.';
    DungeonDef def = entered_at({0, 0}, rows);
    def.movement = static_cast<Movement>(seed % 3);
    def.kinds = {{.id = "ogre", .size = {2, 2}}};
    def.floors[0].monsters = {{.kind = "ogre", .at = {random.between(0, size.w - 2), 0}}};
    def.floors[0].furniture = {{.at = {random.between(0, size.w - 2), size.h - 1}, .size = {2, 1}}};
    const SpawnPoints laid = points_of(def);
    PlainSpawnRule(must(Dungeon::create(def)), 0).expect_followed(laid.points, laid.min_walk);
    if (!laid.points.empty()) walks.insert(laid.min_walk);
  }
  EXPECT_EQ(walks, (std::set<int>{2, 4, 8}));
}

}  // namespace
}  // namespace denizen
