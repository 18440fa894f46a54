#include <denizen/io.hpp>

#include "io/maps/moving_ai.hpp"
#include "support/files.hpp"

namespace denizen {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

using MapFiles = InScratchFolder;

const char* const drawn = ".....#.\n.......\n#......\n";
const char* const moving_ai = "type octile\nheight 3\nwidth 7\nmap\n.GS..T.\n.......\n@......\n";

std::string map_refusal(const std::string& text) { return message_of(parse_dungeon(text, "m")); }

TEST_F(MapFiles, SevenByThreeKeepsItsAxesInEveryFormat) {
  put(u8"maps/salle à manger.txt", drawn);
  put("maps/a.map", moving_ai);
  put("maps/text.json", R"({"floors": [{"id": "main", "map": "salle à manger.txt"}]})");
  put("moving_ai.json", R"({"floors": [{"id": "main", "map": "maps/a.map"}]})");
  must(write_dungeon("rows.json", must(read_dungeon("maps/a.map"))));
  for (const std::filesystem::path file : {u8"maps/salle à manger.txt", u8"maps/a.map",
                                           u8"maps/text.json", u8"moving_ai.json", u8"rows.json"}) {
    const Dungeon dungeon = must(read_dungeon(file));
    EXPECT_EQ(dungeon.floor_size(0), (Size{7, 3})) << file;
    EXPECT_FALSE(dungeon.terrain({0, 5, 0}).walkable || dungeon.terrain({0, 0, 2}).walkable)
        << file;
    EXPECT_EQ(dungeon.def(), floor_from({".....#.", ".......", "#......"}).def()) << file;
  }
}

TEST(MapText, ReadsAlikeHoweverItWasSaved) {
  for (const char* clean : {drawn, moving_ai}) {
    for (const std::string& text : saved_variants(clean))
      EXPECT_EQ(must(parse_dungeon(text)).def(), must(parse_dungeon(drawn)).def());
  }
}

TEST(MapText, LeadingSpaceAndShortRowsAreKept) {
  EXPECT_THAT(must(parse_dungeon("\n  .\n.\n")).def().floors[0].rows, ElementsAre("", "  .", "."));
}

TEST_F(MapFiles, TrailingSpacesCountOnlyIfTheLegendGivesThemAMeaning) {
  put("a.txt", "..  \n.. \n");
  EXPECT_EQ(must(read_dungeon("a.txt")).floor_size(0), (Size{2, 2}));
  const Dungeon spaced =
      must(parse_dungeon(R"({"legend": {" ": "floor"}, "floors": [{"id": "a", "map": "a.txt"}]})"));
  EXPECT_TRUE(spaced.terrain({0, 3, 0}).walkable);
}

TEST(MapText, TooManyRowsAreRefused) {
  EXPECT_TRUE(parse_dungeon(std::string(limits::floor_side - 1, '\n') + '.'));
  EXPECT_EQ(parse_dungeon(std::string(limits::floor_side, '\n') + '.').error().code,
            ErrorCode::limit);
}

TEST(MapText, AMovingAiMapMustMatchItsHeader) {
  EXPECT_THAT(map_refusal(replaced(moving_ai, "height 3", "height 4")),
              StartsWith("m:8:1: the map ends after 3 rows"));
  EXPECT_THAT(map_refusal(replaced(moving_ai, "height 3", "height 2")),
              StartsWith("m:7:1: the map has more rows"));
  EXPECT_THAT(map_refusal(replaced(moving_ai, "@.", "@")),
              StartsWith("m:7:1: this row has 6 squares"));
  EXPECT_THAT(map_refusal(replaced(moving_ai, "7", "99999999999")), StartsWith("m:3:7: width is"));
  EXPECT_THAT(map_refusal(replaced(moving_ai, "width", "widht")),
              HasSubstr("did you mean \"width\""));
}

TEST_F(MapFiles, AFaultInAMapIsPointedAtInThatFile) {
  put("in/room.txt", "..\n.±?\n");
  const std::string file =
      R"({"floors": [{"id": "a", "rows": ["."]}, {"id": "b", "map": "room.txt"}]})";
  EXPECT_THAT(message_of(parse_dungeon(file, "in/")),
              StartsWith((std::filesystem::path("in") / "room.txt:2:3: unknown glyph").string()));
  EXPECT_THAT(message_of(read_dungeon("in/room.txt")),
              StartsWith("in/room.txt:2:3: unknown glyph"));
  EXPECT_THAT(message_of(parse_dungeon(file, "d.json")),
              StartsWith("d.json:1:60: floors[1].map: room.txt: cannot read"));
}

TEST_F(MapFiles, ADungeonCannotBeItsOwnMap) {
  put("d.json", R"({"floors": [{"id": "a", "map": "d.json"}]})");
  EXPECT_THAT(message_of(read_dungeon("d.json")), HasSubstr("is not a map"));
}

TEST(MapFormats, TheCallersOwnServesBareFilesAndFloors) {
  const MapFormat toy = [](const MapFile& file) -> Result<std::optional<MapContents>> {
    if (file.path.extension() != ".toy") return std::optional<MapContents>();
    return std::optional(MapContents{.kinds = {{.id = "rat"}, {.id = "bat"}},
                                     .floors = {{.id = "main",
                                                 .rows = {std::string(file.text), file.blocked[0]},
                                                 .monsters = {{"r", "rat", {1, 0}}}}},
                                     .entrance = Place{}});
  };
  const ReadOptions options{
      .formats = {toy}, .blocked = {"~~"}, .read_file = [](const std::filesystem::path&) {
        return std::string("..");
      }};
  EXPECT_THAT(must(read_dungeon("a.toy", options)).def().floors[0].rows, ElementsAre("..", "~~"));
  const DungeonDef def =
      must(parse_dungeon(R"({"kinds": {"rat": {"boss": true}}, "floors": [
    {"id": "a", "rows": ["."]}, {"id": "b", "map": "a.toy", "blocked": "##"}]})",
                         "d.json", {.formats = {toy}, .read_file = options.read_file}))
          .def();
  EXPECT_THAT(def.floors[1].rows, ElementsAre("..", "##"));
  EXPECT_EQ(def.floors[1].monsters.size(), 1U);
  EXPECT_THAT(def.kinds, ElementsAre(Kind{.id = "rat", .boss = true}, Kind{.id = "bat"}));
  EXPECT_EQ(def.entrance, (Place{1, 0, 0}));
}

TEST(PathQueries, AreSplitByTabsOrSpacesWithXFirst) {
  for (const std::string& text :
       saved_variants("version 1\n0\tmy map.map\t7\t3\t6\t0\t1\t2\t5.8\n1 a 7 3 0 0 0 0 0\n")) {
    const io::Source source = must(io::Source::from("q", text));
    const auto queries = must(io::read_path_queries(source, {7, 3}));
    ASSERT_EQ(queries.size(), 2U);
    EXPECT_EQ(queries[0].from, (Point{6, 0}));
    EXPECT_EQ(queries[0].to, (Point{1, 2}));
    EXPECT_EQ(queries[0].length, "5.8");
  }
}

TEST(PathQueries, AMistakeIsNamedWithItsPosition) {
  const auto refused = [](const std::string& line) {
    return message_of(io::read_path_queries({"q", "version 1\n" + line}, {7, 3}));
  };
  EXPECT_THAT(refused("0 a 7 3 0 0 1 1"), StartsWith("q:2:1: a query needs 9 fields"));
  EXPECT_THAT(refused("0 a 7 3 x 0 1 1 1"), StartsWith("q:2:9: expected a whole number"));
  EXPECT_THAT(refused("0 a 7 3 0 0 1 3 1"), StartsWith("q:2:13: 1,3 is outside the map"));
}

}  // namespace
}  // namespace denizen
