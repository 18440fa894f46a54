// A dungeon file that names maps, and a save that release 0.1.0 made of it. That release lost a
// door and a fence, joined down to down, and gave two monsters the wrong kinds.
#include "import/levels.hpp"
#include "map/map.hpp"

namespace denizen {
namespace {

using ReleasedMaps = Importing;

TEST_F(ReleasedMaps, TheDungeonOpensAndItsSaveAdaptsToTheCorrectedReading) {
  const std::filesystem::path folder = source_file("tests/import/released");
  const auto dungeon = read_dungeon(folder / "dungeon.json", options());
  EXPECT_THAT(ways_of(dungeon), testing::ElementsAre("stair keep:4,4 = cellar:1,1"));
  EXPECT_THAT(notes, testing::HasSubstr(R"(warning: blocked rule "layer:Walls=9")"));
  World world = must(World::create(must(dungeon)));
  must(read_save(folder / "in-the-cellar.save", world));
  const std::uint64_t migrated = world.hash();

  EXPECT_THAT(must(read_save_adapting(folder / "in-the-cellar.save", world)),
              testing::Not(testing::IsEmpty()));
  EXPECT_EQ(world.hash(), migrated);
  EXPECT_EQ(world.body(world.party().at(0))->at.floor, 1);
  EXPECT_EQ(must(inspect_save(world.save())).monsters, 3);
  must(world.advance(seconds(30)));
  World again = must(World::create(must(dungeon)));
  EXPECT_TRUE(again.load(world.save()));
}

TEST_F(ReleasedMaps, OnlyThatReleasesSaveIsMigratedAndOnlyIfNothingIsLost) {
  const std::filesystem::path folder = source_file("tests/import/released");
  const Dungeon dungeon = must(read_dungeon(folder / "dungeon.json", options()));
  World fixed = must(World::create(must(Dungeon::create(dungeon.def()))));
  EXPECT_FALSE(read_save(folder / "in-the-cellar.save", fixed));

  DungeonDef def = dungeon.def();
  def.floors[0].rows.push_back(def.floors[0].rows.back());
  World grown = must(World::create(must(create_dungeon(def, true))));
  EXPECT_FALSE(grown.load(fixed.save()));
  EXPECT_TRUE(read_save(folder / "in-the-cellar.save", grown));

  def.floors[0].id = "tower";
  World renamed = must(World::create(must(create_dungeon(def, true))));
  const std::uint64_t before = renamed.hash();
  EXPECT_FALSE(read_save(folder / "in-the-cellar.save", renamed));
  EXPECT_EQ(renamed.hash(), before);
}

TEST_F(ReleasedMaps, ADungeonFileKeepsAllThatItNamesOfAnEarlierReading) {
  const Texts walls{"..........", ".########.", ".#......#.", ".#......#.",
                    ".#......#.", ".########.", ".........."};
  put("a.tmx",
      tmx({10, 7},
          tileset("<tile id=\"1\">" + properties({"walkable:bool=false"}) + "</tile>") +
              csv_layer("Walls", csv_of(walls)) +
              objects("Characters", thing("imp", {2, 2}) +
                                        thing("Smith", {3, 2}, {}, R"(name="Bo")") +
                                        thing("Cook", {4, 2})) +
              objects("Enemies", thing("bat", {2, 3}) + thing("bat", {6, 3}, {}, "", {2, 2}))));
  put("d.json", R"({"floors": [{"id": "a", "map": "a.tmx", "pool": ["imp", "bat~2"],
                    "monsters": [{"kind": "imp", "at": [0, 0], "leader": "Bo"}]}]})");
  const Dungeon dungeon = must(read_dungeon("d.json", options()));
  Texts kinds;
  for (const MonsterDef& monster : dungeon.def().floors[0].monsters) kinds.push_back(monster.kind);
  EXPECT_THAT(kinds, testing::UnorderedElementsAre("imp", "imp", "Smith", "bat", "bat"));
  EXPECT_EQ(dungeon.def().floors[0].rows, walls);
  EXPECT_TRUE(World::create(dungeon));
}

}  // namespace
}  // namespace denizen
