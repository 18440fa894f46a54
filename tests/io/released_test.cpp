// Files that a release wrote. They are never written again, and every later version must open them.
#include <denizen/scenario.hpp>

#include "io/released_view.hpp"
#include "support/files.hpp"
#include "support/mayhem.hpp"
#include "world/state.hpp"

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

/// Saves that hold every kind of state, each with what the release said of its World.
class SaveOfFirstRelease : public testing::TestWithParam<const char*> {
 protected:
  static std::filesystem::path file(const std::string& extension) {
    return released(std::string("0.1.0/") + GetParam() + extension);
  }

  Dungeon dungeon = must(read_dungeon(released("0.1.0/dungeon.json")));
  World world = must(World::create(dungeon));
};

TEST_P(SaveOfFirstRelease, OpensWholeAndFindsItsDungeonUnchanged) {
  must(read_save(file(".save"), world, LoadMode::exact));
  EXPECT_EQ(released_view(world), contents_of(file(".txt")));
  EXPECT_FALSE(state_of(world).retuned);
  World adapted = must(World::create(dungeon));
  EXPECT_THAT(must(read_save_adapting(file(".save"), adapted, LoadMode::exact)),
              testing::IsEmpty());
  EXPECT_EQ(adapted.hash(), world.hash());
}

TEST_P(SaveOfFirstRelease, PlaysOnAndSavesAgain) {
  for (const LoadMode mode : {LoadMode::ordinary, LoadMode::exact}) {
    must(read_save(file(".save"), world, mode));
    const std::vector<Body> before = world.bodies();
    World twin = must(World::create(dungeon));
    must(twin.load(world.save(), LoadMode::exact));
    for (int second = 0; second < 20; ++second) {
      ASSERT_EQ(misplacement(world), "") << second;
      must(world.advance(seconds(1)));
    }
    must(twin.advance(seconds(20)));
    EXPECT_EQ(twin.hash(), world.hash());
    for (const Body& body : before) EXPECT_TRUE(world.body(body.id));
  }
}

INSTANTIATE_TEST_SUITE_P(Released, SaveOfFirstRelease,
                         testing::Values("new-game", "squeezing", "trading-places", "giving-way",
                                         "climbing", "orders", "pets", "horde", "roaming",
                                         "added-floors", "drivers", "mayhem"));

TEST(Released, OrdersThatWereUnderWayAreCarriedOut) {
  World world = must(World::create(must(read_dungeon(released("0.1.0/dungeon.json")))));
  for (const auto& [name, orders] :
       {std::pair{"squeezing", 2}, {"trading-places", 2}, {"giving-way", 1}, {"orders", 3}}) {
    must(read_save(released(std::string("0.1.0/") + name + ".save"), world, LoadMode::exact));
    must(world.advance(seconds(200)));
    const auto arrived = [](const Event& event) { return event.type == EventType::arrived; };
    EXPECT_EQ(std::ranges::count_if(world.events(), arrived), orders) << name;
  }
}

TEST(Released, ASaveGetsANewlyPlacedMonsterOnlyIfPlayHasRemovedNone) {
  DungeonDef def = must(read_dungeon(released("0.1.0/dungeon.json"))).def();
  def.floors[0].monsters.push_back({.id = "newcomer", .kind = "stone", .at = {2, 20}});
  World world = must(World::create(must(Dungeon::create(def))));
  must(read_save_adapting(released("0.1.0/roaming.save"), world));
  EXPECT_NE(world.find_body("newcomer"), BodyId::none);
  must(read_save_adapting(released("0.1.0/added-floors.save"), world));
  must(world.load_adapting(world.save()));
  EXPECT_EQ(world.find_body("newcomer"), BodyId::none);
  EXPECT_EQ(world.find_body("hound"), BodyId::none) << "play removed it";
}

TEST(Released, TheScenarioOfFormat1Plays) {
  EXPECT_THAT(must(simulate(must(read_scenario(released("format-1.scenario.json"))))),
              testing::HasSubstr(R"("way": "way0", "from": "floor0", "to": "floor1")"));
}

}  // namespace
}  // namespace denizen
