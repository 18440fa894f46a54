#include "support/mayhem.hpp"
#include "world/state.hpp"

namespace denizen {
namespace {

/// A game with its host, which is copied with it.
struct Playing {
  explicit Playing(std::uint64_t seed) : world(begin(seed)), host(world, seed, 40) {}
  Playing(World copy, Mayhem same_host) : world(std::move(copy)), host(std::move(same_host)) {}

  static World begin(std::uint64_t seed) {
    DungeonDef def = mayhem_dungeon();
    def.rules.hour_s = 5;
    return must(World::create(must(Dungeon::create(def)), {.seed = seed, .step_events = true}));
  }

  std::vector<Event> play(int calls) {
    std::vector<Event> log;
    for (int call = 0; call < calls; ++call) {
      host.act(world);
      must(world.advance(seconds(0.17)));
      log.insert(log.end(), world.events().begin(), world.events().end());
    }
    return log;
  }

  World world;
  Mayhem host;
};

TEST(Copy, ACloneGoesOnBitForBitAndOutlivesItsOriginal) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    auto game = std::make_unique<Playing>(seed);
    for (int round = 0; round < 15; ++round) {
      auto twin = std::make_unique<Playing>(game->world.clone(), game->host);
      ASSERT_TRUE(std::ranges::equal(twin->world.events(), game->world.events()));
      const std::vector<Event> log = game->play(12);
      const std::vector<std::uint8_t> save = game->world.save();
      game = std::move(twin);
      ASSERT_EQ(game->play(12), log) << seed << ' ' << round;
      ASSERT_EQ(game->world.save(), save) << seed << ' ' << round;
    }
  }
}

TEST(Copy, AWorldThatIsRestoredForgetsAllThatHappenedSince) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    Playing steady(seed);
    Playing game(steady.world.clone(), steady.host);
    World snapshot = game.world.clone();
    for (int round = 0; round < 20; ++round) {
      snapshot.restore(game.world);
      const Mayhem host = game.host;
      game.play(1 + (round % 7));
      must(game.world.rest(round % 3));
      for (int x = 0; x < round * 2; ++x) game.world.set_terrain({round % 3, x, 9}, U'#');
      game.world.restore(snapshot);
      game.host = host;
      ASSERT_EQ(game.play(10), steady.play(10)) << seed << ' ' << round;
      ASSERT_EQ(game.world.save(), steady.world.save()) << seed << ' ' << round;
    }
  }
}

TEST(Copy, RestoringUndoesAddedFloorsAndTakesAnotherDungeon) {
  Game game(tower(2, open_rows(9, 3), {0, 0}));
  const World before = game.world.clone();
  const auto walk_on_a_new_floor = [&](std::vector<std::string> rows) {
    game.world.restore(before);
    const int floor = must(game.world.add_floor({.id = "pit", .rows = std::move(rows)}));
    const BodyId man = game.add("man", {floor, 0, 0});
    must(game.world.order(man, Goal::at({floor, 4, 0})));
    game.wait(10);
    return game[man].at.x;
  };
  EXPECT_EQ(walk_on_a_new_floor({"..#..", "..#.."}), 1);
  EXPECT_EQ(walk_on_a_new_floor({"..#..", "..#..", "....."}), 4);

  const Game other(one_floor({"..."}));
  game.world.restore(other.world);
  game.world.restore(game.world);
  EXPECT_EQ(game.world.save(), other.world.save());
}

TEST(Copy, FloorsAreSharedUntilTheyChange) {
  Game game(tower(2, open_rows(9, 3), {0, 0}));
  World twin = game.world.clone();
  const auto shared = [&](int floor) {
    return &state_of(twin).map.grid(floor).cells() == &state_of(game.world).map.grid(floor).cells();
  };
  must(game.world.set_terrain({1, 4, 1}, U'#'));
  EXPECT_TRUE(shared(0));
  EXPECT_FALSE(shared(1));
  EXPECT_EQ(twin.terrain({1, 4, 1}).glyph, U'.');
  game.world.restore(twin);
  EXPECT_TRUE(shared(1));
}

}  // namespace
}  // namespace denizen
