// Turn-driven and host-driven bodies in the same traffic as the library's own.
#include <cmath>
#include <set>

#include "core/random.hpp"
#include "support/game.hpp"

namespace denizen {
namespace {

void play_rounds(Game& game, int rounds, double turn_s) {
  for (int round = 0; round < rounds; ++round) {
    game.wait(turn_s);
    for (const Body& body : game.world.bodies()) {
      if (body.role == Role::monster) must(game.world.take_turn(body.id, seconds(turn_s)));
    }
    ASSERT_EQ(misplacement(game.world), "");
  }
}

std::set<Place> places_next_to_party(const Game& game) {
  std::set<Place> places;
  for (const Body& body : game.world.bodies()) {
    if (body.role == Role::monster && game.distance_to_party(body.id) == 1) places.insert(body.at);
  }
  return places;
}

TEST(TakeTurn, KeepsStepWithTheLibraryAtAnySpeedOnAnyGround) {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Random random(seed, "turns");
    std::vector<std::string> rows = open_rows(16, 8);
    for (const Point at : Squares({3, 0}, {13, 8}))
      rows[at.y][at.x] = "#~~+........"[random.below(12)];
    DungeonDef def = one_floor(rows);
    def.movement = static_cast<Movement>(seed % 3);
    def.rules.speed_mps = 0.5 + (6 * random.fraction());
    Game library(def);
    Game turns(def, {.driver = Driver::turn});
    BodyId id{};
    for (Game* game : {&library, &turns}) {
      id = game->add(seed % 4 == 0 ? "boulder" : "stone", {0, 0, 3});
      must(game->world.order(id, Goal::at({0, 14, 5})));
    }
    const double turn_s = std::array{0.1, 0.6, 1.0, 6.0}[random.below(4)];
    for (int round = 0; round < 40; ++round) {
      library.wait(turn_s);
      play_rounds(turns, 1, turn_s);
      ASSERT_EQ(turns[id].at, library[id].at) << "seed " << seed << ", round " << round;
    }
  }
}

TEST(TakeTurn, GivesTheMoveAndWhyItEnded) {
  Game game(one_floor(open_rows(8, 1)), {.driver = Driver::turn});
  game.party({0, 7, 0});
  const BodyId first = game.hunter("man", {0, 1, 0});
  const BodyId second = game.hunter("man", {0, 0, 0});
  Move move = must(game.world.take_turn(first, seconds(2.5 * step_s)));
  EXPECT_EQ(move.path.places, (std::vector<Place>{{0, 1, 0}, {0, 2, 0}, {0, 3, 0}}));
  EXPECT_EQ(move.path.status, PathStatus::out_of_range);
  EXPECT_EQ(move.path.cost, 2);
  EXPECT_EQ(must(game.world.take_turn(first, seconds(9))).path.status, PathStatus::reached);
  move = must(game.world.take_turn(second, seconds(9)));
  EXPECT_EQ(move.path.status, PathStatus::partial);
  EXPECT_EQ(move.blocker, first);
  EXPECT_EQ(game[second].at.x, 5);
}

TEST(TakeTurn, NeitherWaitingNorBeingHeldSavesUpTime) {
  Game game(one_floor(open_rows(20, 1)), {.driver = Driver::turn});
  const BodyId walker = game.add("stone", {0, 0, 0});
  const BodyId wall = game.add("stone", {0, 1, 0});
  must(game.world.order(walker, Goal::at({0, 19, 0})));
  must(game.world.set_held(wall, true));
  play_rounds(game, 10, step_s);
  must(game.world.remove(wall));
  must(game.world.stun(walker, seconds(10.5 * step_s)));
  play_rounds(game, 10, step_s);
  EXPECT_EQ(game[walker].at.x, 0);
  play_rounds(game, 1, step_s);
  EXPECT_EQ(game[walker].at.x, 1);
}

TEST(TakeTurn, RefusesABadTimeOrAnotherDriver) {
  Game game(one_floor({".."}));
  const BodyId man = game.add("man", {0, 0, 0});
  EXPECT_EQ(game.world.take_turn(man, seconds(1)).error().message, "\"man#1\" is not turn-driven");
  must(game.world.set_driver(man, Driver::turn));
  for (const double s : {-1.0, std::nan("")})
    EXPECT_NE(game.world.take_turn(man, seconds(s)).error().message.find("a turn"),
              std::string::npos);
}

TEST(TakeTurn, HuntersQueueInACorridorAndSurroundInAWiderOne) {
  for (const double turn_s : {0.6, 6.0}) {
    Game loop(one_floor({"............", ".##########.", ".##########.", "............"}),
              {.driver = Driver::turn});
    loop.party({0, 7, 0});
    const BodyId second = loop.hunter("man", {0, 2, 0});
    loop.hunter("man", {0, 3, 0});
    play_rounds(loop, 30, turn_s);
    EXPECT_EQ(loop[second].at, (Place{0, 5, 0}));

    Game wide(one_floor(open_rows(24, 3)), {.driver = Driver::turn});
    wide.party({0, 10, 1});
    for (int i = 0; i < 10; ++i) wide.hunter("man", {0, i / 2, i % 2});
    play_rounds(wide, 50, turn_s);
    EXPECT_EQ(places_next_to_party(wide).size(), 8U);
  }
}

TEST(TakeTurn, BodiesOfAnySizeGetPastEachOtherAndOverFloorsThroughASave) {
  for (const std::string kind : {"stone", "boulder"}) {
    const int width = kind == "stone" ? 1 : 2;
    Game game(
        tower(2, open_rows(10, width), {0, 0}, {.kind = WayKind::stair, .size = {width, width}}),
        {.driver = Driver::turn});
    const BodyId down = game.add(kind, {0, 8, 0});
    const BodyId up = game.add(kind, {1, 4, 0});
    must(game.world.order(down, Goal::at({1, 8, 0})));
    must(game.world.order(up, Goal::at({0, 8, 0})));
    for (int round = 0; round < 60; ++round) {
      play_rounds(game, 1, 0.5);
      const std::uint64_t hash = game.world.hash();
      must(game.world.load(game.world.save(), LoadMode::exact));
      ASSERT_EQ(game.world.hash(), hash);
    }
    EXPECT_EQ(game[down].at, (Place{1, 8, 0}));
    EXPECT_EQ(game[up].at, (Place{0, 8, 0}));
  }
}

TEST(HostDriven, HuntersThatStartAsOneEndOnDifferentPlacesRoundTheirQuarry) {
  for (const std::size_t count : {5U, 12U}) {
    Game game(one_floor(open_rows(24, 13)), {.driver = Driver::host});
    game.party({0, 7, 6});
    std::vector<BodyId> ids;
    for (int y = 0; ids.size() < count; ++y) {
      ids.push_back(game.hunter("man", {0, 0, y}));
      must(game.world.report_position(ids.back(), 0, {3, 13}));
    }
    for (int frame = 0; frame < 400; ++frame) {
      game.wait(0.05);
      for (const BodyId id : ids) {
        const Position at = game[id].position;
        const Steering steering = must(game.world.steering(id));
        const Position to = steering.position;
        const double share = std::min(
            1.0, steering.speed_mps * 0.05 / std::max(1e-9, std::hypot(to.x - at.x, to.y - at.y)));
        must(game.world.report_position(
            id, 0, {std::lerp(at.x, to.x, share), std::lerp(at.y, to.y, share)}));
      }
    }
    const auto next_to = std::count_if(ids.begin(), ids.end(),
                                       [&](BodyId id) { return game.distance_to_party(id) <= 1; });
    EXPECT_EQ(places_next_to_party(game).size(), std::min<std::size_t>(count, 8));
    EXPECT_EQ(next_to, std::min<std::size_t>(count, 8));
  }
}

/// A host with no physics, which walks each monster straight at its aim. False if none moved.
bool walk_at_aims(Game& game, double frame_s) {
  game.wait(frame_s);
  bool moved = false;
  for (const Body& body : game.world.bodies()) {
    if (body.role != Role::monster) continue;
    const Steering steering = must(game.world.steering(body.id));
    const Position at = body.position;
    const Position to = steering.aim;
    const double far = std::hypot(to.x - at.x, to.y - at.y);
    if (far < 1e-3) continue;
    const double share = std::min(1.0, steering.speed_mps * frame_s / far);
    must(game.world.report_position(body.id, 0,
                                    {std::lerp(at.x, to.x, share), std::lerp(at.y, to.y, share)}));
    moved = true;
  }
  return moved;
}

TEST(HostDriven, HuntersOfAnySizeAndSpeedComeToRestOnPlacesOfTheirOwn) {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Random random(seed, "stacks");
    const int height = std::array{1, 2, 3, 3, 9}[random.below(5)];
    DungeonDef def = one_floor(open_rows(20, height));
    def.rules.sight_m = 100;
    def.kinds[0].speed_mps = 5;
    for (Kind& kind : def.kinds) kind.reach_m = seed % 3 == 0 ? std::optional(1.2) : std::nullopt;
    Game game(def, {.driver = Driver::host});
    game.party({0, 15, height / 2});
    for (int left = random.between(3, 14); left > 0; --left) {
      // Some find no room.
      game.world.add_monster(
          0, {.kind = std::array{"man", "rat", "spider", "snake"}[random.below(1 + (seed % 4))],
              .at = {random.between(0, 9), random.between(0, height - 1)}});
    }
    int still = 0;
    while (still < 100 && game.now() < 90) still = walk_at_aims(game, 0.1) ? 0 : still + 1;
    EXPECT_EQ(still, 100) << "seed " << seed;
    for (const Body& body : game.world.bodies()) {
      if (body.role != Role::party && !body.in_reach) continue;
      for (const BodyId other : game.world.bodies_in(body.area()))
        EXPECT_TRUE(other == body.id || !game[other].in_reach) << "seed " << seed;
    }
  }
}

}  // namespace
}  // namespace denizen
