#include "support/game.hpp"

namespace denizen {
namespace {

using enum EventType;

/// The party can step from the corridor into a closed cell at 0,2, out of everyone's sight.
DungeonDef corridor() { return one_floor({std::string(40, '.'), std::string(40, '#'), "."}); }
constexpr Place cell{0, 0, 2};

TEST(Hunt, NoticesWithinSightInclusiveAndWalksUntilItIsNextToTheParty) {
  Game game(corridor());
  const BodyId near = game.add("man", {0, 12, 0});
  const BodyId far = game.add("man", {0, 29, 0});
  game.party({0, 20, 0});
  game.wait(60);
  EXPECT_EQ(game.when(noticed, near), 0);
  EXPECT_EQ(game[near].at, (Place{0, 19, 0}));
  EXPECT_NEAR(to_seconds(game.all(step, near).back().time), 7 * step_s, 1e-4);
  EXPECT_EQ(game.why(near).activity, Activity::engaged);
  EXPECT_EQ(game[far].state, BodyState::idle);
  EXPECT_EQ(game.count(gave_up), 0);
}

TEST(Hunt, GoesToWhereItLastSawThePartyGivesUpAndWalksHome) {
  Game game(corridor());
  const BodyId man = game.add("man", {0, 12, 0});
  game.party({0, 18, 0});
  game.party(cell);
  game.wait(60);
  EXPECT_EQ(game.all(gave_up)[0].at, (Place{0, 18, 0}));
  EXPECT_NEAR(game.when(gave_up), (6 * step_s) + 10, 1e-4);
  EXPECT_NEAR(game.when(home), (12 * step_s) + 10, 1e-4);
  EXPECT_EQ(game[man].state, BodyState::idle);
}

TEST(Hunt, AProvokedMonsterIsToldOnceAndItsTimerWaitsForTheProvocation) {
  Game game(corridor());
  game.party({0, 20, 0});
  game.hunter("man", {0, 0, 0});
  game.party({0, 39, 0});
  game.wait(60);
  EXPECT_EQ(game.all(gave_up)[0].at, (Place{0, 20, 0}));
  EXPECT_EQ(game.when(gave_up), 40);
}

TEST(Hunt, WithProvokedTracksItIsToldAllTheWhile) {
  DungeonDef def = corridor();
  def.rules.provoked_tracks = true;
  Game game(def);
  game.party({0, 20, 0});
  const BodyId man = game.hunter("man", {0, 0, 0});
  game.party({0, 39, 0});
  game.wait(60);
  EXPECT_EQ(game[man].at, (Place{0, 38, 0}));
}

TEST(Hunt, OneThatSeesThePartyThroughBarsNeverGivesUp) {
  Game game(one_floor({"....|..."}));
  const BodyId man = game.add("man", {0, 0, 0});
  game.party({0, 7, 0});
  game.wait(200);
  EXPECT_EQ(game[man].at, (Place{0, 3, 0}));
  EXPECT_EQ(game[man].state, BodyState::hunting);
}

TEST(Hunt, AllWhoCrowdToOneLastKnownPlaceGiveUp) {
  Game game(corridor());
  for (int x = 12; x < 17; ++x) game.add("man", {0, x, 0});
  game.party({0, 20, 0});
  game.party(cell);
  game.watch(60);
  EXPECT_EQ(game.count(gave_up), 5);
  EXPECT_EQ(game.count(home), 5);
}

TEST(Hunt, ALargeHunterStopsEdgeToEdgeWithALargerQuarry) {
  Game game(one_floor(open_rows(14, 9)));
  must(game.world.add_party_member({.at = {0, 10, 3}, .size = {3, 3}}));
  const BodyId spider = game.hunter("spider", {0, 0, 4});
  game.wait(20);
  EXPECT_EQ(game[spider].at, (Place{0, 8, 4}));
}

TEST(Hunt, OpensDoorsIfItCanAndThenOthersSeeAndPass) {
  Game game(one_floor({".....+....", ".....#...."}));
  game.party({0, 8, 0});
  const BodyId dog = game.hunter("dog", {0, 2, 1});
  game.wait(5);
  EXPECT_EQ(game[dog].at.x, 4);
  game.hunter("man", {0, 0, 0});
  game.watch(15);
  EXPECT_EQ(game.world.terrain({0, 5, 0}).name, "open_door");
  EXPECT_EQ(game.count(door_opened), 1);
  EXPECT_EQ(game.distance_to_party(dog), 1);
}

TEST(Hunt, ARouteBlockedInMidChaseIsPlannedAgain) {
  for (const bool by_furniture : {false, true}) {
    Game game(one_floor({"............", ".##########.", "............"}));
    game.party({0, 11, 0});
    const BodyId man = game.hunter("man", {0, 0, 0});
    game.wait(2);
    if (by_furniture) must(game.world.add_furniture(0, {.at = {8, 0}}));
    if (!by_furniture) must(game.world.set_terrain({0, 8, 0}, U'±'));
    game.watch(20);
    EXPECT_EQ(game[man].at, (Place{0, 11, 1}));
  }
}

TEST(Hunt, PackMatesAlertOneAnotherUnlessTheRuleIsOff) {
  for (const bool alerts : {true, false}) {
    DungeonDef def = corridor();
    def.rules.pack_alerts = alerts;
    Game game(def);
    game.add("man", {0, 30, 0}, "gang");
    const BodyId mate = game.add("man", {0, 2, 0}, "gang");
    const BodyId stranger = game.add("man", {0, 0, 0});
    game.party({0, 35, 0});
    EXPECT_EQ(game[mate].state == BodyState::hunting, alerts);
    EXPECT_EQ(game[stranger].state, BodyState::idle);
  }
}

TEST(Hunt, EachMonsterHuntsTheMemberThatItSees) {
  Game game(tower(2, open_rows(30, 1), {0, 0}));
  const BodyId upper = must(game.world.add_party_member({.at = {0, 10, 0}}));
  const BodyId lower = must(game.world.add_party_member({.at = {1, 10, 0}}));
  const BodyId one = game.add("man", {0, 15, 0});
  const BodyId other = game.add("man", {1, 15, 0});
  EXPECT_EQ(game[one].quarry, upper);
  EXPECT_EQ(game[other].quarry, lower);
  must(game.world.kill(upper));
  game.wait(60);
  EXPECT_EQ(game.count(home, one), 1);
  EXPECT_EQ(game.world.party(), std::vector{lower});
}

TEST(Hunt, TheHostsOwnSightReplacesTheLibrarys) {
  Game game(one_floor({"...#...."}));
  game.party({0, 4, 0});
  const BodyId member = game.world.party()[0];
  must(game.world.set_seen(member, std::vector<Point>{{1, 0}}));
  const BodyId behind_wall = game.add("man", {0, 1, 0});
  const BodyId in_the_open = game.add("man", {0, 7, 0});
  EXPECT_EQ(game[behind_wall].state, BodyState::hunting);
  EXPECT_EQ(game[in_the_open].state, BodyState::idle);
  must(game.world.clear_seen(member));
  EXPECT_EQ(game[in_the_open].state, BodyState::hunting);
}

TEST(Noise, TravelsAlongOpenFloorAndADoorMufflesIt) {
  Game game(one_floor({"..+..........", "############.", "............."}));
  const BodyId along = game.add("stone", {0, 10, 0});
  game.add("stone", {0, 5, 2});
  const BodyId behind_door = game.add("stone", {0, 0, 0});
  EXPECT_EQ(must(game.world.make_noise({0, 5, 0}, 10)), std::vector{along});
  EXPECT_EQ(must(game.world.make_noise({0, 5, 0}, 20)), (std::vector{along, behind_door}));
  game.wait(5);
  EXPECT_EQ(game[along].at, (Place{0, 5, 0}));
  game.wait(60);
  EXPECT_EQ(game.count(home), 2);
}

TEST(Noise, DrawsThoseThatFitFromTheFloorBelow) {
  Game game(tower(2, open_rows(8, 4), {0, 0}));
  const BodyId rat = game.add("rat", {1, 3, 0});
  const BodyId spider = game.add("spider", {1, 2, 2});
  game.party({0, 4, 0});
  EXPECT_EQ(must(game.world.make_noise({0, 4, 0}, 24)).size(), 2U);
  game.watch(15);
  EXPECT_EQ(game[rat].at.floor, 0);
  EXPECT_EQ(game.distance_to_party(rat), 1);
  EXPECT_EQ(game.count(noticed, spider), 0);
}

TEST(Order, ReplacesTheMindAndCrossesFloorsUntilItIsCleared) {
  Game game(tower(3, open_rows(6, 3), {0, 0}));
  game.party({1, 5, 2});
  const BodyId man = game.add("man", {0, 4, 1});
  must(game.world.order(man, Goal::at({2, 5, 1})));
  game.wait(30);
  EXPECT_EQ(game[man].at, (Place{2, 5, 1}));
  EXPECT_EQ(game.count(noticed), 0);
  ASSERT_EQ(game.count(arrived), 1);
  EXPECT_EQ(game.all(arrived)[0].status, PathStatus::reached);
  must(game.world.clear_order(man));
  game.wait(15);
  EXPECT_EQ(game.count(noticed, man), 1);
}

TEST(Horde, HundredsOfTrackersSharingFieldsAllCloseIn) {
  DungeonDef def = one_floor(open_rows(120, 30));
  def.rules.provoked_tracks = true;
  def.rules.provoked_s = 1000;
  Game game(def, {});
  game.party({0, 100, 15});
  std::vector<BodyId> horde;
  for (const Point at : Squares({}, {20, 15}))
    horde.push_back(game.hunter("man", {0, 2 * at.x, 2 * at.y}));
  for (int x = 100; x > 80; --x) {
    game.party({0, x, 15});
    game.wait(1);
  }
  game.wait(120);
  EXPECT_EQ(misplacement(game.world), "");
  const auto within = [&](int steps) {
    return std::count_if(horde.begin(), horde.end(),
                         [&](BodyId id) { return game.distance_to_party(id) <= steps; });
  };
  EXPECT_EQ(within(1), 8);
  EXPECT_EQ(within(30), 300);
}

TEST(Horde, ThoseAlertedTogetherSetOffOverThePlanWait) {
  Game game(one_floor(open_rows(120, 60)));
  game.party({0, 119, 30});
  std::vector<BodyId> horde;
  for (const Point at : Squares({}, {20, 20}))
    horde.push_back(game.hunter("man", {0, 3 * at.x, 3 * at.y}));
  const auto walking = [&] {
    return std::count_if(horde.begin(), horde.end(),
                         [&](BodyId id) { return game[id].pose == Pose::walk; });
  };
  game.wait(0.001);
  EXPECT_LT(walking(), 10);
  game.wait(0.3);
  EXPECT_GT(walking(), 100);
  EXPECT_LT(walking(), 250);
  game.wait(game.world.rules().plan_wait_s + step_s);
  for (const BodyId id : horde) EXPECT_NE(game[id].at, game[id].home);
}

}  // namespace
}  // namespace denizen
