// A dungeon file that names maps, and a save that release 0.1.0 made of it. That release lost a
// door and a fence, joined down to down, and gave two monsters the wrong kinds.
#include "import/levels.hpp"

namespace denizen {
namespace {

using ReleasedMaps = Importing;

TEST_F(ReleasedMaps, TheDungeonOpensAndItsSaveAdaptsToTheCorrectedReading) {
  const std::filesystem::path folder = source_file("tests/import/released");
  const auto dungeon = read_dungeon(folder / "dungeon.json", options());
  EXPECT_THAT(ways_of(dungeon), testing::ElementsAre("stair keep:4,4 = cellar:1,1"));
  EXPECT_THAT(notes, testing::HasSubstr(R"(warning: blocked rule "layer:Walls=9")"));
  World world = must(World::create(must(dungeon)));
  EXPECT_FALSE(read_save(folder / "in-the-cellar.save", world));

  EXPECT_THAT(must(read_save_adapting(folder / "in-the-cellar.save", world)),
              testing::Not(testing::IsEmpty()));
  EXPECT_EQ(world.body(world.party().at(0))->at.floor, 1);
  EXPECT_EQ(must(inspect_save(world.save())).monsters, 3);
  must(world.advance(seconds(30)));
  World again = must(World::create(must(dungeon)));
  EXPECT_TRUE(again.load(world.save()));
}

}  // namespace
}  // namespace denizen
