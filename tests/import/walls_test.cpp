// Walls, thin walls and doors of Tiled's maps.
#include <denizen/pathfinder.hpp>

#include "core/random.hpp"
#include "import/levels.hpp"

namespace denizen {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAre;

using Walls = Importing;

std::string shaped_tile(int id, const std::string& shapes) {
  return "<tile id=\"" + std::to_string(id) + "\"><objectgroup>" + shapes + "</objectgroup></tile>";
}

std::string polyline(const std::string& points) {
  return R"(<object x="0" y="0"><polyline points=")" + points + "\"/></object>";
}

std::string fenced(const std::string& shapes, const std::string& things = "") {
  return tmx({4, 3}, ground({4, 3}) + objects("Collisions", shapes) + objects("Things", things));
}

TEST_F(Walls, ADoorWinsOverTheWallUnderIt) {
  const std::string walls = csv_layer("Walls", csv_of(parted_room()));
  const std::string mark = csv_of({".......", ".......", "...2...", ".......", "......."});
  for (const std::string& map :
       {room(thing("door", {3, 2}), parted_room()),
        room(R"(<object type="Door" x="30" y="20" width="2" height="10"/>)", parted_room()),
        room(R"(<object type="Door" gid="1" x="30" y="30" width="10" height="10"/>)",
             parted_room()),
        tmx({7, 5}, csv_layer("Doors", mark) + walls),
        tmx({7, 5},
            tileset(R"(<tile id="1" class="door"/>)") + walls + csv_layer("Props", mark))}) {
    EXPECT_THAT(rows(map), ElementsAre("#######", "#..#..#", "#..+..#", "#..#..#", "#######"))
        << map;
  }
  const std::string layers = tmx({7, 5}, walls + csv_layer("Doors", mark));
  EXPECT_EQ(rows(layers, {"layer:Walls", "layer:Doors"})[2], "#..#..#");
  EXPECT_EQ(rows(layers, {}, {"Doors=open_door"})[2], "#..'..#");
}

TEST_F(Walls, ClassesAndTerrainsOfTilesMarkWalls) {
  const std::string layer = csv_layer("Tile Layer 1", "1,2,3,2");
  EXPECT_THAT(
      rows(tmx({4, 1}, tileset(R"(<tile id="0" type="Wall"/><tile id="2" type="door"/>)") + layer)),
      ElementsAre("#.+."));
  const Texts painted{
      tmx({4, 1}, tileset(R"(<wangsets><wangset><wangcolor name="Sand"/><wangcolor name="Brick"/>
        <wangtile tileid="0" wangid="0,2,0,1,0,1,0,2"/><wangtile tileid="1" wangid="0,2,0,1,0,1,0,1"/>
        </wangset></wangsets>)") +
                      layer),
      tmx({4, 1},
          tileset(R"(<terraintypes><terrain name="Sand"/><terrain name="Brick"/></terraintypes>
        <tile id="0" terrain="1,1,,0"/><tile id="1" terrain="0,0,0,1"/>)") +
              layer),
      R"({"width": 4, "height": 1, "tilewidth": 8, "tileheight": 8,
          "layers": [{"type": "tilelayer", "name": "Tile Layer 1", "data": [1, 2, 3, 2]}],
          "tilesets": [{"firstgid": 1, "wangsets": [{"colors": [{"name": "Sand"}, {"name": "Brick"}],
            "wangtiles": [{"tileid": 0, "wangid": [2, 0, 1, 0, 2, 0, 0, 0]}]}]}]})"};
  for (const std::string& map : painted) {
    notes.clear();
    EXPECT_THAT(message_of(parse(map)), AllOf(HasSubstr("no wall"), HasSubstr("\"class:Brick\"")));
    notes.clear();
    EXPECT_THAT(rows(map, {"class:brick"}), ElementsAre("#..."));
    EXPECT_THAT(rows(map, {"layer:*=Brick"}), ElementsAre("#..."));
    EXPECT_THAT(rows(map, {}, {"Brick=wall"}), ElementsAre("#..."));
    EXPECT_THAT(notes, Not(HasSubstr("warning")));
  }
}

TEST_F(Walls, ObjectsAndGroupsMaySayThatTheyCollide) {
  const Texts collides{"Collides:bool=true"};
  EXPECT_THAT(
      rows(tmx({4, 1}, ground({4, 1}) + objects("Things", thing("", {1, 0}, collides, "", {2, 1}) +
                                                              thing("monster", {3, 0}, collides)))),
      ElementsAre(".##."));
  EXPECT_THAT(rows(room(thing("wall", {2, 1})))[1], "#.#...#");
  const std::string group = tmx({4, 1}, ground({4, 1}) + "<group>" + properties(collides) +
                                            csv_layer("Rocks", "1,0,0,0") + "<layer>" +
                                            properties({"Collides:bool=false"}) +
                                            R"(<data encoding="csv">0,1,0,0</data></layer>)" +
                                            objects("Logs", thing("", {3, 0})) + "</group>");
  EXPECT_THAT(rows(group, {"property:collides"}), ElementsAre("#..#"));
  EXPECT_THAT(rows(group), ElementsAre("#..#"));
}

TEST_F(Walls, ALargeTileBlocksWhatItsShapesCoverHoweverItIsFlipped) {
  const std::string set =
      tileset(shaped_tile(0, R"(<object x="0" y="10" width="20" height="10"/>)"),
              R"(tilewidth="30" tileheight="20")", 2);
  const auto with = [&](const std::string& tile) {
    return rows(tmx({4, 3}, set + csv_layer("Props", "0,0,0,0,0,0,0,0,0," + tile + ",0,0")));
  };
  EXPECT_THAT(with("2"), ElementsAre("....", "....", ".##."));
  EXPECT_THAT(with("2147483650"), ElementsAre("....", "....", "..##"));
  EXPECT_THAT(with("1073741826"), ElementsAre("....", ".##.", "...."));
  EXPECT_THAT(with("536870914"), ElementsAre("..#.", "..#.", "...."));
  EXPECT_THAT(
      rows(tmx({4, 3}, set + ground({4, 3}) +
                           objects("Props", R"(<object gid="2" x="0" y="20" width="30" height="20"/>
                                                   <object gid="2" type="enemy" x="10" y="30" width="30" height="20"/>)"))),
      ElementsAre("....", "##..", "...."));
}

TEST_F(Walls, LinesAndThinBoxesAreThinWallsOnTheNearestEdges) {
  for (const std::string& shape :
       {polyline("20,0 20,30"), polyline("17,-50 22,14 24,99"),
        std::string(R"(<object x="19" y="0" width="2" height="30"/>)"),
        std::string(R"(<object x="20" y="0" width="5" height="30"/>)"),
        std::string(R"(<object x="16" y="0" width="8" height="30"/>)"),
        std::string(R"(<object x="20" y="0" height="30"/>)"),
        std::string(R"(<object x="21" y="0" width="30" height="2" rotation="90"/>)")}) {
    const FloorDef floor = def_of(fenced(shape)).floors[0];
    EXPECT_THAT(floor.rows, testing::Each("....")) << shape;
    EXPECT_THAT(floor.edges, ElementsAre(Edge{{2, 0}, Side::west}, Edge{{2, 1}, Side::west},
                                         Edge{{2, 2}, Side::west}))
        << shape;
  }
  EXPECT_THAT(notes, Not(HasSubstr("warning")));
  const std::string json =
      R"({"width": 2, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [{"type":
    "objectgroup", "name": "Walls", "objects": [{"x": 8, "y": 0, "polyline": [{"x": 0, "y": 0}, {"x": 0, "y": 8}]}]}]})";
  EXPECT_THAT(def_of(json).floors[0].edges, ElementsAre(Edge{{1, 0}, Side::west}));
}

TEST_F(Walls, AClosedLineLetsNobodyOutWhereverItRuns) {
  Random random(4, "lines");
  for (int trial = 0; trial < 60; ++trial) {
    // Corners on half squares, so that many a line runs through centres.
    const auto some = [&](int from) { return std::to_string(from + (5 * (random.next() % 5))); };
    Texts corners;
    for (const Point corner : {Point{10, 10}, Point{70, 10}, Point{70, 70}, Point{10, 70}}) {
      corners.push_back(some(corner.x) + ',');
      corners.back() += some(corner.y) + ' ';
    }
    const std::string line = corners[0] + corners[1] + corners[2] + corners[3] + corners[0];
    DungeonDef def = def_of(tmx({10, 10}, objects("Collisions", polyline(line))), {"objects:*"});
    def.rules.cut_corners = CutCorners::both;
    Pathfinder finder(must(Dungeon::create(def)));
    EXPECT_EQ(must(finder.path({}, {0, 5, 5}, Goal::at({0, 0, 0}))).status, PathStatus::partial)
        << line;
    EXPECT_EQ(must(finder.path({}, {0, 9, 9}, Goal::at({0, 0, 0}))).status, PathStatus::reached)
        << line;
  }
}

TEST_F(Walls, ADoorInAThinWallIsAThinDoor) {
  for (const std::string& door :
       {std::string(R"(<object type="door" x="19" y="10" width="2" height="10"/>)"),
        thing("door", {1, 1}), thing("door", {2, 1})}) {
    const Dungeon dungeon = must(parse(fenced(polyline("20,0 20,30"), door)));
    EXPECT_EQ(dungeon.def().floors[0].rows[1], "....");
    EXPECT_EQ(dungeon.edge({0, 2, 1}, Side::west).value().glyph, U'+');
    EXPECT_EQ(dungeon.edge({0, 2, 0}, Side::west).value().glyph, U'#');
  }
  const FloorDef corridor =
      def_of(fenced(polyline("0,10 40,10") + polyline("0,20 40,20"), thing("door", {2, 1})))
          .floors[0];
  EXPECT_EQ(corridor.rows[1], "..+.");
  EXPECT_THAT(corridor.edges, testing::Each(testing::Field(&Edge::glyph, U'#')));
}

TEST_F(Walls, ATileThatCollidesOnOneSideCannotBeEnteredFromIt) {
  const std::string set = tileset(
      "<tile id=\"1\">" + properties({"ge_collide:bool=false", "ge_collide_left:bool=true"}) +
      "</tile><tile id=\"2\">" + properties({"ge_collide_right:bool=true"}) + "</tile>");
  const Dungeon ledge = must(parse(tmx({3, 1}, set + csv_layer("ground", "1,2,1"))));
  EXPECT_THAT(ledge.def().floors[0].edges, ElementsAre(Edge{{1, 0}, Side::west, U'#', true}));
  Pathfinder finder(ledge);
  EXPECT_EQ(must(finder.path({}, {0, 2, 0}, Goal::at({0, 0, 0}))).status, PathStatus::reached);
  EXPECT_EQ(must(finder.path({}, {0, 0, 0}, Goal::at({0, 2, 0}))).status, PathStatus::partial);
  EXPECT_THAT(def_of(tmx({3, 1}, set + csv_layer("ground", "3,2,1"))).floors[0].edges,
              ElementsAre(Edge{{1, 0}, Side::west}));
}

TEST_F(Walls, AStripAlongATilesSideIsAThinWall) {
  const std::string set = tileset(shaped_tile(1, R"(<object x="0" y="0" width="2" height="10"/>)"),
                                  R"(tilewidth="10" tileheight="10")");
  EXPECT_THAT(def_of(tmx({4, 1}, set + csv_layer("ground", "1,2,2147483650,1"))).floors[0].edges,
              UnorderedElementsAre(Edge{{1, 0}, Side::west}, Edge{{2, 0}, Side::east}));
}

TEST_F(Walls, ADungeonFilesOwnEdgeWinsOverTheMaps) {
  put("yard.tmx", fenced(polyline("20,0 20,20")));
  put("d.json",
      R"({"floors": [{"id": "yard", "map": "yard.tmx", "edges": [{"at": [1, 0], "side": "east", "glyph": "|"}]}]})");
  EXPECT_THAT(must(read_dungeon("d.json", options())).def().floors[0].edges,
              ElementsAre(Edge{{1, 0}, Side::east, U'|'}, Edge{{2, 1}, Side::west}));
}

TEST_F(Walls, ARuleThatMatchesNothingIsAnError) {
  const std::string map =
      tmx({2, 1}, tileset("<tile id=\"0\">" + properties({"solid:bool=false"}) + "</tile>") +
                      csv_layer("Ground", "1,2"));
  for (const std::string rule :
       {"layer:Ground=0", "layer:Ground=7", "layer:Ground=moss", "layer:Walls", "property:solid",
        "property:hard", "class:wall", "objects:*", "shapes"})
    EXPECT_THAT(message_of(parse(map, {rule})), HasSubstr("blocked rule \"" + rule));
  for (const std::string entry :
       {"Slime=monster", "Pond=water", "property:goes=to", "Ground=monstr", "Ground=to"})
    EXPECT_THAT(message_of(parse(map, {"empty"}, {entry})), HasSubstr("legend entry \"" + entry));
}

TEST_F(Walls, ARuleNeedMatchInOnlyOneOfSeveralMaps) {
  const std::vector<std::pair<std::string, std::string>> files{
      {"a.tmx", room("")}, {"b.tmx", fenced(thing("", {0, 0}), thing("Slime", {1, 1}))}};
  const DungeonDef def =
      must(floors(files, {"layer:Walls", "objects:Collisions"}, {"Slime=monster"})).def();
  EXPECT_EQ(def.floors[1].rows[0], "#...");
  EXPECT_EQ(def.floors[1].monsters.size(), 1U);
  EXPECT_THAT(message_of(floors(files, {"layer:Wals"})), HasSubstr("any other map"));
  put("d.json", R"({"floors": [{"id": "a", "map": "a.tmx", "legend": "Slime=monster"},
                               {"id": "b", "map": "b.tmx", "legend": "Slime=monster"}]})");
  EXPECT_EQ(must(read_dungeon("d.json", options())).def().floors[1].monsters,
            def.floors[1].monsters);
}

TEST_F(Walls, AFieldOfOneTileIsOpenButUnmarkedTilesMayBeWalls) {
  EXPECT_THAT(rows(tmx({3, 1}, csv_layer("Ground", "1,1,1"))), ElementsAre("..."));
  const std::string map = tmx({3, 1}, csv_layer("Ground", "2,1,2"));
  EXPECT_THAT(message_of(parse(map)), HasSubstr(R"("layer:Ground=2", "layer:Ground=1", or none)"));
  EXPECT_THAT(rows(map, {"layer:Ground=2"}), ElementsAre("#.#"));
  EXPECT_THAT(rows(map, {"none"}), ElementsAre("..."));
  EXPECT_THAT(rows(tmx({3, 1}, csv_layer("Ground", "2,1,2") + csv_layer("Walls", "0,0,0"))),
              ElementsAre("..."));
}

TEST_F(Walls, AGuessThatLeavesNoFloorIsNotTaken) {
  const std::string map = tmx({3, 1}, csv_layer("Walls", "1,1,1") + csv_layer("Rooms", "0,2,0"));
  EXPECT_THAT(message_of(parse(map)), AllOf(HasSubstr("all wall"), HasSubstr("\"empty:Rooms\"")));
  EXPECT_THAT(rows(map, {"empty:Rooms"}), ElementsAre("#.#"));
}

TEST_F(Walls, ALegendThatAgreesWithTheGuessChangesNothing) {
  EXPECT_THAT(rows(tmx({3, 1}, csv_layer("Walls", "1,0,1")), {}, {"layer:Walls=wall"}),
              ElementsAre("#.#"));
}

TEST_F(Walls, AReleasedDungeonFileThatNamesSuchAMapStillOpens) {
  put("field.tmx", tmx({3, 1}, csv_layer("Ground", "2,1,2")));
  put("rock.tmx", tmx({3, 1}, csv_layer("Walls", "1,1,1")));
  put("d.json", R"({"floors": [{"id": "a", "map": "field.tmx"}, {"id": "b", "map": "rock.tmx"}]})");
  EXPECT_EQ(must(read_dungeon("d.json", options())).def().floors[0].rows[0], "...");
  EXPECT_THAT(notes, AllOf(HasSubstr("warning: it has no wall"), HasSubstr("warning: it is all")));
}

TEST_F(Walls, ASaveFollowsAnInfiniteMapThatGrowsWest) {
  const auto drawn = [&](const std::string& chunk) {
    const Dungeon imported = must(parse(
        tmx({1, 1}, R"(<layer name="Walls"><data encoding="csv">)" + chunk + "</data></layer>",
            R"(infinite="1")")));
    return must(World::create(must(parse_dungeon(must(format_dungeon(imported))))));
  };
  World before = drawn(R"(<chunk x="0" y="0" width="5" height="1">1,0,0,0,1</chunk>)");
  must(before.set_party({0, 2, 0}));
  World after = drawn(R"(<chunk x="-3" y="0" width="8" height="1">1,0,0,0,0,0,0,1</chunk>)");
  must(after.load_adapting(before.save()));
  EXPECT_EQ(after.body(after.party()[0])->at, (Place{0, 5, 0}));
}

TEST_F(Walls, AShapeThatIsTooSmallIsCounted) {
  must(parse(fenced(R"(<object x="1" y="1" width="2" height="2"/>)")));
  EXPECT_THAT(notes, AllOf(HasSubstr("too small to block"), HasSubstr("warning: it has no wall")));
}

TEST_F(Walls, APropertyThatCanOnlyMeanWallIsUsed) {
  for (const std::string said :
       {"walkable:bool=false", "Passable=no", "nowalk:bool=true", "tile=Wall", "solid=1"}) {
    EXPECT_THAT(rows(tmx({3, 1}, tileset("<tile id=\"1\">" + properties({said}) + "</tile>") +
                                     csv_layer("Art", "1,2,1"))),
                ElementsAre(".#."))
        << said;
  }
  const std::string map =
      tmx({3, 1}, tileset("<tile id=\"0\">" + properties({"walkable:bool=true"}) + "</tile>") +
                      csv_layer("Art", "1,2,1") + csv_layer("More", "0,0,0"));
  EXPECT_THAT(message_of(parse(map)), HasSubstr(R"(from "empty:property:walkable")"));
  EXPECT_THAT(rows(map, {"empty:property:walkable"}), ElementsAre(".#."));
  EXPECT_THAT(rows(map, {"none"}), ElementsAre("..."));
}

TEST_F(Walls, ALayerThatOnlySomeHeedIsNoWall) {
  for (const std::string name : {"enemy_collision", "NPC Walls", "bulletBlockers"}) {
    const std::string map = tmx({3, 1}, csv_layer("collision", "1,0,0") + csv_layer(name, "0,1,0"));
    EXPECT_THAT(rows(map), ElementsAre("#..")) << name;
    EXPECT_THAT(rows(map, {}, {"layer:" + name + "=wall"}), ElementsAre("##.")) << name;
  }
}

TEST_F(Walls, APictureOfADoorCoversItsDoorwayAndNoMore) {
  const auto door = [](int x, int y, int w, int h) {
    return thing("door", {x, y}, {}, R"(gid="1")", {w, h});
  };
  EXPECT_THAT(rows(room(door(1, 2, 2, 1), {"#..#", "####", "#..#"})),
              ElementsAre("#..#", "#++#", "#..#"));
  EXPECT_THAT(rows(room(door(1, 2, 1, 2), {"#..#", "####", "#..#"})),
              ElementsAre("#..#", "#+##", "#..#"));
  EXPECT_THAT(rows(room(door(1, 3, 1, 2), {"...", "###", "###", "..."})),
              ElementsAre("...", "#+#", "#+#", "..."));
  EXPECT_THAT(rows(room(door(1, 2, 1, 2), {".#.", "...", ".#."})),
              ElementsAre(".#.", ".+.", ".#."));
  EXPECT_THAT(rows(room(door(1, 3, 1, 2), {".#.", "...", "...", ".#."})),
              ElementsAre(".#.", ".+.", ".+.", ".#."));
}

/// `#` is wall, `.` painted floor, and a space has no tile.
std::string painted(Texts drawing, const std::string& things = "") {
  Texts walls = drawing;
  for (std::string& row : walls) std::replace(row.begin(), row.end(), ' ', '.');
  for (std::string& row : drawing) {
    for (char& glyph : row) glyph = glyph == '.' ? '#' : '.';
  }
  return tmx({static_cast<int>(walls[0].size()), static_cast<int>(walls.size())},
             csv_layer("Art", csv_of(drawing)) + csv_layer("Walls", csv_of(walls)) +
                 objects("Things", things));
}

TEST_F(Walls, TheVoidOutsideIsWall) {
  const Texts ring{"          ", " #######  ", " #.....#  ", " #.###.#  ",
                   " #.# #.#  ", " #.###.#  ", " #.....#  ", " #######  "};
  EXPECT_THAT(rows(painted(ring)),
              ElementsAre("##########", "##########", "##.....###", "##.###.###", "##.###.###",
                          "##.###.###", "##.....###", "##########"));
  EXPECT_EQ(rows(painted(ring), {}, {"outside=chasm"})[4], "_#.#_#.#__");
  EXPECT_EQ(rows(painted(ring), {}, {"outside=ignore"})[4], ".#.#.#.#..");
  EXPECT_EQ(rows(painted(ring), {"layer:Walls", "outside"}), rows(painted(ring)));
  EXPECT_EQ(rows(painted(ring), {"layer:Walls"})[4], ".#.#.#.#..");
  EXPECT_THAT(notes, HasSubstr(R"(--legend "outside=wall")"));

  const std::string backdrop =
      replaced(painted(ring), R"(<layer name="Art")",
               replaced(ground({10, 8}), "ground", "Background") + R"(<layer name="Floor")");
  EXPECT_EQ(rows(backdrop), rows(painted(ring)));

  const Texts bare{"        ", " ###### ", " #    # ", " #    # ", " ### ## ", "        "};
  EXPECT_EQ(rows(painted(bare, thing("door", {4, 4})))[2], "##....##");
  const std::string astray =
      thing("enemy", {2, 2}) + thing("enemy", {3, 2}) + thing("enemy", {15, 0});
  Texts wide = ring;
  for (std::string& row : wide) row += "      ";
  EXPECT_TRUE(World::create(must(parse(painted(wide, astray)))));
  EXPECT_THAT(table(),
              testing::Contains("class:enemy|not used|1 object|no room to stand, at level:15,0"));
}

TEST_F(Walls, GroundThatIsOnlyNotPaintedIsNoVoid) {
  const Texts hut{"        ", " ###### ", " #    # ", " #    # ", " ###### ", "        "};
  for (const std::string& map :
       {painted(hut, thing("player", {0, 0}) + thing("enemy", {2, 2})),
        painted(hut, thing("enemy", {0, 0})), painted({"   #   ", " . # . ", "   #   "}),
        painted({"### ###", "#.   .#", "#  .  #", "#######"}),
        painted({"#######", "#     #", "# ... #", "#     #", "#######"})}) {
    EXPECT_EQ(rows(map), rows(map, {"layer:Walls"})) << map;
  }
}

}  // namespace
}  // namespace denizen
