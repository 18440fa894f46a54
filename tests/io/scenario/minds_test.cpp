#include <denizen/author.hpp>
#include <denizen/picture.hpp>
#include <denizen/scenario.hpp>
#include <denizen/sweep.hpp>
#include <set>

#include "support/files.hpp"

namespace denizen {
namespace {

Dungeon the_keep() { return must(read_dungeon(source_file("examples/data/keep.json"))); }

Scenario in_the_keep(const std::string& script) {
  return must(parse_scenario(R"({"dungeon": "keep.json", "script": [)" + script + "]}",
                             source_file("examples/data/s.json")));
}

TEST(MindsInFiles, EveryKeyIsWrittenAsItWasRead) {
  DungeonDef def = the_keep().def();
  def.pack_weights = {0, 0, 0, 1, 2.5};
  def.floors[0].monsters[0].traits = {.hearing = 2, .heel = 2, .keep_range = {{1, 2}}};
  EXPECT_EQ(must(parse_dungeon(must(format_dungeon(must(Dungeon::create(def)))))).def(), def);
}

TEST(MindsInFiles, MistakesAreRefusedWithTheirPositionAndCause) {
  const auto fault_of = [](const std::string& top, const std::string& monsters) {
    const auto dungeon = parse_dungeon(
        '{' + top +
            R"("kinds": {"k": {}}, "floors": [{"id": "f", "rows": ["...."], "monsters": [)" + '\n' +
            monsters + "]}]}",
        "d.json");
    return dungeon ? "" : dungeon.error().message;
  };
  const std::string one = R"({"id": "a", "kind": "k", "at": [0, 0], )";
  const std::vector<std::array<std::string, 3>> cases{
      {"", one + R"("faction": "orcs"})",
       R"(2:51: floors[0].monsters[0].faction: unknown faction "orcs")"},
      {R"("factions": {"a": {"flees": ["prty"]}}, )", "",
       R"(factions.a.flees[0]: unknown faction "prty"; did you mean "party"?)"},
      {"", one + R"("leader": "b"})", R"(2:50: floors[0].monsters[0].leader: unknown leader "b")"},
      {"", one + R"("leader": "b"}, {"id": "b", "kind": "k", "at": [1, 0], "leader": "a"})",
       "leader: the leaders make a ring"},
      {"", one + R"("keep_range": [5, 2]})",
       "keep_range: the least of keep_range, 5, is above its most, 2"},
      {"", one + R"("patrol": [[0, 0], [4, 0]]})", "patrol[1]: 4,0 is outside"},
      {"", one + R"("facing": [0, 0]})", "facing: facing is 0,0"},
      {R"("rules": {"pack_weights": [1, -1]}, )", "", "pack_weights[1]: a pack weight is -1"}};
  for (const auto& [top, monsters, fault] : cases)
    EXPECT_THAT(fault_of(top, monsters), testing::HasSubstr(fault));
}

TEST(MindsInFiles, AScenarioTakesAndTellsThem) {
  const Scenario scenario = in_the_keep(R"(
      {"do": "light", "radius_m": 4}, {"do": "teleport", "to": ["hall", 9, 1]}, {"do": "wait", "s": 5},
      {"do": "flee", "who": "guard"}, {"do": "wait", "s": 40}, {"do": "lead", "who": "zombie", "leader": "rat"},
      {"do": "sleep", "who": "rat"}, {"do": "dark", "dark": false}, {"do": "look"})");
  const std::string lines = must(simulate(scenario));
  for (const char* line : {R"("event": "suspicious", "who": "guard"})",
                           R"("event": "noticed", "who": "dog", "quarry": "guard"})",
                           R"("event": "fleeing", "who": "guard")",
                           R"("faction": "vermin", "leader": "rat")", R"("asleep": true)"})
    EXPECT_THAT(lines, testing::HasSubstr(line));
  const std::string story = must(simulate(scenario, {.report = Report::story}));
  for (const char* line :
       {"guard turns to look at the party", "guard flees from", "zombie joins rat"})
    EXPECT_THAT(story, testing::HasSubstr(line));
}

TEST(MindsInFiles, ASweepTunesTraits) {
  const Scenario scenario = in_the_keep(
      R"({"do": "kill", "who": "dog"}, {"do": "teleport", "to": ["hall", 9, 1]}, {"do": "wait", "s": 2})");
  EXPECT_EQ(must(run_trial(scenario, 1)).chases, 0);
  EXPECT_EQ(must(run_trial(scenario, 1, std::array{RuleValue{"guard.dark_sight_m", 16}})).chases,
            1);
}

TEST(MindsInFiles, CheckFindsAPatrolPointAndALeaderThatCannotBeReached) {
  DungeonDef def = the_keep().def();
  EXPECT_TRUE(check(the_keep()).problems.empty());
  def.floors[0].monsters[1].patrol.push_back({8, 3});
  def.floors[0].monsters[0].at = {20, 1};
  const CheckReport report = check(must(Dungeon::create(def)));
  ASSERT_EQ(report.problems.size(), 2U);
  EXPECT_EQ(report.problems[0].type, ProblemType::unreachable_leader);
  EXPECT_EQ(report.problems[1].type, ProblemType::unreachable_patrol_point);
  EXPECT_EQ(report.problems[1].at, (Place{0, 8, 3}));
}

TEST(MindsInFiles, APictureHasAKeyToDarknessConesAndPatrols) {
  for (const std::string& svg :
       {must(render_svg(the_keep())), must(render_svg(must(World::create(the_keep()))))}) {
    for (const char* words : {">dark<", ">in view<", ">patrol<", ">z<"})
      EXPECT_THAT(svg, testing::HasSubstr(words));
  }
}

TEST(MindsInFiles, PacksComeInTheSizesThatAListOfWeightsGives) {
  DungeonDef def{.wandering = 1, .kinds = {{.id = "rat"}}, .pack_weights = {0, 0, 0, 0, 1, 0, 1}};
  def.rules.max_packs = 20;
  def.floors = {{.id = "f", .rows = std::vector(30, std::string(30, '.')), .pool = {{"rat"}}}};
  World world = must(World::create(must(Dungeon::create(def))));
  must(world.rest(8));
  must(world.set_pack_weights(std::array{0.0, 1.0}));
  must(world.load(world.save()));
  must(world.rest(2));
  std::set<std::size_t> sizes;
  for (const Pack& pack : world.packs()) sizes.insert(pack.members.size());
  EXPECT_EQ(sizes, (std::set<std::size_t>{2, 5, 7}));
}

}  // namespace
}  // namespace denizen
