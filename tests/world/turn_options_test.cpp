// What a turn move may do about other bodies, and that it is the cheapest among them.
#include "core/random.hpp"
#include "motion/obstacles.hpp"
#include "support/files.hpp"
#include "support/game.hpp"
#include "world/state.hpp"

namespace denizen {
namespace {

using testing::ElementsAre;

TEST(TurnOptions, AHeroInADeadEndChangesPlacesWithItsPetAndWithNoOtherMonster) {
  Game game(one_floor({"......"}));
  game.party({0, 0, 0});
  const BodyId hero = game.world.party()[0];
  const BodyId pet = game.add("dog", {0, 1, 0});
  const auto step_out = [&](const MoveOptions& options) {
    return must(game.world.move(hero, Goal::at({0, 1, 0}), 1, options));
  };
  EXPECT_EQ(step_out({.pass_allies = true}).blocker, pet) << "it is no pet yet";
  must(game.world.set_quarry(pet, hero, true));
  EXPECT_EQ(step_out({}).blocker, pet);
  const Move move = step_out({.pass_allies = true});
  EXPECT_EQ(move.path.status, PathStatus::reached);
  EXPECT_THAT(move.swapped, ElementsAre(pet));
  EXPECT_EQ(game[hero].at.x, 1);
  EXPECT_EQ(game[pet].at.x, 0);
}

TEST(TurnOptions, ItGoesThroughAlliesAndStopsShortOfOneThatCannotMove) {
  Game game(one_floor({"......"}));
  const BodyId orc = game.add("stone", {0, 0, 0});
  const BodyId passed = game.add("stone", {0, 1, 0});
  const BodyId rooted = game.add("stone", {0, 4, 0});
  must(game.world.set_held(rooted, true));
  EXPECT_EQ(must(game.world.reachable(orc, 9, {.pass_allies = true})).size(), 5U);
  const Move move = must(game.world.move(orc, Goal::at({0, 4, 0}), 9, {.pass_allies = true}));
  EXPECT_EQ(move.path.status, PathStatus::partial);
  EXPECT_EQ(move.path.cost, 3);
  EXPECT_EQ(move.blocker, rooted);
  EXPECT_EQ(game[orc].at.x, 3);
  EXPECT_EQ(game[passed].at.x, 1);
}

TEST(TurnOptions, EachAllyOnItsLastPlaceMovesOneStepAndIsReported) {
  for (const int from : {0, 3}) {
    Game game(one_floor(open_rows(8, 2)));
    const BodyId boulder = game.add("boulder", {0, from, 0});
    const BodyId upper = game.add("stone", {0, 5, 0});
    const BodyId lower = game.add("stone", {0, 5, 1});
    const Move move = must(game.world.move(boulder, Goal::at({0, 4, 0}), 9, {.pass_allies = true}));
    EXPECT_THAT(move.swapped, ElementsAre(upper, lower));
    EXPECT_EQ(game[upper].at, (Place{0, 6, 0}));
    EXPECT_EQ(game[lower].at, (Place{0, 6, 1}));
    game.wait(0);
    EXPECT_EQ(game.count(EventType::step), 2);
  }
}

TEST(TurnOptions, AFreePlaceIsPreferredToAnAllys) {
  for (const Movement movement : {Movement::cardinal, Movement::octile, Movement::chebyshev}) {
    DungeonDef def = one_floor(open_rows(9, 3));
    def.movement = movement;
    Game game(def);
    const BodyId mover = game.add("stone", {0, 0, 1});
    const BodyId ally = game.add("stone", {0, 6, 1});
    const auto preview = [&](const Goal& goal, double range) {
      return must(game.world.preview(mover, goal, range, {.pass_allies = true}));
    };
    const Move beside = preview(Goal::next_to({{0, 7, 1}}), 7);
    EXPECT_EQ(beside.path.status, PathStatus::reached);
    EXPECT_THAT(beside.swapped, ElementsAre());
    // Only where a diagonal costs no more is there a free place for the same range.
    for (const Goal& goal : {Goal::next_to({{0, 7, 1}}), Goal::at({0, 8, 1})}) {
      const Move move = preview(goal, 6);
      EXPECT_EQ(move.path.cost, 6);
      EXPECT_EQ(move.swapped, std::vector(movement == Movement::chebyshev ? 0 : 1, ally));
    }
  }
}

TEST(TurnOptions, CompanionsOfAnySizeNeverCorkThePassageThatTheirLeaderLeaves) {
  for (const std::string kind : {"dog", "snake", "spider", "giant"}) {
    for (const Driver driver : {Driver::turn, Driver::library}) {
      for (const int pets : {1, 2, 3}) {
        Game game(one_floor({"#####..............", "...................", "#####.............."}),
                  {.driver = driver});
        const BodyId hero =
            must(game.world.add_party_member({.at = {0, 6, 1}, .driver = Driver::turn}));
        std::vector<BodyId> ids;
        for (int pet = 0; pet < pets; ++pet) {
          ids.push_back(game.add(kind, {0, 8 + (3 * pet), 0}));
          must(game.world.set_leader(ids.back(), hero));
        }
        for (int turn = 0; turn < 40; ++turn) {
          const int x = std::clamp(game[hero].at.x + (turn < 15 ? -1 : 1), 0, 18);
          must(game.world.move(hero, Goal::at({0, x, 1}), 1));
          game.wait(step_s);
          for (const BodyId id : ids) game.world.take_turn(id, seconds(step_s));
          ASSERT_EQ(misplacement(game.world), "");
        }
        EXPECT_GT(game[hero].at.x, 12) << pets << ' ' << kind << ' ' << name_of(driver);
      }
    }
  }
}

TEST(TurnOptions, AnAllyIsNotPutWhereItCouldNotWalk) {
  Game game(one_floor({"._."}));
  const BodyId bat = game.add("bat", {0, 0, 0});
  const BodyId man = game.add("stone", {0, 2, 0});
  EXPECT_EQ(must(game.world.move(bat, Goal::at({0, 2, 0}), 9, {.pass_allies = true})).blocker, man);
  EXPECT_EQ(game[bat].at.x, 1);
}

TEST(TurnOptions, AnIgnoredBodyBendsNoRouteOrRangeAndStopsTheMove) {
  Game game(one_floor(open_rows(7, 3)));
  game.party({0, 0, 1});
  const BodyId hero = game.world.party()[0];
  const std::size_t alone = must(game.world.reachable(hero, 6)).size();
  const BodyId lurker = game.add("stone", {0, 3, 1});
  EXPECT_EQ(must(game.world.reachable(hero, 6, {.ignore = {lurker}})).size(), alone);
  const Move move = must(game.world.move(hero, Goal::at({0, 5, 1}), 6, {.ignore = {lurker}}));
  EXPECT_EQ(game[hero].at, (Place{0, 2, 1}));
  EXPECT_EQ(move.path.status, PathStatus::partial);
  EXPECT_EQ(move.blocker, lurker);
  EXPECT_THAT(move.unwalked, ElementsAre(Place{0, 3, 1}, Place{0, 4, 1}, Place{0, 5, 1}));
  EXPECT_EQ(game.world.move(hero, Goal::at({0, 5, 1}), 6, {.ignore = {BodyId{99}}}).error().code,
            ErrorCode::not_found);
}

TEST(TurnOptions, ItStopsWhereSomebodyNewSeesIt) {
  const std::vector<std::string> rows{".........", "####.####", "####.####", "####.####"};
  for (const bool party_moves : {true, false}) {
    Game game(one_floor(rows), {.driver = Driver::turn});
    game.party(party_moves ? Place{0, 0, 0} : Place{0, 4, 3});
    const BodyId man = game.add("man", party_moves ? Place{0, 4, 3} : Place{0, 0, 0});
    const BodyId hero = game.world.party()[0];
    const BodyId mover = party_moves ? hero : man;
    const auto travel = [&] {
      return must(game.world.move(mover, Goal::at({0, 8, 0}), unlimited, {.stop_when_seen = true}));
    };
    const Move move = travel();
    EXPECT_EQ(move.seen_by, party_moves ? man : hero);
    EXPECT_EQ(move.path.status, PathStatus::partial);
    EXPECT_TRUE(game.world.sees(game[man].area(), game[hero].area()));
    EXPECT_FALSE(game.world.sees({move.path.places.end()[-2]}, {{0, 4, 3}}));
    EXPECT_EQ(travel().path.status, PathStatus::reached) << "it is seen already";
  }
}

TEST(TurnOptions, CoveredSquaresAreThoseOfItsPlacesEachAtItsLeastCost) {
  const DungeonDef def = one_floor({"....#", ".....", "#..#."});
  Game game(def);
  const BodyId spider = game.add("spider", {0, 0, 0});
  const auto as_map = [](const std::vector<Reachable>& squares) {
    std::map<Point, double> costs;
    for (const Reachable& square : squares)
      EXPECT_TRUE(costs.emplace(square.at, square.cost).second);
    return costs;
  };
  const std::map<Point, double> expected{{{0, 0}, 0}, {{1, 0}, 0}, {{0, 1}, 0}, {{1, 1}, 0},
                                         {{2, 0}, 1}, {{2, 1}, 1}, {{3, 0}, 2}, {{3, 1}, 2},
                                         {{1, 2}, 2}, {{2, 2}, 2}};
  EXPECT_EQ(as_map(must(game.world.reachable(spider, 9, {.covered = true}))), expected);
  Pathfinder finder(game.world.dungeon());
  EXPECT_EQ(as_map(must(finder.reachable({.size = {2, 2}}, {}, 9, true))), expected);
}

/// Scattered walls, water and bodies of several sizes.
struct Scrum : Game {
  Scrum(Random& source, int side, int count) : Game(ground(source, side)), random(source) {
    for (int i = 0; i < count; ++i) {
      const char* kind = std::array{"stone", "stone", "snake", "boulder"}[random.below(4)];
      if (const auto id = world.add_monster(0, {.kind = kind, .at = anywhere().point()}))
        ids.push_back(*id);
    }
  }
  static DungeonDef ground(Random& random, int side) {
    DungeonDef def = one_floor(open_rows(side, side));
    const bool wet = random.chance(0.3);
    for (std::string& row : def.floors[0].rows) {
      for (char& glyph : row) glyph = random.chance(0.1) ? "#+~"[random.below(wet ? 3 : 2)] : '.';
    }
    def.movement = static_cast<Movement>(random.below(3));
    def.rules.cut_corners = static_cast<CutCorners>(random.below(3));
    return def;
  }
  Place anywhere() {
    const int x = random.between(0, world.floor_size(0).w - 1);
    return {0, x, random.between(0, world.floor_size(0).h - 1)};
  }
  BodyId anybody() { return ids[random.below(ids.size())]; }

  Random& random;
  std::vector<BodyId> ids;
};

TEST(TurnOptions, AMoveAmongBodiesIsAsCheapAsAPlainSearchFindsAndDependsOnNoCache) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Random random(seed, "detours");
    Scrum game(random, 36, 70);
    const world::State& state = state_of(game.world);
    for (int turn = 0; turn < 40; ++turn) {
      SCOPED_TRACE(testing::Message() << seed << ' ' << turn);
      const BodyId who = game.anybody();
      const Goal goal =
          turn % 2 == 0 ? Goal::at(game.anywhere()) : Goal::next_to(game[game.anybody()].area());
      const motion::Mover& mover = *state.roster.find(who);
      auto bodies = motion::all_bodies(state, mover);
      bodies.cuttable = true;
      const nav::StepRule rule = state.rule_for(mover, &bodies);
      nav::Walk plain;
      state.tools.navigator.find(rule, mover.at.point(), {&goal, 1}, no_cost_limit, plain);
      const Path path = must(game.world.preview(who, goal)).path;
      ASSERT_EQ(path.status, plain.status);
      ASSERT_EQ(path.cost, to_squares(plain.cost));
      for (std::size_t i = 1; i < path.places.size(); ++i) {
        const Point from = path.places[i - 1].point();
        ASSERT_TRUE(rule.step(from, path.places[i].point() - from));
      }
      if (path.status == PathStatus::partial) {
        ASSERT_EQ(path.places.back().point(), plain.points.back());
      }
      if (turn % 4 == 0) {
        ASSERT_EQ(must(game.world.clone().preview(who, goal)).path.places, path.places);
      }
      must(game.world.move(who, goal, 5));
      game.world.set_terrain(game.anywhere(), turn % 3 == 0 ? U'#' : U'.');
      game.world.set_edge(0, {.at = game.anywhere().point()});
      if (turn % 8 == 0) game.wait(0.3);
    }
  }
}

TEST(TurnOptions, AMoveTowardItsOwnGoalIsAsCheapAsAnyOther) {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    Random random(seed, "own goals");
    Scrum game(random, 30, 30);
    for (const BodyId id : game.ids) {
      must(game.world.set_driver(id, Driver::turn));
      must(game.world.order(id, Goal::at(game.anywhere())));
    }
    for (int turn = 0; turn < 150; ++turn) {
      const BodyId who = game.anybody();
      const auto goal = must(game.world.steering(who)).goal;
      if (!goal) continue;
      // With two goals it searches anew.
      const Path fresh = must(game.world.preview(who, std::array{*goal, *goal})).path;
      const Path path = must(game.world.preview(who, *goal)).path;
      ASSERT_EQ(std::pair(path.status, path.cost), std::pair(fresh.status, fresh.cost)) << seed;
      must(game.world.move(who, *goal, 3));
      game.world.set_terrain(game.anywhere(), turn % 2 == 0 ? U'#' : U'.');
      if (turn % 10 == 0) game.wait(1);
    }
  }
}

TEST(TurnOptions, WithAnyOptionsAMoveIsAsPreviewedAndLeavesNoOverlap) {
  int swaps = 0;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    Random random(seed, "options");
    Scrum game(random, 9, 20);
    for (int turn = 0; turn < 20; ++turn) {
      const BodyId who = game.anybody();
      const Goal goal = Goal::at(game.anywhere());
      const double range = random.between(1, 6);
      const MoveOptions options{.pass_allies = random.chance(0.7),
                                .ignore = {game.anybody(), game.anybody()}};
      const Move preview = must(game.world.preview(who, goal, range, options));
      const Move move = must(game.world.move(who, goal, range, options));
      ASSERT_EQ(move.path.places, preview.path.places);
      ASSERT_EQ(game[who].at, move.path.places.back());
      ASSERT_LE(move.path.cost, range);
      ASSERT_EQ(misplacement(game.world), "") << seed << ' ' << turn;
      swaps += static_cast<int>(move.swapped.size());
      game.wait(turn % 2 * 0.25);
      ASSERT_EQ(misplacement(game.world), "") << seed << ' ' << turn;
    }
  }
  EXPECT_GT(swaps, 200);
}

}  // namespace
}  // namespace denizen
