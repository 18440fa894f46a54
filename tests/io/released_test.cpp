// Files that a release wrote. They are never written again, and every later version must open them.
#include <denizen/scenario.hpp>

#include "io/released_view.hpp"
#include "support/files.hpp"
#include "support/mayhem.hpp"
#include "support/minds.hpp"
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

std::vector<std::string> saves_in(const std::string& folder) {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(released(folder))) {
    if (entry.path().extension() == ".save") names.push_back(entry.path().stem().string());
  }
  std::ranges::sort(names);
  return names;
}

/// Instants of random games under all three drivers, chosen so that between them every field of a
/// save has each of its sorts of value. How play goes on from them may change.
class SaveOfSecondRelease : public testing::TestWithParam<std::string> {
 protected:
  static std::filesystem::path file(const std::string& extension) {
    return released("18e45e5/" + GetParam() + extension);
  }
  World new_world() const { return must(World::create(dungeon)); }

  Dungeon dungeon = must(read_dungeon(released("18e45e5/dungeon.json")));
};

TEST_P(SaveOfSecondRelease, OpensWholeAndFindsItsDungeonUnchanged) {
  World world = new_world();
  must(read_save(file(".save"), world, LoadMode::exact));
  EXPECT_EQ(released_view(world) + released_view_of_minds(world), contents_of(file(".txt")));
  EXPECT_FALSE(state_of(world).retuned);
  World adapted = new_world();
  EXPECT_THAT(must(read_save_adapting(file(".save"), adapted, LoadMode::exact)),
              testing::IsEmpty());
  EXPECT_EQ(adapted.hash(), world.hash());
}

TEST_P(SaveOfSecondRelease, PlaysOnAndSavesAgain) {
  World whole = new_world();
  must(read_save(file(".save"), whole, LoadMode::exact));
  for (const LoadMode mode : {LoadMode::ordinary, LoadMode::exact}) {
    MindGame game(dungeon.def());
    MindGame twin(dungeon.def());
    must(read_save(file(".save"), game.world, mode));
    EXPECT_EQ(game.world.bodies().size(), whole.bodies().size());
    must(twin.world.load(game.world.save(), LoadMode::exact));
    const std::int64_t before = digest_of_places(game.world);
    for (int second = 0; second < 10; ++second) {
      ASSERT_EQ(misplacement(game.world), "") << second;
      for (MindGame* each : {&game, &twin}) each->play(1);
    }
    EXPECT_EQ(twin.world.hash(), game.world.hash());
    EXPECT_NE(digest_of_places(game.world), before) << "nobody has moved";
    EXPECT_EQ(message_of(new_world().load(game.world.save())), "no error");
  }
}

TEST_P(SaveOfSecondRelease, AdaptsToAnUpdateAndPlaysOn) {
  DungeonDef def = dungeon.def();
  for (FloorDef& floor : def.floors) floor.rows.emplace_back("###");
  def.floors[0].monsters.push_back({.id = "newcomer", .kind = "stone", .at = {2, 20}});
  def.rules.give_up_s = 4;
  World whole = new_world();
  must(read_save(file(".save"), whole, LoadMode::exact));
  MindGame game(def);
  must(read_save_adapting(file(".save"), game.world, LoadMode::exact));
  EXPECT_EQ(game.world.bodies().size(), whole.bodies().size() + 1);
  for (int second = 0; second < 5; ++second) {
    ASSERT_EQ(misplacement(game.world), "") << second;
    game.play(1);
  }
}

INSTANTIATE_TEST_SUITE_P(Released, SaveOfSecondRelease, testing::ValuesIn(saves_in("18e45e5")),
                         [](const auto& save) { return replaced(save.param, "-", "_"); });

TEST(Released, WeightsThatPlaySetByRuleOrByListStillChooseThePacks) {
  const Dungeon dungeon = must(read_dungeon(released("18e45e5/dungeon.json")));
  for (const auto& [name, members] : {std::pair{"every-call", 3U}, {"pack-weights", 4U}}) {
    World world = must(World::create(dungeon));
    must(read_save(released(std::string("18e45e5/") + name + ".save"), world));
    for (const Pack& pack : world.packs()) {
      for (const BodyId id : pack.members) must(world.remove(id));
    }
    world.set_clock_running(true);
    must(world.rest(3));
    EXPECT_THAT(world.packs(), testing::Not(testing::IsEmpty()));
    for (const Pack& pack : world.packs()) EXPECT_EQ(pack.members.size(), members) << name;
  }
}

TEST(Released, WhatPlaySetStaysAndTheRestFollowsLaterUpdates) {
  const DungeonDef original = must(read_dungeon(released("18e45e5/dungeon.json"))).def();
  DungeonDef def = original;
  def.floors[0].dark = true;
  def.rules.trail_length = 3;
  def.rules.give_up_s = 4;
  Game first(def);
  must(read_save(released("18e45e5/every-call.save"), first.world));
  EXPECT_EQ(first.world.rules().give_up_s, 4);

  def = original;
  def.floors[0].monsters[0].traits.hearing = 3;
  Game second(def);
  World& world = second.world;
  must(world.load(first.world.save()));
  EXPECT_FALSE(world.lit({0, 38, 22})) << "play made it dark";
  EXPECT_EQ(world.rules().trail_length, 3);
  EXPECT_EQ(world.rules().give_up_s, original.rules.give_up_s);
  EXPECT_FALSE(world.ways()[*world.find_way("gate")].closed);
  EXPECT_THAT(must(world.patrol(world.find_body("guard"))), testing::IsEmpty());
  EXPECT_EQ(must(world.traits(world.find_body("guard"))).hearing, 3);
}

TEST(Released, AWayThatPlayOpenedOrClosedStaysSoWhenAnUpdateDoesTheSame) {
  DungeonDef def = must(read_dungeon(released("18e45e5/dungeon.json"))).def();
  for (Way& way : def.ways) {
    if (way.id == "gate" || way.id == "spiral" || way.id == "trap") way.closed = !way.closed;
  }
  Game game(def);
  must(read_save(released("18e45e5/every-call.save"), game.world));
  const auto is_closed = [&](const char* id) {
    return game.world.ways()[*game.world.find_way(id)].closed;
  };
  EXPECT_FALSE(is_closed("gate"));
  EXPECT_TRUE(is_closed("spiral"));
  EXPECT_FALSE(is_closed("trap")) << "play left it alone";
}

TEST(Released, AFloorThatPlayAddedKeepsItsSquaresInAnEditionWithAnOrigin) {
  DungeonDef def = must(read_dungeon(released("18e45e5/dungeon.json"))).def();
  Game old(def);
  must(read_save(released("18e45e5/every-call.save"), old.world));
  FloorDef& annex =
      def.floors.emplace_back(state_of(old.world).floor_def(*old.world.find_floor("annex")));
  annex = {.id = annex.id, .rows = annex.rows};
  annex.rows.emplace_back("#");
  const auto hash_after_update = [&] {
    Game game(def);
    must(read_save_adapting(released("18e45e5/every-call.save"), game.world, LoadMode::exact));
    return game.world.hash();
  };
  const std::uint64_t with_none = hash_after_update();
  annex.origin = {-16, -16};
  EXPECT_EQ(hash_after_update(), with_none);
}

TEST(Released, APackOnALegIsPutOnNobodyWhenItsFloorChanges) {
  DungeonDef def = must(read_dungeon(released("18e45e5/dungeon.json"))).def();
  for (FloorDef& floor : def.floors) floor.rows.emplace_back("#");
  Game game(def);
  must(read_save_adapting(released("18e45e5/quiet-legs.save"), game.world));
  game.watch(10);
  EXPECT_GT(game.count(EventType::step), 0);
}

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
