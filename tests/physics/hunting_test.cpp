// Solid hunters behind a player, and round one.
#include <numbers>
#include <set>

#include "physics/solid.hpp"

namespace denizen {
namespace {

int count_in_reach(const Arena& arena) {
  const std::vector<Body> bodies = arena.world.bodies();
  return static_cast<int>(
      std::count_if(bodies.begin(), bodies.end(), [](const Body& body) { return body.in_reach; }));
}

void add_hunters(Stage& stage, int count, double width_m, std::optional<double> reach_m) {
  const int rows = stage.world.floor_size(0).h;
  for (int i = 0; i < count; ++i) {
    must(stage.world.alert(
        stage.solid(width_m, {0, i / rows, i % rows}, {.sight_m = 100, .reach_m = reach_m})));
  }
}

TEST(SolidHunters, AsManyAsFitGetInReachAndTheRestWaitWithoutPushing) {
  struct Ring {
    int hunters;
    double width_m;
    double reach_m;
    int least_in_reach;
  };
  for (const int rate : frame_rates) {
    for (const Ring ring : {Ring{6, 0.8, 1.2, 6},
                            {8, 0.8, 1.5, 8},
                            {6, 0.8, 0.5, 4},
                            {6, 1.4, 1.2, 3},
                            {12, 0.6, 1.2, 8}}) {
      SCOPED_TRACE(std::to_string(rate) + " " + std::to_string(ring.hunters));
      Stage stage(open_rows(14, 7));
      stage.party({0, 9, 3});
      add_hunters(stage, ring.hunters, ring.width_m, ring.reach_m);
      Arena arena = stage.open(rate);
      EXPECT_TRUE(arena.comes_to_rest(25));
      EXPECT_EQ(arena::fault_in_ring(arena), "");
      EXPECT_GE(count_in_reach(arena), ring.least_in_reach);
      EXPECT_LT(apart(arena.discs[stage.world.party()[0]].at, {19, 7}), 0.02) << "it was shoved";
    }
  }
}

TEST(SolidHunters, TenInACorridorThreeWideTakeAllEightPlaces) {
  for (const int rate : frame_rates) {
    for (const double width_m : {0.4, 0.8, 1.4, 1.9}) {
      SCOPED_TRACE(std::to_string(rate) + " " + std::to_string(width_m));
      Stage stage(open_rows(20, 3));
      stage.party({0, 12, 1});
      add_hunters(stage, 10, width_m, std::nullopt);
      Arena arena = stage.open(rate);
      EXPECT_TRUE(arena.comes_to_rest(40));
      std::set<Place> places;
      for (const Body& body : arena.world.bodies()) {
        if (body.in_reach) places.insert(body.at);
      }
      EXPECT_EQ(places.size(), 8U);
      EXPECT_EQ(arena::fault_in_ring(arena), "");
    }
  }
}

TEST(SolidHunters, TheyFollowAPlayerWhoShiftsWithinASquare) {
  Stage stage(open_rows(9, 5));
  stage.party({0, 5, 2});
  add_hunters(stage, 1, 0.8, 1.0);
  Arena arena = stage.open(60);
  ASSERT_TRUE(arena.comes_to_rest(10));
  arena.player = [](BodyId, const Arena::Disc&) { return Position{2, 0}; };
  arena.play(0.4);
  arena.player = {};
  EXPECT_TRUE(arena.comes_to_rest(4));
  EXPECT_EQ(count_in_reach(arena), 1);
}

TEST(SolidHunters, OneThatThePlayersOwnShapeKeepsOutOfReachStopsPushing) {
  Stage stage(open_rows(9, 1));
  stage.party({0, 5, 0});
  add_hunters(stage, 1, 0.8, 0.9);
  const BodyId hunter = stage.world.bodies().back().id;
  for (int frame = 0; frame < 400; ++frame) {
    const double x = stage[hunter].position.x + (stage.world.steering(hunter)->velocity.x / 60);
    must(stage.world.report_position(hunter, 0, {std::min(x, 11 - 1.3), 1}));
    stage.wait(1.0 / 60);
  }
  EXPECT_EQ(stage.world.steering(hunter)->velocity, Position{});
  EXPECT_FALSE(stage[hunter].in_reach);
}

TEST(SolidHunters, BehindARunningPlayerNeitherVelocityNorAimDoublesBack) {
  for (const int rate : frame_rates) {
    for (const double speed_mps : {2.0, 3.3, 4.5}) {
      for (const auto reach_m : {std::optional<double>{}, std::optional(1.2)}) {
        SCOPED_TRACE(std::to_string(rate) + " " + std::to_string(speed_mps));
        Stage stage(open_rows(24, 24));
        stage.party({0, 12, 3});
        add_hunters(stage, 6, 0.8, reach_m);
        Arena arena = stage.open(rate);
        arena.player = [&](BodyId, const Arena::Disc& disc) {
          const double angle = std::atan2(disc.at.y - 24, disc.at.x - 24) + (std::numbers::pi / 2);
          return Position{speed_mps * std::cos(angle), speed_mps * std::sin(angle)};
        };
        arena.play(30);
        for (const auto& entry : arena.discs) {
          EXPECT_LE(entry.second.reversals.doubled, 1);
          EXPECT_LE(entry.second.reversals_of_aim.doubled, 1);
        }
        if (speed_mps < 3) {
          EXPECT_GT(count_in_reach(arena), 0);
        }
      }
    }
  }
}

}  // namespace
}  // namespace denizen
