// Falling, and ways within one floor, under each driver.
#include "core/random.hpp"
#include "support/game.hpp"

namespace denizen {
namespace {

constexpr Place hole{0, 4, 1};
constexpr Place under_hole{1, 4, 1};

/// Two open floors of 9x3, with a pit in the middle of the upper.
DungeonDef with_pit(Way pit = {}) {
  pit.kind = WayKind::pit;
  return tower(2, open_rows(9, 3), hole.point(), pit);
}

/// A hall of 21x3 that `barrier` cuts in two but for its last row, and a portal from end to end.
DungeonDef with_portal(char barrier, bool gap) {
  DungeonDef def = one_floor(open_rows(21, 3));
  for (int y = 0; y < (gap ? 2 : 3); ++y) def.floors[0].rows[y][10] = barrier;
  def.ways = {{.id = "gate", .kind = WayKind::portal, .ends = {{{0, 1, 0}, {0, 19, 0}}}}};
  return def;
}

class Driven : public testing::TestWithParam<Driver> {
 protected:
  static Game start(const DungeonDef& def) { return Game(def, {.driver = GetParam()}); }

  /// Moves the monsters as a host with that driver would.
  static void play(Game& game, double s) {
    constexpr double piece = 0.1;
    for (const double end = game.now() + s; game.now() < end;) {
      game.watch(piece / 2);
      for (const Body& body : game.world.bodies()) {
        if (body.role != Role::monster || body.climb) continue;
        if (body.driver == Driver::turn) must(game.world.take_turn(body.id, seconds(piece)));
        if (body.driver != Driver::host) continue;
        const Position from = body.position;
        const Position aim = must(game.world.steering(body.id)).aim;
        const double left = std::hypot(aim.x - from.x, aim.y - from.y);
        const double share = left > 0 ? std::min(1.0, 3.3 * piece / left) : 0;
        must(game.world.report_position(
            body.id, body.at.floor,
            {std::lerp(from.x, aim.x, share), std::lerp(from.y, aim.y, share), 0}));
      }
    }
  }
};
INSTANTIATE_TEST_SUITE_P(Ways, Driven,
                         testing::Values(Driver::library, Driver::turn, Driver::host));

TEST_P(Driven, AMonsterPushedOntoAPitFallsAtOnceThoughItIsStunnedAndHeld) {
  Game game = start(with_pit());
  const BodyId who = game.add("stone", {0, 2, 1});
  must(game.world.stun(who, seconds(60)));
  must(game.world.set_held(who, true));
  EXPECT_EQ(must(game.world.push(who, {5, 0})).path.places.back(), hole);
  ASSERT_TRUE(game[who].climb);
  game.wait(1);
  EXPECT_EQ(game[who].at, under_hole);
  EXPECT_NEAR(game.when(EventType::climb_end, who), 0.5, 1e-6);
}

TEST_P(Driven, FlyersThePartyAndBodiesWiderThanTheMouthDoNotFall) {
  Game game = start(with_pit());
  for (const std::string kind : {"bat", "boulder"}) {
    const BodyId who = game.add(kind, hole);
    play(game, 1);
    EXPECT_EQ(game[who].at, hole);
    must(game.world.remove(who));
  }
  game.party(hole);
  play(game, 1);
  EXPECT_EQ(game[game.world.party()[0]].at, hole);
}

TEST_P(Driven, HuntersKeepOffAPitThatThePartyStandsOverOrWasLastSeenOver) {
  Game game = start(with_pit());
  game.party(hole);
  for (const int x : {0, 1, 7, 8}) {
    for (int y = 0; y < 3; ++y) game.hunter("stone", {0, x, y});
  }
  play(game, 5);
  game.party({1, 0, 0}, no_way);
  play(game, 70);
  EXPECT_EQ(game.count(EventType::climb_start), 0);
  EXPECT_EQ(game.count(EventType::gave_up), 12);
}

TEST_P(Driven, HuntersJumpAfterTheParty) {
  Game game = start(with_pit());
  game.party(hole);
  const std::array hunters{game.hunter("man", {0, 0, 1}), game.hunter("man", {0, 8, 2})};
  game.party({1, 0, 0}, 0);
  play(game, 12);
  for (const BodyId who : hunters) {
    EXPECT_EQ(game[who].at.floor, 1);
    EXPECT_EQ(game.distance_to_party(who), 1);
  }
}

TEST_P(Driven, AnOrderGoesRoundAPitOrByItOrIntoIt) {
  for (const Place goal : {Place{0, 8, 1}, Place{1, 8, 1}, hole}) {
    Game game = start(with_pit());
    const BodyId who = game.add("stone", {0, 0, 1});
    must(game.world.order(who, Goal::at(goal)));
    play(game, 10);
    EXPECT_EQ(game[who].at, goal == hole ? under_hole : goal);
    ASSERT_EQ(game.count(EventType::arrived), 1);
    EXPECT_EQ(game.all(EventType::arrived)[0].status, PathStatus::reached);
  }
}

TEST_P(Driven, OneUnderWhichATrapdoorOpensFallsOnceAndComesBackToItsBrink) {
  DungeonDef def = with_pit({.closed = true});
  def.ways.push_back({.id = "ladder", .kind = WayKind::ladder, .ends = {{{0, 0, 0}, {1, 0, 0}}}});
  Game game = start(def);
  const BodyId who = game.add("stone", hole);
  play(game, 1);
  EXPECT_FALSE(game[who].climb);
  must(game.world.set_way_closed(0, false));
  EXPECT_TRUE(game[who].climb);
  play(game, 30);
  EXPECT_EQ(game.count(EventType::climb_end), 2);
  EXPECT_EQ(game[who].at.floor, 0);
  EXPECT_EQ(distance(game[who].area(), {hole}), 1);
}

TEST_P(Driven, AHunterFollowsByAPortalUnlessWalkingIsQuicker) {
  Game game = start(with_portal('#', true));
  game.party({0, 1, 0});
  const BodyId behind = game.hunter("man", {0, 4, 1});
  const BodyId ahead = game.hunter("man", {0, 14, 2});
  const BodyId large = game.hunter("spider", {0, 6, 0});
  game.party({0, 19, 0}, 0);
  game.party({0, 20, 0}, 0);
  play(game, 7);
  EXPECT_EQ(game.count(EventType::party_crossed), 1);
  EXPECT_EQ(game.count(EventType::climb_end, behind), 1);
  EXPECT_EQ(game.count(EventType::climb_start, ahead) + game.count(EventType::climb_start, large),
            0);
  EXPECT_EQ(game.distance_to_party(behind), 1);
  EXPECT_EQ(game.distance_to_party(ahead), 1);
}

TEST_P(Driven, AHunterTakesAPortalToAQuarryBeyondBarsAndToTheLadderThatItLeftBy) {
  DungeonDef def = with_portal('|', false);
  def.floors.push_back({.id = "below", .rows = open_rows(3, 3)});
  def.ways.push_back({.id = "ladder", .kind = WayKind::ladder, .ends = {{{0, 16, 0}, {1, 0, 0}}}});
  for (const bool leaves : {false, true}) {
    Game game = start(def);
    const BodyId who = game.add("man", {0, 8, 0});
    game.party({0, 15, 0});
    play(game, 0.2);
    if (leaves) game.party({1, 2, 2});
    play(game, 15);
    EXPECT_EQ(game[who].at.floor, leaves ? 1 : 0);
    EXPECT_EQ(game.distance_to_party(who), 1);
  }
}

TEST(WaysWithinAFloor, AnOrderToClimbGoesInAtTheNearerEnd) {
  Game game(with_portal('#', false));
  const BodyId who = game.add("bat", {0, 15, 0});
  must(game.world.order_climb(who, 0));
  game.watch(5);
  EXPECT_EQ(game[who].at, (Place{0, 1, 0}));
  ASSERT_EQ(game.count(EventType::arrived), 1);
  EXPECT_EQ(game.all(EventType::arrived)[0].status, PathStatus::reached);
}

TEST(WaysWithinAFloor, AWalkHomeChangesWithThePortalAndGoesOnThroughASave) {
  const DungeonDef def = with_portal('#', true);
  Game game(def);
  const BodyId who = game.add("stone", {0, 4, 0});
  must(game.world.set_home(who, {0, 20, 2}));
  game.wait(0.3);
  EXPECT_EQ(game.why(who).way, 0);
  Game loaded(def);
  must(loaded.world.load(game.world.save(), LoadMode::exact));
  Game shut(def);
  shut.world.restore(game.world);
  must(shut.world.set_way_closed(0, true));
  for (Game* each : {&game, &loaded, &shut}) {
    each->wait(15);
    EXPECT_EQ((*each)[who].at, (Place{0, 20, 2}));
    EXPECT_EQ(each->count(EventType::climb_end), each == &shut ? 0 : 1);
  }
  EXPECT_EQ(loaded.world.hash(), game.world.hash());
}

TEST(Portals, ASlowBodyThatComesOutBesideATakenLandingDoesNotGoBackIn) {
  for (int scene = 0; scene < 400; ++scene) {
    Random random(scene, "landings");
    DungeonDef def = tower(2, open_rows(20, 6), {10, 5});
    def.kinds.push_back({.id = "slug", .size = {1 + (scene % 2), 1}, .speed_mps = 0.7});
    const int far = random.between(0, 1);
    const int side = random.between(2, 3);
    const Place landing{0, random.between(0, 2), random.between(0, 2)};
    def.ways = {{.id = "gate",
                 .kind = WayKind::portal,
                 .ends = {{landing, {far, 16, 1}}},
                 .size = {side, side}}};
    Game game(def);
    const BodyId slug = game.add("slug", {far, 14, 1});
    game.add("stone", landing);
    const Place goal{0, random.between(0, 5), random.between(0, 5)};
    const bool ordered = random.between(0, 1) == 0;
    must(ordered ? game.world.order(slug, Goal::at(goal)) : game.world.set_home(slug, goal));
    game.wait(120);
    EXPECT_EQ(game.count(EventType::climb_end), 1) << "scene " << scene;
    EXPECT_EQ(game.count(EventType::arrived), ordered ? 1 : 0) << "scene " << scene;
  }
}

TEST(Pits, OneThatIsWalledUpBelowThrowsAFallerBackOnItsBrink) {
  Game game(with_pit());
  must(game.world.set_terrain(under_hole, U'#'));
  const BodyId who = game.add("stone", hole);
  game.watch(10);
  EXPECT_EQ(game.count(EventType::climb_start), 1);
  EXPECT_EQ(game[who].at.floor, 0);
  EXPECT_NE(game[who].at, hole);
}

}  // namespace
}  // namespace denizen
