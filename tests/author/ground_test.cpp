// Rooms, spawn points, checks and the generator on ground with edges, costs, portals and pits.
#include <gmock/gmock.h>

#include <denizen/author.hpp>

#include "support/maps.hpp"

namespace denizen {
namespace {

using testing::HasSubstr;

/// Two rooms of 5x5, with a thin wall between them whose middle is `gate`.
DungeonDef parted_rooms(Glyph gate) {
  DungeonDef def{.floors = {{.id = "main", .rows = open_rows(10, 5)}}, .entrance = Place{}};
  for (int y = 0; y < 5; ++y)
    def.floors[0].edges.push_back({{5, y}, Side::west, y == 2 ? gate : U'#'});
  return def;
}

CheckReport report_on(const DungeonDef& def) { return check(must(Dungeon::create(def))); }

TEST(AuthorGround, ThinWallsDivideRooms) {
  const auto rooms = must(find_rooms(must(Dungeon::create(parted_rooms(U'+'))), 0));
  EXPECT_EQ(rooms, (std::vector<Room>{{"room_1", {0, 0}, {5, 5}}, {"room_2", {5, 0}, {5, 5}}}));
}

TEST(AuthorGround, SpawnPointsAreWalkedToRoundEdgesAndKeepClearOfDoorsOnThem) {
  const Dungeon dungeon = must(Dungeon::create(parted_rooms(U'+')));
  EXPECT_EQ(must(walk_from_ways_in(dungeon, 0)).costs[5], 7);
  const auto points = must(find_spawn_points(dungeon, 0)).points;
  EXPECT_FALSE(points.empty());
  for (const Point point : points) EXPECT_GT(point.x, 6);
  EXPECT_TRUE(must(find_spawn_points(must(Dungeon::create(parted_rooms(U'#'))), 0)).points.empty());
}

TEST(AuthorGround, CheckNamesTheEdgeThatStopsABody) {
  DungeonDef def = parted_rooms(U'|');
  const CheckReport barred = report_on(def);
  ASSERT_EQ(barred.reach.size(), 1U);
  EXPECT_EQ(barred.reach[0].at, (Place{0, 5, 2}));
  EXPECT_EQ(barred.reach[0].cause, "blocked by bars on the west side");

  def.ways = {{.id = "gate", .kind = WayKind::portal, .ends = {Place{0, 0, 4}, Place{0, 9, 4}}}};
  EXPECT_TRUE(report_on(def).reach.empty());

  def.kinds = {{.id = "ogre", .size = {2, 2}}};
  def.floors[0].monsters = {{.kind = "ogre", .at = {4, 0}}};
  EXPECT_THAT(report_on(def).problems.at(0).message, HasSubstr("wall on the east side of 4,0"));
}

TEST(AuthorGround, ALockedDoorOnAnEdgeDoesNotMakeAFloorUnreachable) {
  for (const Glyph gate : {U'\u00B1', U'#'}) {
    DungeonDef def = parted_rooms(gate);
    def.floors.push_back({.id = "below", .rows = {".."}});
    def.ways = {{.id = "hole", .kind = WayKind::pit, .ends = {Place{0, 9, 4}, Place{1, 0, 0}}}};
    EXPECT_EQ(report_on(def).problems.size(), gate == U'#' ? 1U : 0U);
  }
}

TEST(AuthorGround, CheckKnowsWhereAKindCanLiveAndWhereItWouldFall) {
  DungeonDef def{
      .kinds = {{.id = "eel", .costs = {{"deep", 1}, {"*", std::nullopt}}}, {.id = "rat"}},
      .legend = {{.glyph = U'W', .name = "deep", .walkable = false}},
      .floors = {{.id = "main",
                  .rows = {"WW...."},
                  .spawn_points = {{{1, 0}}},
                  .monsters = {{.kind = "eel"}}}},
      .ways = {{.id = "hole", .kind = WayKind::pit, .ends = {Place{0, 3, 0}, Place{0, 5, 0}}}}};
  EXPECT_TRUE(report_on(def).problems.empty());
  def.floors[0].monsters = {{.kind = "eel", .at = {2, 0}}, {.kind = "rat", .at = {3, 0}}};
  const auto problems = report_on(def).problems;
  ASSERT_EQ(problems.size(), 2U);
  EXPECT_THAT(problems[0].message, HasSubstr("blocked by floor"));
  EXPECT_THAT(problems[1].message, HasSubstr("would fall into \"hole\""));
}

TEST(AuthorGround, TheGeneratorAddsPortalsPitsAndPoolsWhenAskedAndLeavesNoProblem) {
  int portals = 0;
  int pits = 0;
  int eels = 0;
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    const Size size = seed % 2 == 0 ? Size{72, 40} : Size{10 + static_cast<int>(seed), 12};
    const Dungeon dungeon =
        must(generate({.seed = seed, .size = size, .portals = true, .pits = true, .pools = true}));
    EXPECT_TRUE(check(dungeon).problems.empty()) << seed;
    for (const Way& way : dungeon.def().ways) {
      portals += way.kind == WayKind::portal ? 1 : 0;
      pits += way.kind == WayKind::pit ? 1 : 0;
    }
    for (const MonsterDef& monster : dungeon.def().floors[0].monsters)
      eels += monster.kind == "eel" ? 1 : 0;
  }
  EXPECT_GE(portals, 30);
  EXPECT_GE(pits, 20);
  EXPECT_GE(eels, 12);
}

}  // namespace
}  // namespace denizen
