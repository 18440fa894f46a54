#include <denizen/pathfinder.hpp>

#include "nav/reference.hpp"

namespace denizen::nav {
namespace {

/// Two halls, one above the other, and a gap in the wall between them.
std::vector<std::string> halls_with_gap(int gap) {
  auto rows = open_rows(11, 11);
  rows[5] = std::string(11, '#').replace(4, gap, gap, '.');
  return rows;
}

std::vector<std::string> transposed(const std::vector<std::string>& rows) {
  std::vector<std::string> columns(rows[0].size());
  for (const std::string& row : rows) {
    for (std::size_t x = 0; x < row.size(); ++x) columns[x] += row[x];
  }
  return columns;
}

TEST(Fit, GapsAdmitExactlyTheBodiesThatFit) {
  for (const Movement movement : {Movement::cardinal, Movement::octile, Movement::chebyshev}) {
    for (int gap = 1; gap <= 3; ++gap) {
      Pathfinder down(floor_from(halls_with_gap(gap), movement));
      Pathfinder across(floor_from(transposed(halls_with_gap(gap)), movement));
      for (const Point sides : Squares({1, 1}, {4, 4})) {
        const Kind kind{.size = {sides.x, sides.y}};
        const auto passes = [&](Pathfinder& finder) {
          return must(finder.path(kind, {}, Goal::at({0, 7, 7}))).status == PathStatus::reached;
        };
        EXPECT_EQ(passes(down), kind.size.w <= gap);
        EXPECT_EQ(passes(across), kind.size.h <= gap);
      }
    }
  }
}

TEST(Fit, LargeBodyDoesNotClipACorner) {
  Pathfinder finder(floor_from({"..#", "...", "#.."}));
  EXPECT_EQ(must(finder.path({.size = {2, 2}}, {0, 0, 0}, Goal::at({0, 1, 1}))).status,
            PathStatus::partial);
  EXPECT_EQ(must(finder.path({}, {0, 0, 0}, Goal::at({0, 2, 2}))).places.size(), 3U);
}

TEST(Adjacency, ChaserStopsEdgeToEdge) {
  Pathfinder finder(floor_from(open_rows(17, 17)));
  const Kind spider{.size = {2, 2}};
  const Area troll{{0, 7, 7}, {3, 3}};
  for (const Point from : Squares({}, {16, 16})) {
    const int apart = distance({on_floor(0, from), spider.size}, troll);
    if (apart == 0) continue;
    const Path path = must(finder.path(spider, on_floor(0, from), Goal::next_to(troll)));
    EXPECT_EQ(path.status, PathStatus::reached);
    EXPECT_EQ(distance({path.places.back(), spider.size}, troll), 1);
    EXPECT_EQ(path.places.size(), static_cast<std::size_t>(apart));
  }
}

TEST(Adjacency, AllTwelveSquaresRoundALargeBodyReachIt) {
  Pathfinder finder(floor_from(open_rows(8, 8)));
  const Area spider{{0, 3, 3}, {2, 2}};
  int touching = 0;
  for (const Point from : Squares({}, {8, 8})) {
    if (overlap({on_floor(0, from)}, spider)) continue;
    if (must(finder.path({}, on_floor(0, from), Goal::next_to(spider))).cost == 0) ++touching;
  }
  EXPECT_EQ(touching, 12);
}

TEST(Mirroring, MirroredMapGivesTheSameCost) {
  for (int seed = 0; seed < 150; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const Size size{24, 18};
    DungeonDef def = dice.settings();
    auto rows = open_rows(size.w, size.h);
    for (int left = 60; left > 0; --left) {
      const Point at = dice.point(size);
      rows[at.y][at.x] = "~~~bbmr#"[dice.below(8)];
    }
    def.floors.push_back({.id = "plain", .rows = rows});
    for (std::string& row : rows) std::reverse(row.begin(), row.end());
    def.floors.push_back({.id = "left for right", .rows = rows});
    std::reverse(rows.begin(), rows.end());
    def.floors.push_back({.id = "and upside down", .rows = rows});
    Pathfinder finder(must(Dungeon::create(def)));
    const Kind kind{.size = {dice.between(2, 3), dice.between(1, 3)}};
    const Point last{size.w - kind.size.w, size.h - kind.size.h};
    const Point from = dice.point({last.x + 1, last.y + 1});
    const Point to = dice.point({last.x + 1, last.y + 1});
    const auto cost_on = [&](int floor) {
      const auto mirrored = [&](Point at) {
        return Place{floor, floor > 0 ? last.x - at.x : at.x, floor > 1 ? last.y - at.y : at.y};
      };
      return must(finder.path(kind, mirrored(from), Goal::at(mirrored(to)))).cost;
    };
    EXPECT_EQ(cost_on(1), cost_on(0));
    EXPECT_EQ(cost_on(2), cost_on(0));
  }
}

TEST(PartialPath, EndsAtTheNearestPlaceByTheCheapestRoute) {
  // Four places are two squares from the goal. Water makes the one in the straight line dear.
  Pathfinder finder(floor_from({".......",  //
                                ".......",  //
                                "~~###..",  //
                                ".~#.#..",  //
                                "~~###..",  //
                                "......."}));
  const auto end_from = [&](Place from) {
    const Path path = must(finder.path({}, from, Goal::at({0, 3, 3})));
    EXPECT_EQ(path.status, PathStatus::partial);
    return std::pair{path.places.back(), path.cost};
  };
  EXPECT_EQ(end_from({0, 0, 3}), std::pair(Place{0, 1, 3}, 2.0));
  EXPECT_EQ(end_from({0, 0, 1}), std::pair(Place{0, 3, 1}, 3.0));
  // Of two that are as near and as cheap, the lower y.
  EXPECT_EQ(end_from({0, 5, 1}), std::pair(Place{0, 3, 1}, 2.0));
  EXPECT_EQ(end_from({0, 5, 5}), std::pair(Place{0, 5, 3}, 2.0));
}

TEST(PartialPath, HoldsEveryTimeOnRandomFloors) {
  for (int seed = 0; seed < 100 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    map::Map map = dice.map({20, 16});
    Navigator navigator(map, Ties::any);
    const StepRule rule(map, 0, map.physique_of(dice.kind()));
    for (int query = 0; query < 4; ++query) {
      const Goal goal = Goal::at(on_floor(0, dice.point({20, 16})));
      must(map.set_terrain(goal.target.at, U'#'));
      const Point from = dice.place(rule);
      Walk walk;
      navigator.find(rule, from, {&goal, 1}, no_cost_limit, walk);
      EXPECT_TRUE(walk.status != PathStatus::reached || rule.admits(goal.target.at.point()));
      expect_best(rule, from, {&goal, 1}, walk);
    }
  }
}

TEST(Axes, SevenByThreeFloorKeepsItsAxes) {
  Pathfinder finder(floor_from({".......", ".....#.", "......."}));
  EXPECT_TRUE(finder.fits({}, {0, 6, 2}));
  EXPECT_FALSE(finder.fits({}, {0, 2, 6}));
  EXPECT_FALSE(finder.fits({}, {0, 5, 1}));
  EXPECT_TRUE(finder.fits({.size = {7, 1}}, {}));
  EXPECT_FALSE(finder.fits({.size = {1, 7}}, {}));
  const Goal goal = Goal::at({0, 6, 0});
  const Field field = must(finder.field({}, {&goal, 1}));
  EXPECT_EQ(field.size, (Size{7, 3}));
  EXPECT_EQ(field.costs[0], 6);
  EXPECT_EQ(field.costs[(1 * 7) + 5], unlimited);
  EXPECT_EQ(field.costs[(2 * 7) + 6], 2);
  EXPECT_EQ(must(finder.visible({{0, 6, 2}}, 1)), (std::vector<Point>{{6, 1}, {5, 2}, {6, 2}}));
}

TEST(LineOfSight, SightIsSymmetricForAnySizes) {
  for (int seed = 0; seed < 60 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    DungeonDef def = dice.settings();
    def.floors.push_back(dice.floor({28, 22}));
    const Dungeon dungeon = must(Dungeon::create(def));
    Pathfinder finder(dungeon);
    const auto in_view = [&](const Area& viewer, const Area& other) {
      const auto squares = must(finder.visible(viewer));
      return std::any_of(squares.begin(), squares.end(),
                         [&](Point at) { return overlap({on_floor(0, at)}, other); });
    };
    for (int pair = 0; pair < 30; ++pair) {
      std::array<Area, 2> bodies;
      bool fit = true;
      for (Area& body : bodies) {
        const StepRule rule(map_of(dungeon), 0, {.size = dice.kind().size});
        body = rule.area_at(dice.place(rule));
        fit = fit && rule.fits(body.at.point());
      }
      const auto [a, b] = bodies;
      EXPECT_EQ(finder.sees(a, b), finder.sees(b, a));
      EXPECT_EQ(finder.line_of_fire(a, b), finder.line_of_fire(b, a));
      if (!fit) continue;
      EXPECT_EQ(in_view(a, b), finder.sees(a, b));
      EXPECT_EQ(in_view(b, a), finder.sees(a, b));
    }
  }
}

TEST(LineOfSight, NobodySeesBetweenTwoDiagonalWalls) {
  auto rows = open_rows(9, 9);
  for (int y = 0; y < 9; ++y) rows[y][8 - y] = '#';
  Pathfinder finder(floor_from(rows));
  for (const Point eye : Squares({}, {9, 9})) {
    if (eye.x + eye.y >= 8) continue;
    for (const Point seen : must(finder.visible({on_floor(0, eye)}))) EXPECT_LE(seen.x + seen.y, 8);
    for (const Point other : Squares({}, {9, 9})) {
      if (other.x + other.y <= 8) continue;
      EXPECT_FALSE(finder.sees({on_floor(0, eye)}, {on_floor(0, other)}));
      EXPECT_FALSE(finder.line_of_fire({on_floor(0, eye)}, {on_floor(0, other)}));
    }
  }
}

}  // namespace
}  // namespace denizen::nav
