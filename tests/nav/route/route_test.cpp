#include "nav/route/route.hpp"

#include <tuple>

#include "map/way.hpp"
#include "nav/reference.hpp"
#include "nav/rule/goal.hpp"
#include "nav/rule/way_rule.hpp"

namespace denizen::nav {
namespace {

Cost climb_cost(const map::Map& map, const map::Physique& body, int way) {
  const Way& climbed = map.ways()[way];
  return denizen::climb_cost(thousandths(climbed.length_m),
                             map::climb_speed(climbed, map.rules(), body.speed), map.square(),
                             body.speed);
}

/// Dijkstra's search over every place of every floor.
std::map<Place, Cost> costs_over_floors(const map::Map& map, const map::Physique& body,
                                        Place from) {
  std::map<Place, Cost> costs;
  std::set<std::pair<Cost, Place>> open{{0, from}};
  while (!open.empty()) {
    const auto [cost, at] = *open.begin();
    open.erase(open.begin());
    if (!costs.emplace(at, cost).second) continue;
    const StepRule rule(map, at.floor, body);
    for (const Point move : rule.moves()) {
      if (const auto step = rule.step(at.point(), move))
        open.emplace(cost + *step, on_floor(at.floor, at.point() + move));
    }
    for (const map::Mouth mouth : map.floor(at.floor).mouths) {
      if (overlap({at, body.size}, map.area_of(mouth)) && judge_way(map, body, mouth).takes())
        open.emplace(cost + climb_cost(map, body, mouth.way),
                     *landing(map, body, mouth.opposite()));
    }
  }
  return costs;
}

Cost cost_of_path(const map::Map& map, const map::Physique& body, const Path& path) {
  Cost cost = 0;
  std::size_t climbs = 0;
  for (std::size_t i = 1; i < path.places.size(); ++i) {
    const Place from = path.places[i - 1];
    const Place to = path.places[i];
    if (from.floor == to.floor) {
      cost += cost_of({map, to.floor, body}, std::array{from.point(), to.point()});
      continue;
    }
    const int way = path.ways.at(climbs++);
    const map::Mouth mouth{way, map.ways()[way].ends[0].floor == from.floor ? 0 : 1};
    EXPECT_TRUE(overlap({from, body.size}, map.area_of(mouth)));
    EXPECT_TRUE(judge_way(map, body, mouth).takes());
    EXPECT_EQ(landing(map, body, mouth.opposite()), to);
    cost += climb_cost(map, body, way);
  }
  EXPECT_EQ(climbs, path.ways.size());
  return cost;
}

Dungeon random_dungeon(Dice& dice, Size size, int floors, int ways) {
  DungeonDef def = dice.settings();
  for (int floor = 0; floor < floors; ++floor)
    def.floors.push_back(dice.floor(size, "f" + std::to_string(floor)));
  for (int way = 0; way < ways; ++way) {
    const int from = dice.between(0, floors - 1);
    const int to = (from + dice.between(1, floors - 1)) % floors;
    def.ways.push_back({.id = "w" + std::to_string(way),
                        .kind = static_cast<WayKind>(dice.between(0, 5)),
                        .ends = {on_floor(from, dice.point(size)), on_floor(to, dice.point(size))},
                        .length_m = 0.1 * dice.between(1, 30),
                        .size = {dice.between(1, 3), dice.between(1, 3)},
                        .one_way = dice.chance(0.2),
                        .closed = dice.chance(0.1)});
  }
  return must(Dungeon::create(def));
}

TEST(Route, AgreesWithThePlainSearchOverAllFloors) {
  for (int seed = 0; seed < 200 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const Size size{18, 12};
    const Dungeon dungeon = random_dungeon(dice, size, 3, seed % 4 == 0 ? 300 : 12);
    const map::Map& map = map_of(dungeon);
    const Kind kind{.size = {dice.between(1, 2), 1}};
    const map::Physique body = map.physique_of(kind);
    const Place from = on_floor(0, dice.place({map, 0, body}));
    if (!StepRule(map, 0, body).fits(from.point())) continue;
    std::vector<Goal> goals(dice.between(1, 2));
    for (Goal& goal : goals) goal = dice.goal(dice.between(0, 2), size, GoalType::in_sight);
    std::pair<std::int64_t, Cost> best{no_cost_limit, 0};
    const auto rank = [&](Place at, const Goal& goal) {
      if (at.floor != goal.target.at.floor) return no_cost_limit;
      return meets(map, {at, body.size}, goal) ? -1 : remoteness({at, body.size}, goal);
    };
    for (const auto& [at, cost] : costs_over_floors(map, body, from)) {
      for (const Goal& goal : goals) best = std::min(best, {rank(at, goal), cost});
    }
    Pathfinder finder(dungeon);
    const Path path = must(finder.path(kind, from, goals));
    EXPECT_EQ(path.status, best.first < 0 ? PathStatus::reached : PathStatus::partial);
    EXPECT_EQ(path.cost, to_squares(best.second));
    EXPECT_EQ(cost_of_path(map, body, path), best.second);
    EXPECT_EQ(rank(path.places.back(), goals[path.goal]), best.first);

    Navigator navigator(map, Ties::fixed);
    const Goal& goal = goals[path.goal];
    const auto leg = quickest_route(navigator, map, body, from, goal, best.second);
    ASSERT_EQ(leg.has_value(), best.first < 0);
    if (best.second == 0) continue;
    EXPECT_FALSE(quickest_route(navigator, map, body, from, goal, best.second - 1));
    const Path half = must(finder.path(kind, from, goals, path.cost / 2));
    EXPECT_EQ(half.status, PathStatus::out_of_range);
    EXPECT_EQ(to_squares(cost_of_path(map, body, half)), half.cost);
    EXPECT_LE(half.cost, (path.cost / 2) + 1e-7);
    EXPECT_TRUE(std::equal(half.places.begin(), half.places.end(), path.places.begin()));
  }
}

Way stair(std::string id, Place from, Place to) {
  return {.id = std::move(id), .kind = WayKind::stair, .ends = {from, to}};
}

TEST(Route, GoesThroughAnotherFloorWhenThatIsCheaper) {
  Pathfinder finder(must(Dungeon::create(
      {.floors = {{.id = "moat", .rows = {".~~~~~~~~."}}, {.id = "tunnel", .rows = {".........."}}},
       .ways = {stair("down", {0, 0, 0}, {1, 0, 0}), stair("up", {1, 9, 0}, {0, 9, 0})}})));
  const Path path = must(finder.path({}, {0, 0, 0}, Goal::at({0, 9, 0})));
  EXPECT_EQ(path.ways, (std::vector{0, 1}));
  EXPECT_NEAR(path.cost, 2 + 9 + 2, 1e-5);
  must(finder.set_way_closed(1, true));
  EXPECT_EQ(must(finder.path({}, {0, 0, 0}, Goal::at({0, 9, 0}))).cost, 17);
}

TEST(Route, RunsDownAThousandFloors) {
  DungeonDef def;
  for (int floor = 0; floor < 1000; ++floor) {
    def.floors.push_back({.id = std::to_string(floor), .rows = {"..#..", "....."}});
    if (floor > 0)
      def.ways.push_back(stair(std::to_string(floor), {floor - 1, 4, 0}, {floor, 0, 0}));
  }
  const Dungeon dungeon = must(Dungeon::create(def));
  const Path path = must(Pathfinder(dungeon).path({}, {0, 0, 0}, Goal::at({999, 4, 0})));
  EXPECT_EQ(path.status, PathStatus::reached);
  EXPECT_EQ(path.ways.size(), 999U);
  Navigator navigator(map_of(dungeon), Ties::fixed);
  EXPECT_EQ(way_home(navigator, map_of(dungeon), {}, {999, 4, 0}, {0, 0, 0}), (map::Mouth{998, 1}));
}

TEST(WayHome, TakesTheFewestClimbsAndThenTheShortestWalk) {
  map::Map map = map_of(must(Dungeon::create(
      {.floors = {{.id = "home", .rows = {"....#...."}},
                  {.id = "middle", .rows = {"........."}},
                  {.id = "deep", .rows = {"........."}}},
       .ways = {stair("dead_end", {2, 1, 0}, {0, 8, 0}), stair("to_middle", {2, 2, 0}, {1, 0, 0}),
                stair("from_middle", {1, 1, 0}, {0, 1, 0}), stair("far", {2, 8, 0}, {0, 0, 0}),
                stair("near", {2, 6, 0}, {0, 3, 0})}})));
  Navigator navigator(map, Ties::fixed);
  const auto first_way = [&](Place from) { return way_home(navigator, map, {}, from, {0, 0, 0}); };
  EXPECT_EQ(first_way({0, 3, 0}), map::Mouth{});
  EXPECT_EQ(first_way({0, 6, 0}), (map::Mouth{0, 1}));
  EXPECT_EQ(first_way({2, 0, 0}), (map::Mouth{4, 0}));
  must(map.set_way_closed(4, true));
  must(map.set_way_closed(3, true));
  EXPECT_EQ(first_way({2, 0, 0}), (map::Mouth{1, 0}));
  must(map.set_way_closed(2, true));
  EXPECT_EQ(first_way({2, 0, 0}), std::nullopt);
}

}  // namespace
}  // namespace denizen::nav
