// LDtk, One Page Dungeon and other games' text maps.
#include "import/levels.hpp"

namespace denizen {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

using Ldtk = Importing;
using Watabou = Importing;
using ForeignText = Importing;

std::string ldtk_layers(const std::string& cells, const std::string& entities = "") {
  return R"("layerInstances": [
    {"__identifier": "Things", "__type": "Entities", "__gridSize": 8, "__cWid": 6, "__cHei": 4,
     "entityInstances": [)" +
         entities + R"(]},
    {"__identifier": "Collisions", "__type": "IntGrid", "__gridSize": 16, "__cWid": 3, "__cHei": 2,
     "intGridCsv": [)" +
         cells + "]}]";
}

std::string ldtk_project(const std::string& levels) {
  return R"({"defs": {"layers": [{"identifier": "Collisions", "intGridValues": [
    {"value": 1, "identifier": null}, {"value": 2, "identifier": "water"}]}]},
    "levels": [], "worlds": [{"identifier": "World", "levels": [)" +
         levels + "]}]}";
}

// Swapped axes would fail this too.
TEST_F(Ldtk, LevelsAreFloorsHighestFirstWithTheirEntities) {
  put("levels/Attic.ldtkl",
      "{" + ldtk_layers("0,0,0,0,0,1", R"({"__identifier": "Ladder", "iid": "up", "px": [0, 0]})") +
          "}");
  const std::string project = ldtk_project(
      R"({"identifier": "Hall", "worldDepth": 0, )" + ldtk_layers("1,2,0,0,0,0", R"(
         {"__identifier": "Rat", "__tags": ["enemy"], "px": [24, 32], "__pivot": [0.5, 1], "width": 16, "height": 16},
         {"__identifier": "Ladder", "px": [32, 0], "fieldInstances": [{"__identifier": "To", "__value": {"entityIid": "up"}}]})") +
      R"(}, {"identifier": "Attic", "worldDepth": 1, "layerInstances": null, "externalRelPath": "levels/Attic.ldtkl"})");
  const DungeonDef def = must(parse(project)).def();
  EXPECT_EQ(def.floors.at(0).id, "Attic");
  EXPECT_THAT(def.floors.at(0).rows, ElementsAre("...", "..#"));
  EXPECT_THAT(def.floors.at(1).rows, ElementsAre("#~.", "..."));
  EXPECT_EQ(def.floors.at(1).monsters.at(0).kind, "Rat");
  EXPECT_EQ(def.floors.at(1).monsters.at(0).at, (Point{1, 1}));
  EXPECT_THAT(def.ways.at(0).ends, testing::UnorderedElementsAre(Place{0, 0, 0}, Place{1, 2, 0}));
  EXPECT_THAT(must(parse(project, {"layer:Collisions"})).def().floors[1].rows,
              ElementsAre("##.", "..."));

  std::filesystem::remove("levels/Attic.ldtkl");
  EXPECT_THAT(message_of(parse(project)), HasSubstr("Attic.ldtkl"));
}

TEST_F(Ldtk, LevelsSideBySideAreJoinedWhereBothAreOpen) {
  const std::string size = R"("pxWid": 48, "pxHei": 32, "worldY": 0, )";
  const DungeonDef def =
      must(
          parse(ldtk_project(
              R"({"identifier": "West", "iid": "w", "worldX": 0, "__neighbours": [{"levelIid": "e"}], )" +
              size + ldtk_layers("0,0,1,0,0,0") +
              R"(}, {"identifier": "East", "iid": "e", "worldX": 48, )" + size +
              ldtk_layers("0,0,0,0,0,0") + "}")))
          .def();
  ASSERT_EQ(def.ways.size(), 1U);
  EXPECT_THAT(def.ways[0].ends, ElementsAre(Place{0, 2, 1}, Place{1, 0, 1}));
}

TEST_F(Watabou, RoomsDoorsWaterAndStairsKeepTheirPlaces) {
  const std::string file = R"({"title": "Den", "rects": [
      {"x": -5, "y": -2, "w": 4, "h": 4, "rotunda": true}, {"x": -1, "y": -1, "w": 1, "h": 1},
      {"x": 0, "y": -2, "w": 2, "h": 2}, {"x": 1, "y": 0, "w": 1, "h": 1}, {"x": 2, "y": -2, "w": 1, "h": 1}],
    "doors": [{"x": -1, "y": -1, "type": 5}, {"x": 1, "y": 0, "type": 3}, {"x": 2, "y": -2, "type": 8}],
    "water": [{"x": -4, "y": 0}, {"x": 40, "y": 0}]})";
  EXPECT_THAT(rows(file), ElementsAre("#..##..>", "....+..#", ".~..##<#", "#..#####"));
  EXPECT_EQ(rows(file, {"empty"}, {"locked=bars"})[1], "....|..#");
  const DungeonDef def = must(parse(file)).def();
  EXPECT_EQ(def.name, "Den");
  EXPECT_EQ(def.entrance, (Place{0, 6, 2}));
  EXPECT_EQ(def.floors[0].rooms.size(), 2U);
}

TEST_F(ForeignText, NetHackAndCrawlAreRecognisedByTheirWalls) {
  for (const std::string& saved : saved_variants(" ----\n |.@+##\n |}.|\n ----\n"))
    EXPECT_THAT(rows(saved), ElementsAre(" ####", " #..+..", " #_.#", " ####"));
  EXPECT_THAT(notes, HasSubstr("--legend nethack"));
  EXPECT_THAT(rows("NAME: vault\nMAP\nxxxxx\nx.Wwx\nxx+xx\nENDMAP\n"),
              ElementsAre("#####", "#.~_#", "##+##"));
  EXPECT_THAT(notes, HasSubstr("--legend crawl"));
}

TEST_F(ForeignText, TheUsersLegendGivesTerrainMonstersAndTheEntrance) {
  const DungeonDef def =
      must(parse("XXXX\nS,gX\n", {}, {"X=wall", ",=floor", "g=monster:goblin", "S=entrance"}))
          .def();
  EXPECT_THAT(def.floors[0].rows, ElementsAre("####", "...#"));
  EXPECT_EQ(def.floors[0].monsters.at(0).kind, "goblin");
  EXPECT_EQ(def.entrance, (Place{0, 0, 1}));
  EXPECT_THAT(message_of(parse("XXXX\n..gX\n", {}, {"X=wall"})),
              AllOf(HasSubstr("level:2:3:"), HasSubstr("g=floor")));
}

TEST_F(ForeignText, AGamesLevelScriptIsRefusedByName) {
  const std::vector<std::pair<std::string, std::string>> scripts{
      {"des.map([[\n----\n|..|\n----\n]]);\ndes.monster()\n", "NetHack"},
      {"name:Cell\nrows:2\nD:%%%\nD:%.%\n", "Angband"},
      {"{{\nlocal a\n}}\nNAME: cell\nMAP\nxxxx\nx..x\nENDMAP\n", "Crawl"},
      {"NAME: cell\nSUBST: Q = x\nMAP\nxxxxx\nx.QRx\nENDMAP\n", "Crawl"}};
  for (const auto& [script, game] : scripts) {
    for (const std::string& saved : saved_variants(script))
      EXPECT_THAT(message_of(parse(saved)), HasSubstr(game)) << saved;
  }
  EXPECT_THAT(message_of(parse("xxxxx\nx.QRx\nxQxxx\n")), HasSubstr(R"(unknown glyphs "Q", "R";)"));
}

TEST_F(ForeignText, DrawnStairsJoinFiles) {
  put("a.txt", "..>\n");
  put("b.txt", ".<.\n");
  const std::array<std::filesystem::path, 2> files{"a.txt", "b.txt"};
  EXPECT_THAT(must(read_floors(files, options())).def().ways.at(0).ends,
              ElementsAre(Place{0, 2, 0}, Place{1, 1, 0}));
}

}  // namespace
}  // namespace denizen
