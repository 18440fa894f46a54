// Solid bodies among walls, doors and ways.
#include "core/random.hpp"
#include "physics/solid.hpp"

namespace denizen {
namespace {

TEST(SolidDoor, OpensBeforeABodyTouchesItAndNotFromAfar) {
  for (const int rate : frame_rates) {
    for (const bool thin : {false, true}) {
      for (const Kind& kind : {Kind{.width_m = 0.4, .speed_mps = 9}, Kind{.width_m = 1.9},
                               Kind{.size = {2, 2}, .width_m = 3.6}}) {
        DungeonDef def = one_floor(
            {thin ? "............" : "......+.....", thin ? "............" : "......+....."});
        for (int y = 0; thin && y < 2; ++y)
          def.floors[0].edges.push_back({{6, y}, Side::west, U'+'});
        Stage stage(def);
        const BodyId id = stage.sent(*kind.width_m, {0, 0, 0}, {0, 10, 0}, kind);
        Arena arena = stage.open(rate);
        ASSERT_TRUE(arena.play_until(5, [&] { return !arena.log.empty(); }));
        const double gap = 12 - arena.discs[id].at.x - (*kind.width_m / 2);
        EXPECT_GT(gap, 0.1);
        EXPECT_LT(gap, 0.4 * kind.speed_mps.value_or(3.3));
        stage.expect_arrivals(arena, 5);
        EXPECT_EQ(std::ssize(arena.log), kind.size.h + 1) << "it opens what it needs, and arrives";
      }
    }
  }
}

TEST(SolidDoor, ThoseBesideTheWayStayShutAndAreNotTouched) {
  Stage stage({"++++++++++++", "............", "++++++++++++"});
  stage.sent(0.9, {0, 0, 1}, {0, 11, 1});
  stage.sent(0.9, {0, 11, 1}, {0, 0, 1});
  Arena arena = stage.open(60);
  stage.expect_arrivals(arena, 9);
  EXPECT_EQ(arena.log.size(), 2U);
}

TEST(SolidWalls, ALoneBodyOfAnyWidthNeverNeedsTheEngineToStopIt) {
  int walks = 0;
  for (std::uint64_t seed = 0; seed < (std::getenv("DENIZEN_GODOT") != nullptr ? 10 : 150);
       ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed, "solid walls");
    DungeonDef def = one_floor(open_rows(14, 10));
    def.movement = static_cast<Movement>(seed % 3);
    def.rules.cut_corners = seed % 5 == 0 ? CutCorners::one : CutCorners::none;
    Stage stage(def);
    const auto anywhere = [&] {
      const int x = random.between(0, 13);
      return Place{0, x, random.between(0, 9)};
    };
    const int side = std::array{1, 1, 1, 2, 3}[random.below(5)];
    for (int i = 0; i < 36 / (side * side); ++i) {
      const Glyph glyph = U"##+~"[random.below(4)];
      if (seed % 2 == 0 && i % 2 == 0 && glyph != U'~') {
        stage.world.set_edge(0, {anywhere().point(), static_cast<Side>(random.below(4)), glyph});
      } else {
        stage.world.set_terrain(anywhere(), glyph);
      }
    }
    const Kind kind{.id = "walker",
                    .size = {side, side},
                    .width_m = std::lerp(0.4, (2.0 * side) - 0.1, random.fraction())};
    must(stage.world.add_kind(kind));
    const Place goal = anywhere();
    const auto id = stage.world.add_monster(0, {.kind = kind.id, .at = anywhere().point()});
    const Path path = id ? must(stage.world.preview(*id, Goal::at(goal))).path : Path{};
    if (!id || path.status != PathStatus::reached) continue;
    must(stage.world.order(*id, Goal::at(goal)));
    stage.goals[*id] = goal;
    Arena arena = stage.open(arena::frame_rate_of(seed));
    stage.expect_arrivals(arena, 1 + (1.5 * path.cost * step_s));
    ++walks;
  }
  EXPECT_GE(walks, 3);
}

TEST(SolidWays, ACrowdGoesUpALadderAndNobodyJumpsOrComesOutInsideAnother) {
  for (const int rate : frame_rates) {
    for (const WayKind kind : {WayKind::ladder, WayKind::stair}) {
      Stage stage(tower(2, open_rows(9, 5), {4, 2}, {.kind = kind}));
      stage.party({1, 4, 2});
      for (int i = 0; i < 6; ++i)
        must(stage.world.alert(stage.solid(i % 2 == 0 ? 0.8 : 1.4, {1, i / 5, i % 5})));
      stage.party({0, 4, 2});
      Arena arena = stage.open(rate);
      std::vector<Body> before = arena.world.bodies();
      arena.watch = [&] {
        const std::vector<Body> after = arena.world.bodies();
        for (std::size_t i = 0; i < after.size(); ++i)
          EXPECT_LE(apart(before[i].position, after[i].position), 2.6 * 3.3 / rate) << arena.now();
        before = after;
      };
      arena.play(25);
      EXPECT_TRUE(arena.comes_to_rest(20));
      for (const Body& body : arena.world.bodies()) EXPECT_EQ(body.at.floor, 0);
      EXPECT_EQ(arena::fault_in_ring(arena), "");
      EXPECT_LT(apart(arena.discs[stage.world.party()[0]].at, {9, 5}), 0.02) << "it was shoved";
    }
  }
}

}  // namespace
}  // namespace denizen
