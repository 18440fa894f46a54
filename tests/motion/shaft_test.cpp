#include <functional>

#include "support/game.hpp"

namespace denizen {
namespace {

using enum EventType;

/// Two men in a ladder of 12 m from floor 1 up to floor 0, the first about half way.
struct Shaft : Game {
  Shaft() : Game(tower(2, open_rows(7, 7), {2, 2}, {.length_m = 12})) {
    party({1, 2, 2});
    first = hunter("man", {1, 3, 2});
    second = hunter("man", {1, 4, 2});
    party({0, 6, 6});
    wait(5.6);
  }
  double metres(BodyId id) const { return (*this)[id].climb.value_or(Climb{}).progress * 12; }

  BodyId first{};
  BodyId second{};
};

TEST(Shaft, WithTheLandingAndAllRoundItFullAFollowerWaits) {
  Shaft game;
  std::vector<BodyId> stones;
  for (const Point at : Squares({1, 1}, {3, 3}))
    stones.push_back(game.add("stone", on_floor(0, at)));
  game.watch(30);
  EXPECT_EQ(game.world.bodies().size(), 12U);
  EXPECT_TRUE(game[game.first].climb.value_or(Climb{}).waiting);
  EXPECT_NEAR(game.metres(game.second), 12 - 1.8, 1e-6);
  must(game.world.kill(stones.back()));
  game.watch(10);
  ASSERT_EQ(game.count(climb_end), 2);
  EXPECT_EQ(game.all(climb_end)[0].at, (Place{0, 3, 3}));
}

TEST(Shaft, NobodyComesOutThroughAWall) {
  DungeonDef def = tower(2, open_rows(4, 4), {1, 1});
  def.floors[0].rows = {".#..", "#.#.", ".#..", "...."};
  Game game(def);
  game.party({1, 1, 1});
  const BodyId rat = game.hunter("rat", {1, 2, 1});
  game.party({0, 1, 1});
  game.wait(20);
  EXPECT_EQ(game[rat].state, BodyState::climbing);
}

TEST(Shaft, IdlersThatFillALandingForGoodAreAskedToMoveInTheEnd) {
  Shaft game;
  for (const Point at : Squares({1, 1}, {3, 3})) game.add("stone", on_floor(0, at));
  EXPECT_TRUE(game.watch_until(200, [&] { return game.count(climb_end) == 2; }));
}

TEST(Shaft, AStunnedOrHeldMonsterDoesNotFollow) {
  Game game(tower(2, open_rows(7, 7), {2, 2}));
  game.party({1, 2, 3});
  const BodyId stunned = game.hunter("man", {1, 2, 2});
  const BodyId held = game.hunter("man", {1, 3, 2});
  must(game.world.stun(stunned, seconds(16)));
  must(game.world.set_held(held, true));
  game.party({0, 6, 6});
  game.wait(16);
  EXPECT_EQ(game.count(step), 0);
  must(game.world.set_held(held, false));
  game.wait(60);
  EXPECT_EQ(game.count(climb_start), 0);
  EXPECT_EQ(game.count(home), 2);
}

TEST(Shaft, AStunnedClimberHangsWithThoseBehindItAndThenGoesOn) {
  Shaft game;
  const double height = game.metres(game.first);
  must(game.world.stun(game.first, seconds(10)));
  game.wait(10);
  EXPECT_NEAR(game.metres(game.first), height, 1e-5);
  EXPECT_NEAR(game.metres(game.second), height - 1.8, 1e-5);
  game.wait(20);
  EXPECT_NEAR(game.when(climb_end, game.first), step_s + 20, 1e-4);
  EXPECT_EQ(game.count(climb_end), 2);
}

TEST(Shaft, AClimberThatIsPushedKilledOrRemovedFreesTheShaft) {
  const std::vector<std::function<void(Shaft&)>> fates{
      [](Shaft& game) {
        must(game.world.push(game.first, {1, 0}));
        EXPECT_EQ(game[game.first].at, (Place{1, 2, 2}));
        EXPECT_EQ(game[game.first].state, BodyState::hunting);
      },
      [](Shaft& game) {
        must(game.world.kill(game.first));
        EXPECT_EQ(game.world.pick({1, 2, 2}), game.first);
      },
      [](Shaft& game) { must(game.world.remove(game.first)); },
      [](Shaft& game) {
        must(game.world.teleport(game.first, {0, 0, 6}));
      }};
  for (const auto& fate : fates) {
    Shaft game;
    must(game.world.set_held(game.first, true));
    game.wait(3);
    fate(game);
    game.watch(12);
    EXPECT_EQ(game[game.second].at.floor, 0);
  }
}

TEST(Shaft, ClosingAWayOrWallingItsEndInMidClimbStrandsNobody) {
  for (const bool wall : {false, true}) {
    Shaft game;
    const BodyId third = game.hunter("man", {1, 6, 6});
    must(wall ? game.world.set_terrain({0, 2, 2}, U'#') : game.world.set_way_closed(0, true));
    game.watch(15);
    EXPECT_EQ(game.count(climb_end), 2);
    EXPECT_EQ(game[game.first].at.floor, wall ? 1 : 0);
    EXPECT_EQ(game.why(third).refusal, wall ? Refusal::no_landing : Refusal::closed);
  }
}

TEST(Shaft, TwoQueuesThatFillEachOthersLandingBothGetThrough) {
  Game game(tower(2, {"............"}, {0, 0}));
  std::vector<BodyId> all;
  for (const int floor : {0, 1}) {
    for (int x = 0; x < 6; ++x) {
      all.push_back(game.add("stone", {floor, x, 0}));
      must(game.world.set_home(all.back(), {1 - floor, 11 - x, 0}));
    }
  }
  EXPECT_TRUE(game.watch_until(200, [&] { return game.count(home) == 12; }));
}

}  // namespace
}  // namespace denizen
