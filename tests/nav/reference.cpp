#include "nav/reference.hpp"

#include <tuple>

#include "map/edges.hpp"
#include "nav/rule/brink.hpp"
#include "nav/rule/goal.hpp"
#include "nav/rule/line.hpp"

namespace denizen::nav {
namespace {

constexpr std::string_view glyphs = "~~rbm+\"|_=";

/// A swimmer, an amphibian, a bat, a burrower and one that shuns doors.
std::vector<std::vector<TerrainCost>> own_costs() {
  return {{{"water", 1}, {"floor", 1.5}, {"*", {}}},
          {{"water", 0.5}, {"floor", 2}, {"bars", 3}},
          {{"*", 1}},
          {{"wall", 4}, {"duct", 1}},
          {{"closed_door", {}}, {"water", {}}}};
}

Costs dijkstra(const StepRule& rule, const std::vector<Point>& starts, bool backwards) {
  Costs costs;
  std::set<std::pair<Cost, Point>> open;
  for (const Point start : starts) open.emplace(0, start);
  while (!open.empty()) {
    const auto [cost, at] = *open.begin();
    open.erase(open.begin());
    if (!costs.emplace(at, cost).second) continue;
    for (const Point move : rule.moves()) {
      const Point next = at + move;
      if (costs.contains(next) || !rule.fits(next)) continue;
      const auto step = backwards ? rule.step(next, at - next) : rule.step(at, move);
      if (step) open.emplace(cost + *step, next);
    }
  }
  return costs;
}

std::int64_t rank_of(const StepRule& rule, Point at, const Goal& goal) {
  return meets(rule.map(), rule.area_at(at), goal) ? -1 : remoteness(rule.area_at(at), goal);
}

}  // namespace

Costs costs_from(const StepRule& rule, Point from) { return dijkstra(rule, {from}, false); }

Costs costs_to(const StepRule& rule, std::span<const Goal> goals) {
  std::vector<Point> starts;
  for (const Point at : Squares({}, rule.grid().size())) {
    for (const Goal& goal : goals) {
      if (rule.fits(at) && meets(rule.map(), rule.area_at(at), goal)) starts.push_back(at);
    }
  }
  return dijkstra(rule, starts, true);
}

Cost cost_of(const StepRule& rule, std::span<const Point> points) {
  Cost cost = 0;
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Point move = points[i] - points[i - 1];
    EXPECT_EQ(std::count(rule.moves().begin(), rule.moves().end(), move), 1) << "step " << i;
    const auto step =
        i + 1 == points.size() ? rule.plunge(points[i - 1], move) : rule.step(points[i - 1], move);
    EXPECT_TRUE(step) << "step " << i;
    cost += step.value_or(0);
  }
  return cost;
}

void expect_best(const StepRule& rule, Point from, std::span<const Goal> goals, const Walk& walk) {
  if (rule.has_room(from) && rule.pit_under(from)) {
    EXPECT_EQ(walk.points, std::vector{from});
    return;
  }
  if (!rule.fits(from)) {
    EXPECT_EQ(walk.status, PathStatus::no_fit);
    EXPECT_TRUE(walk.points.empty());
    return;
  }
  std::tuple<std::int64_t, Cost, int, int> best{no_cost_limit, 0, 0, 0};
  for (const auto& [at, cost] : costs_from(rule, from)) {
    for (const Goal& goal : goals) {
      best = std::min(best, {rank_of(rule, at, goal), cost, at.y, at.x});
      for (const Point move : rule.moves()) {
        if (!means_to_fall(rule, at + move, goal)) continue;
        if (const auto step = rule.plunge(at, move))
          best = std::min(best, {-1, cost + *step, 0, 0});
      }
    }
  }
  const auto [rank, cost, y, x] = best;
  ASSERT_EQ(walk.status, rank < 0 ? PathStatus::reached : PathStatus::partial);
  EXPECT_EQ(walk.cost, cost);
  EXPECT_EQ(cost_of(rule, walk.points), cost);
  EXPECT_EQ(walk.points.front(), from);
  EXPECT_EQ(rank_of(rule, walk.points.back(), goals[walk.goal]), rank);
  if (rank >= 0) {
    EXPECT_EQ(walk.points.back(), (Point{x, y}));
  }
  std::vector<Point> line;
  const Sweep sweep = sweep_line(rule, from, walk.points.back(), line);
  if (sweep.clear && sweep.cost == cost) {
    EXPECT_EQ(walk.points, line);
  }
}

DungeonDef Dice::settings() {
  DungeonDef def{.movement = static_cast<Movement>(between(0, 2))};
  // With the last, a single step is too dear for 32 bits.
  const bool extreme = chance(0.2);
  def.legend = {{.glyph = U'r', .cost = extreme ? 0.01 : between(1, 2) * 0.5},
                {.glyph = U'b', .cost = extreme ? 1.001 : 3},
                {.glyph = U'm', .cost = extreme ? 1000.0 : 40}};
  def.rules.cut_corners = static_cast<CutCorners>(chance(0.5) ? 0 : between(1, 2));
  def.rules.diagonal_reach = chance(0.8);
  for (auto& costs : own_costs())
    def.kinds.push_back({.id = std::to_string(def.kinds.size()), .costs = std::move(costs)});
  return def;
}

FloorDef Dice::floor(Size size, std::string id) {
  FloorDef def{.id = std::move(id), .rows = open_rows(size.w, size.h)};
  const auto paint = [&](char glyph, int longest) {
    const Point corner = point(size);
    for (const Point at : Squares(corner, {between(1, longest), between(1, longest)})) {
      if (at.x < size.w && at.y < size.h) def.rows[at.y][at.x] = glyph;
    }
  };
  const int squares = size.w * size.h;
  for (int left = between(0, squares / 50); left > 0; --left) paint('#', 7);
  for (int left = chance(0.5) ? between(0, squares / 3) : 2; left > 0; --left) paint('#', 1);
  for (int left = chance(0.5) ? between(1, 1 + (squares / 20)) : 0; left > 0; --left)
    paint(glyphs[below(glyphs.size())], 5);
  if (chance(0.3)) def.furniture.push_back({.at = point(size), .blocks_sight = chance(0.5)});
  std::map<Place, Edge> edges;
  for (int left = chance(0.35) ? between(1, 1 + (squares / 8)) : 0; left > 0; --left) {
    Edge wall = edge(size);
    const Point along = map::move_out(wall.side).x == 0 ? Point{1, 0} : Point{0, 1};
    for (int length = between(1, 5); length > 0 && wall.at.x < size.w && wall.at.y < size.h;
         --length, wall.at = wall.at + along)
      edges[map::middle_of(0, wall)] = wall;
  }
  for (const auto& entry : edges) def.edges.push_back(entry.second);
  return def;
}

Edge Dice::edge(Size size) {
  return {point(size), static_cast<Side>(between(0, 3)),
          static_cast<Glyph>(chance(0.7) ? '#' : ".+|\"=_"[below(6)]), chance(0.15)};
}

DungeonDef Dice::dungeon(Size size) {
  DungeonDef def = settings();
  def.floors = {floor(size), {.id = "below", .rows = open_rows(3, 3)}};
  for (int left = chance(0.25) ? between(1, 1 + (size.w * size.h / 30)) : 0; left > 0; --left) {
    def.ways.push_back({.id = "pit" + std::to_string(left),
                        .kind = WayKind::pit,
                        .ends = {on_floor(0, point(size)), {1, 0, 0}},
                        .size = {between(1, 3), between(1, 3)},
                        .max_height_m = chance(0.2) ? std::optional(1.5) : std::nullopt});
  }
  return def;
}

void Dice::edit(map::Map& map) {
  const Size size = map.grid(0).size();
  if (chance(map.grid(0).has_edges() ? 0.5 : 0.003)) {
    Edge changed = edge(size);
    if (chance(0.5)) changed = {changed.at, changed.side, U'.'};
    must(map.set_edge(0, changed));
  } else if (!map.ways().empty() && chance(0.2)) {
    must(map.set_way_closed(static_cast<int>(below(map.ways().size())), chance(0.5)));
  } else if (chance(0.01)) {
    Rules rules = map.rules();
    rules.cut_corners = static_cast<CutCorners>(between(0, 2));
    rules.diagonal_reach = chance(0.5);
    map.set_rules(rules);
  } else {
    const Point at = point(size);
    must(map.set_terrain(on_floor(0, at), glyph()));
  }
}

Kind Dice::kind() {
  const int longest = chance(0.4) ? 1 : chance(0.7) ? 3 : limits::body_side;
  return {
      .size = {between(1, longest), between(1, longest)},
      .height_m = chance(0.5) ? 1.0 : 2.0,
      .flies = chance(0.2),
      .opens_doors = chance(0.7),
      .costs = chance(0.3) ? own_costs()[below(own_costs().size())] : std::vector<TerrainCost>{}};
}

Glyph Dice::glyph() { return chance(0.8) ? "#."[below(2)] : glyphs[below(glyphs.size())]; }

Point Dice::place(const StepRule& rule) {
  Point at = point(rule.grid().size());
  for (int tries = 0; tries < 30 && !rule.fits(at); ++tries) at = point(rule.grid().size());
  return at;
}

Goal Dice::goal(int floor, Size size, GoalType last_type) {
  const auto type = static_cast<GoalType>(between(0, static_cast<int>(last_type)));
  const Area target{on_floor(floor, point(size)), {between(1, 3), between(1, 3)}};
  if (type == GoalType::at || chance(0.2)) return Goal::at(target.at);
  if (type == GoalType::cover) return Goal::cover(target);
  return {type, target, chance(0.4) ? 1 : between(0, type == GoalType::within ? 6 : 40)};
}

std::vector<Goal> Dice::goals(Size size) {
  std::vector<Goal> drawn(chance(0.7) ? 1 : between(2, 4));
  for (Goal& one : drawn) one = goal(0, size);
  return drawn;
}

}  // namespace denizen::nav
