#include "support/minds.hpp"

namespace denizen {
namespace {

using enum EventType;
using testing::HasSubstr;

TEST(Factions, AMonsterHuntsTheNearestThatItSeesAndKeepsToIt) {
  MindGame game(one_floor(open_rows(12, 5)));
  game.party({0, 0, 2});
  const BodyId sheep = game.put("man", {0, 7, 2}, {.faction = "sheep"});
  const BodyId zombie = game.put("stone", {0, 10, 2}, {.faction = "undead"});
  const BodyId orc = game.put("man", {0, 6, 2}, {.faction = "orcs"});
  game.wait(0.1);
  EXPECT_EQ(game.all(noticed, orc).at(0).other, zombie);
  game.party({0, 5, 2});
  game.watch(5);
  EXPECT_EQ(game[orc].quarry, zombie);
  EXPECT_TRUE(game[orc].in_reach);
  EXPECT_EQ(game.why(sheep).unnoticed, Unnoticed::indifferent);
  must(game.world.kill(zombie));
  game.watch(5);
  EXPECT_EQ(game.all(noticed, orc).at(1).other, game.member());
}

TEST(Factions, ThoseThatArePlacedInViewOrThatADoorRevealsNeedNoPartyToMeet) {
  DungeonDef def = one_floor({".....", "##+##", "....."});
  def.floors[0].monsters = {{.kind = "man", .at = {2, 0}, .traits = {.faction = "orcs"}},
                            {.kind = "man", .at = {2, 2}, .traits = {.faction = "undead"}}};
  MindGame apart(def);
  apart.wait(5);
  EXPECT_EQ(apart.count(noticed), 0);
  must(apart.world.set_terrain({0, 2, 1}, U'.'));
  apart.wait(1);
  EXPECT_EQ(apart.count(noticed), 2);
  def.floors[0].rows[1] = ".....";
  MindGame together(def);
  together.wait(1);
  EXPECT_EQ(together.count(noticed), 2);
}

TEST(Factions, TwoThatHuntEachOtherMeetAtOnceWhateverIsBetweenThem) {
  for (const Movement movement : {Movement::cardinal, Movement::octile, Movement::chebyshev}) {
    for (const Point from : Squares({}, {7, 2})) {
      DungeonDef def =
          one_floor({".......", ".......", "..___..", "..___..", "..___..", ".......", "......."});
      def.movement = movement;
      def.rules.sight_m = 30;
      def.rules.diagonal_reach = movement != Movement::cardinal;
      MindGame game(def);
      const BodyId orc = game.put("man", on_floor(0, from), {.faction = "orcs"});
      game.put("man", {0, 6 - from.x, 6 - from.y}, {.faction = "undead"});
      game.watch(9);
      EXPECT_TRUE(game[orc].in_reach) << from.x << ',' << from.y;
      EXPECT_TRUE(game.is_at_rest());
    }
  }
}

TEST(Factions, AnOrcFollowsAZombieThroughALongDuct) {
  for (const Driver driver : all_drivers) {
    MindGame game(tower(2, open_rows(12, 3), {11, 1}, {.kind = WayKind::duct, .length_m = 20}),
                  driver);
    const BodyId zombie = game.put("rat", {0, 8, 1}, {.faction = "undead"});
    must(game.world.order(zombie, Goal::at({1, 3, 1})));
    const BodyId orc = game.put("rat", {0, 3, 1}, {.faction = "orcs"});
    const BodyId large = game.put("spider", {0, 1, 0}, {.faction = "orcs"});
    game.play(80);
    EXPECT_EQ(game[orc].at.floor, 1) << name_of(driver);
    EXPECT_TRUE(game[orc].in_reach) << name_of(driver);
    EXPECT_EQ(game.count(home, large), 1) << name_of(driver);
  }
}

TEST(Factions, AChangeOfSidesTakesEffectAtOnceAndIsSaved) {
  MindGame game(one_floor(open_rows(9, 3)));
  const BodyId orc = game.put("man", {0, 0, 1}, {.faction = "orcs"});
  const BodyId sheep = game.put("man", {0, 6, 1}, {.faction = "sheep"});
  must(game.world.set_faction({.id = "wolves", .hunts = {{"sheep"}}}));
  must(game.world.set_traits(orc, {.faction = "wolves"}));
  EXPECT_EQ(game[orc].quarry, sheep);
  MindGame loaded(one_floor(open_rows(9, 3)));
  must(loaded.world.load(game.world.save()));
  EXPECT_EQ(loaded[orc].faction, "wolves");
  must(loaded.world.set_faction({.id = "wolves", .hunts = std::vector<std::string>{}}));
  EXPECT_EQ(loaded[orc].quarry, BodyId::none);
}

TEST(Factions, ASaveOutlivesAFactionThatAnUpdateDrops) {
  MindGame game(one_floor(open_rows(9, 3)));
  const BodyId orc = game.put("man", {0, 0, 1}, {.faction = "orcs"});
  Game updated(one_floor(open_rows(9, 3)));
  must(updated.world.load(game.world.save()));
  EXPECT_EQ(updated[orc].faction, "orcs");
}

TEST(Factions, WhatMakesNoSenseIsRefusedAndChangesNothing) {
  MindGame game(one_floor(open_rows(9, 3)));
  const BodyId one = game.put("man", {0, 0, 0}, {}, {.id = "one"});
  const BodyId two = game.put("man", {0, 1, 0}, {}, {.id = "two", .leader = "one"});
  World& world = game.world;
  const std::uint64_t hash = world.hash();
  const auto cause = [](const auto& result) { return result ? "" : result.error().message; };
  EXPECT_THAT(cause(world.set_traits(one, {.faction = "orks"})),
              HasSubstr(R"(did you mean "orcs")"));
  EXPECT_THAT(cause(world.set_traits(one, {.keep_range = {{4, 2}}})),
              HasSubstr("is above its most"));
  EXPECT_THAT(cause(world.set_traits(one, {.fov_deg = std::nan("")})), HasSubstr("fov_deg"));
  EXPECT_THAT(cause(world.set_faction({.id = "a", .flees = {"b"}})), HasSubstr("unknown faction"));
  EXPECT_THAT(cause(world.set_leader(one, two)), HasSubstr("ring"));
  EXPECT_THAT(cause(world.set_leader(one, one)), HasSubstr("ring"));
  EXPECT_THAT(cause(world.add_monster(0, {.kind = "man", .at = {5, 0}, .leader = "nobody"})),
              HasSubstr("unknown leader"));
  EXPECT_THAT(
      cause(world.add_monster(0, {.id = "me", .kind = "man", .at = {5, 0}, .leader = "me"})),
      HasSubstr("ring"));
  EXPECT_THAT(cause(world.set_patrol(one, std::array{Point{9, 0}})), HasSubstr("outside"));
  EXPECT_THAT(cause(world.set_lights(0, std::array{Light{.radius_m = -1}})), HasSubstr("radius_m"));
  EXPECT_THAT(cause(world.set_pack_weights(std::array{0.0, 0.0})), HasSubstr("above 0"));
  EXPECT_THAT(cause(world.flee(one)), HasSubstr("nobody"));
  EXPECT_EQ(world.hash(), hash);
}

}  // namespace
}  // namespace denizen
