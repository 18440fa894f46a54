#include "support/files.hpp"
#include "support/mayhem.hpp"
#include "world/save/envelope.hpp"

namespace denizen {
namespace {

using testing::HasSubstr;
using Bytes = std::vector<std::uint8_t>;

/// A ladder that takes exactly four seconds.
DungeonDef shaft() { return tower(2, open_rows(6, 3), {1, 1}, {.length_m = 4.8}); }

/// The party has gone up, and `count` monsters are at the foot of the ladder.
Game chase(int count, const DungeonDef& def = shaft()) {
  Game game(def);
  game.party({1, 0, 0});
  for (int i = 0; i < count; ++i) game.hunter("man", {1, 1 + i, 1});
  game.party({0, 5, 2});
  return game;
}

Bytes resealed(Bytes save) {
  save.resize(save.size() - 8);
  world::seal(save);
  return save;
}

TEST(Save, AnOrdinaryLoadPutsAClimberAtTheNearerEndAndAtTheStartOnATie) {
  for (const auto& [micros, floor] :
       {std::pair{1, 1}, {2'000'000, 1}, {2'000'001, 0}, {3'999'999, 0}}) {
    Game game = chase(1);
    must(game.world.advance(GameTime{micros}));
    const BodyId man = game.world.bodies().back().id;
    ASSERT_EQ(game[man].state, BodyState::climbing);
    must(game.world.load(game.world.save()));
    EXPECT_EQ(game[man].at, (Place{floor, 1, 1})) << micros;
    EXPECT_FALSE(game[man].climb);
    EXPECT_TRUE(game.world.trail(game.world.party()[0]).empty());
    game.wait(5);
    EXPECT_EQ(game[man].at.floor, floor) << "with the trail forgotten it does not follow again";
  }
}

TEST(Save, AClimberWithNoRoomAtTheNearerEndIsPutAtTheOther) {
  DungeonDef def = shaft();
  def.floors[1].rows = {"###", "#.."};
  Game game(def);
  game.party({1, 2, 1});
  const BodyId man = game.hunter("man", {1, 1, 1});
  game.party({0, 5, 2});
  game.wait(0.5);
  game.add("stone", {1, 1, 1});
  game.add("stone", {1, 2, 1});
  must(game.world.load(game.world.save()));
  EXPECT_EQ(game[man].at, (Place{0, 1, 1}));
}

TEST(Save, AnOrderIsReportedOnceWheneverAnOrdinaryLoadComes) {
  for (const Driver driver : {Driver::library, Driver::turn}) {
    for (int load_at = 0; load_at < 20; ++load_at) {
      Game game(tower(2, open_rows(5, 1), {0, 0}), {.driver = driver});
      const BodyId climber = game.add("stone", {0, 1, 0});
      const BodyId walker = game.add("stone", {0, 4, 0});
      must(game.world.order_climb(climber, 0));
      must(game.world.order(walker, Goal::at({0, 2, 0})));
      for (int round = 0; round < 50; ++round) {
        game.wait(0.25);
        for (const BodyId id : {climber, walker}) {
          if (driver == Driver::turn) must(game.world.take_turn(id, seconds(0.25)));
        }
        if (round == load_at) must(game.world.load(game.world.save()));
      }
      for (const BodyId id : {climber, walker})
        EXPECT_EQ(game.all(EventType::arrived, id).size(), 1U) << "round " << load_at;
    }
  }
}

TEST(Save, LoadsAfterAPackHasLeftItsWalkForAFloorWithNowhereToGo) {
  DungeonDef def = one_floor(open_rows(40, 1));
  def.floors[0].spawn_points = {{Point{0, 0}, Point{39, 0}}};
  def.floors.push_back({.id = "cell", .rows = {".."}});
  Game game(def);
  const PackId pack = must(game.world.spawn_pack(0, std::array<std::string, 1>{"stone"}));
  ASSERT_TRUE(game.watch_until(90, [&] {
    const std::size_t left = must(game.world.pack(pack)).route.size();
    return left > 0 && left < 10;
  }));
  must(game.world.teleport(must(game.world.pack(pack)).members[0], {1, 0, 0}));
  for (int round = 0; round < 30; ++round) {
    game.wait(1);
    const std::uint64_t hash = game.world.hash();
    must(game.world.load(game.world.save(), LoadMode::exact));
    ASSERT_EQ(game.world.hash(), hash);
  }
}

TEST(Save, APackOnAQuietFloorGoesOnAlikeWhateverItsMembersOnceWere) {
  DungeonDef def = one_floor(open_rows(40, 1));
  def.rules.quiet_floors = true;
  def.rules.pack_wait_s = 1;
  def.floors[0].spawn_points = {{Point{0, 0}, Point{39, 0}}};
  Game game(def);
  const PackId pack = must(game.world.spawn_pack(0, std::array<std::string, 1>{"stone"}));
  must(game.world.set_traits(must(game.world.pack(pack)).members[0], {}));
  Game twin(def);
  must(twin.world.load(game.world.save(), LoadMode::exact));
  for (Game* each : {&game, &twin}) each->wait(40);
  EXPECT_EQ(twin.world.hash(), game.world.hash());
}

TEST(Save, ACorpseKeepsTheFactionThatItDiedIn) {
  DungeonDef def = one_floor({"....."});
  def.factions = {{.id = "vermin"}};
  def.kinds[0].traits.faction = "vermin";
  Game game(def);
  game.party({0, 4, 0});
  const BodyId rat = game.add("rat", {0, 0, 0});
  const BodyId dog = game.add("dog", {0, 1, 0});
  must(game.world.set_leader(dog, game.world.party()[0]));
  for (const BodyId id : {rat, dog}) must(game.world.kill(id));
  must(game.world.load(game.world.save(), LoadMode::exact));
  EXPECT_EQ(game[rat].faction, "vermin");
  EXPECT_EQ(game[dog].faction, "party");
}

TEST(Save, MadeAtAnyInstantOfAClimbItLoadsWithEveryMonsterOnce) {
  Game steady = chase(4);
  steady.wait(20);
  Game game = chase(4);
  Game loaded(shaft());
  while (game.now() < 12) {
    game.wait(0.07);
    const Bytes save = game.world.save();
    must(loaded.world.load(save));
    ASSERT_EQ(loaded.world.bodies().size(), 5U);
    ASSERT_EQ(loaded.world.bodies_in({{0, 0, 0}, {6, 3}}).size() +
                  loaded.world.bodies_in({{1, 0, 0}, {6, 3}}).size(),
              5U);
    ASSERT_EQ(misplacement(loaded.world), "");
    must(loaded.world.load(save, LoadMode::exact));
    must(loaded.world.advance(seconds(20) - game.world.now()));
    ASSERT_EQ(loaded.world.hash(), steady.world.hash()) << "saved at " << game.now();
  }
}

TEST(Save, EveryTruncationAndEveryFlippedBitIsRefusedAndLeavesTheWorldAsItWas) {
  Game game = chase(2);
  game.wait(1);
  const Bytes save = game.world.save();
  game.wait(1);
  const std::uint64_t before = game.world.hash();
  for (std::size_t length = 0; length < save.size(); ++length)
    ASSERT_FALSE(game.world.load({save.data(), length})) << length;
  for (std::size_t bit = 0; bit < 8 * save.size(); ++bit) {
    Bytes damaged = save;
    damaged[bit / 8] ^= static_cast<std::uint8_t>(1U << (bit % 8));
    ASSERT_FALSE(game.world.load(damaged)) << bit;
    ASSERT_FALSE(inspect_save(damaged)) << bit;
  }
  EXPECT_EQ(game.world.hash(), before);
}

TEST(Save, DamageUnderAGoodChecksumIsRefusedOrGivesAWorldThatPlaysAndSaves) {
  Game game = chase(3);
  game.wait(2.5);
  const Bytes save = game.world.save();
  int refused = 0;
  for (std::size_t byte = 0; byte + 8 < save.size(); ++byte) {
    for (const unsigned change : {1U, 6U, 0x7FU}) {
      Bytes damaged = save;
      damaged[byte] ^= static_cast<std::uint8_t>(change);
      const std::uint64_t before = game.world.hash();
      if (game.world.load(resealed(damaged), change == 1 ? LoadMode::exact : LoadMode::ordinary)) {
        game.world.advance(seconds(8));
        ASSERT_EQ(message_of(game.world.load(game.world.save(), LoadMode::exact)), "no error")
            << byte << ' ' << change;
      } else {
        ++refused;
        ASSERT_EQ(game.world.hash(), before);
      }
    }
  }
  EXPECT_GT(refused, 100);
}

TEST(Save, ANewerFormatIsRefusedByName) {
  Game game(shaft());
  Bytes save = game.world.save();
  save[8] = 2;
  const auto loaded = game.world.load(resealed(save));
  EXPECT_EQ(loaded.error().code, ErrorCode::mismatch);
  EXPECT_THAT(message_of(loaded), HasSubstr("format 2, which is newer"));
}

TEST(Save, OneThatDoesNotSuitTheDungeonIsRefusedByName) {
  const Bytes save = chase(1).world.save();
  const auto refusal = [&](const auto& update) {
    DungeonDef def = shaft();
    update(def);
    return message_of(Game(def).world.load(save));
  };
  EXPECT_THAT(refusal([](DungeonDef& def) { def.floors[1].id = "cave"; }),
              HasSubstr("no floor \"floor1\""));
  EXPECT_THAT(refusal([](DungeonDef& def) { def.floors[0].rows[0][3] = '#'; }),
              HasSubstr("walls of floor \"floor0\""));
  EXPECT_THAT(refusal([](DungeonDef& def) { def.ways[0].ends[0].x = 2; }),
              HasSubstr("ends of way \"way0\""));
  EXPECT_THAT(refusal([](DungeonDef& def) { def.ways.clear(); }), HasSubstr("no way \"way0\""));
  EXPECT_THAT(refusal([](DungeonDef& def) { def.kinds[1].id = "woman"; }),
              HasSubstr("no kind \"man\""));
  EXPECT_EQ(refusal([](DungeonDef& def) { def.kinds[0].id = "mouse"; }), "no error")
      << "nobody in the save is a rat";
}

TEST(Save, OutlivesAnUpdateThatRetunesReordersAndAdds) {
  Game old = chase(3);
  Rules own = old.world.rules();
  own.provoked_s = 7;
  must(old.world.set_rules(own));
  old.wait(1);

  DungeonDef def = shaft();
  def.rules.give_up_s = 3;
  def.kinds[1].size = {2, 2};
  std::reverse(def.kinds.begin(), def.kinds.end());
  def.floors.insert(def.floors.begin(), {.id = "roof", .rows = {".."}});
  for (Place& end : def.ways[0].ends) ++end.floor;
  for (const LoadMode mode : {LoadMode::ordinary, LoadMode::exact}) {
    Game updated(def);
    must(updated.world.load(old.world.save(), mode));
    EXPECT_EQ(updated.world.rules().give_up_s, 3);
    EXPECT_EQ(updated.world.rules().provoked_s, 7) << "what the game changed in play is kept";
    EXPECT_EQ(updated[updated.world.party()[0]].at, (Place{1, 5, 2}));
    updated.watch(30);
    ASSERT_EQ(updated.world.bodies().size(), 4U);
    for (const Body& body : updated.world.bodies()) {
      if (body.role != Role::monster) continue;
      EXPECT_EQ(updated.world.kinds()[body.kind].id, "man");
      EXPECT_EQ(body.size, (Size{2, 2}));
      EXPECT_FALSE(body.climb);
    }
  }
}

TEST(Save, HoldsWhatWasAddedInPlayAndTheHostsHandles) {
  Game game(shaft());
  must(game.world.add_kind({.id = "imp", .speed_mps = 5}));
  const int pit = must(game.world.add_floor(
      {.id = "pit", .rows = open_rows(7, 3), .monsters = {{.id = "first", .kind = "imp"}}}));
  must(game.world.add_way({.id = "rope", .ends = {{{1, 4, 1}, {pit, 4, 1}}}}));
  must(game.world.set_terrain({pit, 6, 2}, U'~'));
  must(game.world.set_way_closed(0, true));
  must(game.world.set_handle(game.world.find_body("first"), UINT64_MAX));

  Game fresh(shaft());
  must(fresh.world.load(game.world.save()));
  EXPECT_EQ(fresh.world.floor_size(pit), (Size{7, 3}));
  EXPECT_EQ(fresh.world.terrain({pit, 6, 2}).glyph, U'~');
  EXPECT_TRUE(fresh.world.ways()[0].closed);
  EXPECT_EQ(fresh.world.find_way("rope"), 1);
  EXPECT_EQ(fresh[fresh.world.find_body("first")].handle, UINT64_MAX);
  EXPECT_EQ(fresh.world.hash(), game.world.hash());
  EXPECT_EQ(fresh.add("rat", {0, 0, 0}), game.add("rat", {0, 0, 0}))
      << "ids go on from where they were";
}

}  // namespace
}  // namespace denizen
