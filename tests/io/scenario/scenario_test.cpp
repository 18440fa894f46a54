#include <denizen/scenario.hpp>

#include "support/files.hpp"
#include "support/patterns.hpp"

namespace denizen {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;
using Scenarios = InScratchFolder;

const char* const two_floors =
    R"({"kinds": {"rat": {"sight_m": 0}, "ogre": {"size": [2, 2], "sight_m": 0}},
  "floors": [{"id": "top", "rows": [".......", ".....##", ".....#."]},
             {"id": "low", "rows": [".......", ".......", "......."],
              "monsters": [{"id": "rat", "kind": "rat", "at": [3, 0]}, {"id": "ogre", "kind": "ogre", "at": [5, 1]}]}],
  "ways": [{"id": "ladder", "kind": "ladder", "ends": [["low", 0, 0], ["top", 0, 0]], "length_m": 1.2},
           {"id": "far", "kind": "stair", "ends": [["low", 0, 2], ["top", 6, 2]]}],
  "entrance": ["low", 1, 0]})";

/// The script is on line 2 of `s.json`.
Result<Scenario> scenario_of(const std::string& script, const std::string& more = "") {
  const auto files = [](const std::filesystem::path& path) -> Result<std::string> {
    return path == "d.json" ? two_floors : contents_of(path);
  };
  return parse_scenario(R"({"dungeon": "d.json", )" + more + "\"script\": [\n" + script + "]}",
                        "s.json", {.read_file = files});
}

std::string lines_of(const std::string& script, const std::string& more = "",
                     const SimulationOptions& options = {}) {
  const auto report = simulate(must(scenario_of(script, more)), options);
  return report ? *report : report.error().message;
}

std::string last_line(const std::string& text) {
  return text.substr(text.rfind('\n', text.size() - 2) + 1);
}

TEST(Scenario, SetWithASideChangesAnEdge) {
  const std::string move = R"(, {"do": "move", "who": "rat", "to": [4, 0], "range": 1})";
  const std::string set = R"({"do": "set", "at": ["low", 4, 0], "side": "west")";
  EXPECT_THAT(lines_of(set + '}' + move), HasSubstr(R"("at": ["low", 3, 1])"));
  EXPECT_THAT(lines_of(set + R"(, "glyph": "+"})" + move), HasSubstr("edge_opened"));
  EXPECT_THAT(message_of(scenario_of(R"({"do": "set", "at": ["low", 4, 0]})")), HasSubstr("glyph"));
  EXPECT_THAT(lines_of(R"({"do": "set", "at": ["low", 5, 1], "side": "east"})"),
              HasSubstr("could not stand across"));
}

Scenario every_verb() {
  return must(read_scenario(source_file("fuzz/corpus/scenario/every_verb.json")));
}

TEST(ScenarioFile, MistakesAreFoundBeforeAnythingIsPlayed) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"do": "wlak"})", R"(8: script[0].do: unknown verb "wlak"; did you mean "walk"?)"},
      {R"({"do": "wait"})", R"(1: script[0]: missing key "s")"},
      {R"({"do": "wait", "s": -1})", "21: script[0].s: s is -1, but must be from 0"},
      {R"({"do": "rest", "hours": 1e9})", "25: script[0].hours: hours is"},
      {R"({"do": "look", "s": 1})", R"(16: script[0]: unknown key "s")"},
      {R"({"do": "wait", "s": 1}, {"do": "kill", "who": "rta"})",
       R"(47: script[1].who: unknown monster "rta"; did you mean "rat"?)"},
      {R"({"do": "take", "way": "lader"})", R"(23: script[0].way: unknown way "lader")"},
      {R"({"do": "take", "way": "ladder"}, {"do": "walk", "to": [2, 6]})",
       R"(55: script[1].to: 2,6 is outside floor "top")"},
      {R"({"do": "set", "at": ["top", 0, 0], "glyph": "?"})",
       R"(45: script[0].glyph: unknown glyph)"},
      {R"("look")", "1: script[0]: expected a step"},
  };
  for (const auto& [script, message] : cases)
    EXPECT_THAT(message_of(scenario_of(script)), StartsWith("s.json:2:" + message));
}

TEST(ScenarioFile, ItsRulesAndSeedLieOverTheDungeons) {
  const Scenario scenario =
      must(scenario_of("", R"("seed": 9, "rules": {"give_up_s": 1, "wandering": "high"},)"));
  EXPECT_EQ(scenario.seed(), 9U);
  EXPECT_EQ(scenario.dungeon().def().rules, Rules{.give_up_s = 1});
  EXPECT_EQ(scenario.dungeon().def().wandering, wandering::high);
}

TEST(Simulation, ThePartyStartsAtTheEntranceAndTakesItsTime) {
  EXPECT_EQ(lines_of(R"({"do": "take", "way": "ladder"}, {"do": "teleport", "to": ["low", 0, 1]})",
                     R"("party": {"speed_mps": 4},)"),
            R"({"t": 1.5, "event": "party_crossed", "way": "ladder", "from": "low", "to": "top"}
{"t": 1.5, "event": "party_crossed", "way": "ladder", "from": "top", "to": "low"}
)");
}

TEST(Simulation, ThePartyMayHaveAKind) {
  const std::string walk = R"({"do": "walk", "to": [0, 2]}, {"do": "look"})";
  EXPECT_THAT(lines_of(walk, R"("party": {"kind": "ogre"},)"),
              HasSubstr(R"("party": ["low", 0, 1])"));
  EXPECT_THAT(message_of(scenario_of(walk, R"("party": {"kind": "oger"},)")),
              HasSubstr(R"(party.kind: unknown kind "oger"; did you mean "ogre"?)"));
}

// Swapped axes would fail this too.
TEST(Simulation, ASnapshotListsEveryMonster) {
  const std::string line = lines_of(R"({"do": "kill", "who": "rat"}, {"do": "look"})");
  EXPECT_THAT(line, HasPattern(R"(^."t": 0, "event": "snapshot", "hash": "[0-9a-f]{16}", )"));
  EXPECT_THAT(
      line,
      HasSubstr(
          R"("party": ["low", 1, 0], "bodies": [)"
          R"({"id": "rat", "kind": "rat", "at": ["low", 3, 0], "size": [1, 1], "pack": null, "state": "dead"}, )"
          R"({"id": "ogre", "kind": "ogre", "at": ["low", 5, 1], "size": [2, 2], "pack": null, "state": "idle"}]})"));
}

TEST(Simulation, AWalkGoesAsNearAsItCan) {
  EXPECT_THAT(
      lines_of(R"({"do": "take", "way": "ladder"}, {"do": "walk", "to": [5, 2]}, {"do": "look"})"),
      HasSubstr(R"("party": ["top", 4, 2])"));
}

TEST(Simulation, AStepThatFailsIsNamedWithItsPosition) {
  EXPECT_THAT(lines_of(R"({"do": "take", "way": "ladder"}, {"do": "take", "way": "far"})"),
              StartsWith("s.json:2:56: script[1].way: "));
  EXPECT_THAT(lines_of(R"({"do": "close", "way": "far"}, {"do": "take", "way": "far"})"),
              StartsWith("s.json:2:54: script[1].way: "));
  EXPECT_THAT(lines_of(R"({"do": "teleport", "to": ["top", 5, 1]})"),
              StartsWith("s.json:2:26: script[0].to: "));
}

TEST(Simulation, AFloorOrWayThatIsRemovedIsRefusedByName) {
  const std::string leave =
      R"({"do": "take", "way": "ladder"}, {"do": "remove_floor", "floor": "low"})";
  EXPECT_THAT(lines_of(leave, "", {.report = Report::story}), HasSubstr("Floor low is removed."));
  EXPECT_THAT(last_line(lines_of(leave + R"(, {"do": "look"})")), Not(HasSubstr("rat")));
  EXPECT_THAT(lines_of(leave + R"(, {"do": "teleport", "to": ["low", 1, 1]})"),
              HasSubstr(R"(script[2].to: floor "low" has been removed)"));
  EXPECT_THAT(lines_of(R"({"do": "remove_floor", "floor": "low"})"),
              HasSubstr(R"(script[0].floor: floor "low" cannot be removed while)"));
  EXPECT_THAT(lines_of(R"({"do": "remove_way", "way": "far"}, {"do": "open", "way": "far"})"),
              HasSubstr(R"(script[1].way: way "far" has been removed)"));
}

TEST(Simulation, TheStoryAndTheLinesSayWhyAMonsterStayedBehind) {
  const std::string chase =
      R"({"do": "alert", "who": "*"}, {"do": "take", "way": "ladder"}, {"do": "wait", "s": 5}, {"do": "why", "who": "ogre"})";
  const std::string story = lines_of(chase, "", {.report = Report::story});
  EXPECT_THAT(story, HasSubstr("ogre stays behind: too large for the mouth of the ladder."));
  EXPECT_THAT(story, HasSubstr("rat starts up the ladder."));
  EXPECT_THAT(last_line(lines_of(chase)), HasSubstr(R"("way": "ladder", "refusal": "too_large")"));
}

TEST(Simulation, StunnedAndHeldMonstersTakeNoStep) {
  const std::string chase = R"({"do": "noise", "radius_m": 50}, {"do": "wait", "s": 3})";
  const SimulationOptions steps{.step_events = true};
  EXPECT_THAT(lines_of(chase, "", steps),
              HasSubstr(R"("event": "step", "who": "rat", "at": ["low", 2, 0]})"));
  for (const char* stop : {R"({"do": "stun", "who": "*", "s": 4},)",
                           R"({"do": "hold", "who": "*"},)", R"({"do": "remove", "who": "*"},)"})
    EXPECT_THAT(lines_of(stop + chase, "", steps), Not(HasSubstr("\"step\"")));
}

TEST(Simulation, APackKeepsItsNameUntilItIsCleared) {
  const std::string report = must(simulate(every_verb(), {.saves_in_memory = true}));
  EXPECT_THAT(
      report,
      HasPattern(
          R"("pack_spawned", "pack": "[^"]+", "floor": "top", "members": ..."?id": "[^"]+", "kind": "rat")"));
  EXPECT_THAT(report, HasPattern(R"("pack_cleared", "pack": "[^"]+")"));
  EXPECT_THAT(report, Not(HasSubstr(R"(: "")")));
}

TEST(Simulation, GoesTheSameInFramesOfAnyLength) {
  const SimulationOptions options{.step_events = true, .saves_in_memory = true};
  for (const double frame_s : {0.016667, 0.7, 11.0}) {
    Simulation simulation = must(Simulation::create(every_verb(), options));
    std::string report;
    while (!simulation.done()) {
      must(simulation.advance(seconds(frame_s)));
      report += simulation.report();
    }
    EXPECT_EQ(report, must(simulate(every_verb(), options)));
  }
}

TEST(Simulation, ARetunedDungeonTakesThePlaceOfTheScenarios) {
  const std::string chase =
      R"({"do": "alert", "who": "rat"}, {"do": "take", "way": "ladder"}, {"do": "wait", "s": 9})";
  DungeonDef def = must(parse_dungeon(two_floors)).def();
  def.rules.trail_length = 0;
  EXPECT_THAT(lines_of(chase), HasSubstr("climb_start"));
  EXPECT_THAT(lines_of(chase, "", {.dungeon = must(Dungeon::create(def))}),
              Not(HasSubstr("climb_start")));
}

TEST_F(Scenarios, AnExactSaveGoesOnAsIfNeverSaved) {
  const std::string before =
      R"({"do": "alert", "who": "*"}, {"do": "take", "way": "ladder"}, {"do": "save", "file": "a.save"},)";
  const std::string after =
      R"({"do": "walk", "to": [4, 2]}, {"do": "wait", "s": 3}, {"do": "look"})";
  const std::string load = R"({"do": "load", "file": "a.save", "exact": true},)";
  const std::string end = last_line(lines_of(before + after));
  ASSERT_THAT(end, HasSubstr("snapshot"));
  EXPECT_EQ(last_line(lines_of(after, R"("save": "a.save", "exact": true,)")), end);
  EXPECT_EQ(last_line(lines_of(load + after)), end);
  EXPECT_NE(last_line(lines_of(after, R"("save": "a.save",)")), end);
  std::filesystem::remove("a.save");
  EXPECT_EQ(last_line(lines_of(before + load + after, "", {.saves_in_memory = true})), end);
  EXPECT_FALSE(std::filesystem::exists("a.save"));
}

TEST_F(Scenarios, AnAdaptingLoadReportsWhatItChanged) {
  const Dungeon earlier = must(parse_dungeon(replaced(two_floors, R"(".....##")", R"(".......")")));
  World old = must(World::create(earlier));
  must(old.set_party({0, 6, 1}));
  must(write_save("old.save", old));
  const std::string moved =
      R"({"type": "body_moved", "id": "party", "from": ["top", 6, 1], "at": ["top", 6, 0], )";
  EXPECT_THAT(lines_of(R"({"do": "load", "file": "old.save"})"), HasSubstr("does not suit"));
  for (const std::string& lines :
       {lines_of(R"({"do": "load", "file": "old.save", "adapt": true})"),
        lines_of(R"({"do": "look"})", R"("save": "old.save", "exact": true, "adapt": true,)")}) {
    EXPECT_THAT(lines, StartsWith(R"({"t": 0, "event": "adapted", "changes": [)"));
    EXPECT_THAT(lines, HasSubstr(moved));
  }
  EXPECT_THAT(message_of(scenario_of("", R"("adapt": true,)")), HasSubstr(R"(goes with "save")"));
}

TEST_F(Scenarios, AMoveTakesTheOptionsOfATurnMove) {
  const std::string move = R"({"do": "move", "who": "ogre", "to": [3, 0], )";
  EXPECT_THAT(lines_of(move + R"("pass_allies": true})"),
              HasSubstr(R"(, 3, 0], "status": "reached")"));
  EXPECT_THAT(lines_of(move + R"("ignore": ["rat"]})"), HasSubstr(R"("status": "partial")"));
  EXPECT_THAT(lines_of(move + R"("ignore": "orge"})"), HasSubstr(R"(unknown monster "orge")"));
}

TEST_F(Scenarios, AnOrderReportsWhereItEnded) {
  const auto order = [](const std::string& to) {
    return R"({"do": "order", "who": "rat", "to": )" + to + R"(}, {"do": "wait", "s": 30})";
  };
  EXPECT_THAT(lines_of(order(R"(["top", 3, 1])")),
              HasSubstr(R"("arrived", "who": "rat", "at": ["top", 3, 1], "status": "reached"})"));
  EXPECT_THAT(lines_of(order(R"(["top", 5, 1])")), HasSubstr(R"("status": "partial"})"));
  EXPECT_THAT(lines_of(order(R"(["top", 3, 1])"), "", {.report = Report::story}),
              HasPattern("rat is sent to [\\s\\S]*rat arrives at "));
}

TEST_F(Scenarios, AMonsterInAWallIsPointedAtInTheDungeonFile) {
  put("d.json", replaced(two_floors, "[5, 1]", "[6, 1]"));
  const Scenario scenario = must(parse_scenario(R"({"dungeon": "d.json", "script": []})"));
  EXPECT_THAT(message_of(simulate(scenario)),
              HasPattern("^d.json:[0-9]+:[0-9]+: floors.1..monsters.1."));
}

}  // namespace
}  // namespace denizen
