// Costs, corners and edges in a World.
#include "support/game.hpp"

namespace denizen {
namespace {

Kind eel_kind() { return {.id = "eel", .costs = {{"water", 0.5}, {"*", std::nullopt}}}; }

/// An open floor of 8x3, cut in two by a thin wall whose middle is `gate`.
DungeonDef parted(Glyph gate) {
  DungeonDef def = one_floor(open_rows(8, 3));
  for (int y = 0; y < 3; ++y)
    def.floors[0].edges.push_back({{4, y}, Side::west, y == 1 ? gate : U'#'});
  return def;
}

TEST(WorldGround, AnEelHuntsToTheShoreAtItsOwnPace) {
  DungeonDef def = one_floor({"~~~~~...."});
  def.kinds.push_back(eel_kind());
  Game game(def);
  game.party({0, 8, 0});
  const BodyId who = game.hunter("eel", {0, 0, 0});
  game.watch(5);
  EXPECT_EQ(game[who].at.x, 4);
  EXPECT_NEAR(game.when(EventType::step, who), step_s / 2, 1e-5);
  EXPECT_FALSE(game.world.set_terrain({0, 4, 0}, U'.'));
  EXPECT_FALSE(game.world.teleport(who, {0, 5, 0}));
}

TEST(WorldGround, AnOozeLeavesADoorShut) {
  DungeonDef def = one_floor({"..+.."});
  def.kinds.push_back({.id = "ooze", .opens_doors = false, .costs = {{"closed_door", 3}}});
  Game game(def);
  const Move move = must(game.world.move(game.add("ooze", {0, 0, 0}), Goal::at({0, 4, 0})));
  EXPECT_EQ(move.path.cost, 6);
  EXPECT_EQ(game.world.terrain({0, 2, 0}).glyph, U'+');
}

TEST(WorldGround, WanderersComeInOnlyWhereTheyCanLive) {
  DungeonDef def = one_floor({"~~~.................", "~~~................."});
  def.kinds.push_back(eel_kind());
  def.legend = {{.glyph = U'~', .name = "water", .walkable = false}};
  def.wandering = wandering::high;
  def.floors[0].pool = {{"eel", "rat"}};
  def.floors[0].spawn_points = {{{1, 0}, {18, 0}}};
  def.rules.max_packs = 20;
  Game game(def, {});
  int eels = 0;
  for (int hour = 0; hour < 12; ++hour) {
    game.wait(360);
    for (const Body& body : game.world.bodies()) {
      if (game.world.kinds()[body.kind].id != "eel") continue;
      ++eels;
      EXPECT_LT(body.at.x, 3);
    }
  }
  EXPECT_GT(eels, 0);
}

TEST(WorldGround, ATurnMoveCutsTheCornersOfBodiesAndARuleChangeTakesEffectAtOnce) {
  Game game(one_floor(open_rows(2, 2)));
  const BodyId who = game.add("stone", {0, 0, 0});
  game.add("stone", {0, 1, 0});
  game.add("stone", {0, 0, 1});
  const auto status = [&] {
    return must(game.world.preview(who, Goal::at({0, 1, 1}))).path.status;
  };
  EXPECT_EQ(status(), PathStatus::partial);
  must(game.world.set_rules({.cut_corners = CutCorners::both}));
  EXPECT_EQ(status(), PathStatus::reached);
}

TEST(WorldGround, AHunterOpensADoorOnAnEdgeAndADogCannot) {
  for (const std::string kind : {"man", "dog"}) {
    Game game(parted(U'+'));
    game.party({0, 7, 0});
    const BodyId who = game.hunter(kind, {0, 0, 0});
    game.watch(8);
    const bool opens = kind == "man";
    EXPECT_EQ(game.distance_to_party(who) == 1, opens);
    EXPECT_EQ(game.count(EventType::edge_opened, who), opens ? 1 : 0);
    EXPECT_EQ(game.world.edge({0, 3, 1}, Side::east)->glyph, opens ? U'\'' : U'+');
  }
}

TEST(WorldGround, EdgesStopSightAndNoiseUntilTheyAreTakenDown) {
  Game game(parted(U'#'));
  game.party({0, 4, 1});
  const BodyId who = game.add("man", {0, 3, 1});
  game.wait(1);
  EXPECT_TRUE(must(game.world.make_noise({0, 4, 1}, 100)).empty());
  EXPECT_EQ(game.count(EventType::noticed), 0);
  must(game.world.set_edge(0, {{3, 1}, Side::east, U'+'}));
  EXPECT_TRUE(must(game.world.make_noise({0, 4, 1}, 11.9)).empty());
  must(game.world.set_edge(0, {{3, 1}, Side::east, U'.'}));
  game.wait(0);
  EXPECT_EQ(game.count(EventType::noticed, who), 1);
  EXPECT_EQ(game.world.edge({0, 4, 1}, Side::west), std::nullopt);
}

TEST(WorldGround, AnEdgeIsRefusedThroughABodyAndUndoesAStepAcrossIt) {
  Game game(one_floor(open_rows(8, 2)));
  game.add("boulder", {0, 6, 0});
  const std::uint64_t before = game.world.hash();
  EXPECT_EQ(game.world.set_edge(0, {{6, 0}, Side::east}).error().code, ErrorCode::no_fit);
  EXPECT_FALSE(game.world.set_edge(0, {{8, 0}, Side::west}));
  EXPECT_FALSE(game.world.set_edge(0, {{0, 0}, static_cast<Side>(4)}));
  EXPECT_EQ(game.world.hash(), before);

  const BodyId who = game.add("stone", {0, 0, 0});
  must(game.world.order(who, Goal::at({0, 1, 0})));
  game.wait(step_s / 2);
  must(game.world.set_edge(0, {{0, 0}, Side::east}));
  game.watch(4);
  EXPECT_EQ(game.count(EventType::step, who), 3);
  EXPECT_EQ(game[who].at, (Place{0, 1, 0}));
}

TEST(WorldGround, EdgesAndCostsFromPlayAreSavedAndChangedThinWallsAreRefused) {
  Game game(parted(U'+'));
  must(game.world.set_edge(0, {{4, 1}, Side::west, U'|', true}));
  must(game.world.set_edge(0, {{4, 0}, Side::west, U'.'}));
  must(game.world.add_kind(eel_kind()));
  must(game.world.add_floor({.id = "new", .rows = {".."}, .edges = {{{0, 0}, Side::east}}}));
  Game loaded(parted(U'+'));
  must(loaded.world.load(game.world.save(), LoadMode::exact));
  EXPECT_EQ(loaded.world.hash(), game.world.hash());
  EXPECT_EQ(loaded.world.edge({0, 3, 1}, Side::east), (Edge{{4, 1}, Side::west, U'|', true}));
  EXPECT_EQ(loaded.world.edge({0, 3, 0}, Side::east), std::nullopt);
  EXPECT_TRUE(loaded.world.edge({1, 1, 0}, Side::west));
  EXPECT_EQ(loaded.world.kinds().back(), eel_kind());
  EXPECT_FALSE(Game(parted(U'#')).world.load(game.world.save()));
}

}  // namespace
}  // namespace denizen
