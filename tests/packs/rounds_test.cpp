#include "packs/rounds.hpp"

#include <gtest/gtest.h>

#include <denizen/author.hpp>

#include "motion/editing.hpp"
#include "nav/reference.hpp"

namespace denizen::packs {
namespace {

/// Checks each walk between the goals against a plain search, and gives how many there are.
int check_walks(motion::State& state, const map::Physique& body, std::span<const Point> goals) {
  const nav::StepRule rule(state.map, 0, body);
  Rounds::Table table(state, rule, goals);
  motion::Mover opener;
  opener.physique = body;
  int walks = 0;
  for (const Point goal : goals) {
    const Goal cover = Goal::cover({on_floor(0, goal)});
    const nav::Costs costs = nav::costs_to(rule, {&cover, 1});
    for (const Point start : goals) {
      const Rounds::Walk* walk = table.find({start, goal});
      EXPECT_EQ(walk != nullptr, start != goal && rule.fits(start) && costs.contains(start));
      if (walk == nullptr) continue;
      ++walks;
      std::vector<Point> places{start};
      table.trace({start, goal}, places);
      EXPECT_EQ(walk->cost, costs.at(start));
      EXPECT_EQ(nav::cost_of(rule, places), walk->cost);
      EXPECT_EQ(places.back(), table.start(walk->end));
      EXPECT_EQ(costs.at(places.back()), 0);
    }
  }
  for (std::size_t i = 1; i < goals.size(); ++i) {
    const Round round{goals[i - 1], goals[i]};
    const Rounds::Walk* walk = table.find(round);
    if (walk == nullptr) continue;
    if (table.may_open_doors(state, *walk)) table.open_doors(state, opener, round);
    std::vector<Point> places{round.start};
    table.trace(round, places);
    const std::uint32_t opened = state.floors[0].doors_opened;
    motion::open_doors_along(state, opener, 0, places);
    EXPECT_EQ(state.floors[0].doors_opened, opened);
  }
  return walks;
}

TEST(Rounds, AreTheCheapestWalksAndOpenEveryDoorOnAnyFloorForAnyBody) {
  int walks = 0;
  int doors = 0;
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    SCOPED_TRACE(seed);
    nav::Dice dice(seed);
    const Size size{dice.between(12, 40), dice.between(12, 28)};
    motion::State state(seed % 3 == 0
                            ? map_of(must(generate({.seed = seed, .floors = 1, .size = size})))
                            : dice.map(size));
    const map::Physique body = state.map.physique_of(dice.kind());
    std::vector<Point> goals(dice.between(2, 14));
    for (Point& goal : goals) goal = dice.place({state.map, 0, body});
    goals.push_back(goals.front());
    walks += check_walks(state, body, goals);
    doors += static_cast<int>(state.floors[0].doors_opened);
  }
  EXPECT_GT(walks, 2000);
  EXPECT_GT(doors, 100);
}

TEST(Rounds, HaveNoWalksWhereFindingThemWouldTakeLongerThanAFrame) {
  DungeonDef def;
  def.floors = {{.id = "hall", .rows = std::vector(128, std::string(128, '.'))}};
  motion::State state(map_of(must(Dungeon::create(def))));
  std::vector<Point> goals(100);
  for (int i = 0; i < 100; ++i) goals[i] = {i, i};
  const nav::StepRule rule(state.map, 0, {});
  EXPECT_NE(Rounds::Table(state, rule, std::span(goals).first(4)).find({{0, 0}, {3, 3}}), nullptr);
  EXPECT_EQ(Rounds::Table(state, rule, goals).find({{0, 0}, {3, 3}}), nullptr);
}

}  // namespace
}  // namespace denizen::packs
