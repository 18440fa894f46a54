// A save meets a later edition of its dungeon.
#include "core/area.hpp"
#include "support/files.hpp"
#include "support/game.hpp"

namespace denizen {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// The game that a player goes on with after an update, and what the load said.
struct Patched : Game {
  Patched(const DungeonDef& def, const Game& old, LoadMode mode = LoadMode::exact)
      : Game(def), changes(must(world.load_adapting(old.world.save(), mode))) {}

  std::vector<std::string> said() const {
    std::vector<std::string> lines;
    lines.reserve(changes.size());
    for (const Change& change : changes) lines.push_back(change.text);
    return lines;
  }
  Body named(const std::string& name) const { return (*this)[world.find_body(name)]; }
  bool has(const std::string& name) const { return world.find_body(name) != BodyId::none; }

  std::vector<Change> changes;
};

DungeonDef keep() {
  DungeonDef def = tower(2, open_rows(7, 3), {0, 1}, {.length_m = 4.8});
  def.floors[1].monsters = {{.id = "guard", .kind = "stone", .at = {5, 1}}};
  return def;
}

Game with_a_climber(BodyId& climber) {
  Game game(keep());
  game.party({1, 1, 0});
  climber = game.hunter("man", {1, 0, 1});
  game.party({0, 6, 2});
  game.wait(3.5);
  return game;
}

TEST(Adapt, WithNothingToChangeItIsAPlainLoad) {
  BodyId climber{};
  const Game old = with_a_climber(climber);
  const Patched game(keep(), old);
  EXPECT_THAT(game.said(), IsEmpty());
  EXPECT_EQ(game.world.hash(), old.world.hash());
}

/// Adds squares of rock on the west and north sides of a floor, or on the others.
void grow(DungeonDef& def, int index, Point by, bool renumbers) {
  FloorDef& floor = def.floors[index];
  for (std::string& row : floor.rows) row.insert(renumbers ? 0 : row.size(), by.x, '#');
  floor.rows.insert(renumbers ? floor.rows.begin() : floor.rows.end(), by.y, "#");
  if (!renumbers) return;
  floor.origin = floor.origin - by;
  for (MonsterDef& monster : floor.monsters) monster.at = monster.at + by;
  for (Way& way : def.ways) {
    for (Place& end : way.ends) {
      if (end.floor == index) end = on_floor(index, end.point() + by);
    }
  }
}

TEST(Adapt, AFloorThatGrowsWestAndNorthTakesTheGameAlong) {
  constexpr Point by{70, 3};
  BodyId climber{};
  Game old = with_a_climber(climber);
  const BodyId walker = must(old.world.add_monster(1, {.kind = "man", .at = {3, 2}}));
  must(old.world.set_patrol(walker, std::array{Point{3, 2}, Point{3, 0}}));
  const BodyId solid = must(old.world.add_monster(1, {.kind = "man", .at = {6, 2}}));
  must(old.world.set_driver(solid, Driver::host));
  must(old.world.report_position(solid, 1, {13.25, 5.25}));
  must(old.world.set_terrain({1, 4, 0}, U'~'));
  must(old.world.set_edge(1, {.at = {6, 0}, .side = Side::west}));
  must(old.world.patch_layer("fire", 1, std::array{Patch{.at = {2, 2}}}));
  must(old.world.set_dark(1, true));
  must(old.world.set_lit(1, std::array{Point{6, 0}}));
  must(old.world.set_lights(1, std::array{Light{.at = {0, 2}, .radius_m = 1}}));

  DungeonDef west = keep();
  DungeonDef east = keep();
  grow(west, 1, by, true);
  grow(east, 1, by, false);
  Patched game(west, old);
  Patched plain(east, old);
  EXPECT_THAT(game.said(), ElementsAre(R"(floor "floor1" has other walls)"));
  EXPECT_TRUE(game[climber].climb);
  EXPECT_EQ(game[solid].position, (Position{153.25, 11.25, -4}));
  EXPECT_EQ(game.world.terrain({1, 74, 3}).glyph, U'~');
  EXPECT_TRUE(game.world.edge({1, 76, 3}, Side::west));
  EXPECT_EQ(must(game.world.layer("fire", 1)).costs[(5 * 77) + 72], 1);
  EXPECT_TRUE(game.world.lit({1, 76, 3}) && game.world.lit({1, 70, 5}));
  const auto shifted = [&](Place at) { return at.floor == 1 ? on_floor(1, at.point() + by) : at; };
  for (int second = 0; second < 10; ++second) {
    for (const Body& body : plain.world.bodies()) {
      EXPECT_EQ(game[body.id].at, shifted(body.at)) << body.name << " at " << second;
      EXPECT_EQ(game[body.id].home, shifted(body.home)) << body.name << " at " << second;
    }
    game.wait(1);
    plain.wait(1);
  }
  const Patched back(keep(), game);
  for (const Body& body : plain.world.bodies()) EXPECT_EQ(back[body.id].at, body.at) << body.name;
}

TEST(Adapt, WhatWasOnAWestWingThatIsGoneComesInAndSavesAgain) {
  DungeonDef def = keep();
  grow(def, 1, {3, 0}, true);
  def.floors[1].rows[1] = "..........";
  Game old(def);
  const BodyId lodger = must(old.world.add_monster(1, {.kind = "stone", .at = {0, 1}}));
  must(old.world.set_terrain({1, 1, 1}, U'~'));
  must(old.world.set_lit(1, std::array{Point{1, 1}}));
  const Patched game(keep(), old);
  EXPECT_EQ(game[lodger].at, (Place{1, 0, 1}));
  EXPECT_EQ(game.named("guard").at, (Place{1, 5, 1}));
  EXPECT_THAT(game.said(), Contains(HasSubstr("the edit at -2,1")));
  EXPECT_THAT(Patched(keep(), game).said(), IsEmpty());
}

TEST(Adapt, AFloorAndAWayThatPlayAddedAreFoundByTheirEarlierIds) {
  FloorDef annex{.id = "annex", .rows = open_rows(3, 1)};
  Way hatch{.id = "hatch", .ends = {{{1, 6, 2}, {2, 0, 0}}}};
  Game old(keep());
  must(old.world.add_floor(annex));
  must(old.world.set_way_closed(must(old.world.add_way(hatch)), true));
  old.party({2, 2, 0});
  DungeonDef def = keep();
  annex.was = {std::exchange(annex.id, "wing")};
  hatch.was = {std::exchange(hatch.id, "trapdoor")};
  def.floors.push_back(annex);
  def.ways.push_back(hatch);
  grow(def, 2, {4, 0}, true);
  const Patched game(def, old);
  EXPECT_EQ(game.world.floor_count(), 3);
  EXPECT_EQ(game[game.world.party()[0]].at, (Place{2, 6, 0}));
  ASSERT_EQ(game.world.ways().size(), 2U);
  EXPECT_TRUE(game.world.ways()[1].closed);
}

TEST(Adapt, AMapThatHasOnlyMovedInItsEditorKeepsItsSquares) {
  DungeonDef def = keep();
  def.floors[1].origin = {INT32_MIN, 5};
  const Game old(keep());
  EXPECT_EQ(Patched(def, old).world.hash(), old.world.hash());
}

TEST(Adapt, ABodyInANewWallMovesWithItsHomeAndPrefersNotToBeSealedIn) {
  const Game old(keep());
  DungeonDef def = keep();
  def.floors[1].rows = {"....###", "....##.", "....###"};
  def.floors[1].monsters[0].at = {1, 1};
  const Patched game(def, old);
  EXPECT_THAT(game.said(), ElementsAre(R"(floor "floor1" has other walls)",
                                       R"("guard" moves from 5,1 to 3,1 on floor "floor1")",
                                       R"("guard" has a new home at 3,1 on floor "floor1")"));
  EXPECT_EQ(game.named("guard").at, (Place{1, 3, 1}));
  EXPECT_EQ(game.changes[1].who, game.named("guard").id);
  EXPECT_EQ(game.changes[1].from, (Place{1, 5, 1}));
}

TEST(Adapt, OnAFloorThatShrinksEditsStayUnlessTheyAreOffTheMap) {
  Game old(keep());
  old.party({1, 6, 2});
  must(old.world.set_terrain({1, 1, 0}, U'~'));
  must(old.world.set_terrain({1, 6, 0}, U'#'));
  DungeonDef def = keep();
  def.floors[1].rows = open_rows(4, 2);
  def.floors[1].monsters.clear();
  const Patched game(def, old);
  EXPECT_EQ(game.world.terrain({1, 1, 0}).glyph, U'~');
  EXPECT_EQ(game.world.terrain({1, 3, 0}).glyph, U'.');
  EXPECT_THAT(game.said(), Contains(HasSubstr("the edit at 6,0")));
  EXPECT_EQ(game.named("party").at, (Place{1, 3, 1}));
  EXPECT_EQ(game.named("guard").at, (Place{1, 3, 0}));
}

TEST(Adapt, APatrolKeepsToAFloorThatShrinks) {
  Game old(keep());
  const BodyId guard = old.world.find_body("guard");
  must(old.world.set_patrol(guard, std::array{Point{1, 0}, Point{6, 2}}));
  DungeonDef def = keep();
  def.floors[1].rows = open_rows(6, 2);
  const Patched game(def, old);
  EXPECT_THAT(must(game.world.patrol(guard)), ElementsAre(Point{1, 0}, Point{5, 1}));
}

TEST(Adapt, ANewPitDropsNobody) {
  const Game old(keep());
  DungeonDef def = keep();
  def.floors[1].monsters[0].at = {1, 1};
  def.ways.push_back({.id = "pit", .kind = WayKind::pit, .ends = {Place{1, 5, 1}, Place{0, 5, 1}}});
  Patched game(def, old);
  game.wait(5);
  EXPECT_THAT(game.said(), Contains(R"("guard" moves from 5,1 to 5,0 on floor "floor1")"));
  EXPECT_EQ(game.named("guard").at, (Place{1, 5, 0}));
}

TEST(Adapt, AReportedPositionStaysOnlyWhileItIsOnItsPlace) {
  Game old(keep());
  old.party({0, 5, 1});
  must(old.world.report_position(old.world.party()[0], 0, {11.5, 3}));
  DungeonDef def = keep();
  def.rules.sight_m = 10;
  EXPECT_EQ(Patched(def, old).named("party").position.x, 11.5);
  def.square_m = 1;
  EXPECT_EQ(Patched(def, old).named("party").position.x, 5.5);
}

TEST(Adapt, FurnitureThatIsDrawnInAWallStaysThere) {
  DungeonDef def = keep();
  def.floors[0].rows[0] = "...#...";
  def.floors[0].furniture = {{.id = "torch", .at = {3, 0}}, {.id = "chest", .at = {6, 0}}};
  const Game old(def);
  def.floors[0].rows[0] = "...#..#";
  def.floors[0].furniture[1].at = {4, 2};
  const Patched game(def, old);
  EXPECT_EQ(game.named("torch").at, (Place{0, 3, 0}));
  EXPECT_EQ(game.named("chest").at, (Place{0, 5, 0}));
}

TEST(Adapt, AClimberOfAWayThatMovesOrGoesIsPutAtTheEndThatItLeft) {
  BodyId climber{};
  const Game old = with_a_climber(climber);
  ASSERT_GT(old[climber].climb.value().progress, 0.5);
  for (const LoadMode mode : {LoadMode::ordinary, LoadMode::exact}) {
    for (const bool removed : {false, true}) {
      DungeonDef def = keep();
      def.ways[0].ends[0].x = 3;
      if (removed) def.ways.clear();
      Patched game(def, old, mode);
      EXPECT_EQ(game.changes[0].type, removed ? ChangeType::way_removed : ChangeType::way_moved);
      EXPECT_THAT(game.changes.at(1).text, HasSubstr("stops climbing"));
      EXPECT_EQ(game[climber].at, (Place{1, 0, 1}));
      EXPECT_FALSE(game[climber].climb);
      game.watch(60);
      EXPECT_EQ(game[climber].state, BodyState::idle);
    }
  }
}

TEST(Adapt, NewlyPlacedBodiesComeInAndWhatPlayEndedDoesNot) {
  DungeonDef def = keep();
  def.floors[0].monsters = {{.id = "slain", .kind = "stone", .at = {2, 0}},
                            {.id = "banished", .kind = "stone", .at = {3, 0}},
                            {.kind = "stone", .at = {4, 0}}};
  Game old(def);
  old.party({0, 5, 2});
  must(old.world.kill(old.world.find_body("slain")));
  must(old.world.remove(old.world.find_body("banished")));
  def.floors[0].monsters.push_back({.id = "boss", .kind = "stone", .at = {6, 0}, .pack = "court"});
  def.floors[0].monsters.push_back({.kind = "stone", .at = {5, 0}});
  def.floors[0].furniture = {{.id = "throne", .at = {5, 2}}};

  Game plain(def);
  must(plain.world.load(old.world.save()));
  EXPECT_EQ(plain.world.bodies().size(), old.world.bodies().size());
  for (const Game* from : {&old, &plain}) {
    Patched game(def, *from);
    EXPECT_EQ(game.world.bodies().size(), old.world.bodies().size() + 2);
    EXPECT_EQ(game.named("boss").at, (Place{0, 6, 0}));
    EXPECT_EQ(game.world.pack(game.named("boss").pack)->name, "court");
    EXPECT_EQ(game.named("throne").at, (Place{0, 5, 2}));
    EXPECT_EQ(game.named("party").at, (Place{0, 5, 1}));
    EXPECT_EQ(game.named("slain").state, BodyState::dead);
    EXPECT_FALSE(game.has("banished"));
    must(game.world.remove(game.named("boss").id));
    EXPECT_THAT(Patched(def, game).said(), IsEmpty());
  }
}

TEST(Adapt, WasFindsWhatIsRenamedEvenIfItsOldIdIsUsedAgain) {
  BodyId climber{};
  const Game old = with_a_climber(climber);
  DungeonDef def = keep();
  def.floors[1].id = "floor2";
  def.floors[1].was = {"floor1"};
  def.floors[0].id = "floor1";
  def.floors[0].was = {"attic", "floor0"};
  def.floors.push_back({.id = "floor0", .rows = {".."}});
  def.ways[0].id = "rope";
  def.ways[0].was = {"way0"};
  def.kinds[2].was = {"man"};
  def.kinds.erase(def.kinds.begin() + 1);
  Patched game(def, old);
  EXPECT_THAT(game.said(),
              ElementsAre(R"(kind "ghoul" was "man")", R"(floor "floor1" was "floor0")",
                          R"(floor "floor2" was "floor1")", R"(way "rope" was "way0")",
                          R"(floor "floor0" is new)"));
  EXPECT_EQ(game.changes[0].was, "man");
  EXPECT_EQ(game.world.kinds()[game[climber].kind].id, "ghoul");
  EXPECT_TRUE(game[climber].climb);
  EXPECT_THAT(Patched(def, game).said(), IsEmpty()) << "a save of this edition is not renamed";
}

TEST(Adapt, TheBodiesOfAFloorOrKindThatIsGoneAreRemovedAndListed) {
  Game old(keep());
  old.party({0, 6, 2});
  const BodyId rat = old.add("rat", {0, 2, 0});
  const BodyId courier = old.add("stone", {0, 3, 0});
  must(old.world.set_home(courier, {1, 3, 0}));
  must(old.world.order(courier, Goal::at({1, 4, 0})));
  DungeonDef def = keep();
  def.floors.pop_back();
  def.ways.clear();
  def.kinds.erase(def.kinds.begin());
  Patched game(def, old, LoadMode::ordinary);
  EXPECT_FALSE(game.world.body(rat));
  EXPECT_FALSE(game.has("guard"));
  EXPECT_THAT(game.said(), Contains(R"("guard" is removed: its floor "floor1" is gone)"));
  EXPECT_THAT(game.said(), Contains(HasSubstr(R"(its kind "rat" is gone)")));
  EXPECT_EQ(game[courier].home, (Place{0, 3, 0}));
  game.wait(1);
  ASSERT_EQ(game.count(EventType::arrived, courier), 1);
  EXPECT_EQ(game.all(EventType::arrived)[0].status, PathStatus::partial);
}

TEST(Adapt, ItIsRefusedAndChangesNothingIfThePartyHasNowhereToBe) {
  Game old(keep());
  old.party({1, 6, 2});
  DungeonDef def = keep();
  def.floors[1] = {.id = "floor1", .rows = {"#", "#"}};
  Game solid(def);
  const std::uint64_t before = solid.world.hash();
  EXPECT_THAT(message_of(solid.world.load_adapting(old.world.save())),
              HasSubstr(R"(no room for "party" on floor "floor1")"));
  EXPECT_EQ(solid.world.hash(), before);
  def.floors[1].id = "cave";
  const auto refused = Game(def).world.load_adapting(old.world.save());
  EXPECT_EQ(refused.error().code, ErrorCode::mismatch);
  EXPECT_THAT(message_of(refused), HasSubstr(R"(the party is on floor "floor1", which is gone)"));
}

TEST(Adapt, WhatWasAddedInPlayFollowsRenamedKindsAndLosesWaysToNowhere) {
  Game old(keep());
  const int pit = must(old.world.add_floor({.id = "pit",
                                            .rows = open_rows(4, 2),
                                            .pool = {{"rat", "bat"}},
                                            .monsters = {{.id = "imp", .kind = "rat"}}}));
  must(old.world.add_way({.id = "rope", .ends = {{{1, 4, 1}, {pit, 3, 1}}}}));
  DungeonDef def = keep();
  def.floors.pop_back();
  def.ways.clear();
  def.kinds[0].id = "mouse";
  def.kinds[0].was = {"rat"};
  std::erase_if(def.kinds, [](const Kind& kind) { return kind.id == "bat"; });
  Patched game(def, old);
  EXPECT_EQ(game.named("imp").at, (Place{1, 0, 0}));
  EXPECT_THAT(game.world.ways(), IsEmpty());
  must(game.world.load(game.world.save()));
}

TEST(Adapt, UnderAnyLoadAFloorThatTheSaveNeverHeardOfHasItsBodies) {
  DungeonDef def = keep();
  def.floors[0].monsters = {{.kind = "rat", .at = {4, 0}}};
  const Game old(def);
  def.floors.insert(def.floors.begin(),
                    {.id = "crypt",
                     .rows = {"....."},
                     .furniture = {{.id = "altar", .at = {3, 0}}},
                     .monsters = {{.kind = "rat"}, {.id = "boss", .kind = "man", .at = {1, 0}}}});
  for (Place& end : def.ways[0].ends) ++end.floor;
  for (const LoadMode mode : {LoadMode::ordinary, LoadMode::exact}) {
    Game game(def);
    must(game.world.load(old.world.save(), mode));
    EXPECT_EQ(game.world.bodies_on(0).size(), 3U);
    EXPECT_EQ(game.world.bodies().size(), 5U);
    must(game.world.remove(game.world.find_body("boss")));
    must(game.world.load(game.world.save(), mode));
    EXPECT_EQ(game.world.bodies_on(0).size(), 2U) << "they come in only once";
    EXPECT_EQ(Patched(def, old, mode).world.bodies_on(0).size(), 3U);
  }
}

}  // namespace
}  // namespace denizen
