// What an update does to a game in progress, where no call makes quite the same change.
#include "support/files.hpp"
#include "support/minds.hpp"
#include "world/state.hpp"

namespace denizen {
namespace {

using testing::ElementsAre;

/// Under a plain load and under an adapting one.
class AnyLoad : public testing::TestWithParam<bool> {
 protected:
  Game updated(const Game& old) {
    Game game(def);
    said.clear();
    if (!GetParam()) {
      must(game.world.load(old.world.save(), LoadMode::exact));
      return game;
    }
    for (const Change& change : must(game.world.load_adapting(old.world.save(), LoadMode::exact)))
      said.push_back(change.text);
    return game;
  }
  void expect_said(const std::vector<std::string>& lines) const {
    EXPECT_EQ(said, GetParam() ? lines : std::vector<std::string>{});
  }
  static Body named(const Game& game, const std::string& name) {
    return game[game.world.find_body(name)];
  }

  DungeonDef def = with_sides(tower(2, open_rows(9, 3), {0, 0}));
  std::vector<MonsterDef>& monsters = def.floors[0].monsters;
  std::vector<std::string> said;
};
INSTANTIATE_TEST_SUITE_P(Update, AnyLoad, testing::Bool());

TEST_P(AnyLoad, AMonsterWhosePlaceMovesWalksThereEvenOnAnotherFloor) {
  monsters = {{.id = "guard", .kind = "man", .at = {5, 1}}};
  const Game old(def);
  def.floors[1].monsters = std::exchange(monsters, {});
  Game game = updated(old);
  expect_said({R"("guard" has a new home at 5,1 on floor "floor1")"});
  game.watch(15);
  EXPECT_EQ(named(game, "guard").at, (Place{1, 5, 1}));
}

TEST_P(AnyLoad, APatrolMovesToAnotherFloorWithItsMonster) {
  monsters = {{.id = "guard", .kind = "man", .at = {5, 1}, .patrol = {{8, 1}, {5, 1}}}};
  Game old(def);
  old.wait(1);
  def.floors[1].monsters = std::exchange(monsters, {});
  Game game = updated(old);
  EXPECT_TRUE(game.watch_until(30, [&] { return named(game, "guard").at == Place{1, 8, 1}; }));
}

TEST_P(AnyLoad, AMonsterWithNoIdIsFoundByItsPlaceThoughItsNumberChanges) {
  monsters = {{.kind = "man", .at = {5, 1}}, {.kind = "man", .at = {7, 1}}};
  const Game old(def);
  monsters[0].traits.faction = "orcs";
  monsters.insert(monsters.begin(), {.kind = "man", .at = {2, 2}, .traits = {.faction = "deer"}});
  const Game second = updated(old);
  EXPECT_EQ(second[second.world.pick({0, 5, 1})].faction, "orcs");
  EXPECT_EQ(second[second.world.pick({0, 7, 1})].faction, "monsters");
  monsters[2].traits.faction = "sheep";
  const Game third = updated(second);
  EXPECT_EQ(third[third.world.pick({0, 5, 1})].faction, "orcs");
  EXPECT_EQ(third[third.world.pick({0, 7, 1})].faction, "sheep");
}

TEST_P(AnyLoad, AMonsterThatPlayAddedIsNotTheOneOfItsNameThatAnUpdatePlaces) {
  Game old(def);
  must(old.world.add_monster(0, {.id = "guard", .kind = "man", .at = {5, 1}}));
  monsters = {{.id = "guard", .kind = "rat", .at = {2, 1}, .asleep = true}};
  EXPECT_EQ(updated(updated(old)).world.hash(), old.world.hash());
}

TEST_P(AnyLoad, AMonsterOfANewFloorFollowsLaterUpdates) {
  const Game old(def);
  def.floors.push_back({.id = "new", .rows = {"..."}, .monsters = {{.kind = "man"}}});
  const Game second = updated(old);
  def.floors[2].monsters[0].asleep = true;
  EXPECT_TRUE(updated(second).world.bodies().at(0).asleep);
}

TEST_P(AnyLoad, WhatPlayChangedByNoCallStays) {
  monsters = {{.id = "ogre", .kind = "man", .at = {5, 1}, .asleep = true}};
  Game game(def);
  must(game.world.make_noise({0, 5, 2}, 10));
  for (const bool asleep : {true, false, true}) {
    monsters[0].asleep = asleep;
    game = updated(game);
    EXPECT_FALSE(named(game, "ogre").asleep);
  }
}

TEST_P(AnyLoad, LeadersChangeRolesAndADeadOneLeadsNobody) {
  monsters = {{.id = "a", .kind = "man", .at = {1, 1}},
              {.id = "b", .kind = "man", .at = {2, 1}, .leader = "a"},
              {.id = "c", .kind = "man", .at = {3, 1}},
              {.id = "d", .kind = "man", .at = {4, 1}}};
  Game old(def);
  must(old.world.kill(named(old, "d").id));
  monsters[0].leader = "b";
  monsters[1].leader = "";
  monsters[2].leader = "d";
  const Game game = updated(old);
  EXPECT_EQ(named(game, "a").leader, named(game, "b").id);
  EXPECT_EQ(named(game, "b").leader, BodyId::none);
  EXPECT_EQ(named(game, "c").leader, BodyId::none);
}

TEST_P(AnyLoad, AMonsterOfALargerKindMovesToWhereItFits) {
  monsters = {{.id = "guard", .kind = "stone", .at = {5, 1}}};
  Game old(def);
  old.add("stone", {0, 6, 2});
  monsters[0].kind = "boulder";
  Game game = updated(old);
  EXPECT_EQ(game.world.kinds()[named(game, "guard").kind].id, "boulder");
  EXPECT_EQ(named(game, "guard").size, (Size{2, 2}));
  game.watch(3);
}

TEST_P(AnyLoad, AMonsterChangesPack) {
  monsters = {{.id = "a", .kind = "man", .at = {1, 1}, .pack = "old"},
              {.id = "b", .kind = "man", .at = {2, 1}}};
  const Game old(def);
  monsters[0].pack = monsters[1].pack = "new";
  const Game game = updated(updated(old));
  ASSERT_EQ(game.world.packs().size(), 1U);
  EXPECT_EQ(game.world.packs()[0].name, "new");
  EXPECT_THAT(game.world.packs()[0].members, ElementsAre(named(game, "a").id, named(game, "b").id));
}

TEST_P(AnyLoad, FurnitureIsAsItIsDrawnAndThoseUnderItMakeWay) {
  def.floors[0].furniture = {{.id = "rug", .at = {2, 1}, .blocks_movement = false},
                             {.id = "crate", .at = {8, 2}}};
  Game old(def);
  old.party({0, 2, 1});
  must(old.world.add_monster(0, {.id = "cat", .kind = "stone", .at = {6, 1}}));
  def.floors[0].furniture = {{.id = "rug", .at = {2, 1}, .blocks_sight = true},
                             {.id = "crate", .at = {6, 1}}};
  Game game = updated(old);
  EXPECT_EQ(named(game, "crate").at, (Place{0, 6, 1}));
  EXPECT_NE(named(game, "party").at, (Place{0, 2, 1}));
  EXPECT_FALSE(game.world.sees({{0, 1, 1}}, {{0, 3, 1}}));
  EXPECT_TRUE(game.world.fits(named(game, "cat").id, {0, 8, 2}));
  EXPECT_EQ(said.size(), GetParam() ? 3U : 0U);
  game.watch(3);
}

TEST_P(AnyLoad, AHuntEndsWhenItsKindChangesSides) {
  monsters = {{.id = "guard", .kind = "man", .at = {8, 1}}};
  Game old(def);
  old.party({0, 2, 1});
  ASSERT_EQ(named(old, "guard").state, BodyState::hunting);
  def.kinds[1].traits.faction = "sheep";
  EXPECT_EQ(named(updated(old), "guard").quarry, BodyId::none);
}

TEST_P(AnyLoad, NobodyNoticesByAValueThatTheSameUpdateChanges) {
  def.kinds[1].traits.dark_sight_m = 0;
  monsters = {{.id = "guard", .kind = "man", .at = {8, 1}, .traits = {.faction = "sheep"}}};
  def.floors[0].dark = true;
  Game old(def);
  old.party({0, 2, 1});
  def.floors[0].dark = false;
  monsters[0].traits = {.faction = "deer"};
  def.factions[3].hunts = {"party"};
  Game game = updated(old);
  game.wait(0);
  EXPECT_EQ(game.count(EventType::noticed), 0);
  EXPECT_EQ(game.count(EventType::fleeing), 1);
}

TEST_P(AnyLoad, TerrainAndEdgesComeFromTheDungeonUnlessPlaySetThem) {
  for (const Driver driver : all_drivers) {
    def.floors[0] = {.id = "floor0", .rows = {"...\".."}, .edges = {{{1, 0}, Side::east, U'"'}}};
    monsters = {{.id = "guard", .kind = "man", .at = {5, 0}}};
    Game old(def, {.driver = driver});
    old.party({0, 1, 0});
    must(old.world.set_terrain({0, 2, 0}, U'.'));
    must(old.world.set_edge(0, {{0, 0}, Side::east, U'.'}));
    old.wait(1);
    ASSERT_EQ(named(old, "guard").state, BodyState::idle);
    def.floors[0].rows = {"..~..."};
    def.floors[0].edges = {{{0, 0}, Side::east, U'+'}};
    const Game game = updated(old);
    EXPECT_EQ(game.world.terrain({0, 2, 0}).glyph, U'.');
    EXPECT_FALSE(game.world.edge({0, 0, 0}, Side::east));
    EXPECT_EQ(named(game, "guard").state, BodyState::hunting) << "as after the calls";
  }
}

TEST(Update, APackOnAQuietFloorStaysWhereItHasGotTo) {
  DungeonDef def =
      one_floor({"*" + std::string(18, '.') + '+' + std::string(19, '.') + "*", "###."});
  def.rules.quiet_floors = true;
  def.rules.pack_wait_s = 1;
  const std::vector<std::function<void(DungeonDef&)>> updates{
      [](DungeonDef& next) { next.floors[0].rows[0] += '#'; },
      [](DungeonDef& next) { next.kinds[0].speed_mps = 9; },
      [](DungeonDef& next) { next.rules.speed_mps = 9; },
      [](DungeonDef& next) {
        next.floors[0].furniture = {{.id = "urn", .at = {3, 1}}};
      }};
  int on_legs = 0;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Game old(def, {.seed = seed});
    for (int pack = 0; pack < 3; ++pack) {
      old.wait(0.7 * static_cast<double>(seed));
      old.world.spawn_pack(0, std::vector<std::string>{"rat", "rat"});
    }
    on_legs += static_cast<int>(!state_of(old.world).pack_floors[0].legs.empty());
    for (const auto& update : updates) {
      DungeonDef next = def;
      update(next);
      Game game(next);
      must(game.world.load_adapting(old.world.save()));
      for (const Body& body : old.world.bodies()) EXPECT_EQ(game[body.id].at, body.at) << seed;
      const Body first = game.world.bodies().front();
      EXPECT_TRUE(game.watch_until(9, [&] { return game[first.id].at != first.at; })) << seed;
    }
  }
  EXPECT_GT(on_legs, 10);
}

}  // namespace
}  // namespace denizen
