// Folders of maps, and Tiled's world files.
#include "import/levels.hpp"

namespace denizen {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using Folders = Importing;
using Worlds = Importing;

Texts open_sided() { return {"#######", "#.....#", ".......", "#.....#", "#######"}; }

Texts floor_ids(const Result<Dungeon>& dungeon) {
  if (!dungeon) return {dungeon.error().message};
  Texts ids;
  for (const FloorDef& floor : dungeon->def().floors) ids.push_back(floor.id);
  return ids;
}

TEST_F(Folders, AFolderIsItsMapsInTheOrderOfTheirNumbers) {
  for (const char* name :
       {"maps/f10.tmx", "maps/F2.tmx", "maps/f1.tmx", "maps/backups/f1.tmx", "maps/.f1.tmx"})
    put(name, room(thing("StairsUp", {1, 1}) + thing("StairsDown", {5, 3})));
  const std::string json_map = R"({"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
                                   "layers": [{"type": "tilelayer", "data": [1]}]})";
  put("maps/f1.json", json_map);
  put("maps/zoo.json", json_map);
  put("maps/tiles.json", R"({"tilewidth": 8, "tiles": []})");
  put("maps/notes.txt", "to do");
  for (const char* folder : {"maps", "maps/"})
    EXPECT_THAT(floor_ids(read_dungeon(folder, options())), ElementsAre("f1", "F2", "f10", "zoo"));
  EXPECT_THAT(ways_of(read_dungeon("maps", options())),
              ElementsAre("stair f1:5,3 = F2:1,1", "stair F2:5,3 = f10:1,1"));
  EXPECT_THAT(notes, AllOf(HasSubstr("f1.tmx and 2 more: walls are taken as"),
                           HasSubstr(R"(zoo.json: no ways join it to "f1")")));
}

TEST_F(Folders, ALinkFindsItsMapAmongNamesakes) {
  put("all/east/main.tmx", room(thing("warp", {1, 1}, {"to=west/main,2,2"}) +
                                thing("warp", {5, 1}, {"to=north/main,2,2"})));
  put("all/west/inn.tmx", room(thing("warp", {1, 1}, {"to=main,4,3"})));
  put("all/west/main.tmx", room(""));
  EXPECT_THAT(ways_of(read_dungeon("all", options())),
              ElementsAre("stair east/main:1,1 > west/main:2,2", "stair inn:1,1 > west/main:4,3"));
}

TEST_F(Folders, TextMapsAreTakenWhereThereAreNoOthers) {
  put("text/1.txt", "..>\n");
  put("text/2.txt", "<..\n");
  put("text/README.txt", "Maps!\n");
  EXPECT_THAT(ways_of(read_dungeon("text", options())), ElementsAre("stair 1:2,0 = 2:0,0"));
  put("art/a.png", "x");
  EXPECT_THAT(message_of(read_dungeon("art", options())), HasSubstr("holds no map"));
}

TEST_F(Worlds, MapsThatTouchAreJoinedUnlessWarpsJoinThem) {
  put("w/maps/west.tmx", room("", open_sided()));
  put("w/maps/east.tmx", room("", open_sided()));
  put("w/a.world", R"({"type": "world", "maps": [{"fileName": "maps/west.tmx", "x": -70, "y": 0},
                                                 {"fileName": "maps/east.tmx", "x": 0, "y": 0}]})");
  EXPECT_THAT(ways_of(read_dungeon("w/a.world", options())),
              ElementsAre("stair west:6,2 = east:0,2"));
  put("d.json",
      R"({"floors": [{"id": "east", "map": "w/a.world"}, {"id": "far", "map": "w/a.world", "level": "west"}]})");
  EXPECT_THAT(ways_of(read_dungeon("d.json", options())), ElementsAre("stair east:0,2 = far:6,2"));
  put("w/maps/west.tmx", room(thing("warp", {5, 1}, {"map=east.tmx", "x=1", "y=1"}), open_sided()));
  EXPECT_THAT(ways_of(read_dungeon("w/a.world", options())),
              ElementsAre("stair west:5,1 > east:1,1"));
  std::filesystem::remove("w/maps/east.tmx");
  EXPECT_THAT(message_of(read_dungeon("w/a.world", options())),
              AllOf(HasSubstr("a.world:2:"), HasSubstr("east.tmx")));
}

TEST_F(Worlds, APatternPlacesMapsByTheirNames) {
  for (const char* name : {"w/m_00_0.tmx", "w/m_01_0.tmx", "w/m_-1_1.tmx", "w/other.tmx"})
    put(name, room("", open_sided()));
  const auto read = [&](const std::string& pattern) {
    put("w/a.world", R"({"patterns": [{"regexp": ")" + pattern +
                         R"(", "multiplierX": 70, "multiplierY": 50}]})");
    return read_dungeon("w/a.world", options());
  };
  const auto dungeon = read(R"(^\\w_0*(-?[0-9]+)_(\\d{1})\\.tmx$)");
  EXPECT_THAT(floor_ids(dungeon), ElementsAre("m_00_0", "m_01_0", "m_-1_1"));
  EXPECT_THAT(ways_of(dungeon), ElementsAre("stair m_00_0:6,2 = m_01_0:0,2"));
  for (const char* pattern : {"(a|b)", "(a", "[a", "(a)*", "a{", "a)"})
    EXPECT_THAT(message_of(read(pattern)), HasSubstr("not understood")) << pattern;
  EXPECT_THAT(message_of(read("m_")), HasSubstr("two groups"));
  EXPECT_THAT(message_of(read("none")), HasSubstr("no map"));
}

TEST_F(Worlds, EachMapNumbersItsOwnObjects) {
  put("a.tmx", room(thing("warp", {1, 1}, {"to:object=2"}, R"(id="1")")));
  put("b.tmx", room(thing("mat", {2, 2}, {}, R"(id="2")")));
  put("a.world", R"({"maps": [{"fileName": "a.tmx"}, {"fileName": "b.tmx"}]})");
  EXPECT_THAT(ways_of(read_dungeon("a.world", options())), IsEmpty());
}

}  // namespace
}  // namespace denizen
