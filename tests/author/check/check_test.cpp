#include <denizen/author.hpp>

#include "support/maps.hpp"

namespace denizen {
namespace {

using Lines = std::vector<std::string>;

DungeonDef one_floor(std::vector<std::string> rows) {
  return {.kinds = {{.id = "rat"}, {.id = "ogre", .size = {2, 2}}},
          .floors = {{.id = "a", .rows = std::move(rows)}}};
}

DungeonDef two_floors() {
  return {.floors = {{.id = "a", .rows = {"....", "...."}}, {.id = "b", .rows = {"..#.", "..#."}}},
          .ways = {{.id = "down", .ends = {{{0, 3, 0}, {1, 0, 0}}}}},
          .entrance = Place{0, 0, 0}};
}

CheckReport checked(const DungeonDef& def) { return check(must(Dungeon::create(def))); }

Lines problems_of(const DungeonDef& def) {
  Lines lines;
  for (const Problem& problem : checked(def).problems)
    lines.push_back(std::string(name_of(problem.type)) + ": " + problem.message);
  return lines;
}

std::vector<ReachNote> notes_on(const std::string& kind, const DungeonDef& def) {
  std::vector<ReachNote> notes = checked(def).reach;
  std::erase_if(notes, [&](const ReachNote& note) { return note.kind != kind; });
  return notes;
}

TEST(Check, OpenSquaresCountDoorsButNotDuctsAndIgnoreBodies) {
  DungeonDef def = one_floor({"#.+'~\"*=|_ ", "<>"});
  def.floors[0].furniture = {{.at = {1, 0}}};
  EXPECT_EQ(checked(def).floors, (std::vector<FloorSummary>{{"a", {11, 2}, 8}}));
}

TEST(Check, SealedPocketsAreNoProblem) {
  EXPECT_EQ(problems_of(one_floor({"...#...", "...#...", "...#..."})), Lines{});
  EXPECT_EQ(problems_of(two_floors()), Lines{});
}

TEST(Check, FindsBodiesThatDoNotFitOrOverlap) {
  DungeonDef def = one_floor({".#..=..", "......."});
  def.floors[0].furniture = {
      {"bench", {0, 0}, {2, 1}}, {"chest", {5, 1}}, {"rug", {5, 1}, {}, false}};
  def.floors[0].monsters = {{"big", "ogre", {2, 0}},
                            {"under", "rat", {3, 1}},
                            {"tall", "rat", {4, 0}},
                            {"sat", "rat", {5, 1}},
                            {"off", "ogre", {6, 0}}};
  EXPECT_EQ(
      problems_of(def),
      (Lines{
          R"(no_fit: furniture "bench" at a:0,0 does not fit: blocked by wall at 1,0)",
          R"(overlap: monster "under" at a:3,1 overlaps monster "big" at 3,1)",
          R"(no_fit: monster "tall" at a:4,0 does not fit: blocked by duct at 4,0)",
          R"(overlap: monster "sat" at a:5,1 overlaps furniture "chest" at 5,1)",
          R"(no_fit: monster "off" at a:6,0 does not fit: blocked by the edge of the map at 7,0)"}));
  const Problem last = checked(def).problems.back();
  EXPECT_EQ(std::tie(last.body, last.kind), std::make_tuple("off", "ogre"));
  EXPECT_EQ(last.at, (Place{0, 6, 0}));
}

TEST(Check, FindsAnEntranceOrPartOfAMouthInAWall) {
  DungeonDef def = two_floors();
  def.ways[0] = {.id = "down", .ends = {{{0, 0, 0}, {1, 1, 0}}}, .size = {2, 2}};
  def.entrance = Place{1, 2, 1};
  EXPECT_EQ(problems_of(def),
            (Lines{"blocked_entrance: the entrance at b:2,1 is blocked by wall",
                   R"(blocked_way: the mouth of way "down" at b:1,0 is blocked by wall at 2,0)"}));
}

TEST(Check, FindsFloorsThatCannotBeReached) {
  const std::string unreachable =
      R"(unreachable_floor: floor "a" cannot be reached from the entrance: )";
  DungeonDef def = two_floors();
  def.entrance = Place{1, 3, 0};
  EXPECT_EQ(problems_of(def), Lines{unreachable + "blocked by wall at b:2,0"});
  def.entrance = Place{1, 1, 0};
  def.ways[0].one_way = true;
  EXPECT_EQ(problems_of(def),
            Lines{unreachable + "the way runs only in the other direction at b:0,0"});
  def.ways.clear();
  EXPECT_EQ(problems_of(def), Lines{unreachable + "no way leads there"});
  def.entrance.reset();
  EXPECT_EQ(problems_of(def).size(), 1U);
}

TEST(Check, WhatAGameCanOpenCutsOffNoFloor) {
  DungeonDef def = two_floors();
  def.floors[0].rows = {".\u00B1.."};
  def.ways[0].closed = true;
  EXPECT_EQ(problems_of(def), Lines{});
  EXPECT_EQ(notes_on("", def).back(),
            (ReachNote{"", 1, "", "", Place{0, 1, 0}, "blocked by locked_door"}));
}

TEST(Check, FindsMarkedSpawnPointsThatAreBlockedOrWalledIn) {
  DungeonDef def = two_floors();
  def.floors[1].rows = {".*#*"};
  def.floors[1].spawn_points = std::vector<Point>{{2, 0}};
  EXPECT_EQ(problems_of(def),
            (Lines{"blocked_spawn_point: the spawn point at b:2,0 is blocked by wall",
                   "unreachable_spawn_point: the spawn point at b:3,0 cannot be walked to from any "
                   "way in"}));
}

TEST(Check, KeepsTheFirstProblemsAndCountsTheRest) {
  DungeonDef def = one_floor({"."});
  def.floors[0].monsters.resize(10'006, {.kind = "rat"});
  const CheckReport report = checked(def);
  EXPECT_EQ(report.problems.size(), 10'000U);
  EXPECT_EQ(report.problems_left_out, 5);
}

TEST(Reach, NamesTheDoorThatIsTooNarrowForEveryRoomBehindIt) {
  DungeonDef def = one_floor({"...#...#...",  //
                              "...#...+...",  //
                              "...+...+..."});
  def.floors[0].monsters = {{.kind = "ogre"}, {.kind = "rat", .at = {2, 2}}};
  const Place door{0, 3, 2};
  EXPECT_EQ(checked(def).reach,
            (std::vector<ReachNote>{{"ogre", 0, "room_2", "", door, "the door is too narrow"},
                                    {"ogre", 0, "room_3", "", door, "the door is too narrow"}}));
  EXPECT_EQ(problems_of(def), Lines{});
}

TEST(Reach, NamesARoomThatTheFloorsListLeavesOut) {
  DungeonDef def = one_floor({"...#...",  //
                              "...#...",  //
                              "...+..."});
  def.floors[0].rooms = {{"hall", {0, 0}, {3, 3}}};
  EXPECT_EQ(checked(def).reach,
            (std::vector<ReachNote>{
                {"ogre", 0, "unlisted_1", "", Place{0, 3, 2}, "the door is too narrow"}}));
}

TEST(Reach, NamesWhatBlocksOneLeafOfADoubleDoor) {
  DungeonDef def = one_floor({"...#...",  //
                              "...'...",  //
                              "...|..."});
  EXPECT_EQ(checked(def).reach,
            (std::vector<ReachNote>{{"ogre", 0, "room_2", "", Place{0, 3, 2}, "blocked by bars"}}));
}

TEST(Reach, SaysWhyAWayRefusesAKindAndWhichFloorsLieBeyond) {
  DungeonDef def = two_floors();
  def.kinds = {{.id = "ghoul", .height_m = 1.9}, {.id = "rat", .height_m = 0.3}};
  def.ways[0].kind = WayKind::duct;
  const std::string cause = "it is 0.7 m too tall for the way";
  EXPECT_EQ(checked(def).reach,
            (std::vector<ReachNote>{{"ghoul", 0, "", "down", Place{0, 3, 0}, cause},
                                    {"ghoul", 1, "", "", Place{0, 3, 0}, cause}}));
}

TEST(Reach, AWayOutOfReachIsStoppedAtTheGapAndNotAtItsMouth) {
  DungeonDef def = two_floors();
  def.kinds = {{.id = "ogre", .size = {2, 2}}};
  def.floors[0].rows = {".....", "..#.."};
  def.ways[0].size = {2, 2};
  EXPECT_EQ(notes_on("ogre", def).at(0),
            (ReachNote{"ogre", 0, "", "down", Place{0, 2, 0}, "the gap is too narrow"}));
  def.floors[0].rows = open_rows(5, 2);
  EXPECT_TRUE(notes_on("ogre", def).empty());
}

TEST(Reach, APooledKindStartsAtTheSpawnPoints) {
  DungeonDef def = two_floors();
  def.kinds = {{.id = "ogre", .size = {2, 2}}};
  def.floors[1].pool = Lines{"ogre"};
  def.floors[1].spawn_points = std::vector<Point>{{0, 0}};
  EXPECT_EQ(notes_on("ogre", def).back(),
            (ReachNote{"ogre", 0, "", "", Place{1, 0, 0}, "the mouth is only 1x1"}));
}

}  // namespace
}  // namespace denizen
