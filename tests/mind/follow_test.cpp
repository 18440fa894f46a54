#include <cmath>

#include "support/game.hpp"

namespace denizen {
namespace {

using enum EventType;

/// Sets a hunter on the party, which then crosses from floor 1 to floor 0 at the mouth at 2,2.
BodyId chase_up(Game& game, const std::string& kind, Point from) {
  game.party({1, 2, 2});
  const BodyId id = game.hunter(kind, on_floor(1, from));
  game.party({0, 7, 7});
  return id;
}

Game two_halls(const Way& way = {}) { return Game(tower(2, open_rows(9, 9), {2, 2}, way)); }

TEST(Follow, EveryKindOfWayTakesJustTheBodiesThatItShouldAtItsSpeed) {
  using enum Refusal;
  struct Row {
    Way way;
    double speed;
    Pose pose;
    std::vector<Refusal> refusals;
  };
  const std::vector<std::string> kinds{"rat", "man",    "ghoul", "toad",
                                       "bat", "spider", "snake", "giant"};
  const std::vector<Refusal> duct{none,  too_tall,  too_tall,  too_wide,
                                  flyer, too_large, too_large, too_large};
  const std::vector<Refusal> narrow{none, none, none, none, flyer, too_large, too_large, too_large};
  const std::vector<Row> table{
      {{.kind = WayKind::ladder}, 1.2, Pose::ladder, narrow},
      {{.kind = WayKind::duct}, 0.8, Pose::crawl, duct},
      {{.kind = WayKind::vent}, 0.8, Pose::crawl, duct},
      {{.kind = WayKind::spiral},
       1.98,
       Pose::stair,
       {none, none, too_wide, too_wide, flyer, too_large, too_large, too_large}},
      {{.kind = WayKind::stair}, 3.3, Pose::stair, narrow},
      {{.kind = WayKind::stair, .size = {2, 2}},
       3.3,
       Pose::stair,
       {none, none, none, none, flyer, none, none, too_large}},
      {{.kind = WayKind::stair, .size = {1, 2}}, 3.3, Pose::stair, narrow},
      {{.kind = WayKind::lift}, 1, Pose::ride, std::vector(8, party_only)},
      {{.kind = WayKind::lift, .monsters = true}, 1, Pose::ride, narrow},
      {{.max_height_m = 1.0, .speed_mps = 2, .flyers = true},
       2,
       Pose::ladder,
       {none, too_tall, too_tall, none, none, too_large, too_large, too_large}}};
  for (const Row& row : table) {
    for (std::size_t i = 0; i < kinds.size(); ++i) {
      SCOPED_TRACE(std::string(name_of(row.way.kind)) + " " + kinds[i]);
      Game game = two_halls(row.way);
      const BodyId id = chase_up(game, kinds[i], {6, 5});
      const bool climbs = game.watch_until(6, [&] { return game[id].climb.has_value(); });
      EXPECT_EQ(game.why(id).refusal, row.refusals[i]);
      ASSERT_EQ(climbs, row.refusals[i] == none);
      if (!climbs) continue;
      EXPECT_EQ(game[id].pose, row.pose);
      game.wait(10);
      EXPECT_NEAR(game.when(climb_end) - game.when(climb_start), 4 / row.speed, 1e-5);
    }
  }
}

TEST(Follow, TheWindowHoldsToTheMicrosecondOnEveryKindOfWay) {
  for (const WayKind kind :
       {WayKind::ladder, WayKind::duct, WayKind::vent, WayKind::spiral, WayKind::stair}) {
    for (const double window : {10.0, 10 - 1e-6}) {
      DungeonDef def = tower(2, open_rows(14, 9), {2, 2}, {.kind = kind});
      def.rules.speed_mps = 2;
      def.rules.follow_window_s = window;
      Game game(def);
      const BodyId rat = chase_up(game, "rat", {12, 2});
      game.wait(25);
      EXPECT_EQ(game.when(climb_start), window == 10 ? 10 : -1);
      EXPECT_EQ(game.why(rat).refusal, window == 10 ? Refusal::none : Refusal::too_late);
    }
  }
}

TEST(Follow, OneThatIsTooLateSaysByHowMuchKeepsClearAndGivesUp) {
  DungeonDef def = tower(2, open_rows(30, 9), {2, 2});
  def.rules.speed_mps = 2;
  Game game(def);
  const BodyId rat = chase_up(game, "rat", {19, 2});
  game.wait(20);
  EXPECT_EQ(game.why(rat).text, R"(searching for the party; too late for "way0" by 2 s)");
  game.wait(60);
  for (const Event& event : game.all(step)) EXPECT_NE(event.at, (Place{1, 2, 2}));
  EXPECT_EQ(game.when(gave_up), 40);
  EXPECT_EQ(game.count(home), 1);
}

TEST(Follow, ALongReachCountsOnlyWithNoWallBetween) {
  for (const bool wall : {false, true}) {
    std::vector<std::string> rows = open_rows(9, 9);
    for (int y = 0; wall && y < 8; ++y) rows[y][3] = '#';
    DungeonDef def = tower(2, rows, {2, 2});
    def.rules.mouth_reach_m = 4;
    Game game(def);
    chase_up(game, "rat", {4, 2});
    game.wait(1);
    EXPECT_EQ(game.when(climb_start), wall ? -1 : 0);
  }
}

TEST(Follow, ArrivesAtTheWaysOwnLandingGoingUpAndGoingDown) {
  for (const int from : {0, 1}) {
    DungeonDef def = tower(2, open_rows(9, 9), {});
    def.ways[0].ends = {{{0, 1, 2}, {1, 6, 5}}};
    Game game(def);
    game.party(def.ways[0].ends[from]);
    const BodyId rat = game.hunter("rat", {from, 4, 4});
    game.party({1 - from, 8, 0});
    game.wait(12);
    EXPECT_EQ(game.all(climb_end).at(0).at, def.ways[0].ends[1 - from]);
    EXPECT_EQ(game[rat].state, BodyState::hunting);
    EXPECT_TRUE(game[rat].provoked);
  }
}

TEST(Follow, SixThroughOneLongLadderAllArriveInOrderThoughTheQueueOutlastsTheWindow) {
  DungeonDef def =
      tower(2, {"#########", "#########", "##.......", "#########"}, {2, 2}, {.length_m = 8});
  def.floors[0].rows = open_rows(9, 9);
  def.rules.follow_window_s = 4;
  Game game(def);
  game.party({1, 2, 2});
  std::vector<BodyId> line;
  for (int x = 3; x < 9; ++x) line.push_back(game.hunter("man", {1, x, 2}));
  game.party({0, 2, 2});
  std::size_t most_in_shaft = 0;
  game.watch_until(40, [&] {
    std::vector<double> heights;
    for (const BodyId id : line) {
      if (const Body body = game[id]; body.climb) heights.push_back(body.climb->progress * 8);
    }
    for (std::size_t i = 1; i < heights.size(); ++i)
      EXPECT_GE(heights[i - 1] - heights[i], 1.8 - 1e-4);
    most_in_shaft = std::max(most_in_shaft, heights.size());
    return false;
  });
  std::vector<BodyId> arrivals;
  for (const Event& event : game.all(climb_end)) arrivals.push_back(event.who);
  EXPECT_EQ(arrivals, line);
  EXPECT_GE(most_in_shaft, 3U);
}

TEST(Follow, AClimbCanBeWatchedFromEndToEnd) {
  for (const WayKind kind : {WayKind::ladder, WayKind::spiral}) {
    Game game = two_halls({.kind = kind});
    const BodyId rat = chase_up(game, "rat", {3, 2});
    game.wait(step_s + 0.001);
    Body last = game[rat];
    EXPECT_NEAR(last.position.z, -4, 0.01);
    EXPECT_EQ(game.world.pick({1, 2, 2}), BodyId::none);
    double widest = 0;
    for (game.wait(0.02); game[rat].climb; game.wait(0.02)) {
      const Body body = game[rat];
      EXPECT_GT(body.position.z, last.position.z);
      EXPECT_LT(std::hypot(body.position.x - last.position.x, body.position.y - last.position.y),
                0.1);
      widest = std::max(widest, std::hypot(body.position.x - 5, body.position.y - 5));
      last = body;
    }
    EXPECT_NEAR(last.position.z, 0, 0.05);
    EXPECT_EQ(widest > 0.5, kind == WayKind::spiral);
  }
}

TEST(Follow, SeveralCrossingsAreFollowedInOrderEachByItsOwnDeadline) {
  for (const int second_mouth : {6, 39}) {
    DungeonDef def = tower(3, open_rows(40, 9), {2, 2});
    def.ways[0].ends[1].x = second_mouth;
    Game game(def);
    game.party({2, 2, 2});
    const BodyId rat = game.hunter("rat", {2, 4, 2});
    game.party({1, second_mouth, 2});
    game.party({0, 7, 7});
    game.wait(30);
    EXPECT_EQ(game[rat].at.floor, second_mouth == 6 ? 0 : 1);
  }
}

TEST(Follow, AForgottenCrossingOrASpellLeavesNoTrail) {
  for (const bool spell : {false, true}) {
    DungeonDef def = tower(3, open_rows(9, 9), {2, 2});
    def.rules.trail_length = 1;
    Game game(def);
    game.party({2, 2, 2});
    const BodyId rat = game.hunter("rat", {2, 6, 2});
    game.party({1, 2, 2}, spell ? no_way : 1);
    if (!spell) game.party({0, 2, 2});
    game.wait(60);
    EXPECT_EQ(game.count(climb_start), 0);
    EXPECT_EQ(game.why(rat).refusal, Refusal::no_trail);
    EXPECT_EQ(game.count(home), 1);
  }
}

TEST(Follow, TheUnnamedWayIsTheNearestAndANamedOneMustJoinTheFloors) {
  DungeonDef def = tower(3, open_rows(9, 9), {2, 2});
  def.ways.push_back({.id = "other", .ends = {{{0, 8, 8}, {1, 8, 8}}}});
  Game game(def);
  game.party({1, 7, 7});
  EXPECT_FALSE(game.world.set_party({0, 7, 7}, 1));
  game.party({0, 7, 7});
  game.party({2, 7, 7});
  const auto trail = game.world.trail(game.world.party()[0]);
  ASSERT_EQ(trail.size(), 2U);
  EXPECT_EQ(trail[0].way, 2);
  EXPECT_EQ(trail[1].way, -1);
}

TEST(Follow, ChangingFloorsInZeroTimeMovesNobodyAndGainsNothing) {
  Game game = two_halls();
  game.party({1, 3, 2});
  const BodyId on_mouth = game.hunter("rat", {1, 2, 2});
  const BodyId farther = game.hunter("rat", {1, 8, 2});
  for (int i = 1; i <= 101; ++i) {
    game.party({1 - (i % 2), 3, 2});
    game.wait(0);
  }
  EXPECT_EQ(game[on_mouth].at, (Place{1, 2, 2}));
  EXPECT_EQ(game.count(climb_start) + game.count(step), 0);
  game.wait(15);
  EXPECT_EQ(game[on_mouth].at.floor, 0);
  EXPECT_EQ(game[farther].at.floor, 0);
}

TEST(Follow, WhenThePartyComesBackTheHunterDropsTheCrossing) {
  Game game = two_halls();
  const BodyId rat = chase_up(game, "rat", {8, 2});
  game.wait(1);
  game.party({1, 8, 8});
  game.wait(20);
  EXPECT_EQ(game.count(climb_start), 0);
  EXPECT_EQ(game.distance_to_party(rat), 1);
}

TEST(Follow, GoesHomeOverSeveralFloorsByTheNearestWayThatItFits) {
  DungeonDef def = tower(3, open_rows(9, 9), {2, 2});
  def.floors.push_back({.id = "elsewhere", .rows = {"."}});
  def.ways.push_back({.id = "near", .ends = {{{0, 8, 5}, {1, 8, 8}}}});
  def.ways.push_back(
      {.id = "nearer_but_low", .kind = WayKind::duct, .ends = {{{0, 7, 6}, {1, 2, 3}}}});
  Game game(def);
  game.party({2, 2, 2});
  const BodyId man = game.hunter("man", {2, 4, 2});
  game.party({1, 2, 2});
  game.party({0, 7, 7}, 0);
  game.wait(20);
  game.party({3, 0, 0});
  game.wait(100);
  std::vector<int> ways;
  for (const Event& event : game.all(climb_end)) ways.push_back(event.way);
  EXPECT_EQ(ways, (std::vector{1, 0, 2, 1}));
  EXPECT_EQ(game.all(home).at(0).at, (Place{2, 4, 2}));
  EXPECT_EQ(game[man].state, BodyState::idle);
}

TEST(Follow, WithNoWayHomeItTakesItsPresentPlaceAsHome) {
  DungeonDef def = tower(2, open_rows(9, 9), {2, 2}, {.one_way = true});
  def.floors.push_back({.id = "elsewhere", .rows = {"."}});
  Game game(def);
  game.party({0, 2, 2});
  const BodyId rat = game.hunter("rat", {0, 4, 2});
  game.party({1, 7, 2});
  game.wait(15);
  game.party({2, 0, 0});
  game.wait(60);
  EXPECT_EQ(game[rat].home, (Place{1, 7, 2}));
  EXPECT_EQ(game[rat].state, BodyState::idle);
}

TEST(Follow, WithRoutePursuitTheSpiderComesRoundByTheStairIfThatIsQuickEnough) {
  for (const double limit : {120.0, 20.0}) {
    DungeonDef def = tower(2, open_rows(30, 9), {2, 2});
    def.ways.push_back({.id = "great",
                        .kind = WayKind::stair,
                        .ends = {{{0, 27, 2}, {1, 27, 2}}},
                        .size = {2, 2}});
    def.rules.pursuit = Pursuit::route;
    def.rules.route_limit_s = limit;
    Game game(def);
    game.party({1, 2, 2});
    const BodyId spider = game.hunter("spider", {1, 4, 4});
    game.party({0, 2, 2});
    game.watch(35);
    EXPECT_EQ(game[spider].at.floor == 0 && game.distance_to_party(spider) == 1, limit == 120);
  }
}

TEST(Follow, APetFollowsAnyBodyBetweenFloorsAndIgnoresTheParty) {
  Game game = two_halls();
  game.party({1, 8, 0});
  const BodyId owner = game.add("stone", {1, 5, 5});
  const BodyId pet = game.add("dog", {1, 8, 8});
  must(game.world.set_quarry(pet, owner, true));
  must(game.world.order(owner, Goal::at({0, 8, 8})));
  game.watch(90);
  EXPECT_EQ(game[pet].at.floor, 0);
  EXPECT_EQ(distance(game[pet].area(), game[owner].area()), 1);
  EXPECT_EQ(game.count(gave_up), 0);
}

}  // namespace
}  // namespace denizen
