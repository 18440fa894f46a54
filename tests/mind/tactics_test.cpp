#include "core/random.hpp"
#include "support/minds.hpp"

namespace denizen {
namespace {

using enum EventType;
using testing::HasSubstr;

TEST(Leash, ItGoesNoFartherFromHomeAndWaitsThereWhileItSees) {
  for (const Driver driver : all_drivers) {
    for (const std::string kind : {"man", "spider"}) {
      MindGame game(one_floor({"..............", "..............", "...|..........",
                               "...|..........", "...|..........", "...|.........."}),
                    driver);
      const BodyId dog = game.put(kind, {0, 0, 3}, {.leash_m = 6});
      game.party({0, 7, 3});
      for (int frame = 0; frame < 100; ++frame) {
        game.play(0.1);
        ASSERT_LE(squared_length(game[dog].at.point() - Point{0, 3}), 9) << name_of(driver);
      }
      EXPECT_GT(game[dog].at.x, 0);
      EXPECT_TRUE(game.is_at_rest()) << name_of(driver);
      EXPECT_EQ(game[dog].state, BodyState::hunting);
    }
  }
}

TEST(Leash, ItTakesNoWay) {
  DungeonDef def = tower(2, open_rows(6, 3), {2, 1});
  def.rules.pursuit = Pursuit::route;
  MindGame game(def);
  game.party({0, 2, 1});
  const BodyId dog = game.put("man", {0, 0, 1}, {.leash_m = 20});
  game.party({1, 2, 1});
  game.watch(30);
  must(game.world.make_noise({1, 2, 1}, 50));
  game.watch(30);
  EXPECT_EQ(game.all(stayed_behind).at(0).refusal, Refusal::leashed);
  EXPECT_EQ(game.count(climb_start), 0);
  EXPECT_EQ(game[dog].at, (Place{0, 0, 1}));
}

TEST(KeepRange, ArchersOfAnySizeStandOffAndBackAway) {
  for (const Driver driver : all_drivers) {
    MindGame game(one_floor(open_rows(24, 9)), driver);
    game.party({0, 4, 4});
    std::vector<BodyId> archers;
    for (const int y : {0, 2, 4, 6})
      archers.push_back(game.put(y == 2 ? "spider" : "man", {0, 20, y}, {.keep_range = {{3, 5}}}));
    for (const BodyId archer : archers) must(game.world.alert(archer));
    for (const int x : {4, 8, 10}) {
      game.party({0, x, 4});
      game.play(15);
      for (const BodyId archer : archers) {
        EXPECT_GE(game.distance_to_party(archer), 3) << name_of(driver);
        EXPECT_LE(game.distance_to_party(archer), 5) << name_of(driver);
        EXPECT_TRUE(game[archer].in_reach);
      }
    }
    EXPECT_EQ(game.why(archers[0]).activity, Activity::aiming);
    EXPECT_TRUE(game.is_at_rest());
  }
}

TEST(KeepRange, ItFindsALineOfFireAndLetsAFighterBy) {
  MindGame game(one_floor(
      {"...........", "##########.", "##########.", "##########.", "##########.", "##########."}));
  game.party({0, 8, 0});
  const BodyId archer = game.put("man", {0, 10, 3}, {.keep_range = {{2, 4}}});
  const BodyId fighter = game.add("man", {0, 10, 5});
  for (const BodyId who : {archer, fighter}) must(game.world.alert(who));
  game.watch(20);
  EXPECT_EQ(game.distance_to_party(archer), 2);
  EXPECT_TRUE(game.world.line_of_fire(game[archer].area(), {{0, 8, 0}}));
  EXPECT_EQ(game.distance_to_party(fighter), 1);
  EXPECT_TRUE(game.is_at_rest());
}

TEST(Patrol, ItGoesRoundItsPointsWaitsAtEachAndTakesUpTheRoundAfterAHunt) {
  for (const Driver driver : all_drivers) {
    MindGame game(tower(2, open_rows(12, 8), {0, 7}), driver);
    const std::vector<Point> points{{9, 1}, {9, 5}, {1, 1}};
    const BodyId guard =
        game.put("spider", {0, 1, 1}, {.fov_deg = 90, .patrol_wait_s = 3}, {.patrol = points});
    const auto stops_in = [&](int frames) {
      std::vector<Point> stops;
      for (int frame = 0, still = 0; frame < frames; ++frame) {
        const Place before = game[guard].at;
        game.play(0.1);
        still = game[guard].at == before ? still + 1 : 0;
        if (still == 25 && game.why(guard).activity == Activity::patrolling)
          stops.push_back(before.point());
      }
      return stops;
    };
    EXPECT_EQ(stops_in(230), points) << name_of(driver);
    game.party({0, 11, 1});
    game.play(10);
    EXPECT_TRUE(game[guard].in_reach);
    game.party({1, 5, 5}, no_way);
    must(game.world.load(game.world.save()));
    const std::vector<Point> later = stops_in(400);
    EXPECT_EQ(game.count(home), 1);
    ASSERT_GE(later.size(), 2U);
    EXPECT_EQ(later[0], points[0]);
    EXPECT_EQ(later[1], points[1]);
  }
}

TEST(Patrol, WithNoWaitItLosesNoTimeAndAPointThatCannotBeHadIsPassedOver) {
  MindGame game(one_floor({".....#."}));
  game.put("stone", {0, 0, 0}, {}, {.patrol = {{6, 0}, {0, 0}}});
  game.wait((16 * step_s) + 0.01);
  EXPECT_EQ(game.count(step), 16);
}

TEST(Patrol, ItsRoundMayLeadThroughAnyWayOnItsFloor) {
  for (const WayKind kind : {WayKind::pit, WayKind::portal, WayKind::ladder}) {
    for (const Driver driver : all_drivers) {
      DungeonDef def = one_floor(open_rows(30, 3));
      def.ways = {{.id = "short", .kind = kind, .ends = {Place{0, 3, 1}, Place{0, 26, 1}}}};
      MindGame game(def, driver);
      const BodyId guard = game.put("man", {0, 0, 1}, {}, {.patrol = {{29, 1}, {0, 1}}});
      int legs = 0;
      for (int frame = 0; frame < 800; ++frame) {
        game.play(0.1);
        legs += game[guard].at.x == (legs % 2 == 0 ? 29 : 0) ? 1 : 0;
      }
      EXPECT_GE(legs, 4) << name_of(kind) << ", " << name_of(driver);
      EXPECT_GE(game.count(climb_end), 2);
      EXPECT_EQ(game.count(home), 0);
    }
  }
}

TEST(Patrol, OneThatNeverPausesDoesNotKeepTheRightOfWayForEver) {
  for (int scene = 0; scene < 150; ++scene) {
    Random random(scene, "rounds");
    MindGame game(one_floor(open_rows(8, 8)));
    std::vector<BodyId> guards;
    for (int i = 0; i < 4; ++i) {
      std::vector<Point> points(3);
      for (Point& point : points) point = {random.between(1, 4), random.between(1, 4)};
      points[1].x = (points[0].x % 4) + 1;
      guards.push_back(game.put(i == scene % 8 ? "spider" : "man", {0, 2 * i, 0}, {},
                                {.patrol = std::move(points)}));
    }
    game.wait(120);
    game.log.clear();
    game.wait(120);
    for (const BodyId guard : guards) {
      EXPECT_TRUE(std::any_of(game.log.begin(), game.log.end(),
                              [&](const Event& event) { return event.who == guard; }))
          << "scene " << scene << ": " << game.why(guard).text;
    }
  }
}

TEST(Patrol, ItPassesOverAPointFromWhichAnotherKeepsPushingIt) {
  DungeonDef def = one_floor(open_rows(14, 2));
  def.kinds.push_back({.id = "slug", .size = {2, 1}, .speed_mps = 1.5});
  MindGame game(def);
  const BodyId slug = game.put("slug", {0, 12, 1}, {}, {.patrol = {{0, 1}, {4, 1}, {7, 0}}});
  game.put("man", {0, 3, 1}, {.patrol_wait_s = 2}, {.patrol = {{4, 1}, {0, 0}, {1, 0}}});
  game.put("spider", {0, 5, 0}, {.patrol_wait_s = 2}, {.patrol = {{8, 0}, {7, 0}, {6, 0}}});
  for (int spell = 0; spell < 5; ++spell) {
    game.log.clear();
    game.wait(120);
    EXPECT_TRUE(
        std::any_of(game.log.begin(), game.log.end(),
                    [&](const Event& event) { return event.who == slug && event.at.x <= 2; }))
        << "spell " << spell;
  }
}

TEST(Flight, ItPrefersAWayOutToACorner) {
  for (const Driver driver : all_drivers) {
    MindGame game(one_floor({"..........######", "#####.##########", "#####...........",
                             "#####...........", "#####..........."}),
                  driver);
    const BodyId deer = game.put("man", {0, 6, 0}, {.faction = "deer"});
    game.party({0, 1, 0});
    game.play(9);
    EXPECT_GE(game[deer].at.y, 2) << name_of(driver);
    EXPECT_EQ(game[deer].threat, game.member());
    EXPECT_EQ(game.count(cornered), 0);
  }
}

TEST(Flight, ADeerGoesUpALadderThatTheOgreDoesNotFit) {
  for (const Driver driver : all_drivers) {
    MindGame game(tower(2, open_rows(20, 5), {10, 0}), driver);
    const BodyId deer = game.put("man", {1, 7, 2}, {.faction = "deer"});
    const BodyId ogre = game.put("spider", {1, 0, 2}, {.faction = "orcs"});
    game.play(9);
    EXPECT_EQ(game[deer].at.floor, 0) << name_of(driver);
    EXPECT_EQ(game.all(stayed_behind, ogre).at(0).refusal, Refusal::too_large);
    // It comes home once the ogre has gone, and gets away each time that they meet.
    while (game.now() < 200) {
      game.play(0.5);
      ASSERT_FALSE(game[ogre].in_reach) << name_of(driver);
    }
    EXPECT_GT(game.count(fleeing, deer), 1) << name_of(driver);
  }
}

TEST(Flight, ItSaysOnceThatItIsCorneredAndWhyAndNeverGoesUpToTheThreat) {
  MindGame game(tower(2, {"........", "........"}, {7, 0}));
  const BodyId boar = game.put("spider", {0, 3, 0}, {.faction = "deer"});
  game.party({0, 0, 0});
  game.watch(30);
  EXPECT_EQ(game[boar].at, (Place{0, 6, 0}));
  EXPECT_EQ(game.count(step), 3);
  EXPECT_EQ(game.count(cornered), 1);
  EXPECT_EQ(game.why(boar).activity, Activity::cornered);
  EXPECT_THAT(game.why(boar).text, HasSubstr("too large for the mouth"));
}

TEST(Flight, ItCalmsDownAfterItLastSawTheThreatAndGoesHomeOnceThatHasGone) {
  MindGame game(tower(2, open_rows(40, 1), {0, 0}));
  const BodyId deer = game.put("man", {0, 8, 0}, {.faction = "deer"});
  game.party({0, 2, 0});
  game.watch(20);
  // It is out of sight after three steps, and finishes the step that it is taking.
  EXPECT_GE(game.when(calmed), (3 * step_s) + 10 - 1e-3);
  EXPECT_LT(game.when(calmed), (4 * step_s) + 10);
  EXPECT_EQ(game.why(deer).activity, Activity::hiding);
  EXPECT_TRUE(game.is_at_rest());
  game.party({1, 2, 0});
  game.watch(20);
  EXPECT_EQ(game.count(home), 1);
}

TEST(Flight, AHunterFleesItsQuarryWhenTheHostSaysSoAndHuntsAgainOnceItIsCalm) {
  MindGame game(one_floor(open_rows(40, 3)));
  game.party({0, 0, 1});
  const BodyId coward = game.put("man", {0, 5, 1}, {}, {.pack = "p"});
  const BodyId mate = game.put("man", {0, 6, 1}, {}, {.pack = "p"});
  game.watch(5);
  must(game.world.flee(coward));
  game.watch(8);
  EXPECT_GT(game.distance_to_party(coward), 8);
  EXPECT_EQ(game[coward].quarry, BodyId::none);
  EXPECT_TRUE(game[mate].in_reach);
  game.watch(60);
  EXPECT_EQ(game.count(calmed), 1);
  EXPECT_TRUE(game[coward].in_reach);
}

TEST(Flight, AHerdSharesItsAlarmAndItsMembersTakeDifferentPlaces) {
  MindGame game(one_floor(open_rows(16, 6)));
  std::vector<BodyId> herd;
  for (const int x : {8, 10, 12})
    herd.push_back(game.put("man", {0, x, 2}, {.faction = "deer"}, {.pack = "herd"}));
  game.party({0, 0, 2});
  game.watch(9);
  for (const BodyId deer : herd) EXPECT_GE(game[deer].at.x, 14);
  EXPECT_EQ(game.count(fleeing), 3);
}

TEST(Stamina, OneFlightRoundAPoolEndsAtBayAndTheNextBeginsAfresh) {
  std::vector<std::string> rows = open_rows(9, 9);
  for (int y = 1; y < 8; ++y) rows[y] = "._______.";
  DungeonDef def = one_floor(rows);
  def.floors.push_back({.id = "far", .rows = {".."}});
  def.kinds[1].sight_m = 100;
  MindGame game(def);
  game.party({1, 0, 0});
  const BodyId deer = game.put("man", {0, 5, 0}, {.faction = "deer"});
  const BodyId wolf = game.put("man", {0, 0, 0}, {.faction = "orcs"});
  game.wait(130);
  EXPECT_TRUE(game[wolf].in_reach);
  EXPECT_TRUE(game.is_at_rest());
  const int steps = game.count(step, deer);
  EXPECT_EQ(steps, 100);
  EXPECT_EQ(game.why(deer).activity, Activity::cornered);
  must(game.world.remove(wolf));
  game.wait(60);
  ASSERT_EQ(game.count(calmed, deer), 1);
  game.party({0, 3, 0});
  const int calm = game.count(step, deer);
  game.wait(5);
  EXPECT_GT(game.count(step, deer), calm);
}

}  // namespace
}  // namespace denizen
