// Stored files may give the weights of packs as three rules.
#include <denizen/scenario.hpp>

#include "support/files.hpp"
#include "world/state.hpp"

namespace denizen {
namespace {

using Weights = std::vector<double>;

std::string dungeon_with(const std::string& keys) {
  return "{" + keys + R"(, "floors": [{"id": "f", "rows": ["."]}]})";
}

Weights weights_of(const std::string& keys) {
  const Dungeon dungeon = must(parse_dungeon(dungeon_with(keys)));
  EXPECT_EQ(must(parse_dungeon(must(format_dungeon(dungeon)))).def(), dungeon.def());
  return dungeon.def().pack_weights;
}

TEST(NumberedPackWeights, EachIsLaidOverTheUsualThree) {
  EXPECT_EQ(weights_of(R"("rules": {"pack_weight_2": 0})"), (Weights{0.5, 0, 0.15}));
  EXPECT_EQ(weights_of(R"("rules": {"pack_weight_3": 7, "pack_weight_1": 0})"),
            (Weights{0, 0.35, 7}));
}

TEST(NumberedPackWeights, AListOverridesThemUnlessItIsEmpty) {
  EXPECT_EQ(weights_of(R"("pack_weights": [1, 2, 3], "rules": {"pack_weight_1": 9})"),
            (Weights{1, 2, 3}));
  EXPECT_EQ(weights_of(R"("rules": {"pack_weights": [1], "pack_weight_1": 9})"), Weights{1});
  EXPECT_EQ(weights_of(R"("pack_weights": [], "rules": {"pack_weight_1": 9})"),
            (Weights{9, 0.35, 0.15}));
}

TEST(NumberedPackWeights, AScenariosAreLaidOverItsDungeons) {
  const Scenario scenario =
      must(parse_scenario(R"({"rules": {"pack_weight_3": 2}, "party": {"at": ["f", 0, 0]},
                         "script": [], "dungeon": )" +
                          dungeon_with(R"("rules": {"pack_weight_1": 4})") + "}"));
  EXPECT_EQ(scenario.dungeon().def().pack_weights, (Weights{4, 0.35, 2}));
}

TEST(NumberedPackWeights, BadOnesAreRefusedByName) {
  const auto cause = [](const std::string& rules) {
    return message_of(parse_dungeon(dungeon_with(R"("rules": {)" + rules + "}")));
  };
  EXPECT_THAT(cause(R"("pack_weight_2": -1)"), testing::HasSubstr("pack_weight_2"));
  EXPECT_THAT(cause(R"("pack_weight_1": 0, "pack_weight_2": 0, "pack_weight_3": 0)"),
              testing::HasSubstr("above 0"));
}

TEST(NumberedPackWeights, ThoseThatPlaySetComeOutOfAStoredSave) {
  const auto folder = source_file("tests/io/released/18e45e5");
  World world = must(World::create(must(read_dungeon(folder / "dungeon.json"))));
  must(read_save(folder / "every-call.save", world));
  must(world.load(world.save()));
  EXPECT_THAT(state_of(world).map.pack_weights(), testing::ElementsAre(0, 0, 1));
}

// In this save of 18e45e5, play set `pack_weight_1` to 2 and then emptied the dungeon's list.
TEST(NumberedPackWeights, TheyApplyInAStoredSaveThatEmptiedTheList) {
  World world =
      must(World::create(must(parse_dungeon(dungeon_with(R"("pack_weights": [0, 0, 0, 1])")))));
  must(read_save(source_file("tests/io/released/emptied-pack-weights.save"), world));
  must(world.load(world.save()));
  EXPECT_THAT(state_of(world).map.pack_weights(), testing::ElementsAre(2, 0.35, 0.15));
}

TEST(PackWeights, WithNoneTheDungeonsApplyAgain) {
  World world = must(World::create(must(parse_dungeon(dungeon_with(R"("pack_weights": [0, 1])")))));
  must(world.set_pack_weights(Weights{1}));
  must(world.set_pack_weights({}));
  EXPECT_THAT(state_of(world).map.pack_weights(), testing::ElementsAre(0, 1));
}

}  // namespace
}  // namespace denizen
