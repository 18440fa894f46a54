// Rest, surrounding, files, squeezes and orders, each in a scene that shows it.
#include <cmath>

#include "support/game.hpp"

namespace denizen {
namespace {

using enum EventType;

int engaged_count(const Game& game) {
  const std::vector<Body> bodies = game.world.bodies();
  return static_cast<int>(std::count_if(bodies.begin(), bodies.end(), [&](const Body& body) {
    return body.role == Role::monster && game.distance_to_party(body.id) == 1;
  }));
}

void expect_rest(Game& game) {
  const std::size_t events = game.log.size();
  game.wait(200);
  EXPECT_EQ(game.log.size(), events);
}

BodyId sent(Game& game, const std::string& kind, Point from, Point to) {
  const BodyId id = game.add(kind, on_floor(0, from));
  must(game.world.order(id, Goal::at(on_floor(0, to))));
  return id;
}

TEST(Rest, ADetourRoundAPillarDoesNotLoseTheQuarry) {
  Game game(one_floor({"....", "..#.", "...."}));
  game.add("man", {0, 1, 2});
  game.add("man", {0, 2, 2});
  game.party({0, 0, 1});
  game.watch(10);
  EXPECT_EQ(engaged_count(game), 2);
  expect_rest(game);
}

TEST(Rest, OneThatCannotGetToItsQuarryWaitsWhereItSeesIt) {
  Game game(one_floor({"#.#", ".|.", ".#."}));
  const BodyId orc = game.add("man", {0, 0, 1});
  game.party({0, 2, 2});
  game.wait(10);
  EXPECT_EQ(game.count(noticed), game.world.sees(game[orc].area(), {{0, 2, 2}}) ? 1 : 0);
  game.party({0, 2, 1});
  game.wait(10);
  expect_rest(game);
  EXPECT_TRUE(game.world.sees(game[orc].area(), {{0, 2, 1}}));
  EXPECT_EQ(game.count(gave_up), 0);
}

TEST(Rest, ADoorLockedBetweenThemEndsTheHunt) {
  Game game(one_floor({"....'...."}));
  game.party({0, 8, 0});
  const BodyId orc = game.add("man", {0, 0, 0});
  game.wait(1);
  must(game.world.set_terrain({0, 4, 0}, U'±'));
  game.wait(30);
  EXPECT_EQ(game.count(gave_up, orc), 1);
  expect_rest(game);
}

TEST(Surrounding, TenHuntersInACorridorThreeWideFillAllEightSquaresWithoutLettingGo) {
  for (const Movement movement : {Movement::cardinal, Movement::octile, Movement::chebyshev}) {
    DungeonDef def = one_floor(open_rows(24, 3));
    def.movement = movement;
    def.rules.sight_m = 100;
    Game game(def);
    for (int i = 0; i < 10; ++i) game.add("man", {0, i / 2, i % 2});
    game.party({0, 13, 1});
    int most = 0;
    game.watch_until(30, [&] {
      EXPECT_GE(engaged_count(game), most);
      most = engaged_count(game);
      return false;
    });
    EXPECT_EQ(most, 8);
    expect_rest(game);
  }
}

TEST(Surrounding, ASmallHunterMakesRoomForALargeOne) {
  Game game(one_floor({"###........", "...........", "..........."}));
  game.party({0, 0, 1});
  for (const int y : {1, 2}) game.hunter("rat", {0, 1, y});
  const BodyId spider = game.hunter("spider", {0, 8, 1});
  game.watch(20);
  EXPECT_EQ(game.distance_to_party(spider), 1);
  EXPECT_EQ(engaged_count(game), 2);
  expect_rest(game);
}

TEST(Surrounding, TheSecondInACorridorGoesRoundOnlyAsFarAsTheRuleLets) {
  for (const double flank_m : {24, 100}) {
    DungeonDef def = one_floor({"............", ".##########.", ".##########.", "............"});
    def.rules.flank_m = flank_m;
    Game game(def);
    game.party({0, 7, 0});
    for (const int x : {3, 2}) game.hunter("man", {0, x, 0});
    game.watch(30);
    EXPECT_EQ(engaged_count(game), flank_m == 24 ? 1 : 2);
    expect_rest(game);
  }
}

TEST(Surrounding, TheNextInLineTakesThePlaceOfOneThatIsKilled) {
  Game game(one_floor(open_rows(12, 1)));
  game.party({0, 11, 0});
  std::vector<BodyId> line;
  for (const int x : {9, 8, 7}) line.push_back(game.hunter("man", {0, x, 0}));
  for (const BodyId next : line) {
    game.watch(3);
    EXPECT_EQ(game.distance_to_party(next), 1);
    must(game.world.kill(next));
  }
}

TEST(File, StepsTogetherAndStopsTogether) {
  for (const bool stunned : {false, true}) {
    Game game(one_floor(open_rows(12, 1)));
    std::vector<BodyId> file;
    for (const int x : {0, 1, 2, 3}) file.push_back(sent(game, "stone", {x, 0}, {x + 8, 0}));
    game.wait(step_s / 2);
    if (stunned) must(game.world.stun(file.back(), seconds(5)));
    game.watch(20);
    for (const BodyId id : file)
      EXPECT_NEAR(game.when(arrived, id), (8 * step_s) + (stunned ? 6 : 0), stunned ? 1 : 1e-3);
    EXPECT_EQ(game.count(step), 4 * 8);
  }
}

TEST(File, OneThatIsFollowedCanStillChangeItsKind) {
  Game game(one_floor(open_rows(12, 1)));
  sent(game, "stone", {0, 0}, {8, 0});
  const BodyId leader = sent(game, "stone", {1, 0}, {9, 0});
  game.wait(step_s / 2);
  EXPECT_TRUE(game.world.set_kind(leader, "rat"));
  game.watch(10);
  EXPECT_EQ(game.count(arrived), 2);
}

TEST(Squeeze, IsShortAndFollowsTheCorridor) {
  std::vector<std::string> rows(14, std::string(12, '#') + "..");
  rows[0] = rows[1] = std::string(14, '.');
  Game game(one_floor(rows));
  for (int i = 2; i <= 12; i += 2) game.add("boulder", {0, i, 0});
  for (int i = 2; i <= 10; i += 2) game.add("boulder", {0, 12, i});
  const BodyId walker = sent(game, "boulder", {0, 0}, {12, 12});
  game.watch_until(150, [&] {
    for (const Body& body : game.world.bodies()) {
      EXPECT_EQ(rows[static_cast<int>(body.position.y / 2)][static_cast<int>(body.position.x / 2)],
                '.');
    }
    return false;
  });
  EXPECT_EQ(game[walker].at, (Place{0, 12, 12}));
  for (const Event& event : game.all(step)) EXPECT_LE(distance({event.from}, {event.at}), 4);
  for (const Body& body : game.world.bodies())
    EXPECT_TRUE(body.id == walker || body.at == body.home);
}

TEST(Squeeze, GetsPastABodyThatIsWedgedUnlessADoorIsLockedAhead) {
  for (const bool locked : {false, true}) {
    Game game(one_floor({"...'..", "#..###"}));
    game.add("boulder", {0, 1, 0});
    const BodyId walker = sent(game, "stone", {0, 0}, {5, 0});
    game.wait(step_s);
    if (locked) must(game.world.set_terrain({0, 3, 0}, U'±'));
    game.watch(60);
    EXPECT_EQ(game[walker].at.x, locked ? 0 : 5);
    EXPECT_EQ(game.count(arrived), 1);
  }
}

TEST(Orders, OneOntoATakenSquareEndsBesideItWithinAMinute) {
  for (const bool held : {false, true}) {
    Game game(one_floor(open_rows(9, 3)));
    const BodyId keeper = sent(game, "stone", {6, 1}, {6, 1});
    must(game.world.set_held(keeper, held));
    const BodyId late = sent(game, "stone", {0, 1}, {6, 1});
    game.wait(60);
    ASSERT_EQ(game.count(arrived, late), 1);
    EXPECT_EQ(game.all(arrived, late)[0].status, PathStatus::partial);
    EXPECT_EQ(game[late].at, (Place{0, 5, 1}));
    expect_rest(game);
  }
}

TEST(Orders, OneThatAStunnedBodyBarsGoesOnWhenThatWakes) {
  Game game(one_floor(open_rows(9, 1)));
  game.add("stone", {0, 3, 0});
  must(game.world.stun(game.add("stone", {0, 4, 0}), seconds(30)));
  const BodyId walker = sent(game, "stone", {0, 0}, {8, 0});
  game.watch(50);
  EXPECT_EQ(game[walker].at.x, 8);
}

TEST(Orders, AllEndWhenTheLandingIsFullForGood) {
  Game game(tower(2, open_rows(9, 1), {0, 0}));
  for (const int x : {0, 1}) must(game.world.set_held(game.add("stone", {1, x, 0}), true));
  for (int x = 1; x < 8; ++x)
    must(game.world.order(game.add("stone", {0, x, 0}), Goal::at({1, 8, 0})));
  game.watch(70);
  EXPECT_EQ(game.count(arrived), 7);
  expect_rest(game);
}

TEST(Orders, ManyWithOneWideGoalEachFindAPlace) {
  Game game(one_floor(open_rows(20, 7)));
  for (const Point at : Squares({}, {3, 7}))
    must(game.world.order(game.add("stone", on_floor(0, at)), Goal::within({{0, 14, 3}}, 2)));
  game.watch(40);
  EXPECT_EQ(game.count(arrived), 21);
  for (const Event& event : game.all(arrived)) EXPECT_EQ(event.status, PathStatus::reached);
}

TEST(Orders, ABodyGoesBackToItsPostButNotWhenTheHostHasMovedIt) {
  Game game(one_floor({".........", "####.####"}));
  const BodyId guard = sent(game, "stone", {3, 0}, {4, 0});
  game.wait(5);
  sent(game, "stone", {0, 0}, {8, 0});
  game.watch(20);
  EXPECT_EQ(game.count(step, guard), 3);
  EXPECT_EQ(game[guard].at, (Place{0, 4, 0}));
  EXPECT_EQ(game.count(arrived, guard), 1);
  must(game.world.teleport(guard, {0, 1, 0}));
  expect_rest(game);
}

TEST(Orders, LeadThroughAnotherFloorWhenThatIsShorterOrTheOnlyWay) {
  for (const char* round : {"#####", "....."}) {
    std::vector<std::string> rows(12, "..#..");
    rows.back() = round;
    DungeonDef def = tower(2, rows, {1, 0}, {.kind = WayKind::stair});
    def.floors[1].rows = {"....."};
    def.ways.push_back({.id = "back", .kind = WayKind::stair, .ends = {{{0, 3, 0}, {1, 3, 0}}}});
    Game game(def);
    const BodyId walker = sent(game, "stone", {0, 0}, {4, 0});
    game.wait(30);
    EXPECT_EQ(game[walker].at, (Place{0, 4, 0}));
    EXPECT_EQ(game.count(climb_end), 2);
  }
}

TEST(Orders, OneToGetAwayNeverLeadsNearerToTheThreat) {
  for (const int width : {1, 3, 5}) {
    Game game(one_floor(open_rows(30, width)));
    game.party({0, 6, 0});
    const BodyId coward = game.add("stone", {0, 3, 0});
    must(game.world.order(coward, Goal::away({{0, 6, 0}}, 10)));
    game.watch_until(20, [&] {
      EXPECT_GE(game.distance_to_party(coward), 3);
      return false;
    });
    EXPECT_EQ(game.distance_to_party(coward), width < 5 ? 6 : 10);
    EXPECT_EQ(game.count(arrived), 1);
  }
}

TEST(FollowWindow, AChangeInMidCountdownReachesTheFollowers) {
  for (const double window_s : {2, 40}) {
    Game game(tower(2, open_rows(40, 1), {0, 0}));
    game.party({1, 0, 0});
    const BodyId rat = game.hunter("rat", {1, window_s == 2 ? 10 : 39, 0});
    game.party({0, 3, 0});
    game.wait(1);
    Rules rules = game.world.rules();
    rules.follow_window_s = window_s;
    must(game.world.set_rules(rules));
    EXPECT_EQ(game.why(rat).deadline, seconds(window_s));
    game.wait(30);
    EXPECT_EQ(game.count(climb_start), window_s == 2 ? 0 : 1);
  }
}

}  // namespace
}  // namespace denizen
