// Files that a release wrote. They are never written again, and every later version must open them.
#include <denizen/scenario.hpp>

#include "support/files.hpp"
#include "support/mayhem.hpp"

namespace denizen {
namespace {

std::filesystem::path released(const std::string& name) {
  return source_file("tests/io/released/" + name);
}

std::int64_t digest_of_places(const World& world) {
  std::int64_t sum = 0;
  for (const Body& body : world.bodies()) {
    sum = (sum * 31) + static_cast<std::int64_t>(body.id) + body.home.x;
    sum = (sum + (body.at.floor * 10'000) + (body.at.x * 100) + body.at.y) % 1'000'003;
  }
  return sum;
}

TEST(Released, TheSaveOfFormat1OpensWhole) {
  World world = must(World::create(must(read_dungeon(released("format-1.json")))));
  must(read_save(released("format-1.save"), world, LoadMode::exact));
  const SaveInfo info = must(inspect_save(world.save()));
  EXPECT_EQ(world.now(), seconds(1295));
  EXPECT_THAT(info.floors, testing::ElementsAre("floor0", "floor1", "floor2", "annex"));
  EXPECT_THAT((std::array{info.monsters, info.dead, info.climbers, info.furniture,
                          info.party_members, info.packs, info.terrain_edits}),
              testing::ElementsAre(54, 12, 2, 1, 2, 11, 63));
  EXPECT_EQ(digest_of_places(world), 553'602);
  EXPECT_EQ(world.body(world.find_body("Zoë"))->handle, 77U);
  EXPECT_NEAR(world.body(world.find_body("rat#25"))->climb.value().progress, 0.3624, 1e-4);
  EXPECT_EQ(world.trail(world.party()[0]).size(), 1U);
  EXPECT_TRUE(world.find_way("hatch"));
  must(world.advance(seconds(60)));
  EXPECT_EQ(misplacement(world), "");

  must(read_save(released("format-1.save"), world));
  EXPECT_EQ(inspect_save(world.save())->monsters, 54);
  EXPECT_EQ(misplacement(world), "");
}

TEST(Released, TheScenarioOfFormat1Plays) {
  EXPECT_THAT(must(simulate(must(read_scenario(released("format-1.scenario.json"))))),
              testing::HasSubstr(R"("way": "way0", "from": "floor0", "to": "floor1")"));
}

}  // namespace
}  // namespace denizen
