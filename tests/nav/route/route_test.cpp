#include "nav/route/route.hpp"

#include <tuple>

#include "nav/reference.hpp"
#include "nav/rule/brink.hpp"
#include "nav/rule/goal.hpp"
#include "nav/rule/way_rule.hpp"

namespace denizen::nav {
namespace {

bool is_at(const StepRule& rule, Point at, const Goal& goal) {
  return rule.pit_under(at) ? means_to_fall(rule, at, goal)
                            : meets(rule.map(), rule.area_at(at), goal);
}

bool goes_in(const StepRule& rule, Point at, map::Mouth mouth) {
  const Area area = rule.map().area_of(mouth);
  return area.at.floor == rule.floor() && is_at(rule, at, Goal::cover(area)) &&
         judge_way(rule.map(), rule.body(), mouth).takes();
}

/// Dijkstra's search over every place of every floor. From a place in a pit a body only falls.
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
      if (const auto step = rule.plunge(at.point(), move); step && !rule.pit_under(at.point()))
        open.emplace(cost + *step, on_floor(at.floor, at.point() + move));
    }
    for (const map::Mouth mouth : map.floor(at.floor).mouths) {
      if (goes_in(rule, at.point(), mouth))
        open.emplace(cost + way_cost(map, body, mouth.way), *landing(map, body, mouth.opposite()));
    }
  }
  return costs;
}

/// Between neighbours on one floor a path may climb or step, so both readings are tried.
bool path_can_cost(const map::Map& map, const map::Physique& body, std::span<const Place> places,
                   std::span<const int> ways, Cost cost) {
  if (places.size() == 1) return ways.empty() && cost == 0;
  const StepRule rule(map, places[0].floor, body);
  const Point from = places[0].point();
  for (int end = 0; end < 2 && !ways.empty(); ++end) {
    const map::Mouth mouth{ways[0], end};
    if (goes_in(rule, from, mouth) && landing(map, body, mouth.opposite()) == places[1] &&
        path_can_cost(map, body, places.subspan(1), ways.subspan(1),
                      cost - way_cost(map, body, ways[0])))
      return true;
  }
  const Point move = places[1].point() - from;
  if (places[1].floor != places[0].floor || rule.pit_under(from) ||
      std::count(rule.moves().begin(), rule.moves().end(), move) == 0)
    return false;
  const auto step = rule.plunge(from, move);
  return step && path_can_cost(map, body, places.subspan(1), ways, cost - *step);
}

bool is_sound(const map::Map& map, const map::Physique& body, const Path& path) {
  return path_can_cost(map, body, path.places, path.ways, std::llround(path.cost * one_square));
}

Dungeon random_dungeon(Dice& dice, Size size, int floors, int ways) {
  DungeonDef def = dice.settings();
  for (int floor = 0; floor < floors; ++floor)
    def.floors.push_back(dice.floor(size, "f" + std::to_string(floor)));
  for (int way = 0; way < ways; ++way) {
    const int from = dice.between(0, floors - 1);
    const int to = (from + dice.between(0, floors - 1)) % floors;
    def.ways.push_back({.id = "w" + std::to_string(way),
                        .kind = static_cast<WayKind>(dice.between(0, 7)),
                        .ends = {on_floor(from, dice.point(size)), on_floor(to, dice.point(size))},
                        .length_m = 0.1 * dice.between(1, 30),
                        .size = {dice.between(1, 3), dice.between(1, 3)},
                        .one_way = dice.chance(0.2),
                        .closed = dice.chance(0.1)});
    const Way& added = def.ways.back();
    if (overlap({added.ends[0], added.size}, {added.ends[1], added.size})) def.ways.pop_back();
  }
  return must(Dungeon::create(def));
}

TEST(Route, AgreesWithThePlainSearchOverAllFloors) {
  for (int seed = 0; seed < 200 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const Size size{18, 12};
    const Dungeon dungeon = random_dungeon(dice, size, 3, std::array{300, 12, 40, 12}[seed % 4]);
    const map::Map& map = map_of(dungeon);
    const Kind kind{
        .size = {dice.between(1, 2), 1}, .flies = dice.chance(0.1), .costs = dice.kind().costs};
    const map::Physique body = map.physique_of(kind);
    const Place from = on_floor(0, dice.place({map, 0, body}));
    if (!StepRule(map, 0, body).fits(from.point())) continue;
    std::vector<Goal> goals(dice.between(1, 2));
    for (Goal& goal : goals) goal = dice.goal(dice.between(0, 2), size, GoalType::in_sight);
    std::pair<std::int64_t, Cost> best{no_cost_limit, 0};
    const auto rank = [&](Place at, const Goal& goal) {
      if (at.floor != goal.target.at.floor) return no_cost_limit;
      const StepRule rule(map, at.floor, body);
      if (is_at(rule, at.point(), goal)) return std::int64_t{-1};
      return rule.fits(at.point()) ? remoteness({at, body.size}, goal) : no_cost_limit;
    };
    for (const auto& [at, cost] : costs_over_floors(map, body, from)) {
      for (const Goal& goal : goals) best = std::min(best, {rank(at, goal), cost});
    }
    Pathfinder finder(dungeon);
    const Path path = must(finder.path(kind, from, goals));
    EXPECT_EQ(path.status, best.first < 0 ? PathStatus::reached : PathStatus::partial);
    EXPECT_EQ(path.cost, to_squares(best.second));
    EXPECT_TRUE(is_sound(map, body, path));
    EXPECT_EQ(rank(path.places.back(), goals[path.goal]), best.first);

    Navigator navigator(map, Ties::fixed);
    const Goal& goal = goals[path.goal];
    const auto leg = quickest_route(navigator, map, body, from, goal, best.second);
    ASSERT_EQ(leg.has_value(), best.first < 0);
    if (best.second == 0) continue;
    EXPECT_FALSE(quickest_route(navigator, map, body, from, goal, best.second - 1));
    const Path half = must(finder.path(kind, from, goals, path.cost / 2));
    EXPECT_EQ(half.status, PathStatus::out_of_range);
    EXPECT_TRUE(is_sound(map, body, half));
    EXPECT_LE(half.cost, (path.cost / 2) + 1e-7);
    EXPECT_TRUE(std::equal(half.places.begin(), half.places.end(), path.places.begin()));
  }
}

TEST(Route, IsTheSameWhateverIsCached) {
  int climbs = 0;
  for (int seed = 0; seed < 60 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const Size size{36, 28};
    map::Map map = map_of(random_dungeon(dice, size, 3, std::array{200, 8, 40}[seed % 3]));
    const map::Physique body = map.physique_of({.costs = dice.kind().costs});
    const std::array<StepRule, 3> rules{{{map, 0, body}, {map, 1, body}, {map, 2, body}}};
    Navigator warm(map, Ties::fixed);
    Walk walk;
    for (int query = 0; query < 20; ++query) {
      if (query % 5 == 0) warm.prepare(rules);
      const Place from = on_floor(0, dice.place(rules[0]));
      const Goal goal = dice.goal(dice.between(0, 2), size, GoalType::in_sight);
      Navigator cold(map, Ties::fixed);
      const Path expected = route_path(cold, map, body, from, {&goal, 1}, no_cost_limit, walk);
      const std::int64_t before = warm.work();
      const Path path = route_path(warm, map, body, from, {&goal, 1}, no_cost_limit, walk);
      ASSERT_EQ(path.places, expected.places) << "query " << query;
      ASSERT_EQ(path.ways, expected.ways);
      ASSERT_EQ(warm.work() - before, cold.work());
      climbs += static_cast<int>(path.ways.size());
      if (dice.chance(0.2)) dice.edit(map);
    }
  }
  EXPECT_GT(climbs, 500);
}

TEST(Route, RangesAndFieldsTakeTheWaysThatStayOnTheFloor) {
  int shortened = 0;
  for (int seed = 0; seed < 60 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const Size size{16, 9};
    DungeonDef def = random_dungeon(dice, size, 1, 8).def();
    // A fall that ends in another pit is left to routes.
    std::erase_if(def.ways, [&, pits = 0](const Way& way) mutable {
      return way.kind == WayKind::pit && ++pits > 1;
    });
    const Dungeon dungeon = must(Dungeon::create(def));
    const Kind kind{.size = {dice.between(1, 2), 1}};
    const StepRule rule(map_of(dungeon), 0, map_of(dungeon).physique_of(kind));
    const Place from = on_floor(0, dice.place(rule));
    if (!rule.fits(from.point())) continue;
    std::map<Point, double> expected;
    for (const auto& [at, cost] : costs_over_floors(rule.map(), rule.body(), from)) {
      if (rule.fits(at.point())) expected[at.point()] = to_squares(cost);
    }
    Pathfinder finder(dungeon);
    std::map<Point, double> listed;
    for (const Reachable& place : must(finder.reachable(kind, from, unlimited)))
      EXPECT_TRUE(listed.emplace(place.at, place.cost).second);
    EXPECT_EQ(listed, expected);
    const Costs on_foot = costs_from(rule, from.point());
    for (int ask = 0; ask < 5; ++ask) {
      const Point to = dice.place(rule);
      const Field field = must(finder.field(kind, std::array{Goal::at(on_floor(0, to))}));
      const double cost = field.costs[rule.grid().index(from.point())];
      EXPECT_EQ(cost, expected.contains(to) ? expected[to] : unlimited);
      shortened += cost < (on_foot.contains(to) ? to_squares(on_foot.at(to)) : unlimited) ? 1 : 0;
    }
  }
  EXPECT_GT(shortened, 15);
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

TEST(WayHome, AgreesWithThePlainSearch) {
  int climbs = 0;
  for (int seed = 0; seed < 150 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const Size size{14, 10};
    const map::Map map = map_of(random_dungeon(dice, size, 4, 14));
    const Place from = on_floor(0, dice.place({map, 0, {}}));
    const Place home = on_floor(3, dice.place({map, 3, {}}));
    if (!StepRule(map, 0, {}).fits(from.point()) || !StepRule(map, 3, {}).fits(home.point()))
      continue;
    Navigator navigator(map, Ties::fixed);
    const auto walk_cost = [&](Place start, const Goal& goal) {
      if (start.floor != goal.target.at.floor) return no_cost_limit;
      Walk walk;
      navigator.find({map, start.floor, {}}, start.point(), {&goal, 1}, no_cost_limit, walk);
      return walk.status == PathStatus::reached ? walk.cost : no_cost_limit;
    };
    const auto walk_to = [&](Place start, map::Mouth mouth) {
      return judge_way(map, {}, mouth).takes() ? walk_cost(start, Goal::cover(map.area_of(mouth)))
                                               : no_cost_limit;
    };
    // The climbs that a first mouth needs, and the walk to it.
    std::map<map::Mouth, std::pair<int, Cost>> ranks;
    for (const map::Mouth first : map.floor(0).mouths) {
      if (walk_to(from, first) == no_cost_limit) continue;
      std::vector<std::pair<map::Mouth, int>> queue{{first, 1}};
      std::set<map::Mouth> seen{first};
      for (std::size_t i = 0; i < queue.size() && !ranks.contains(first); ++i) {
        const auto [mouth, count] = queue[i];
        const Place out = *landing(map, {}, mouth.opposite());
        if (walk_cost(out, Goal::at(home)) != no_cost_limit)
          ranks[first] = {count, walk_to(from, first)};
        for (const map::Mouth next : map.floor(out.floor).mouths) {
          if (walk_to(out, next) != no_cost_limit && seen.insert(next).second)
            queue.emplace_back(next, count + 1);
        }
      }
    }
    const auto way = way_home(navigator, map, {}, from, home);
    ASSERT_EQ(way.has_value(), !ranks.empty());
    if (!way) continue;
    ASSERT_TRUE(ranks.contains(*way));
    for (const auto& other : ranks) EXPECT_LE(ranks[*way], other.second);
    climbs += ranks[*way].first;
  }
  EXPECT_GT(climbs, 40);
}

}  // namespace
}  // namespace denizen::nav
