// The calls by which a host moves solid bodies. tests/physics has them in real engines.
#include <cmath>

#include "core/random.hpp"
#include "support/crowds.hpp"

namespace denizen {
namespace {

std::vector<BodyId> monsters_of(const World& world) {
  std::vector<BodyId> ids;
  for (const Body& body : world.bodies()) {
    if (body.role == Role::monster) ids.push_back(body.id);
  }
  return ids;
}

Position moved(const Body& body, Position velocity, double s) {
  return {body.position.x + (velocity.x * s), body.position.y + (velocity.y * s)};
}

/// With no physics: each body goes at its velocity.
void go_for(World& world, double s) {
  constexpr double frame = 0.05;
  const std::vector<BodyId> ids = monsters_of(world);
  for (const GameTime end = world.now() + seconds(s); world.now() < end;) {
    std::vector<Position> positions = must(world.steerings(ids)).velocity;
    for (std::size_t i = 0; i < ids.size(); ++i)
      positions[i] = moved(*world.body(ids[i]), positions[i], frame);
    must(world.report_positions(ids, positions));
    must(world.advance(seconds(frame)));
  }
}

World busy_world(std::uint64_t seed) {
  Random random(seed, "velocity");
  Crowd crowd(small_dungeon(random, Ground::varied), random, Driver::host);
  for (int tries = 0; tries < 50 && crowd.world.party().empty(); ++tries)
    crowd.world.set_party(crowd.anywhere(0));
  for (int tries = 0; tries < 14; ++tries) {
    const Place at = crowd.anywhere();
    const auto id =
        crowd.world.add_monster(at.floor, {.kind = crowd.any_kind().id, .at = at.point()});
    if (id && random.chance(0.5)) must(crowd.world.order(*id, Goal::at(crowd.anywhere())));
  }
  return std::move(crowd.world);
}

TEST(Velocity, ReadingChangesNothingAndASaveOrTheSingleCallsGiveTheSame) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    World world = busy_world(seed);
    const std::vector<BodyId> ids = monsters_of(world);
    for (int round = 0; round < 12; ++round) {
      World twin = world.clone();
      must(twin.load(world.save(), LoadMode::exact));
      const std::uint64_t before = world.hash();
      const Steerings all = must(world.steerings(ids, true));
      ASSERT_EQ(world.hash(), before);
      std::vector<Position> positions;
      std::size_t passing = 0;
      for (std::size_t i = 0; i < ids.size(); ++i) {
        const Steering one = must(twin.steering(ids[i]));
        ASSERT_EQ(one.velocity, all.velocity[i]);
        ASSERT_EQ(one.aim, all.aim[i]);
        ASSERT_LE(std::hypot(one.velocity.x, one.velocity.y), one.speed_mps + 1e-9);
        passing += one.passing.size();
        positions.push_back(moved(*world.body(ids[i]), one.velocity, 0.05));
      }
      ASSERT_EQ(passing, all.passing.size());
      for (std::size_t i = 0; i < ids.size(); ++i) {
        if (const Body body = *world.body(ids[i]); !body.climb)
          must(twin.report_position(body.id, body.at.floor, positions[i]));
      }
      must(world.report_positions(ids, positions));
      for (World* each : {&world, &twin}) go_for(*each, 0.45);
      ASSERT_EQ(world.hash(), twin.hash());
    }
  }
}

bool comes_to_rest(World world) {
  const std::vector<BodyId> ids = monsters_of(world);
  const auto is_busy = [&] {
    const std::vector<Position> velocity = must(world.steerings(ids)).velocity;
    return std::any_of(velocity.begin(), velocity.end(), [](auto v) { return v != Position{}; });
  };
  int still = 0;
  for (; still < 80 && world.now() < seconds(300); go_for(world, 0.05))
    still = is_busy() ? 0 : still + 1;
  return still == 80;
}

TEST(CrowdSoak, BodiesThatGoAtTheirVelocityComeToRestInTinyDungeonsOfEveryKind) {
  for (std::uint64_t seed = 0; seed < scenes(100, 3000); ++seed)
    EXPECT_TRUE(comes_to_rest(busy_world(seed))) << "seed " << seed;
}

TEST(Velocity, NobodyGoesToAndFroOrCirclesForEver) {
  const std::map<std::string_view, std::vector<std::uint64_t>> seeds{
      {"a detour round bodies some way off", {109, 526, 858, 1012, 2753}},
      {"a diagonal step between two walls, or a wall and a pit", {353, 499, 1149}},
      {"a goal under a large body", {134}},
      {"held up half way through another", {2362, 4891, 5589, 13835}}};
  for (const auto& [scene, list] : seeds) {
    for (const std::uint64_t seed : list)
      EXPECT_TRUE(comes_to_rest(busy_world(seed))) << scene << ", seed " << seed;
  }
}

TEST(Velocity, ItIsZeroForABodyThatShouldWaitOrHasAnotherDriver) {
  Game game(one_floor(open_rows(9, 1)), {.driver = Driver::host});
  const BodyId man = game.add("man", {0, 0, 0});
  const auto velocity = [&] { return must(game.world.steering(man)).velocity; };
  EXPECT_EQ(velocity(), Position{});
  must(game.world.order(man, Goal::at({0, 8, 0})));
  EXPECT_EQ(velocity(), (Position{3.3, 0}));
  must(game.world.stun(man, seconds(1)));
  EXPECT_EQ(velocity(), Position{});
  game.wait(1);
  EXPECT_EQ(velocity(), (Position{3.3, 0}));
  must(game.world.set_held(man, true));
  EXPECT_EQ(velocity(), Position{});
  must(game.world.set_held(man, false));
  must(game.world.set_driver(man, Driver::library));
  EXPECT_EQ(velocity(), Position{});
}

TEST(Velocity, ItAndTheAimRespectTheGroundAsItIsNow) {
  for (int change = 0; change < 3; ++change) {
    SCOPED_TRACE(change);
    Game game(one_floor(open_rows(9, 3)), {.driver = Driver::host});
    const BodyId man = game.add("man", {0, 0, 1});
    must(game.world.order(man, Goal::at({0, 8, 1})));
    must(game.world.report_position(man, 0, {3.55, 3}));
    if (change == 0) must(game.world.set_terrain({0, 2, 1}, U'#'));
    if (change == 1) must(game.world.set_edge(0, {{2, 1}, Side::west}));
    if (change == 2) must(game.world.add_furniture(0, {.at = {2, 1}}));
    const Steering steering = must(game.world.steering(man));
    EXPECT_LT(3.55 + (steering.velocity.x * 0.05), 3.6);
    EXPECT_LT(steering.aim.x, 3.6);
    go_for(game.world, 0.05);
    EXPECT_NE(game.world.steering(man)->aim.y, 3) << "it has not planned a way round";
    go_for(game.world, 7);
    EXPECT_EQ(game[man].at, (Place{0, 8, 1}));
  }
}

TEST(Velocity, BadListsAreRefusedByNameAndChangeNothing) {
  Game game(one_floor({"...####"}), {.driver = Driver::host});
  const BodyId one = game.add("man", {0, 0, 0});
  const BodyId other = game.add("man", {0, 2, 0});
  const auto refusal = [&](std::vector<BodyId> who, std::vector<Position> positions) {
    const std::uint64_t before = game.world.hash();
    const Result<> result = game.world.report_positions(who, positions);
    EXPECT_EQ(game.world.hash(), before);
    return result ? std::string() : result.error().message;
  };
  EXPECT_EQ(refusal({one, other}, {{3, 1}}), "who has 2 bodies, but positions has 1");
  EXPECT_TRUE(
      refusal({one, other}, {{3, 1}, {5, std::nan("")}}).starts_with("positions[1]: y is "));
  EXPECT_TRUE(refusal({one, other}, {{3, 1}, {unlimited, 1}}).starts_with("positions[1]: x is "));
  EXPECT_NE(refusal({one, other}, {{3, 1}, {13, 1}}).find("fits nowhere"), std::string::npos);
  EXPECT_EQ(refusal({one, BodyId{9}}, {{3, 1}, {5, 1}}), "who[1]: there is no body 9");
  must(game.world.set_driver(other, Driver::library));
  EXPECT_TRUE(refusal({one, other}, {{3, 1}, {5, 1}}).ends_with("is not host-driven"));
  EXPECT_EQ(game.world.steerings(std::array{one, BodyId{9}}).error().message,
            "who[1]: there is no body 9");
  EXPECT_EQ(refusal({}, {}), "");
}

TEST(Velocity, ACorpseInTheListDoesNotStopTheOthers) {
  Game game(one_floor({"........", "........"}), {.driver = Driver::host});
  const BodyId dead = game.add("man", {0, 0, 0});
  const BodyId living = game.add("man", {0, 0, 1});
  must(game.world.order(living, Goal::at({0, 7, 1})));
  must(game.world.kill(dead));
  go_for(game.world, 7);
  EXPECT_EQ(game[living].at, (Place{0, 7, 1}));
  must(game.world.report_positions(std::array{dead}, std::array{Position{9, 1}}));
  EXPECT_EQ(game[dead].at, (Place{0, 0, 0}));
}

TEST(Drivers, ALoneMonsterArrivesAndFacesAlikeUnderTheLibraryAndTheHost) {
  int compared = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const auto outcome = [&](Driver driver) {
      Random random(seed, "lone");
      DungeonDef def = small_dungeon(random, seed % 2 == 0 ? Ground::plain : Ground::varied);
      Crowd crowd(def, random, driver);
      const Place at = crowd.anywhere();
      const Kind& kind = crowd.any_kind();
      MonsterDef monster{.kind = kind.id, .at = at.point()};
      const bool sentry = seed % 3 == 0;
      if (sentry) monster.facing = nav::directions[random.below(8)];
      const auto id = crowd.world.add_monster(at.floor, monster);
      const Place goal = crowd.anywhere();
      if (!id || (sentry && !crowd.world.teleport(*id, goal))) return std::tuple(Place{}, Point{});
      if (!sentry) must(crowd.world.order(*id, Goal::at(goal)));
      driver == Driver::host ? go_for(crowd.world, 90) : crowd.wait(90);
      ++compared;
      return std::tuple(crowd[*id].at, crowd[*id].facing);
    };
    EXPECT_EQ(outcome(Driver::host), outcome(Driver::library)) << "seed " << seed;
  }
  EXPECT_GT(compared, 200);
}

TEST(Aim, OneThatWalksAtItGetsByABodyAtRest) {
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    Random random(seed, "bystanders");
    Crowd crowd(small_dungeon(random), random, Driver::host);
    const Place goal = crowd.anywhere(0);
    const auto id = crowd.world.add_monster(0, {.kind = "man", .at = crowd.anywhere(0).point()});
    if (!id || must(crowd.world.preview(*id, Goal::at(goal))).path.status != PathStatus::reached)
      continue;
    for (int i = 0; i < 4; ++i) {
      if (const Place at = crowd.anywhere(0); at != goal)
        crowd.world.add_monster(0, {.kind = "imp", .at = at.point()});
    }
    must(crowd.world.order(*id, Goal::at(goal)));
    while (crowd.count(EventType::arrived) == 0 && crowd.now() < 120) {
      for (const Body& body : crowd.world.bodies()) {
        if (body.climb) continue;
        const Steering steering = must(crowd.world.steering(body.id));
        const Position line{steering.aim.x - body.position.x, steering.aim.y - body.position.y};
        const double share = steering.speed_mps * 0.05 / std::hypot(line.x, line.y);
        must(crowd.world.report_position(body.id, body.at.floor,
                                         moved(body, line, std::min(1.0, share))));
      }
      crowd.wait(0.05);
    }
    EXPECT_EQ(crowd[*id].at, goal) << "seed " << seed;
  }
}

}  // namespace
}  // namespace denizen
