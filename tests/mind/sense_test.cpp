// What a player expects of monsters, under every driver.
#include "support/minds.hpp"
#include "world/state.hpp"

namespace denizen {
namespace {

using enum EventType;

class Sense : public testing::TestWithParam<Driver> {
 protected:
  static MindGame game_of(const DungeonDef& def) { return MindGame(def, GetParam()); }
  static BodyId hero(MindGame& game, Place at) {
    return must(game.world.add_party_member({.at = at}));
  }
  static BodyId pet(MindGame& game, const std::string& kind, Place at, const Traits& traits = {}) {
    return game.put(kind, at, traits, {.leader = "party"});
  }
};

TEST_P(Sense, AHunterThatBarsKeepFromItsQuarryTurnsToAnEnemyOnItsOwnSide) {
  for (const std::string kind : {"man", "spider"}) {
    MindGame game = game_of(one_floor(std::vector<std::string>(4, "..|.........")));
    hero(game, {0, 1, 0});
    const BodyId orc = game.add(kind, {0, 7, 0});
    game.play(5);
    const BodyId fighter = hero(game, {0, 9, 3});
    game.play(15);
    EXPECT_EQ(game[orc].quarry, fighter) << kind;
    EXPECT_TRUE(game[orc].in_reach) << kind;
    EXPECT_TRUE(game.is_at_rest()) << kind;
  }
}

TEST_P(Sense, AHunterTurnsOnTheEnemyThatStandsBetweenItAndItsQuarry) {
  MindGame game = game_of(one_floor({".........."}));
  hero(game, {0, 1, 0});
  const BodyId orc = game.add("man", {0, 8, 0});
  game.play(0.2);
  const BodyId fighter = hero(game, {0, 3, 0});
  game.play(6);
  EXPECT_EQ(game[orc].quarry, fighter);
  EXPECT_TRUE(game[orc].in_reach);
}

TEST_P(Sense, HuntersThatFindNoPlaceRoundOneHeroGoForTheOther) {
  MindGame game = game_of(one_floor(open_rows(9, 6)));
  hero(game, {0, 0, 0});
  std::vector<BodyId> orcs;
  orcs.reserve(6);
  for (int y = 0; y < 6; ++y) orcs.push_back(game.hunter("man", {0, 4, y}));
  game.play(0.2);
  hero(game, {0, 0, 5});
  game.play(25);
  for (const BodyId orc : orcs) EXPECT_TRUE(game[orc].in_reach) << game.why(orc).text;
  EXPECT_TRUE(game.is_at_rest());
}

TEST_P(Sense, ABodyguardHoldsACorridor) {
  for (const auto& [kind, side] : {std::pair("man", 1), {"spider", 2}}) {
    for (const bool stays : {false, true}) {
      MindGame game = game_of(one_floor(open_rows(16, side)));
      hero(game, {0, 0, 0});
      const BodyId guard = pet(game, kind, {0, 1, 0});
      if (stays) must(game.world.order(guard, Goal::at({0, 1, 0})));
      const BodyId first = game.hunter(kind, {0, 7, 0});
      const BodyId second = game.hunter(kind, {0, 10, 0});
      for (int second_s = 0; second_s < 40; ++second_s) {
        game.play(1);
        ASSERT_LT(game[guard].at.x, std::min(game[first].at.x, game[second].at.x)) << kind;
      }
      EXPECT_EQ(game[first].quarry, guard) << kind;
      EXPECT_TRUE(game[first].in_reach) << kind;
    }
  }
}

TEST_P(Sense, ACompanionLeavesItsFightForAnEnemyThatIsAtItsLeader) {
  MindGame game = game_of(one_floor(open_rows(12, 5)));
  hero(game, {0, 3, 2});
  const BodyId dog = pet(game, "dog", {0, 4, 2});
  const BodyId far = game.add("stone", {0, 8, 2});
  game.play(5);
  ASSERT_EQ(game[dog].quarry, far);
  const BodyId near = game.add("stone", {0, 2, 2});
  game.play(8);
  EXPECT_EQ(game[dog].quarry, near);
  EXPECT_TRUE(game[dog].in_reach);
}

TEST_P(Sense, ACompanionFightsAnEnemyThatKeepsItFromItsLeader) {
  MindGame game = game_of(one_floor(open_rows(30, 1)));
  game.party({0, 0, 0});
  const BodyId dog = pet(game, "dog", {0, 25, 0});
  const BodyId orc = game.add("stone", {0, 22, 0});
  game.play(60);
  EXPECT_EQ(game[dog].quarry, orc);
  EXPECT_TRUE(game[dog].in_reach);
  EXPECT_EQ(game.count(noticed, dog), 1);
  must(game.world.kill(orc));
  game.play(20);
  EXPECT_LE(game.distance_to_party(dog), 3);
}

TEST_P(Sense, AnArcherKeepsItsRangeFromEveryEnemyThatItHasSeen) {
  MindGame game = game_of(one_floor(open_rows(14, 9)));
  const BodyId first = hero(game, {0, 4, 4});
  const BodyId second = hero(game, {0, 8, 4});
  const BodyId archer = game.put("man", {0, 5, 4}, {.keep_range = StepRange{3, 5}});
  game.play(12);
  EXPECT_GE(std::min(game.apart(archer, first), game.apart(archer, second)), 3);
  EXPECT_TRUE(game[archer].in_reach);
  EXPECT_TRUE(game.is_at_rest());
}

TEST_P(Sense, AnArcherBetweenTwoEnemiesStandsAndShoots) {
  MindGame game = game_of(one_floor({"......."}));
  hero(game, {0, 1, 0});
  hero(game, {0, 5, 0});
  const BodyId archer = game.put("man", {0, 2, 0}, {.keep_range = StepRange{3, 5}});
  game.play(5);
  EXPECT_TRUE(game[archer].in_reach);
  EXPECT_TRUE(game.is_at_rest());
}

TEST_P(Sense, NobodyHoldsAThinDoorShutByStandingBehindIt) {
  for (const std::string kind : {"man", "spider", "dog"}) {
    DungeonDef def = one_floor(open_rows(9, 5));
    for (int y = 0; y < 5; ++y)
      def.floors[0].edges.push_back({{4, y}, Side::west, y == 2 ? U'+' : U'#'});
    MindGame game = game_of(def);
    game.party({0, 3, 2});
    const BodyId orc = game.hunter(kind, {0, 7, 2});
    game.play(8);
    EXPECT_EQ(game[orc].in_reach, kind != "dog") << kind;
    EXPECT_EQ(game.count(edge_opened), kind != "dog" ? 1 : 0) << kind;
  }
}

TEST_P(Sense, ACompanionKeepsToItsLeadersSideOfAChasmOrARailing) {
  for (const char barrier : {'_', '|'}) {
    std::vector<std::string> rows = open_rows(24, 5);
    rows[2] = ".." + std::string(22, barrier);
    MindGame game = game_of(one_floor(rows));
    game.party({0, 0, 1});
    const BodyId dog = pet(game, "dog", {0, 0, 4});
    for (int x = 1; x < 23; ++x) {
      game.party({0, x, 1});
      game.play(0.6);
    }
    game.play(20);
    EXPECT_LT(game[dog].at.y, 2);
    EXPECT_LE(game.distance_to_party(dog), 3);
    EXPECT_TRUE(game.is_at_rest());
  }
}

TEST_P(Sense, CompanionsClearTheLandingForEachOther) {
  for (const int rows : {1, 6}) {
    MindGame game = game_of(tower(2, open_rows(12, rows), {0, 0}, {.kind = WayKind::stair}));
    game.party({0, 0, 0});
    std::vector<BodyId> dogs;
    for (int x = 1; x <= 5; ++x) dogs.push_back(pet(game, "dog", {0, x, 0}));
    game.party({1, 0, 0});
    game.play(60);
    for (const BodyId dog : dogs)
      EXPECT_TRUE(game[dog].at.floor == 1 && !game[dog].climb) << game.why(dog).text;
    EXPECT_TRUE(game.is_at_rest());
  }
}

TEST_P(Sense, OneThatStaysBehindAndTakesAPortalToTheMouthGivesUp) {
  DungeonDef def = tower(2, open_rows(30, 1), {29, 0}, {.kind = WayKind::lift});
  def.ways.push_back({.id = "gate", .kind = WayKind::portal, .ends = {{{0, 2, 0}, {0, 27, 0}}}});
  MindGame game = game_of(def);
  game.party({0, 29, 0});
  const BodyId orc = game.hunter("man", {0, 0, 0});
  game.party({1, 29, 0});
  game.play(60);
  EXPECT_EQ(game.count(stayed_behind, orc), 1);
  EXPECT_EQ(game.count(gave_up, orc), 1);
  EXPECT_EQ(game.count(home, orc), 1);
}

TEST_P(Sense, AGuardComesBackHoweverOftenItIsKnockedAway) {
  MindGame game = game_of(one_floor(open_rows(20, 3)));
  game.party({0, 2, 1});
  const BodyId guard = game.put("man", {0, 6, 1}, {.leash_m = 30});
  for (int blow = 0; blow < 60; ++blow) {
    game.play(4);
    ASSERT_TRUE(game[guard].in_reach) << blow;
    must(game.world.push(guard, {4, 0}));
  }
}

TEST_P(Sense, AStrandedCompanionComesWhateverGivesItARoute) {
  const std::array<std::function<void(World&, BodyId)>, 3> remedies{
      [](World& world, BodyId bear) {
        must(world.resize(bear, {1, 1}));
      },
      [](World& world, BodyId bear) { must(world.set_kind(bear, "dog")); },
      [](World& world, BodyId) {
        must(world.add_way({.id = "wide",
                            .kind = WayKind::stair,
                            .ends = {{{0, 2, 0}, {1, 1, 0}}},
                            .size = {2, 2}}));
      }};
  for (const auto& remedy : remedies) {
    MindGame game = game_of(tower(2, open_rows(6, 3), {5, 2}));
    game.party({1, 4, 1});
    const BodyId bear = pet(game, "spider", {0, 0, 0});
    game.play(20);
    ASSERT_EQ(game.why(bear).activity, Activity::stranded);
    remedy(game.world, bear);
    game.play(20);
    EXPECT_EQ(game[bear].at.floor, 1);
  }
}

TEST_P(Sense, AHomeBehindALockedDoorOrAClosedWayIsKeptUntilThatOpens) {
  for (const bool by_door : {true, false}) {
    MindGame game = game_of(tower(2, {"....'...."}, {8, 0}));
    const BodyId guard = game.add("stone", {0, 0, 0});
    const auto shut = [&](bool closed) {
      must(by_door ? game.world.set_terrain({0, 4, 0}, closed ? U'±' : U'+')
                   : game.world.set_way_closed(0, closed));
    };
    must(game.world.teleport(guard, {1, 6, 0}));
    shut(true);
    game.play(200);
    EXPECT_EQ(game[guard].home, (Place{0, 0, 0}));
    EXPECT_EQ(game.why(guard).activity, Activity::stranded);
    EXPECT_EQ(game[guard].state, BodyState::idle);
    must(game.world.load(game.world.save()));
    shut(false);
    game.play(20);
    EXPECT_EQ(game[guard].at, (Place{0, 0, 0}));
  }
}

TEST_P(Sense, APatrolThatIsLockedOutTakesUpItsRoundAgain) {
  MindGame game = game_of(one_floor({"....'...."}));
  const BodyId guard = game.put("man", {0, 0, 0}, {}, {.patrol = {{0, 0}, {3, 0}}});
  game.party({0, 8, 0});
  game.play(8);
  must(game.world.remove(game.member()));
  must(game.world.set_terrain({0, 4, 0}, U'±'));
  game.play(100);
  must(game.world.set_terrain({0, 4, 0}, U'\''));
  game.play(10);
  EXPECT_EQ(game.why(guard).activity, Activity::patrolling);
  EXPECT_LE(game[guard].at.x, 3);
}

TEST_P(Sense, SleepOnlySuspendsAnOrder) {
  MindGame game = game_of(one_floor(open_rows(24, 1)));
  game.party({0, 23, 0});
  const BodyId cat = pet(game, "dog", {0, 20, 0});
  must(game.world.order(cat, Goal::at({0, 0, 0})));
  game.play(3);
  must(game.world.set_asleep(cat, true));
  const Place bed = game[cat].at;
  game.play(100);
  EXPECT_EQ(game[cat].at, bed);
  EXPECT_EQ(game.why(cat).activity, Activity::sleeping);
  EXPECT_EQ(game.count(arrived), 0);
  must(game.world.set_asleep(cat, false));
  game.play(20);
  for (const bool asleep : {true, false}) must(game.world.set_asleep(cat, asleep));
  game.play(20);
  EXPECT_EQ(game[cat].at, (Place{0, 0, 0}));
  EXPECT_EQ(game.count(arrived), 1);
}

TEST_P(Sense, ACompanionThatIsLedAwayFromAFightGivesItUpOnce) {
  DungeonDef def = one_floor(open_rows(30, 4));
  def.kinds[8].sight_m = 40;
  MindGame game = game_of(def);
  game.party({0, 21, 0});
  const BodyId dog = pet(game, "dog", {0, 20, 0}, {.heel = 1, .leash_m = 4});
  game.add("stone", {0, 24, 0});
  game.play(4);
  EXPECT_TRUE(game[dog].in_reach);
  for (int x = 20; x >= 0; --x) {
    game.party({0, x, 0});
    game.play(1.2);
  }
  EXPECT_EQ(game.count(noticed, dog), 1);
  EXPECT_EQ(game.count(gave_up, dog), 1);
}

TEST_P(Sense, ACompanionLeavesAloneOneThatIsNoLongerSetOnItsLeader) {
  MindGame game = game_of(one_floor(open_rows(10, 4)));
  game.party({0, 1, 1});
  const BodyId dog = pet(game, "dog", {0, 2, 1});
  const BodyId ram = game.put("man", {0, 7, 1}, {.faction = "sheep"});
  must(game.world.set_quarry(ram, game.member()));
  game.play(6);
  ASSERT_EQ(game[dog].quarry, ram);
  must(game.world.set_quarry(ram, BodyId::none));
  EXPECT_EQ(game[dog].quarry, BodyId::none);
}

TEST_P(Sense, ALargeGuardSeesAllThatTouchesItsFrontHoweverNarrowItsCone) {
  for (int y = 1; y <= 5; ++y) {
    MindGame game = game_of(one_floor(open_rows(10, 8)));
    const BodyId giant = game.put("giant", {0, 3, 2}, {.fov_deg = 20}, {.facing = Point{1, 0}});
    game.party({0, 6, y});
    game.play(1);
    EXPECT_EQ(game.count(noticed, giant), y >= 2 && y <= 4 ? 1 : 0) << y;
  }
}

INSTANTIATE_TEST_SUITE_P(Drivers, Sense, testing::ValuesIn(all_drivers),
                         [](const auto& each) { return std::string(name_of(each.param)); });

TEST(Waiting, CrowdsThatHaveNoRoomHaveNothingDueAndMoveUpWhenThereIsSome) {
  for (const bool companions : {true, false}) {
    MindGame game(one_floor(open_rows(24, 24)));
    game.party({0, 12, 20});
    std::vector<BodyId> crowd;
    for (const Point at : Squares({7, 5}, {10, 8})) {
      crowd.push_back(companions ? game.put("man", on_floor(0, at), {}, {.leader = "party"})
                                 : game.hunter("man", on_floor(0, at)));
    }
    game.wait(120);
    for (const BodyId id : crowd) EXPECT_EQ(state_of(game.world).roster.find(id)->due, never);
    const auto near = [&] { return game.world.bodies_in({{0, 11, 17}, {3, 3}}); };
    const std::size_t count = near().size();
    for (const BodyId id : near()) must(game.world.remove(id));
    game.wait(15);
    EXPECT_EQ(near().size(), count);
  }
}

}  // namespace
}  // namespace denizen
