#include <numeric>

#include "core/random.hpp"
#include "support/game.hpp"

namespace denizen {
namespace {

using enum EventType;

int longest_stride(const Game& game) {
  int longest = 0;
  for (const Event& event : game.all(step))
    longest = std::max(longest, distance({event.from}, {event.at}));
  return longest;
}

BodyId walker(Game& game, const std::string& kind, Point from, Point to) {
  const BodyId id = game.add(kind, on_floor(0, from));
  must(game.world.set_home(id, on_floor(0, to)));
  return id;
}

bool all_home(const Game& game) {
  const auto bodies = game.world.bodies();
  return std::all_of(bodies.begin(), bodies.end(), [](const Body& body) {
    return body.at == body.home && body.state == BodyState::idle;
  });
}

TEST(Traffic, AStepReservesWhatItSweepsAndChangesPlaceWhenItEnds) {
  Game game(one_floor({"..", ".~"}));
  const BodyId man = walker(game, "stone", {0, 0}, {1, 1});
  must(game.world.set_terrain({0, 1, 1}, U'.'));
  game.wait(step_s * std::sqrt(2) / 2);
  EXPECT_EQ(game[man].at, (Place{0, 0, 0}));
  EXPECT_NEAR(game[man].position.x, 2, 1e-4);
  EXPECT_EQ(game.world.pick({0, 1, 1}), BodyId::none);
  for (const Point at : {Point{1, 1}, Point{0, 1}, Point{1, 0}})
    EXPECT_FALSE(game.world.add_monster(0, {.kind = "rat", .at = at}));
}

TEST(Traffic, HeadOnInAOneWideCorridorTheySwap) {
  for (const int length : {8, 9}) {
    Game game(one_floor(open_rows(length, 1)));
    walker(game, "stone", {0, 0}, {length - 1, 0});
    walker(game, "stone", {length - 1, 0}, {0, 0});
    EXPECT_TRUE(game.watch_until((length + 1) * step_s, [&] { return all_home(game); }));
    EXPECT_EQ(game.count(step), 2 * (length - 1));
  }
}

TEST(Traffic, AnIdleMonsterStepsAsideOrSwapsAndThenGoesBack) {
  for (const char nook : {'.', '#'}) {
    Game game(one_floor({".........", std::string("####") + nook}));
    const BodyId idler = game.add("stone", {0, 4, 0});
    walker(game, "stone", {0, 0}, {8, 0});
    game.wait(1);
    EXPECT_TRUE(game.watch_until(12, [&] { return all_home(game); }));
    EXPECT_EQ(game.count(step, idler), 2);
  }
}

TEST(Traffic, AFollowerGetsPastAHunterThatDoesNotFitTheWayAhead) {
  for (const std::string kind : {"ghoul", "spider"}) {
    for (const int length : {8, 20}) {
      DungeonDef def =
          tower(2, open_rows(length, kind == "ghoul" ? 1 : 2), {0, 0}, {.kind = WayKind::spiral});
      Game game(def);
      game.party({1, 0, 0});
      const BodyId stout = game.hunter(kind, {1, 1, 0});
      const BodyId rat = game.hunter("rat", {1, 4, 0});
      game.party({0, 6, 0});
      EXPECT_TRUE(game.watch_until(30, [&] { return game[rat].at.floor == 0; })) << kind << length;
      EXPECT_EQ(game.count(climb_start, stout), 0);
    }
  }
}

TEST(Traffic, TheSmallMakeRoomForTheLargeBySingleSteps) {
  Game game(
      one_floor({"....########....", "................", "................", "....########...."}));
  const BodyId large = walker(game, "boulder", {0, 1}, {14, 1});
  walker(game, "stone", {13, 1}, {0, 0});
  walker(game, "stone", {13, 2}, {0, 3});
  EXPECT_TRUE(game.watch_until(45, [&] { return all_home(game); }));
  EXPECT_EQ(longest_stride(game), 1);
  EXPECT_EQ(game.count(step, large), 14);
}

TEST(Traffic, OfTwoLargeBodiesHeadOnOneBacksOutOfTheCorridor) {
  Game game(one_floor({"....########....", "................", "................",
                       "....########....", "....########...."}));
  walker(game, "boulder", {0, 1}, {14, 1});
  walker(game, "boulder", {14, 1}, {0, 1});
  EXPECT_TRUE(game.watch_until(45, [&] { return all_home(game); }));
  EXPECT_EQ(longest_stride(game), 1);
}

TEST(Traffic, WhereNobodyCanGiveWayOneSqueezesPast) {
  Game game(one_floor(open_rows(10, 2)));
  walker(game, "boulder", {0, 0}, {8, 0});
  walker(game, "boulder", {8, 0}, {0, 0});
  EXPECT_TRUE(game.watch_until(45, [&] { return all_home(game); }));
}

TEST(Traffic, HuntersSpreadRoundTheirQuarryAndThenStandStill) {
  Game game(one_floor(open_rows(24, 9)));
  game.party({0, 20, 4});
  std::vector<BodyId> line(10);
  for (int x = 0; x < 10; ++x) line[x] = game.hunter("man", {0, x, 4});
  game.watch(30);
  EXPECT_EQ(std::count_if(line.begin(), line.end(),
                          [&](BodyId id) { return game.distance_to_party(id) == 1; }),
            8);
  const int steps = game.count(step);
  game.wait(60);
  EXPECT_EQ(game.count(step), steps);
}

TEST(Traffic, AHeldMonsterInTheWayIsGoneRoundByTheLongWay) {
  std::vector<std::string> rows(12, "." + std::string(10, '#') + ".");
  rows.front() = rows.back() = std::string(12, '.');
  Game game(one_floor(rows));
  must(game.world.set_held(game.add("stone", {0, 5, 0}), true));
  walker(game, "stone", {0, 0}, {11, 0});
  game.wait(1);
  EXPECT_TRUE(game.watch_until(35, [&] { return all_home(game); }));
}

TEST(Traffic, TwoWithOneHomeDoNotTakeTurnsToPushEachOtherOut) {
  Game game(one_floor(open_rows(7, 3)));
  walker(game, "stone", {0, 1}, {3, 1});
  walker(game, "stone", {6, 1}, {3, 1});
  game.watch(20);
  const int steps = game.count(step);
  game.wait(100);
  EXPECT_EQ(game.count(step), steps);
}

TEST(Traffic, OneWhoseHomeIsOnAMouthLetsAnotherGoHomeByIt) {
  for (const char* idler : {"stone", "boulder"}) {
    Game game(tower(2, open_rows(7, 5), {3, 2}));
    const BodyId resident = game.add(idler, {1, 3, 2});
    const BodyId visitor = game.add("stone", {1, 0, 0});
    must(game.world.set_home(visitor, {0, 6, 4}));
    game.watch(30);
    EXPECT_EQ(game[visitor].at, (Place{0, 6, 4})) << idler;
    EXPECT_EQ(game[resident].at, (Place{1, 3, 2})) << idler;
  }
}

TEST(Traffic, AMonsterSqueezesIntoTheShaftPastABodyThatIsWedgedOnTheMouth) {
  Game game(tower(2, {"####..", "......"}, {5, 1}));
  const BodyId boulder = game.add("boulder", {1, 4, 0});
  const BodyId visitor = game.add("stone", {1, 0, 1});
  must(game.world.set_home(visitor, {0, 0, 1}));
  game.watch(30);
  EXPECT_EQ(game[visitor].at, (Place{0, 0, 1}));
  EXPECT_EQ(game[boulder].at, (Place{1, 4, 0}));
}

TEST(Traffic, BehindABodyThatIsHeldOnTheMouthAMonsterWaitsUntilThatIsLetGo) {
  Game game(tower(2, {"####..", "......"}, {5, 1}));
  const BodyId boulder = game.add("boulder", {1, 4, 0});
  must(game.world.set_held(boulder, true));
  const BodyId visitor = game.add("stone", {1, 0, 1});
  must(game.world.set_home(visitor, {0, 0, 1}));
  game.wait(1000);
  EXPECT_EQ(game[visitor].at, (Place{1, 3, 1}));
  must(game.world.set_held(boulder, false));
  game.wait(30);
  EXPECT_EQ(game[visitor].at, (Place{0, 0, 1}));
}

TEST(Traffic, CrowdsOfMixedSizesAllGetHomeThroughTightDoorsAndThenRest) {
  const std::vector<std::string> rows{
      ".......####.......", ".......####.......", "..................", "..................",
      ".......####.......", ".......####.......", "..................", ".......####......."};
  // Under the last seed three bodies take turns to give way, unless each lingers ever longer.
  std::vector<std::uint64_t> seeds(40, 441);
  std::iota(seeds.begin(), seeds.end() - 1, 0);
  for (const std::uint64_t seed : seeds) {
    DungeonDef def = one_floor(rows);
    def.movement = static_cast<Movement>(seed % 3);
    Game game(def);
    Game homes(def);
    Random random(seed, "crowd");
    const auto anywhere = [&] { return Point{random.between(0, 17), random.between(0, 7)}; };
    for (int placed = 0; placed < 14;) {
      const std::string kind = std::array{"stone", "stone", "snake", "boulder"}[random.below(4)];
      const Point from = anywhere();
      const Point to = anywhere();
      const auto id = game.world.add_monster(0, {.kind = kind, .at = from});
      if (!id) continue;
      if (homes.world.add_monster(0, {.kind = kind, .at = to})) {
        must(game.world.set_home(*id, on_floor(0, to)));
        ++placed;
      } else {
        must(game.world.remove(*id));
      }
    }
    for (int second = 0; second < 400; ++second) {
      game.wait(1);
      if (second % 8 == 0) {
        ASSERT_EQ(misplacement(game.world), "");
      }
    }
    EXPECT_TRUE(all_home(game)) << "seed " << seed;
  }
}

}  // namespace
}  // namespace denizen
