// A rule that is changed in play takes effect at once, for what is under way too.
#include "support/game.hpp"

namespace denizen {
namespace {

/// Through a save, which must know all that the change needs.
void change_rule(Game& game, std::string_view name, double value) {
  must(game.world.load(game.world.save(), LoadMode::exact));
  Rules rules = game.world.rules();
  must(set_rule(rules, name, value));
  must(game.world.set_rules(rules));
}

/// A blind hunter that has been told of a party which it cannot get to.
struct Baffled : Game {
  Baffled() : Game(one_floor({".#."})) {
    party({0, 2, 0});
    id = hunter("stone", {0, 0, 0});
    wait(4);
  }
  BodyId id{};
};

DungeonDef wandered_hall() {
  DungeonDef def = one_floor(open_rows(40, 24));
  def.entrance = Place{};
  return def;
}

PackId bring_a_rat(Game& game) {
  return must(game.world.spawn_pack(0, std::vector<std::string>{"rat"}));
}

TEST(RuleChange, ProvokedAndGiveUpTimesCountFromWhenTheyBegan) {
  for (const auto& [rule, value, gives_up] : {std::tuple{"provoked_s", 8.0, 18.0},
                                              {"provoked_s", 1.0, 14.0},
                                              {"provoked_s", 50.0, 60.0},
                                              {"give_up_s", 2.0, 32.0}}) {
    Baffled game;
    change_rule(game, rule, value);
    game.wait(100);
    EXPECT_NEAR(game.when(EventType::gave_up), gives_up, 0.01) << rule << ' ' << value;
  }
}

TEST(RuleChange, APackThatIsWaitingWaitsForTheNewTime) {
  for (const double wait_s : {15.0, 200.0}) {
    Game game(wandered_hall());
    const PackId pack = bring_a_rat(game);
    must(game.world.advance(seconds(300), std::array{EventType::pack_arrived}));
    game.wait(10);
    change_rule(game, "pack_wait_s", wait_s);
    game.wait(wait_s - 10.1);
    EXPECT_TRUE(game.world.pack(pack)->route.empty());
    game.wait(0.2);
    EXPECT_FALSE(game.world.pack(pack)->route.empty());
  }
}

TEST(RuleChange, TheHourAndTheClearingOfTheDeadFollowTheNewLengths) {
  Game game(wandered_hall());
  must(game.world.kill(game.world.pack(bring_a_rat(game))->members[0]));
  game.wait(10);
  change_rule(game, "hour_s", 20);
  change_rule(game, "clear_after_hours", 2);
  game.wait(50);
  EXPECT_EQ(game.world.hours(), 3);
  EXPECT_EQ(game.when(EventType::pack_cleared), 40);
}

TEST(RuleChange, SpawnPointsAreLaidAgainAndALoadLaysThemByTheSavesRules) {
  Game game(wandered_hall());
  bring_a_rat(game);
  const std::vector<Point> usual = game.world.spawn_points(0);
  const std::vector<std::uint8_t> before = game.world.save();
  ASSERT_EQ(usual.size(), 4U);
  change_rule(game, "max_spawn_points", 2);
  bring_a_rat(game);
  EXPECT_EQ(game.world.spawn_points(0).size(), 2U);
  const std::vector<std::uint8_t> after = game.world.save();
  must(game.world.load(before));
  bring_a_rat(game);
  EXPECT_EQ(game.world.spawn_points(0), usual);
  must(game.world.load(after));
  EXPECT_EQ(game.world.spawn_points(0).size(), 2U);
}

TEST(RuleChange, ClimbersGoOnAtTheNewSpeedBeTheyMonstersOrTheParty) {
  for (const bool monster : {true, false}) {
    Game game(tower(2, open_rows(3, 1), {0, 0}, {.length_m = 4.8}));
    const BodyId who = monster ? game.add("stone", {0, 0, 0})
                               : must(game.world.add_party_member({.driver = Driver::library}));
    must(game.world.order_climb(who, 0));
    game.wait(2);
    change_rule(game, "ladder_mps", 2.4);
    EXPECT_NEAR(game[who].climb.value().progress, 0.5, 1e-6);
    game.wait(5);
    EXPECT_NEAR(game.when(EventType::arrived), 3, 1e-5);
  }
}

TEST(RuleChange, SightPaceAndTheTrailsLengthChangeAtOnce) {
  Game game(tower(2, open_rows(30, 1), {0, 0}));
  const BodyId man = game.add("man", {0, 29, 0});
  for (const int floor : {0, 1, 0}) game.party({floor, 0, 0});
  game.wait(1);
  change_rule(game, "trail_length", 1);
  EXPECT_EQ(game.world.trail(game.world.party()[0]).size(), 1U);
  change_rule(game, "speed_mps", 20);
  change_rule(game, "sight_m", 80);
  game.wait(1.05);
  EXPECT_EQ(game.when(EventType::noticed), 1);
  EXPECT_EQ(game[man].at.x, 19);
}

}  // namespace
}  // namespace denizen
