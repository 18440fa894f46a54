// The plain search that the tuned ones are checked against, and random maps to check them on.
#pragma once

#include <denizen/pathfinder.hpp>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "nav/navigator.hpp"
#include "support/maps.hpp"

namespace denizen::nav {

using Costs = std::map<Point, Cost>;

/// Dijkstra's search by `StepRule::step` alone.
Costs costs_from(const StepRule& rule, Point from);
/// The same backwards: from each place to the nearest that meets a goal.
Costs costs_to(const StepRule& rule, std::span<const Goal> goals);

/// Fails the test unless every step is legal.
Cost cost_of(const StepRule& rule, std::span<const Point> points);
/// Fails the test unless this is a right answer to `Navigator::find` with no range.
void expect_best(const StepRule& rule, Point from, std::span<const Goal> goals, const Walk& walk);

class Bodies final : public Obstacles {
 public:
  bool blocks(Point square) const override { return squares.contains(square); }
  std::set<Point> squares;
};

/// Draws floors, bodies and goals of every sort.
class Dice : public Random {
 public:
  explicit Dice(std::uint64_t seed) : Random(seed, "nav tests") {}

  /// Of any movement and corner rule, with a road, a bog and a mire in its legend, kinds with all
  /// the costs that `kind` draws, and no floors yet.
  DungeonDef settings();
  /// Walls in blocks and in specks. Half of the floors have other terrain too, and a third edges.
  FloorDef floor(Size size, std::string id = "main");
  /// One floor, and now and then pits to another.
  DungeonDef dungeon(Size size);
  map::Map map(Size size) { return map_of(must(Dungeon::create(dungeon(size)))); }
  Edge edge(Size size);
  /// Changes a square, an edge, a pit or a rule.
  void edit(map::Map& map);
  Kind kind();
  Glyph glyph();
  Point point(Size size) { return {between(0, size.w - 1), between(0, size.h - 1)}; }
  /// One where the body fits, if a few tries find any.
  Point place(const StepRule& rule);
  Goal goal(int floor, Size size, GoalType last_type = GoalType::away);
  std::vector<Goal> goals(Size size);
};

}  // namespace denizen::nav
