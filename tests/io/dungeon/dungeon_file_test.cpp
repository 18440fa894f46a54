#include <denizen/io.hpp>

#include "support/files.hpp"
#include "support/patterns.hpp"

namespace denizen {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string every_key() { return contents_of(source_file("fuzz/corpus/dungeon/every_key.json")); }
DungeonDef def_of(const std::string& text) { return must(parse_dungeon(text)).def(); }
std::string refusal(const std::string& text) { return message_of(parse_dungeon(text, "d.json")); }

/// A file with these members on its second line.
std::string with(const std::string& members) {
  return "{\"floors\": [{\"id\": \"a\", \"rows\": [\"..\"]}, {\"id\": \"b\", \"rows\": "
         "[\".\"]}],\n" +
         members + '}';
}

TEST(DungeonFile, EveryKeyReachesItsMember) {
  const DungeonDef expected{
      .name = "Café \"deep\"",
      .seed = UINT64_MAX,
      .square_m = 1.5,
      .movement = Movement::chebyshev,
      .wandering = 0.34,
      .rules = {.give_up_s = 2.5,
                .provoked_tracks = true,
                .trail_length = 3,
                .pursuit = Pursuit::route},
      .kinds = {{.id = "rat",
                 .user = R"({"hp": [1, 2.50, null], "big": 123456789012345678901234567890})"},
                {"ogre", {2, 1}, 2, 3, 2, 8, true, true, false, "", {"troll", "giant"}, 2.5}},
      .legend = {{U'é', "gate", true, true, true, 1.25, 1, 2, U'.', "\"x\""},
                 {.glyph = U'w', .name = "water", .cost = 2},
                 {.glyph = U'/', .walkable = false}},
      .floors = {{.id = "top",
                  .rows = {"#######", "#.éw/*#", "#...."},
                  .elevation_m = 3,
                  .wandering = 0.5,
                  .pool = std::vector<std::string>{"rat"},
                  .rooms = {{"den", {1, 1}, {3, 2}, "[]"}, {"room#1", {4, 2}}},
                  .spawn_points = std::vector<Point>{{4, 2}},
                  .furniture = {{"screen", {1, 2}, {2, 1}, false, true, "{}"}},
                  .monsters = {{"r", "rat", {1, 1}, "p", "false"}, {"ogre#1", "ogre", {3, 2}}},
                  .user = "\"floor\""},
                 {.id = "low",
                  .rows = {"....", "...."},
                  .pool = std::vector<std::string>{},
                  .spawn_points = std::vector<Point>{},
                  .was = {"cellar"}}},
      .ways = {{"w",
                WayKind::spiral,
                {{{0, 3, 2}, {1, 1, 1}}},
                6,
                {2, 1},
                {{0, 0, 0}, {1.5, 2, -4}},
                1,
                2,
                0.5,
                false,
                true,
                true,
                true,
                "0",
                {"v"}},
               {"ladder#1", WayKind::ladder, {{{1, 0, 0}, {0, 1, 1}}}}},
      .entrance = Place{1, 3, 0},
      .user = R"({"z": 1, "a": {"user": 2}})",
      .rules_user = "1"};
  EXPECT_EQ(def_of(every_key()), expected);
}

TEST(DungeonFile, WritingLosesNothing) {
  DungeonDef def = def_of(every_key());
  def.name = "\x1b[2J\n\\ \xC2\x9B";
  def.square_m = 0.1 + 0.2;
  for (const RuleInfo& info : rule_table()) must(set_rule(def.rules, info.name, info.max));
  const std::string text = must(format_dungeon(must(Dungeon::create(def))));
  EXPECT_EQ(def_of(text), def);
  EXPECT_THAT(text, HasSubstr(R"("\u001b[2J\n\\ \u009b")"));
}

TEST(DungeonFile, IsWrittenARowALineWithoutDefaults) {
  EXPECT_EQ(must(format_dungeon(floor_from({"#.", "\"."}))), R"({
  "format": 1,
  "floors": [
    {
      "id": "main",
      "rows": [
        "#.",
        "\"."
      ]
    }
  ]
}
)");
}

TEST(DungeonFile, UserDataThatIsNotJsonIsNotWritten) {
  DungeonDef def = floor_from({"."}).def();
  def.user = "{oops";
  EXPECT_THAT(message_of(format_dungeon(must(Dungeon::create(def)))), HasSubstr("not valid JSON"));
}

TEST(DungeonFile, ReadsAlikeHoweverItWasSaved) {
  for (const std::string& text : saved_variants(every_key()))
    EXPECT_EQ(def_of(text), def_of(every_key()));
  for (const std::string& text : saved_variants(with(R"("sede": 1)") + '\n'))
    EXPECT_THAT(refusal(text), StartsWith("d.json:2:1: "));
}

TEST(DungeonFile, SettingsMayStandInRules) {
  const std::string settings =
      R"("square_m": 3, "movement": "cardinal", "wandering": "mid", "pursuit": "route")";
  EXPECT_EQ(def_of(with("\"rules\": {" + settings + '}')), def_of(with(settings)));
  EXPECT_EQ(def_of(with(settings)).square_m, 3);
}

TEST(DungeonFile, CostsCornersEdgesPortalsAndPitsAreReadAndWritten) {
  const Dungeon dungeon = must(read_dungeon(source_file("fuzz/corpus/dungeon/ground.json")));
  const DungeonDef& def = dungeon.def();
  EXPECT_EQ(def.rules,
            (Rules{.cut_corners = CutCorners::one, .diagonal_reach = false, .portal_s = 2}));
  EXPECT_EQ(def.kinds[0].costs, (std::vector<TerrainCost>{{"water", 1.5}, {"*", std::nullopt}}));
  EXPECT_EQ(def.floors[0].edges,
            (std::vector<Edge>{{{2, 0}, Side::east}, {{1, 1}, Side::north, U'+', true, "7"}}));
  EXPECT_EQ(dungeon.edge({0, 3, 0}, Side::west), (Edge{{3, 0}, Side::west}));
  EXPECT_EQ(dungeon.edge({0, 1, 0}, Side::south), (Edge{{1, 1}, Side::north, U'+', true}));
  EXPECT_EQ(def.ways[0].kind, WayKind::portal);
  EXPECT_EQ(def.ways[1].kind, WayKind::pit);
  EXPECT_EQ(def_of(must(format_dungeon(dungeon))), def);
}

TEST(DungeonFile, AMistakeInTheGroundIsNamedWithItsPosition) {
  const auto costs = [](const std::string& text) {
    return refusal(with(R"("kinds": {"k": {"costs": )" + text + "}}"));
  };
  EXPECT_THAT(
      costs(R"({"watr": 1})"),
      HasSubstr(R"(:2:35: kinds.k.costs.watr: unknown terrain "watr"; did you mean "water"?)"));
  EXPECT_THAT(costs(R"({"water": 0})"), HasSubstr(":2:36: kinds.k.costs.water: cost is 0"));
  EXPECT_THAT(costs(R"({"water": "no"})"), HasSubstr(R"(expected a cost or "never")"));
  EXPECT_THAT(costs(R"({"water": 1, "water": 2})"), HasSubstr("two costs"));
  const auto edges = [](const std::string& text) {
    return refusal("{\"floors\": [{\"id\": \"a\", \"rows\": [\"..\"], \"edges\": [\n" + text +
                   "]}]}");
  };
  EXPECT_THAT(edges(R"({"at": [0, 0], "side": "up"})"),
              HasSubstr(R"(:2:24: floors[0].edges[0].side: unknown side "up")"));
  EXPECT_THAT(edges(R"({"at": [2, 0], "side": "west"})"),
              HasSubstr(":2:8: floors[0].edges[0].at: 2,0 is outside"));
  EXPECT_THAT(edges(R"({"at": [0, 0], "side": "east", "glyph": "?"})"),
              HasSubstr("edges[0].glyph: unknown glyph"));
  EXPECT_THAT(
      edges(R"({"at": [0, 0], "side": "east"}, {"at": [1, 0], "side": "west", "glyph": "+"})"),
      HasSubstr("edges[1]: the west side of 1,0 already has a different edge"));
  EXPECT_THAT(
      refusal(
          with(R"("ways": [{"id": "w", "kind": "portal", "ends": [["a", 1, 0], ["a", 1, 0]]}])")),
      HasSubstr(R"(ways[0].ends: way "w" leads from square 1,0 to itself)"));
}

TEST(DungeonFile, WholeNumbersMayHaveAPoint) {
  EXPECT_EQ(def_of(with(R"("entrance": ["a", 1.0, 0e0])")).entrance, (Place{0, 1, 0}));
}

TEST(DungeonFile, AMistakeIsNamedWithItsPosition) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"("sede": 1)", R"(1: unknown key "sede"; did you mean "seed"?)"},
      {R"("seed": 1, "s\u0065ed": 2)", R"(12: duplicate key "seed")"},
      {R"("kinds": {"a": {}, "a": {}})", R"(20: kinds: duplicate key "a")"},
      {R"("seed": -1)", "9: seed: expected a whole number from 0"},
      {R"("name": 7)", "9: name: expected a string, but found 7"},
      {R"("novelty": 0, "format": 2)", "25: format: format 2 is newer than format 1"},
      {R"("name": "éé", /* é */ "movement": "octil")",
       R"(35: movement: unknown movement "octil"; did you mean "octile"?)"},
      {R"("rules": {"square_m": 0})", "23: rules.square_m: square_m is 0, but must be from"},
      {R"("rules": {"max_packs": 1.5})", "24: rules.max_packs: max_packs must be a whole number"},
      {R"("square_m": 1, "rules": {"square_m": 1})",
       "38: rules.square_m: \"square_m\" is also given"},
      {R"("kinds": {"a/~b": {"size": [9, 1]}})", R"(28: kinds["a/~b"].size: size is 9x1)"},
      {R"("kinds": {"a": {"size": [1]}})",
       "25: kinds.a.size: expected [w, h], but found a list of 1"},
      {R"("legend": {"ab": {}})", "12: legend: expected a glyph"},
      {R"("legend": {"w": "watr"})",
       R"(17: legend.w: unknown terrain "watr"; did you mean "water"?)"},
      {R"("entrance": ["c", 0, 0])", R"(14: entrance[0]: unknown floor "c")"},
      {R"("entrance": ["a", 2, 0])", R"(13: entrance: 2,0 is outside floor "a")"},
      {R"("entrance": ["a", 1e99, 0])", "19: entrance[1]: expected a number within the limit"},
      {R"("ways": [{"kind": "lift"}])", R"(10: ways[0]: missing key "ends")"},
      {R"("name": "a",)", "12: not valid JSON: a comma after the last item"},
      {"\"name\": \"a\n\"", "11: not valid JSON: the string has no closing quote"},
      {"\"name\": \"\xE9t\"", "11: not valid JSON: a byte that is not UTF-8"},
      {R"("square_m": 1e999)", "13: not valid JSON: the number is too large"},
      {R"("\u001b[2J": 1)", R"(1: unknown key "\u001b[2J")"},
  };
  for (const auto& [members, message] : cases)
    EXPECT_THAT(refusal(with(members)), StartsWith("d.json:2:" + message));
}

TEST(DungeonFile, AnUnknownGlyphIsPointedAtPastEscapes) {
  const auto dungeon =
      parse_dungeon(R"({"floors": [{"id": "a", "rows": ["\"\u00b1±?"]}]})", "d.json");
  EXPECT_EQ(message_of(dungeon),
            R"(d.json:1:44: floors[0].rows[0]: unknown glyph "?" at square 3,0)");
  EXPECT_EQ(dungeon.error().pointer, "/floors/0/rows/0/3");
}

TEST(DungeonFile, EveryTruncationIsRefusedWithAPosition) {
  const std::string text = every_key();
  for (std::size_t length = 0; length < text.rfind('}'); ++length)
    ASSERT_THAT(refusal(text.substr(0, length)), HasPattern("^d.json:[0-9]+:[0-9]+: "));
}

TEST(DungeonFile, OtherSortsOfFileAreToldApart) {
  EXPECT_THAT(refusal(" \n"), HasSubstr("the file is empty"));
  EXPECT_THAT(refusal(std::string("\xFF\xFE{\0}\0", 6)), HasSubstr("UTF-16"));
  EXPECT_THAT(refusal(with(R"("seed": 1)") + '\0' + "more"), HasSubstr("NUL"));
  EXPECT_THAT(refusal(R"({"script": []})"), HasSubstr("this is a scenario"));
  EXPECT_THAT(refusal("[1]"), HasSubstr("expected an object"));
}

TEST(DungeonFile, LimitsHoldToTheLastStep) {
  const auto nested = [](int depth) {
    return with("\"user\": " + std::string(depth - 1, '[') + std::string(depth - 1, ']'));
  };
  EXPECT_TRUE(parse_dungeon(nested(limits::nesting)));
  EXPECT_EQ(parse_dungeon(nested(limits::nesting + 1)).error().code, ErrorCode::limit);
  const std::string huge = with("\"user\": \"" + std::string(limits::json_token_bytes, 'x') + '"');
  EXPECT_EQ(parse_dungeon(huge).error().code, ErrorCode::limit);
  std::string floors = R"({"floors": [{})";
  for (int i = 0; i < limits::floors; ++i) floors += ",{}";
  EXPECT_EQ(parse_dungeon(floors + "]}").error().code, ErrorCode::limit);
}

}  // namespace
}  // namespace denizen
