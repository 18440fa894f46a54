#include <numbers>

#include "core/random.hpp"
#include "support/minds.hpp"

namespace denizen {
namespace {

using enum EventType;
using testing::HasSubstr;

TEST(Senses, AConeTakesInTheSquaresWhoseCentresAreWithinHalfOfIt) {
  Random random(1, "cones");
  for (int scene = 0; scene < 1500; ++scene) {
    MindGame game(one_floor(open_rows(11, 11)));
    const double fov = random.between(0, 24) * 15;
    const Point facing{random.between(-1, 1), random.between(0, 1) * 2 - 1};
    const BodyId guard = game.put(scene % 2 == 0 ? "man" : "spider", {0, 5, 5}, {.fov_deg = fov},
                                  {.facing = facing});
    const Point at{random.between(0, 10), random.between(0, 10)};
    const Position eye = game[guard].position;
    const double x = (at.x * 2) + 1 - eye.x;
    const double y = (at.y * 2) + 1 - eye.y;
    const double angle =
        std::abs(std::atan2((x * facing.y) - (y * facing.x), (x * facing.x) + (y * facing.y)));
    const bool inside = (x == 0 && y == 0) || angle * 180 / std::numbers::pi <= (fov / 2) + 1e-6;
    const std::vector<Point> view = must(game.world.view(guard));
    EXPECT_EQ(std::count(view.begin(), view.end(), at), inside ? 1 : 0) << "scene " << scene;
    game.party(on_floor(0, at));
    EXPECT_EQ(game[guard].state == BodyState::hunting, inside) << "scene " << scene;
  }
}

TEST(Senses, TwoMonstersSeeEachOtherAlikeThoughTheyStandInWalls) {
  Random random(1, "ghosts");
  for (int scene = 0; scene < 1500; ++scene) {
    std::vector<std::string> rows = open_rows(8, 6);
    for (int wall = 0; wall < 12; ++wall) rows[random.between(0, 5)][random.between(0, 7)] = '#';
    DungeonDef def = one_floor(rows);
    def.kinds.push_back({.id = "ghost", .costs = {{"wall", 1}}});
    MindGame game(def);
    const BodyId left =
        game.put("ghost", {0, random.between(0, 3), random.between(0, 5)}, {.faction = "orcs"});
    const BodyId right =
        game.put("ghost", {0, random.between(4, 6), random.between(0, 5)}, {.faction = "undead"});
    const bool seen = game.world.sees(game[left].area(), game[right].area());
    for (const BodyId ghost : {left, right})
      EXPECT_EQ(game[ghost].state == BodyState::hunting, seen) << "scene " << scene;
  }
}

TEST(Senses, AHunterSeesAllRoundAndFacesAsBeforeOnceItIsHome) {
  for (const Driver driver : all_drivers) {
    MindGame game(tower(2, open_rows(15, 5), {0, 0}), driver);
    const BodyId guard = game.put("man", {0, 7, 2}, {.fov_deg = 90}, {.facing = Point{1, 0}});
    game.party({0, 6, 2});
    game.play(2);
    EXPECT_EQ(game.count(noticed), 0);
    EXPECT_EQ(game.why(guard).unnoticed, Unnoticed::behind);
    EXPECT_THAT(game.why(guard).text, HasSubstr("outside its field of view"));
    game.party({0, 12, 2});
    game.play(1);
    game.party({0, 2, 2});
    game.play(5);
    EXPECT_TRUE(game[guard].in_reach);
    game.party({1, 9, 4}, no_way);
    game.play(25);
    EXPECT_EQ(game.count(home), 1);
    EXPECT_EQ(game[guard].facing, (Point{1, 0})) << name_of(driver);
  }
}

TEST(Senses, TurningAGuardShowsItWhatWasBehindIt) {
  MindGame game(one_floor(open_rows(9, 9)));
  const BodyId guard = game.put("man", {0, 4, 4}, {.fov_deg = 90});
  game.party({0, 4, 1});
  EXPECT_EQ(game[guard].quarry, BodyId::none);
  must(game.world.set_facing(guard, {0, -1}));
  EXPECT_EQ(game[guard].quarry, game.member());
}

DungeonDef dark_hall() {
  DungeonDef def = one_floor({"............", "............", "........#...", "........#..."});
  def.floors[0].dark = true;
  def.floors[0].lights = {{.at = {9, 3}, .radius_m = 4}};
  return def;
}

TEST(Senses, InTheDarkItSeesOnlyWhatIsNearOrLit) {
  const auto notices = [](Point party, const auto& change) {
    MindGame game(dark_hall());
    const BodyId guard = game.put("man", {0, 2, 1}, {.dark_sight_m = 4});
    game.party(on_floor(0, party));
    change(game.world, game.member());
    return game[guard].quarry != BodyId::none;
  };
  const auto nothing = [](World&, BodyId) {};
  EXPECT_TRUE(notices({4, 1}, nothing));
  EXPECT_FALSE(notices({5, 1}, nothing));
  EXPECT_TRUE(notices({9, 1}, nothing));
  EXPECT_FALSE(notices({7, 3}, nothing)) << "the wall casts a shadow";
  EXPECT_TRUE(notices({7, 3}, [](World& world, BodyId) {
    must(world.set_terrain({0, 8, 3}, U'.'));
  }));
  EXPECT_TRUE(notices({6, 1}, [](World& world, BodyId who) { must(world.set_light(who, 1)); }));
  EXPECT_TRUE(
      notices({6, 1}, [](World& world, BodyId who) { must(world.set_visibility(who, 2)); }));
  EXPECT_TRUE(notices({6, 1}, [](World& world, BodyId) { must(world.set_dark(0, false)); }));
  EXPECT_TRUE(notices({6, 1}, [](World& world, BodyId) {
    must(world.set_lit(0, std::array{Point{6, 1}}));
  }));
  EXPECT_TRUE(notices({6, 1}, [](World& world, BodyId) {
    must(world.set_lights(0, std::array{Light{.at = {6, 0}, .radius_m = 2}}));
  }));
}

TEST(Senses, OneLitSquareOfALargeBodyIsEnoughAndAMatesTorchGivesAMemberAway) {
  MindGame game(dark_hall());
  const BodyId guard = game.put("man", {0, 0, 0}, {.dark_sight_m = 0});
  const BodyId large = must(game.world.add_party_member({.at = {0, 5, 0}, .size = {2, 2}}));
  EXPECT_EQ(game.why(guard).unnoticed, Unnoticed::dark);
  must(game.world.add_party_member({.at = {0, 10, 0}, .light_m = 8}));
  EXPECT_EQ(game[guard].quarry, large);
}

TEST(Senses, VisibilityScalesTheRangeBothWays) {
  MindGame game(one_floor(open_rows(20, 1)));
  const BodyId guard = game.add("man", {0, 0, 0});
  const BodyId thief = must(game.world.add_party_member({.at = {0, 5, 0}, .visibility = 0.5}));
  EXPECT_EQ(game.why(guard).unnoticed, Unnoticed::too_far);
  must(game.world.teleport(thief, {0, 17, 0}));
  must(game.world.set_visibility(thief, 2));
  EXPECT_EQ(game[guard].quarry, BodyId::none);
  must(game.world.teleport(thief, {0, 16, 0}));
  EXPECT_EQ(game[guard].quarry, thief);
}

TEST(Senses, SuspicionGrowsInViewAndEbbsAsFastOutOfIt) {
  for (const Driver driver : all_drivers) {
    MindGame game(one_floor({".......#.", ".......#.", ".......#."}), driver);
    const BodyId guard = game.put("man", {0, 0, 0}, {.fov_deg = 200, .notice_s = 4});
    game.party({0, 5, 0});
    game.play(3);
    EXPECT_EQ(game[guard].facing, (Point{1, 0}));
    EXPECT_NEAR(game[guard].suspicion, 0.75, 1e-9);
    game.party({0, 8, 0});
    game.play(2);
    EXPECT_NEAR(game[guard].suspicion, 0.25, 1e-9);
    must(game.world.load(game.world.save()));
    game.party({0, 5, 0});
    game.play(4);
    EXPECT_EQ(game.count(suspicious), 1);
    EXPECT_NEAR(game.when(noticed), 8, 1e-6) << name_of(driver);
  }
}

TEST(Senses, SuspicionThatRunsOutLeavesTheGuardAsItWas) {
  MindGame game(one_floor({".......#."}));
  const BodyId guard = game.put("man", {0, 0, 0}, {.fov_deg = 200, .notice_s = 4});
  game.party({0, 5, 0});
  game.wait(1);
  game.party({0, 8, 0});
  game.wait(1.5);
  EXPECT_EQ(game[guard].suspicion, 0);
  EXPECT_EQ(game[guard].facing, (Point{0, 1}));
  EXPECT_EQ(game.log.size(), 1U);
}

TEST(Senses, HearingScalesTheReachOfANoiseAndANoiseWakesASleeper) {
  MindGame game(one_floor(open_rows(30, 3)));
  const BodyId keen = game.put("stone", {0, 10, 0}, {.hearing = 2}, {.asleep = true});
  game.put("stone", {0, 11, 0}, {.hearing = 2});
  const BodyId plain = game.add("stone", {0, 5, 0});
  game.add("stone", {0, 6, 0});
  game.put("stone", {0, 0, 0}, {.hearing = 0});
  EXPECT_EQ(must(game.world.make_noise({0, 0, 0}, 10)), (std::vector{keen, plain}));
  EXPECT_FALSE(game[keen].asleep);
}

TEST(Senses, ASleeperSeesNothingUntilItOrItsPackIsAlerted) {
  MindGame game(one_floor(open_rows(9, 3)));
  const BodyId one = game.put("man", {0, 1, 0}, {}, {.pack = "p", .asleep = true});
  const BodyId other = game.put("man", {0, 8, 0}, {}, {.pack = "p", .asleep = true});
  game.party({0, 0, 0});
  game.wait(30);
  EXPECT_EQ(game.why(one).unnoticed, Unnoticed::asleep);
  EXPECT_TRUE(must(game.world.view(one)).empty());
  EXPECT_TRUE(game.log.empty());
  must(game.world.alert(one));
  EXPECT_EQ(game[other].state, BodyState::hunting);
  must(game.world.set_asleep(one, true));
  EXPECT_EQ(game[one].state, BodyState::idle);
}

TEST(Senses, NoDarknessLetsAPackComeInWhereThePartyHasALineOfSight) {
  DungeonDef def = one_floor(open_rows(30, 3));
  def.floors[0].dark = true;
  def.floors[0].spawn_points = {{28, 1}};
  MindGame game(def);
  must(game.world.add_party_member({.at = {0, 0, 1}, .visibility = 0}));
  EXPECT_FALSE(game.world.spawn_pack(0, std::array<std::string, 1>{"man"}));
}

}  // namespace
}  // namespace denizen
