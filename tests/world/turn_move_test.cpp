#include "support/game.hpp"

namespace denizen {
namespace {

TEST(TurnMove, FollowsTheRouteAsFarAsTheRangeAllowsInNoTimeAndLeavesHome) {
  Game game(one_floor({"...~......"}));
  const BodyId man = game.add("man", {0, 0, 0});
  const Move move = must(game.world.move(man, Goal::at({0, 9, 0}), 6));
  EXPECT_EQ(move.path.status, PathStatus::out_of_range);
  EXPECT_EQ(move.path.cost, 6);
  EXPECT_EQ(game[man].at, (Place{0, 5, 0}));
  EXPECT_EQ(game[man].home, (Place{0, 0, 0}));
  EXPECT_EQ(game.world.pick({0, 0, 0}), BodyId::none);
  EXPECT_EQ(game.now(), 0);
}

TEST(TurnMove, APreviewGivesTheSameRouteAndChangesNothing) {
  Game game(one_floor({"...+....", "...+....", "...#...."}));
  const BodyId spider = game.add("spider", {0, 0, 1});
  const std::uint64_t before = game.world.hash();
  const Move preview = must(game.world.preview(spider, Goal::at({0, 6, 1})));
  must(game.world.reachable(spider, 8));
  EXPECT_EQ(game.world.hash(), before);
  EXPECT_EQ(must(game.world.move(spider, Goal::at({0, 6, 1}))).path.places, preview.path.places);
  EXPECT_EQ(game.world.terrain({0, 3, 0}).name, "open_door");
  EXPECT_EQ(game.world.terrain({0, 3, 1}).name, "open_door");
}

TEST(TurnMove, WithOneLeafOfADoubleDoorTakenOnlyTheSmallPassAndTheLargeAreToldByWhom) {
  Game game(one_floor({"...'...", "...'...", "...#..."}));
  const BodyId sentry = game.add("stone", {0, 3, 1});
  const BodyId spider = game.add("spider", {0, 0, 0});
  const BodyId rat = game.add("rat", {0, 0, 2});
  EXPECT_EQ(must(game.world.move(rat, Goal::at({0, 6, 2}))).path.status, PathStatus::reached);
  const Move move = must(game.world.move(spider, Goal::at({0, 5, 0})));
  EXPECT_EQ(move.path.status, PathStatus::partial);
  EXPECT_EQ(move.blocker, sentry);
  must(game.world.kill(sentry));
  EXPECT_EQ(must(game.world.move(spider, Goal::at({0, 5, 0}))).path.status, PathStatus::reached);
}

TEST(TurnMove, ReachablePlacesAreJustThoseThatAMoveReaches) {
  Game game(one_floor({"........", "..~~....", "...#....", "........", "........"}));
  game.add("stone", {0, 5, 3});
  const BodyId spider = game.add("spider", {0, 0, 0});
  std::map<Point, double> listed;
  for (const Reachable& place : must(game.world.reachable(spider, 6)))
    listed[place.at] = place.cost;
  for (const Point at : Squares({}, {8, 5})) {
    const Path path = must(game.world.preview(spider, Goal::at(on_floor(0, at)), 6)).path;
    ASSERT_EQ(listed.contains(at), path.status == PathStatus::reached);
    if (listed.contains(at)) {
      EXPECT_EQ(listed[at], path.cost);
    }
  }
}

TEST(TurnMove, FleesAsFarAsTheRangeAllowsOrGoesToTheNearestOfSeveral) {
  Game game(one_floor(open_rows(20, 1)));
  const BodyId man = game.add("stone", {0, 8, 0});
  must(game.world.move(man, Goal::away({{0, 6, 0}}), 5));
  EXPECT_EQ(game[man].at, (Place{0, 13, 0}));
  const std::vector goals{Goal::next_to({{0, 2, 0}}), Goal::next_to({{0, 19, 0}})};
  EXPECT_EQ(must(game.world.move(man, goals)).path.goal, 1);
  EXPECT_EQ(game[man].at, (Place{0, 18, 0}));
}

TEST(Picking, EverySquareNamesItsBodyTheLivingFirstAndAnAreaNamesItOnce) {
  Game game(one_floor(open_rows(8, 8)));
  const BodyId corpse = game.add("giant", {0, 1, 1});
  must(game.world.kill(corpse));
  const BodyId spider = game.add("spider", {0, 2, 2});
  const BodyId table = must(game.world.add_furniture(0, {.at = {5, 5}, .size = {3, 1}}));
  game.party({0, 3, 3});
  for (const Point at : Squares({2, 2}, {2, 2}))
    EXPECT_EQ(game.world.pick(on_floor(0, at)), spider);
  EXPECT_EQ(game.world.pick({0, 1, 3}), corpse);
  EXPECT_EQ(game.world.pick({0, 7, 5}), table);
  EXPECT_EQ(game.world.bodies_in({{0, -5, -5}, {99, 99}}),
            (std::vector{spider, table, game.world.party()[0], corpse}));
  EXPECT_EQ(game[spider].position, (Position{6, 6, 0}));
}

TEST(Furniture, BlocksMovementSightBothOrNeitherAndCanBePushedAndRemoved) {
  for (const int flags : {0, 1, 2, 3}) {
    Game game(one_floor(open_rows(9, 2)));
    const bool solid = (flags & 1) != 0;
    const bool opaque = (flags & 2) != 0;
    const BodyId piece = must(game.world.add_furniture(
        0, {.at = {3, 0}, .size = {1, 2}, .blocks_movement = solid, .blocks_sight = opaque}));
    const BodyId man = game.add("stone", {0, 0, 0});
    const auto passes = [&](int x) {
      return must(game.world.preview(man, Goal::at({0, x, 0}))).path.status == PathStatus::reached;
    };
    EXPECT_EQ(passes(5), !solid);
    EXPECT_EQ(game.world.sees({{0, 0, 0}}, {{0, 5, 0}}), !opaque);
    must(game.world.push(piece, {4, 0}));
    EXPECT_TRUE(passes(5));
    EXPECT_EQ(passes(8), !solid);
    must(game.world.remove(piece));
    EXPECT_TRUE(passes(8));
  }
}

TEST(Reshaping, SpawningTeleportingGrowingOrTurningWhereItDoesNotFitChangesNothing) {
  Game game(one_floor({"....#", ".#...", "....."}));
  const BodyId snake = game.add("snake", {0, 1, 0});
  game.add("stone", {0, 3, 2});
  World& world = game.world;
  const std::uint64_t before = world.hash();
  EXPECT_EQ(world.add_monster(0, {.kind = "spider", .at = {2, 1}}).error().code, ErrorCode::no_fit);
  EXPECT_EQ(world.add_furniture(0, {.at = {2, 0}}).error().code, ErrorCode::no_fit);
  for (const Result<>& result : {world.teleport(snake, {0, 3, 0}), world.teleport(snake, {0, 2, 2}),
                                 world.teleport(snake, {0, 4, 1}), world.resize(snake, {2, 2}),
                                 world.turn(snake), world.set_kind(snake, "giant"),
                                 world.set_party({0, 1, 1}), world.set_terrain({0, 2, 0}, U'#')}) {
    EXPECT_EQ(result.error().code, ErrorCode::no_fit);
  }
  EXPECT_EQ(world.hash(), before);
  must(world.teleport(snake, {0, 2, 0}));
  must(world.turn(snake));
  EXPECT_EQ(world.pick({0, 2, 1}), snake);
  EXPECT_EQ(world.pick({0, 3, 0}), BodyId::none);
  must(world.set_kind(snake, "spider"));
  EXPECT_EQ(world.pick({0, 3, 1}), snake);
}

TEST(Reshaping, APushStopsAtWhatIsInTheWay) {
  Game game(one_floor({"..+......."}));
  const BodyId man = game.add("stone", {0, 4, 0});
  const BodyId other = game.add("stone", {0, 8, 0});
  EXPECT_EQ(must(game.world.push(man, {100, 0})).blocker, other);
  EXPECT_EQ(game[man].at.x, 7);
  EXPECT_EQ(must(game.world.push(man, {-100, 0})).path.status, PathStatus::partial);
  EXPECT_EQ(game[man].at.x, 3);
}

}  // namespace
}  // namespace denizen
