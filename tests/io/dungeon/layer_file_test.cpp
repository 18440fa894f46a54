// Layers and weights in dungeon files, scenarios and pictures.
#include <denizen/picture.hpp>
#include <denizen/scenario.hpp>

#include "support/files.hpp"
#include "support/patterns.hpp"

namespace denizen {
namespace {

using testing::HasSubstr;

std::string den_text() { return contents_of(source_file("fuzz/corpus/dungeon/layers.json")); }

TEST(LayersInFiles, EveryFormIsReadAndIsWrittenAsItWasRead) {
  const Dungeon den = must(parse_dungeon(den_text()));
  const Pathfinder finder(den);
  EXPECT_EQ(must(finder.layer("fire", 0)).costs[(2 * 12) + 4], 9);
  EXPECT_EQ(must(finder.layer("smoke", 0)).costs[(3 * 12) + 3], 0.5);
  EXPECT_EQ(must(finder.layer("smoke", 1)).costs, (std::vector<double>{0, 250.125, 1, 1}));
  EXPECT_EQ(den.def().kinds[0].traits, (Traits{.avoids = {{{"fire"}, {"smoke", 2.5}}},
                                               .seeks = {{{"lair", 3}}},
                                               .stance = Stance::defensive}));
  EXPECT_EQ(must(parse_dungeon(must(format_dungeon(den)))).def(), den.def());
  for (const std::string& text : saved_variants(den_text()))
    EXPECT_EQ(must(parse_dungeon(text)).def(), den.def());
}

TEST(LayersInFiles, MistakesAreRefusedWithTheirPositionAndCause) {
  const std::vector<std::array<std::string, 3>> cases{
      {"#...1......#", "#...1.....#", R"(layers.fire[1]: layer "fire" has a row of 11)"},
      {"#...9#", "#...x#", R"(but not "x")"},
      {"[0, 250.125], ", "", R"(layer "smoke" has 1 row, but floor "pit" is 2x2)"},
      {"250.125", "1001", "layers.smoke"},
      {"[6, 1]", "[60, 1]", "layers.smoke"},
      {R"("lair": [)", R"("exposed": [)", "is built in"},
      {R"("smoke": 2.5)", R"("smoke": -1)", "kinds.kobold.avoids.smoke"},
      {R"("lair": 3)", R"("lair": "never")", "kinds.kobold.seeks.lair"},
      {"defensive", "defencive", R"(did you mean "defensive"?)"}};
  for (const auto& [from, to, fault] : cases) {
    const auto dungeon = parse_dungeon(replaced(den_text(), from, to), "d.json");
    ASSERT_FALSE(dungeon) << to;
    EXPECT_THAT(dungeon.error().message, HasSubstr(fault));
    EXPECT_THAT(dungeon.error().message, HasPattern("^d.json:[0-9]+:[0-9]+: "));
  }
}

TEST(LayersInFiles, AScenarioSetsThemAndSendsMonstersOnToThem) {
  const std::string text = contents_of(source_file("fuzz/corpus/scenario/layers.json"));
  const std::string story = must(simulate(must(parse_scenario(text)), {.report = Report::story}));
  for (const char* line : {R"(Layer "fire" becomes 1 over 1x2)", R"(sent to layer "den")",
                           "has no set goal now", "at its goal"})
    EXPECT_THAT(story, HasSubstr(line));
  EXPECT_THAT(must(simulate(must(parse_scenario(text)))), HasSubstr(R"(["hall", 5, 0])"));
  const auto mistyped = parse_scenario(replaced(text, R"("on": "den")", R"("on": "dem")"));
  EXPECT_THAT(mistyped.error().message, HasSubstr(R"(script[2].on: unknown layer "dem")"));
}

TEST(LayersInFiles, APictureNamesThoseThatAreAboveZero) {
  World world = must(World::create(must(parse_dungeon(den_text()))));
  EXPECT_THAT(must(render_svg(world)), HasSubstr(">fire<"));
  must(world.set_layer("fire", 0, {}));
  EXPECT_THAT(must(render_svg(world)), testing::Not(HasSubstr(">fire<")));
}

}  // namespace
}  // namespace denizen
