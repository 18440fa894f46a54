#include <cmath>
#include <functional>

#include "support/game.hpp"

namespace denizen {
namespace {

TEST(ChangingWorld, AMonsterOfANewKindOnANewFloorFollowsByANewWay) {
  Game game(one_floor(open_rows(5, 3)));
  must(game.world.add_kind({.id = "imp"}));
  const int pit = must(game.world.add_floor(
      {.id = "pit", .rows = open_rows(9, 3), .monsters = {{.kind = "imp", .at = {8, 1}}}}));
  const int rope = must(game.world.add_way({.id = "rope", .ends = {{{0, 1, 1}, {pit, 1, 1}}}}));
  const BodyId imp = game.world.pick({pit, 8, 1});
  game.party({pit, 1, 1});
  game.wait(1);
  game.party({0, 4, 1});
  game.watch(12);
  ASSERT_EQ(game.count(EventType::climb_end, imp), 1);
  EXPECT_EQ(game.all(EventType::climb_end)[0].way, rope);
  EXPECT_EQ(game.distance_to_party(imp), 1);
}

TEST(ChangingWorld, DiggingLetsAHunterThroughAndNothingIsBuiltUnderIt) {
  Game game(one_floor({"..|.."}));
  game.party({0, 4, 0});
  const BodyId man = game.hunter("man", {0, 0, 0});
  game.wait(5);
  EXPECT_EQ(game[man].at.x, 1);
  EXPECT_EQ(game.world.set_terrain({0, 1, 0}, U'#').error().code, ErrorCode::no_fit);
  must(game.world.set_terrain({0, 2, 0}, U'.'));
  game.wait(3);
  EXPECT_EQ(game[man].at.x, 3);
}

TEST(ChangingWorld, AFloorWithAFaultIsRefusedWhole) {
  Game game(one_floor({".."}));
  game.add("rat", {0, 0, 0});
  const std::string taken(game.world.bodies()[0].name);
  const std::uint64_t before = game.world.hash();
  const MonsterDef sound{.kind = "rat"};
  for (const MonsterDef& faulty : {sound,
                                   {.kind = "yeti", .at = {1, 0}},
                                   {.kind = "spider", .at = {1, 0}},
                                   {.id = taken, .kind = "rat", .at = {1, 0}}})
    EXPECT_FALSE(game.world.add_floor({.id = "pit", .rows = {"..."}, .monsters = {sound, faulty}}))
        << faulty.kind;
  EXPECT_FALSE(game.world.add_floor({.id = "main", .rows = {"."}}));
  EXPECT_FALSE(game.world.add_floor({.id = "pit", .rows = {"?"}}));
  EXPECT_FALSE(game.world.add_floor({.id = "pit", .rows = {"."}, .pool = {{"yeti"}}}));
  EXPECT_EQ(game.world.hash(), before);
  EXPECT_EQ(game.world.floor_count(), 1);
}

class BadArguments : public testing::Test {
 protected:
  BadArguments() {
    game.party({0, 5, 5});
    must(game.world.set_driver(man, Driver::host));
    before = world.hash();
  }
  void TearDown() override { EXPECT_EQ(world.hash(), before); }

  Game game{tower(2, open_rows(8, 8), {1, 1})};
  World& world = game.world;
  BodyId man = game.add("man", {0, 2, 2});
  std::uint64_t before = 0;
};

TEST_F(BadArguments, AStaleIdIsNotFound) {
  const BodyId gone = game.add("rat", {1, 0, 0});
  must(world.remove(gone));
  before = world.hash();
  const Goal goal = Goal::at({0, 3, 3});
  for (const BodyId id : {gone, BodyId::none, BodyId{UINT32_MAX}}) {
    for (const Error& error : {world.body(id).error(),
                               world.explain(id).error(),
                               world.steering(id).error(),
                               world.move(id, goal).error(),
                               world.reachable(id, 3).error(),
                               world.report_position(id, 0, {}).error(),
                               world.teleport(id, {}).error(),
                               world.push(id, {1, 0}).error(),
                               world.resize(id, {}).error(),
                               world.turn(id).error(),
                               world.set_kind(id, "rat").error(),
                               world.set_driver(id, Driver::turn).error(),
                               world.set_handle(id, 1).error(),
                               world.alert(id).error(),
                               world.set_quarry(id, man).error(),
                               world.set_home(id, {}).error(),
                               world.order(id, goal).error(),
                               world.order_climb(id, 0).error(),
                               world.clear_order(id).error(),
                               world.stun(id, {}).error(),
                               world.set_held(id, true).error(),
                               world.set_pace(id, 1).error(),
                               world.kill(id).error(),
                               world.loot(id).error(),
                               world.remove(id).error(),
                               world.set_seen(id, {}).error(),
                               world.clear_seen(id).error()}) {
      EXPECT_EQ(error.code, ErrorCode::not_found) << error.message;
    }
    EXPECT_FALSE(world.fits(id, {}));
    EXPECT_TRUE(world.trail(id).empty());
  }
}

TEST_F(BadArguments, APlaceOffTheMapIsRefused) {
  for (const int far : {INT32_MIN, -1, 8, INT32_MAX}) {
    for (const Place place :
         {Place{far, 0, 0}, Place{0, far, 0}, Place{0, 0, far}, Place{0, far, far}}) {
      const Area area{place, {2, 2}};
      EXPECT_FALSE(world.set_party(place));
      EXPECT_FALSE(world.add_party_member({.at = place}));
      EXPECT_FALSE(world.teleport(man, place));
      EXPECT_FALSE(world.set_home(man, place));
      EXPECT_FALSE(world.set_terrain(place, U'.'));
      EXPECT_FALSE(world.make_noise(place, 5));
      EXPECT_FALSE(world.add_monster(place.floor, {.kind = "spider", .at = place.point()}));
      EXPECT_FALSE(world.add_furniture(place.floor, {.at = place.point(), .size = {2, 2}}));
      EXPECT_FALSE(world.add_way({.id = "new", .ends = {{place, {1, 0, 0}}}}));
      EXPECT_FALSE(world.fits(man, place));
      EXPECT_FALSE(world.terrain(place).walkable);
      EXPECT_EQ(world.pick(place), BodyId::none);
      EXPECT_TRUE(world.bodies_in(area).empty());
      if (far == -1 || far == 8) continue;
      EXPECT_FALSE(world.visible(area));
      EXPECT_FALSE(world.sees(area, {}));
      EXPECT_FALSE(world.line_of_fire({}, area));
      EXPECT_FALSE(world.move(man, Goal::next_to(area)));
      EXPECT_FALSE(world.order(man, Goal::away(area)));
      EXPECT_FALSE(world.set_forbidden_zones({&area, 1}));
    }
    EXPECT_TRUE(world.bodies_on(far).empty());
    EXPECT_TRUE(world.spawn_points(far).empty());
    EXPECT_FALSE(world.order_climb(man, far));
    EXPECT_FALSE(world.set_way_closed(far, true));
    EXPECT_FALSE(world.set_wandering(far, 1));
  }
  EXPECT_EQ(world.bodies_in({{0, -1000, -1000}, {INT32_MAX, INT32_MAX}}).size(), 2U);
}

TEST_F(BadArguments, ANumberOutOfRangeIsRefused) {
  for (const double number : {std::nan(""), -unlimited, -1e300, -7.0, 1e300, unlimited}) {
    EXPECT_FALSE(world.advance(seconds(number))) << number;
    EXPECT_FALSE(world.rest(number));
    EXPECT_FALSE(world.stun(man, seconds(number)));
    EXPECT_FALSE(world.set_pace(man, number));
    EXPECT_FALSE(world.set_wandering(0, number));
    EXPECT_FALSE(world.report_position(man, 0, {number, 1, 0}));
    EXPECT_FALSE(world.set_rules({.give_up_s = number}));
    EXPECT_FALSE(world.add_kind({.id = "new", .speed_mps = number}));
    EXPECT_FALSE(world.add_party_member({.speed_mps = number}));
    EXPECT_FALSE(
        world.add_way({.id = "new", .ends = {{{0, 0, 0}, {1, 0, 0}}}, .length_m = number}));
    if (number > 0) continue;
    EXPECT_FALSE(world.move(man, Goal::at({}), number));
    EXPECT_FALSE(world.reachable(man, number));
    EXPECT_FALSE(world.visible({}, number));
    EXPECT_FALSE(world.make_noise({}, number));
  }
  for (const GameTime time : {GameTime::min(), GameTime::max()}) EXPECT_FALSE(world.advance(time));
  for (const int side : {INT32_MIN, 0, 9, INT32_MAX}) {
    EXPECT_FALSE(world.resize(man, {side, 1}));
    EXPECT_FALSE(world.add_party_member({.size = {1, side}}));
    EXPECT_FALSE(world.add_furniture(1, {.size = {side, side}}));
  }
  EXPECT_FALSE(world.push(man, {INT32_MIN, INT32_MAX}));
  EXPECT_FALSE(world.move(man, Goal::within({}, INT32_MIN)));
  EXPECT_FALSE(world.move(man, std::span<const Goal>{}));
}

}  // namespace
}  // namespace denizen
