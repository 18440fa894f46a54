// A World answers what a Pathfinder does.
#include "support/files.hpp"
#include "support/mayhem.hpp"

namespace denizen {
namespace {

TEST(WorldPaths, AreThoseOfAPathfinderOnTheDungeonAsItIsNow) {
  DungeonDef def = mayhem_dungeon();
  Game game(def);
  Random random(1, "paths");
  def.floors.push_back({.id = "annex", .rows = open_rows(39, 23)});
  def.ways.push_back({.id = "hatch", .ends = {{{2, 1, 1}, {3, 1, 1}}}});
  must(game.world.add_floor(def.floors.back()));
  must(game.world.add_way(def.ways.back()));
  def.floors[0].furniture.push_back({.at = {3, 7}});
  must(game.world.add_furniture(0, def.floors[0].furniture[0]));
  game.add("boulder", {0, 3, 3});
  Pathfinder finder(must(Dungeon::create(def)));
  const auto anywhere = [&] {
    return Place{random.between(0, 3), random.between(0, 38), random.between(0, 22)};
  };
  for (int query = 0; query < 200; ++query) {
    if (const Place at = anywhere(); game.world.set_terrain(at, U"#~"[query % 2]))
      must(finder.set_terrain(at, U"#~"[query % 2]));
    const std::uint64_t before = game.world.hash();
    const Kind& kind = def.kinds[random.below(def.kinds.size())];
    const Place from = anywhere();
    const Goal goal = Goal::next_to({anywhere()});
    const Path ours = must(game.world.path(kind, from, goal));
    const Path theirs = must(finder.path(kind, from, goal));
    ASSERT_EQ(ours.status, theirs.status);
    ASSERT_EQ(ours.cost, theirs.cost);
    ASSERT_EQ(must(game.world.field(kind, {&goal, 1})).costs,
              must(finder.field(kind, {&goal, 1})).costs);
    ASSERT_EQ(game.world.hash(), before);
  }
}

TEST(WorldPaths, AnyNumberOfMadeUpKindsLeavesTheGameAsItWouldBe) {
  DungeonDef def = one_floor({".~~~~~~.", "........"});
  def.kinds.push_back({.id = "newt", .costs = {{"water", 0.5}}});
  Game game(def);
  must(game.world.order(game.add("newt", {0, 0, 0}), Goal::at({0, 7, 1})));
  World twin = game.world.clone();
  for (int i = 1; i <= 600; ++i) {
    const Kind kind{.costs = {{"water", 0.1 + (i / 1000.0)}}};
    ASSERT_NEAR(must(game.world.path(kind, {}, Goal::at({0, 2, 0}))).cost, 0.2 + (i / 500.0), 1e-9);
    game.wait(0.005);
  }
  must(twin.advance(game.world.now()));
  EXPECT_EQ(game.world.hash(), twin.hash());
}

TEST(BadAmounts, ATimeOrRangeThatIsNegativeOrNoNumberIsRefusedByName) {
  Game game(one_floor({"...."}));
  World& world = game.world;
  const BodyId man = game.add("man", {0, 0, 0});
  const Goal goal = Goal::at({0, 3, 0});
  const std::uint64_t before = world.hash();
  for (const auto& [bad, shown] :
       {std::pair{-1.0, " is -1"}, {std::nan(""), " is NaN"}, {-unlimited, " is "}}) {
    for (const auto& [error, name] : {std::pair{world.advance(seconds(bad)).error(), "seconds"},
                                      {world.stun(man, seconds(bad)).error(), "seconds"},
                                      {world.rest(bad).error(), "hours"},
                                      {world.move(man, goal, bad).error(), "range"},
                                      {world.reachable(man, bad).error(), "range"},
                                      {world.path({}, {}, goal, bad).error(), "range"},
                                      {world.make_noise({}, bad).error(), "radius_m"}}) {
      EXPECT_EQ(error.code, ErrorCode::invalid);
      EXPECT_THAT(error.message, testing::HasSubstr(std::string(name) + shown));
    }
  }
  EXPECT_EQ(world.hash(), before);
}

TEST(Noise, ListsOnlyThoseThatHeedIt) {
  Game game(one_floor(open_rows(8, 1)));
  const BodyId drawn = game.add("stone", {0, 0, 0});
  must(game.world.stun(game.add("stone", {0, 1, 0}), seconds(2)));
  must(game.world.order(game.add("stone", {0, 2, 0}), Goal::at({0, 3, 0})));
  EXPECT_THAT(must(game.world.make_noise({0, 7, 0}, 20)), testing::ElementsAre(drawn));
}

}  // namespace
}  // namespace denizen
