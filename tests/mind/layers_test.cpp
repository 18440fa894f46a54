// Monsters that avoid and seek layers.
#include "motion/planning.hpp"
#include "support/minds.hpp"
#include "world/state.hpp"

namespace denizen {
namespace {

using enum EventType;
using testing::HasSubstr;

Traits shuns_fire() { return {.avoids = {{{"fire"}}}}; }
Traits minds_fire(double weight) { return {.avoids = {{{"fire", weight}}}}; }

struct LayerGame : MindGame {
  using MindGame::MindGame;

  void paint(const std::string& layer, const Area& area, double value = 1) {
    must(world.patch_layer(layer, area.at.floor,
                           std::array{Patch{area.at.point(), value, area.size}}));
  }
  double value(BodyId id, const std::string& layer) const {
    const Field field = must(world.layer_for(id, layer));
    return field.costs[((*this)[id].at.y * field.size.w) + (*this)[id].at.x];
  }
  /// Gives whether it was ever on the layer.
  bool treads_on(BodyId id, const std::string& layer, double s) {
    bool trod = false;
    for (const double end = now() + s; now() < end - 1e-6;) {
      play(0.1);
      trod = trod || value(id, layer) > 0;
    }
    return trod;
  }
  const mind::Actor& actor(BodyId id) { return *state_of(world).roster.find(id); }
};

class AnyBody : public testing::TestWithParam<std::tuple<Driver, std::string>> {
 protected:
  static Driver driver() { return std::get<0>(GetParam()); }
  static std::string kind() { return std::get<1>(GetParam()); }
  static LayerGame hall(int w = 20, int h = 12) {
    DungeonDef def = one_floor(open_rows(w, h));
    for (Kind& each : def.kinds) each.sight_m = each.sight_m.value_or(100);
    return LayerGame(def, driver());
  }
};

INSTANTIATE_TEST_SUITE_P(Layers, AnyBody,
                         testing::Combine(testing::ValuesIn(all_drivers),
                                          testing::Values("man", "snake", "spider", "giant")));

TEST_P(AnyBody, AHunterGoesRoundWhatItNeverStepsInto) {
  LayerGame game = hall();
  game.paint("fire", {{0, 9, 0}, {2, 8}});
  game.party({0, 18, 2});
  const BodyId wary = game.put(kind(), {0, 1, 1}, shuns_fire());
  EXPECT_FALSE(game.treads_on(wary, "fire", 25));
  EXPECT_TRUE(game[wary].in_reach);
  EXPECT_TRUE(game.is_at_rest());
}

TEST_P(AnyBody, AWeightBuysADetourOfItsWorthAndNoMore) {
  for (const double weight : {0.2, 50.0}) {
    LayerGame game = hall();
    game.paint("fire", {{0, 9, 0}, {1, 8}});
    game.party({0, 18, 1});
    const BodyId wary = game.put(kind(), {0, 1, 1}, minds_fire(weight));
    EXPECT_EQ(game.treads_on(wary, "fire", 25), weight < 1);
    EXPECT_TRUE(game[wary].in_reach);
  }
}

TEST_P(AnyBody, FireThatMustBeCrossedTakesNoLonger) {
  std::array<double, 2> arrivals{};
  for (const int lit : {0, 1}) {
    LayerGame game = hall(20, 3);
    game.paint("fire", {{0, 7, 0}, {4, 3}}, lit);
    game.party({0, 18, 0});
    const BodyId wary = game.put(kind(), {0, 0, 0}, minds_fire(50));
    while (!game[wary].in_reach && game.now() < 60) game.play(0.1);
    arrivals[lit] = game.now();
  }
  EXPECT_LT(arrivals[0], 12);
  EXPECT_NEAR(arrivals[1], arrivals[0], 0.15);
}

TEST_P(AnyBody, ItWaitsAtAWallOfFireAndGoesOnWhenThatIsOut) {
  LayerGame game = hall();
  game.paint("fire", {{0, 9, 0}, {1, 12}});
  game.party({0, 18, 5});
  const BodyId wary = game.put(kind(), {0, 1, 5}, shuns_fire());
  EXPECT_FALSE(game.treads_on(wary, "fire", 10));
  EXPECT_EQ(game[wary].at.x + game[wary].size.w, 9);
  EXPECT_TRUE(game.is_at_rest());
  must(game.world.set_layer("fire", 0, {}));
  game.play(8);
  EXPECT_TRUE(game[wary].in_reach);
}

TEST_P(AnyBody, ItLeavesAFireOnItsHomeAndComesBack) {
  LayerGame game = hall();
  const Place home{0, 8, 4};
  const BodyId wary = game.put(kind(), home, shuns_fire());
  game.paint("fire", {{0, 7, 0}, {9, 12}});
  game.play(4);
  EXPECT_EQ(game[wary].at, (Place{0, 7 - game[wary].size.w, 4}));
  EXPECT_THAT(game.why(wary).text, HasSubstr("as near to its home"));
  EXPECT_TRUE(game.is_at_rest());
  game.paint("fire", {{0, 7, 0}, {9, 12}}, 0);
  game.play(4);
  EXPECT_EQ(game[wary].at, home);
}

TEST_P(AnyBody, SoItDoesAtItsPost) {
  LayerGame game = hall();
  const BodyId wary = game.put(kind(), {0, 0, 0}, shuns_fire());
  const Place post{0, 8, 4};
  must(game.world.order(wary, Goal::at(post)));
  game.play(10);
  game.paint("fire", {{0, 7, 0}, {9, 12}});
  game.play(20);
  EXPECT_EQ(game.value(wary, "fire"), 0);
  must(game.world.set_layer("fire", 0, {}));
  game.play(4);
  EXPECT_EQ(game[wary].at, post);
  EXPECT_EQ(game.count(arrived), 1);
}

TEST_P(AnyBody, AHunterInReachStepsOutOfAFireballAndStaysInReach) {
  for (const Traits& traits : {shuns_fire(), minds_fire(0.01), minds_fire(9)}) {
    LayerGame game = hall();
    game.party({0, 10, 6});
    const BodyId wary = game.put(kind(), {0, 1, 5}, traits);
    game.play(8);
    game.paint("fire", {{0, 0, 0}, {11, 12}});
    game.play(10);
    EXPECT_EQ(game.value(wary, "fire"), 0);
    EXPECT_TRUE(game[wary].in_reach);
    EXPECT_TRUE(game.is_at_rest());
  }
}

TEST_P(AnyBody, ItTakesThePlaceThatItSeeksIfThatIsWorthTheWalk) {
  for (const double weight : {0.5, 30.0}) {
    LayerGame game = hall();
    game.party({0, 10, 6});
    game.paint("dais", {{0, 11, 6}});
    const BodyId keen = game.put(kind(), {0, 1, 5}, {.seeks = {{{"dais", weight}}}});
    game.play(20);
    EXPECT_EQ(game.value(keen, "dais"), weight > 1 ? 1 : 0);
    EXPECT_TRUE(game[keen].in_reach);
    EXPECT_TRUE(game.is_at_rest());
  }
}

TEST_P(AnyBody, OneThatIsSentNearAnEnemyTakesCover) {
  std::vector<std::string> rows = open_rows(20, 12);
  for (int y = 3; y < 9; ++y) rows[y][10] = '#';
  LayerGame game(one_floor(rows), driver());
  game.party({0, 13, 5});
  const BodyId shy = game.put(kind(), {0, 15, 9}, {.avoids = {{{"exposed", 1}}}});
  game.play(0.1);
  ASSERT_EQ(game.value(shy, "exposed"), 1);
  must(game.world.set_goal(shy, Goal::within(game[game.member()].area(), 7)));
  for (int frame = 0; frame < 150 && game.value(shy, "exposed") > 0; ++frame) game.play(0.1);
  EXPECT_EQ(game[shy].state, BodyState::hunting);
  EXPECT_EQ(game.value(shy, "exposed"), 0);
  EXPECT_LE(game.distance_to_party(shy), 7);
}

TEST_P(AnyBody, ItTakesAnotherStairIfOneComesOutInFire) {
  DungeonDef def = tower(2, open_rows(20, 6), {1, 1}, {.kind = WayKind::stair, .size = {3, 3}});
  def.ways.push_back(def.ways[0]);
  def.ways[1].id = "far";
  def.ways[1].ends = {Place{0, 15, 1}, Place{1, 15, 1}};
  for (Kind& each : def.kinds) each.boss = false;
  LayerGame game(def, driver());
  game.paint("fire", {{1, 0, 0}, {5, 6}});
  const BodyId wary = game.put(kind(), {0, 5, 1}, shuns_fire());
  EXPECT_THAT(game.world.order_climb(wary, 0).error().message, HasSubstr("never steps into"));
  must(game.world.order(wary, Goal::at({1, 8, 1})));
  game.play(30);
  EXPECT_EQ(game[wary].at, (Place{1, 8, 1}));
  EXPECT_EQ(game.all(climb_start, wary).at(0).way, 1);
}

TEST(Layers, AFileInACorridorAllGetOut) {
  for (const Driver driver : all_drivers) {
    LayerGame game(one_floor(open_rows(20, 1)), driver);
    std::vector<BodyId> file;
    for (int x = 8; x < 12; ++x) file.push_back(game.put("man", {0, x, 0}, shuns_fire()));
    game.paint("fire", {{0, 7, 0}, {13, 1}});
    game.play(30);
    for (const BodyId id : file) EXPECT_EQ(game.value(id, "fire"), 0) << name_of(driver);
    EXPECT_TRUE(game.is_at_rest()) << name_of(driver);
  }
}

TEST(Layers, ACrowdThatIsMovedByItsVelocitiesKeepsOutOfFire) {
  constexpr double frame_s = 0.05;
  LayerGame game(one_floor(open_rows(16, 9)), Driver::host);
  game.paint("fire", {{0, 7, 0}, {2, 3}});
  game.paint("fire", {{0, 7, 5}, {2, 4}});
  game.party({0, 14, 1});
  std::vector<BodyId> crowd;
  for (int y = 0; y < 8; ++y) {
    crowd.push_back(game.put("man", {0, 3 + (y % 2), y}, shuns_fire()));
    must(game.world.set_quarry(crowd.back(), game.member(), true));
  }
  while (game.now() < 25) {
    game.wait(frame_s);
    for (const BodyId id : crowd) {
      const Position at = game[id].position;
      const Position velocity = must(game.world.steering(id)).velocity;
      must(game.world.report_position(
          id, 0, {at.x + (velocity.x * frame_s), at.y + (velocity.y * frame_s)}));
      ASSERT_EQ(game.value(id, "fire"), 0) << "at " << game.now();
    }
  }
  for (const BodyId id : crowd) EXPECT_GT(game[id].at.x, 8) << game.why(id).text;
}

TEST(Layers, AStepIntoNewFireIsTakenBack) {
  LayerGame game(one_floor(open_rows(8, 1)));
  game.party({0, 7, 0});
  const BodyId wary = game.put("man", {0, 1, 0}, shuns_fire());
  game.wait(step_s / 2);
  game.paint("fire", {{0, 2, 0}});
  EXPECT_FALSE(game.treads_on(wary, "fire", 5));
  EXPECT_EQ(game[wary].at.x, 1);
}

TEST(Layers, OneWithNoGoalStepsClearOfWhatItMinds) {
  LayerGame game(one_floor(open_rows(12, 5)));
  game.party({0, 9, 2});
  Traits slow = minds_fire(1);
  slow.notice_s = 60;
  const BodyId guard = game.put("man", {0, 3, 2}, slow);
  game.play(1);
  ASSERT_EQ(game.why(guard).activity, Activity::suspicious);
  game.paint("fire", {{0, 2, 1}, {3, 3}});
  game.play(3);
  EXPECT_EQ(game.value(guard, "fire"), 0);
}

TEST(Layers, AnArcherAndADeerKeepOutOfFire) {
  for (const Driver driver : all_drivers) {
    LayerGame game(one_floor(open_rows(24, 9)), driver);
    game.party({0, 4, 4});
    game.paint("fire", {{0, 7, 2}, {4, 7}});
    Traits archer = shuns_fire();
    archer.keep_range = {3, 4};
    Traits deer = shuns_fire();
    deer.faction = "deer";
    const BodyId bow = game.put("man", {0, 12, 4}, archer);
    const BodyId doe = game.put("man", {0, 6, 3}, deer);
    for (int frame = 0; frame < 120; ++frame) {
      game.play(0.1);
      ASSERT_EQ(game.value(bow, "fire") + game.value(doe, "fire"), 0) << name_of(driver);
    }
    EXPECT_TRUE(game[bow].in_reach) << name_of(driver);
  }
}

TEST(Layers, AWanderingPackGoesRoundItsOwnTraps) {
  DungeonDef def = one_floor(open_rows(30, 14));
  def.kinds[0].traits = shuns_fire();
  def.rules.quiet_floors = true;
  def.floors[0].spawn_points = {{1, 1}, {28, 1}};
  def.floors[0].layers = {{.name = "fire", .patches = {{Point{10, 0}, 1, {2, 11}}}}};
  LayerGame game(def);
  const PackId pack = must(game.world.spawn_pack(0, std::vector<std::string>(3, "rat")));
  for (int frame = 0; frame < 1500; ++frame) {
    game.wait(0.2);
    for (const Body& body : game.world.bodies()) {
      ASSERT_EQ(body.pack, pack);
      ASSERT_EQ(game.value(body.id, "fire"), 0);
    }
  }
  EXPECT_GE(game.count(pack_arrived), 3);
}

TEST(Layers, ATurnMoveWeighsThemAndCostsTimeAlone) {
  LayerGame game(one_floor(open_rows(9, 5)), Driver::turn);
  game.party({0, 0, 0});
  game.paint("fire", {{0, 4, 0}, {1, 4}});
  World& world = game.world;
  const BodyId hero = game.member();
  const Goal far = Goal::at({0, 8, 0});
  EXPECT_EQ(must(world.preview(hero, far, 99, {.avoids = {{"fire", 1}}})).path.cost, 8);
  const Path round = must(world.preview(hero, far, 99, {.avoids = {{"fire"}}})).path;
  EXPECT_THAT(round.places, testing::Contains(Place{0, 4, 4}));
  for (const Reachable& place : must(world.reachable(hero, 12, {.avoids = {{"fire", 9}}}))) {
    const Goal there = Goal::at(on_floor(0, place.at));
    const Path path = must(world.preview(hero, there, 12, {.avoids = {{"fire", 9}}})).path;
    EXPECT_EQ(path.status, PathStatus::reached);
    EXPECT_EQ(path.cost, place.cost);
  }
  const BodyId wary = game.put("man", {0, 8, 1}, shuns_fire());
  const std::uint64_t hash = world.hash();
  const Goal hall = Goal::at({0, 2, 1});
  EXPECT_GT(must(world.preview(wary, hall, 99)).path.cost, 8);
  EXPECT_EQ(must(world.preview(wary, hall, 99, {.avoids = {{"fire", 0}}})).path.cost, 6);
  EXPECT_EQ(must(world.reachable(hero, 9, {.seeks = {{"fire", 9}}})).at(0).at, (Point{4, 0}));
  EXPECT_EQ(world.hash(), hash);
  must(world.move(hero, Goal::on(must(world.find_layer("fire"))), 99));
  EXPECT_EQ(game[hero].at, (Place{0, 4, 0}));
}

TEST(Layers, AChangeReplansOnlyThoseWhomItConcerns) {
  LayerGame game(one_floor(open_rows(40, 21)), Driver::turn);
  std::vector<BodyId> walkers;
  for (int y = 0; y < 21; y += 5) {
    walkers.push_back(game.put("man", {0, 0, y}, y < 20 ? minds_fire(9) : Traits{}));
    must(game.world.order(walkers.back(), Goal::at({0, 39, y})));
  }
  const auto replanned = [&](const Area& area, double value) {
    std::vector<GameTime> before;
    before.reserve(walkers.size());
    game.wait(0.25);
    for (const BodyId id : walkers) before.push_back(game.actor(id).due);
    game.paint("fire", area, value);
    std::vector<int> rows;
    for (std::size_t i = 0; i < walkers.size(); ++i) {
      if (game.actor(walkers[i]).due != before[i]) rows.push_back(game[walkers[i]].at.y);
    }
    return rows;
  };
  EXPECT_THAT(replanned({{0, 5, 1}, {30, 3}}, 1), testing::IsEmpty());
  EXPECT_THAT(replanned({{0, 20, 9}, {1, 3}}, 1), testing::ElementsAre(10));
  EXPECT_THAT(replanned({{0, 20, 20}}, 1), testing::IsEmpty());
  EXPECT_THAT(replanned({{0, 20, 9}, {1, 3}}, 0), testing::ElementsAre(10));
  EXPECT_EQ(game.actor(walkers[2]).route().steps, std::string(39, '\0'));
}

TEST(Layers, TheBuiltInOnesCountEnemiesWhereTheyWereLastSeen) {
  std::vector<std::string> rows = open_rows(12, 5);
  for (int y = 1; y < 5; ++y) rows[y][8] = '#';
  LayerGame game(one_floor(rows), Driver::turn);
  game.party({0, 5, 2});
  const BodyId other = must(game.world.add_party_member({.at = {0, 5, 4}}));
  const BodyId orc = game.put("man", {0, 0, 3}, {.avoids = {{{"threatened", 1}}}});
  const auto at = [&](BodyId id, const char* layer, Point place) {
    return must(game.world.layer_for(id, layer)).costs[(place.y * 12) + place.x];
  };
  game.wait(0.1);
  EXPECT_EQ(at(orc, "threatened", {4, 3}), 2);
  EXPECT_EQ(at(orc, "threatened", {4, 1}), 1);
  EXPECT_EQ(at(orc, "exposed", {0, 0}), 2);
  EXPECT_EQ(at(orc, "exposed", {10, 3}), 0);
  must(game.world.teleport(other, {0, 11, 4}));
  EXPECT_EQ(at(orc, "threatened", {4, 3}), 2);
  EXPECT_EQ(at(other, "threatened", {1, 3}), 1);  // The first member sees it.
  game.party({0, 11, 3});
  EXPECT_EQ(at(other, "threatened", {1, 3}), 0);
  must(game.world.order(orc, Goal::at({0, 0, 3})));
  EXPECT_EQ(at(orc, "threatened", {4, 3}), 0);
}

TEST(Layers, ARefusalNamesItsCauseAndChangesNothing) {
  LayerGame game(one_floor(open_rows(4, 2)));
  game.paint("fire", {{0, 1, 1}});
  const BodyId man = game.put("man", {0, 0, 0}, {.avoids = {{{"unset", 1}}}});
  World& world = game.world;
  const std::vector<std::uint8_t> before = world.save();
  const auto why = [](const auto& result) { return result ? "" : result.error().message; };
  EXPECT_THAT(why(world.layer("fier", 0)), HasSubstr("\"fire\""));
  EXPECT_THAT(why(world.set_layer("new", 0, std::vector<double>(7))), HasSubstr("7"));
  EXPECT_THAT(why(world.set_layer("new", 0, std::vector<double>(8, 1001))), HasSubstr("1000"));
  EXPECT_THAT(why(world.set_layer("new", 3, {})), HasSubstr("floor"));
  EXPECT_THAT(why(world.set_layer("exposed", 0, {})), HasSubstr("built in"));
  EXPECT_NE(why(world.patch_layer("fire", 0, std::array{Patch{Point{0, 0}}, Patch{Point{4, 0}}})),
            "");
  EXPECT_THAT(why(world.set_traits(man, minds_fire(-1))), HasSubstr("fire"));
  EXPECT_THAT(why(world.set_traits(man, {.seeks = {{{"fire"}}}})), HasSubstr("never"));
  EXPECT_THAT(why(world.set_goal(man, Goal::on(99))), HasSubstr("layer"));
  EXPECT_THAT(why(world.move(man, Goal::at({0, 3, 0}), 9, {.avoids = {{"fier", 1}}})),
              HasSubstr("\"fier\""));
  EXPECT_THAT(why(world.reachable(man, 9, {.seeks = {{"fier", 1}}})), HasSubstr("\"fier\""));
  EXPECT_EQ(world.save(), before);
  EXPECT_EQ(must(world.layer("unset", 0)).costs, std::vector<double>(8));
}

TEST(Layers, AreInTheHashAndEachCloneHasItsOwn) {
  LayerGame game(one_floor(open_rows(4, 2)));
  game.paint("fire", {{0, 1, 1}}, 2.5);
  World copy = game.world.clone();
  EXPECT_EQ(copy.hash(), game.world.hash());
  game.paint("fire", {{0, 1, 1}}, 3);
  EXPECT_NE(copy.hash(), game.world.hash());
  EXPECT_EQ(must(copy.layer("fire", 0)).costs[5], 2.5);
  game.world.restore(copy);
  EXPECT_EQ(must(game.world.layer("fire", 0)).costs[5], 2.5);
}

TEST(Layers, ASaveKeepsTheSquaresThatPlaySetAndTakesTheRestFromTheDungeon) {
  DungeonDef def = tower(2, open_rows(4, 1), {0, 0});
  def.floors[1].layers = {{.name = "fire", .values = {0, 1, 1, 0}}};
  LayerGame game(def);
  game.paint("fire", {{1, 1, 0}}, 0);
  game.paint("mud", {{1, 3, 0}}, 7);
  game.paint("mud", {{0, 3, 0}}, 9);
  const BodyId man = game.put("man", {1, 0, 0}, {});
  must(game.world.set_goal(man, Goal::on(must(game.world.find_layer("mud")))));
  const auto save = game.world.save();

  def.floors[1].layers = {{.name = "ice"}, {.name = "fire", .values = {0, 5, 5, 5}}};
  LayerGame later(def);
  must(later.world.load(save));
  EXPECT_EQ(must(later.world.layer("fire", 1)).costs, (std::vector<double>{0, 0, 5, 5}));
  later.play(5);
  EXPECT_EQ(later[man].at, (Place{1, 3, 0}));

  def.floors.erase(def.floors.begin());
  def.ways.clear();
  def.floors[0].rows = open_rows(3, 2);
  def.floors[0].layers.clear();
  LayerGame smaller(def);
  must(smaller.world.load_adapting(save));
  EXPECT_EQ(must(smaller.world.layer("mud", 0)).costs, std::vector<double>(6));
  smaller.play(1);
  EXPECT_THAT(smaller.why(man).text, HasSubstr("waiting for a route"));
}

}  // namespace
}  // namespace denizen
