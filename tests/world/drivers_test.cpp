// Chases in which the game, and not the library, moves the monsters.
#include <cmath>

#include "core/random.hpp"
#include "support/game.hpp"

namespace denizen {
namespace {

using enum EventType;

void play_turns(Game& game, int turns) {
  for (int turn = 0; turn < turns; ++turn) {
    game.wait(6 * step_s);
    for (const Body& body : game.world.bodies()) {
      const auto goal = must(game.world.steering(body.id)).goal;
      if (body.role == Role::monster && goal) must(game.world.move(body.id, *goal, 6));
    }
    EXPECT_EQ(misplacement(game.world), "");
  }
}

/// Moves each monster toward its steering for a frame, and reports it up to `noise_m` off.
class Physics {
 public:
  explicit Physics(double noise_m) : noise_m_(noise_m) {}

  void play(Game& game, double s) {
    constexpr double frame = 0.05;
    for (const double end = game.now() + s; game.now() < end;) {
      game.wait(frame);
      for (const Event& event : game.world.events()) {
        if (event.type == climb_start) real_.erase(event.who);
      }
      for (const Body& body : game.world.bodies()) {
        if (body.role == Role::monster && !body.climb) move(game.world, body, frame);
      }
    }
  }

 private:
  void move(World& world, const Body& body, double frame) {
    Position& real = real_.try_emplace(body.id, body.position).first->second;
    const Steering steering = must(world.steering(body.id));
    const double dx = steering.position.x - real.x;
    const double dy = steering.position.y - real.y;
    const double share =
        std::min(1.0, steering.speed_mps * frame / std::max(1e-9, std::hypot(dx, dy)));
    real = {real.x + (dx * share), real.y + (dy * share)};
    must(world.report_position(body.id, body.at.floor, {real.x + noise(), real.y + noise()}));
  }
  double noise() { return (random_.fraction() - 0.5) * 2 * noise_m_; }

  double noise_m_;
  Random random_{1, "noise"};
  std::map<BodyId, Position> real_;
};

TEST(TurnDriven, AdvanceNeverStepsItYetAChaseCrossesTwoFloorsAndGoesHome) {
  DungeonDef def = tower(2, open_rows(16, 6), {2, 2});
  def.floors.push_back({.id = "elsewhere", .rows = {"."}});
  Game game(def, {.driver = Driver::turn, .step_events = true});
  const BodyId rat = game.add("rat", {1, 10, 2});
  const BodyId spider = game.add("spider", {1, 8, 4});
  game.party({1, 3, 2});
  game.wait(5);
  EXPECT_EQ(game[rat].at, (Place{1, 10, 2}));
  game.party({0, 9, 2});
  play_turns(game, 6);
  EXPECT_EQ(game[rat].at.floor, 0);
  EXPECT_EQ(game.distance_to_party(rat), 1);
  EXPECT_EQ(game.why(spider).refusal, Refusal::too_large);
  game.party({2, 0, 0});
  play_turns(game, 25);
  EXPECT_EQ(game[rat].at, (Place{1, 10, 2}));
  EXPECT_EQ(game.count(home), 2);
  EXPECT_EQ(game.count(step), 0);
}

TEST(TurnDriven, AnIdleMonsterIsGivenAGoalOutOfTheWay) {
  Game game(one_floor({"..............", "#######.######"}), {.driver = Driver::turn});
  game.party({0, 13, 0});
  const BodyId hunter = game.hunter("man", {0, 0, 0});
  const BodyId idler = game.add("stone", {0, 7, 0});
  play_turns(game, 6);
  EXPECT_EQ(game.distance_to_party(hunter), 1);
  EXPECT_EQ(game[idler].at, (Place{0, 7, 0}));
}

TEST(HostDriven, WithNoisyPositionsItMakesTheSameFollowDecisionsAsTheLibrary) {
  std::vector<std::string> rows = open_rows(40, 7);
  rows[2].replace(6, 3, "###");
  rows[3].replace(12, 2, "##");
  const std::vector<std::pair<std::string, Point>> cast{
      {"rat", {5, 0}},     {"man", {10, 5}}, {"ghoul", {9, 1}}, {"bat", {7, 4}},
      {"spider", {14, 5}}, {"rat", {20, 3}}, {"rat", {33, 3}},  {"man", {39, 0}}};
  const auto decisions = [&](Driver driver, double noise_m) {
    Game game(tower(2, rows, {2, 2}, {.kind = WayKind::spiral}), {.driver = driver});
    game.party({1, 2, 2});
    std::vector<BodyId> ids;
    ids.reserve(cast.size());
    for (const auto& monster : cast)
      ids.push_back(game.hunter(monster.first, on_floor(1, monster.second)));
    game.party({0, 8, 5});
    if (driver == Driver::host) Physics(noise_m).play(game, 28);
    if (driver == Driver::library) game.wait(28);
    std::vector<std::pair<int, Refusal>> outcome;
    outcome.reserve(ids.size());
    for (const BodyId id : ids) outcome.emplace_back(game[id].at.floor, game.why(id).refusal);
    return outcome;
  };
  const auto library = decisions(Driver::library, 0);
  EXPECT_EQ(std::count(library.begin(), library.end(), std::pair(0, Refusal::none)), 3);
  for (const double noise_m : {0.0, 0.2, 0.5})
    EXPECT_EQ(decisions(Driver::host, noise_m), library) << noise_m;
}

TEST(HostDriven, ReachesTheMouthWithinReachOfItsCentreFromTheNextSquare) {
  for (const double off_m : {1.1, 1.101}) {
    Game game(tower(2, open_rows(7, 7), {2, 2}), {.driver = Driver::host});
    game.party({1, 2, 2});
    const BodyId rat = game.hunter("rat", {1, 4, 2});
    must(game.world.set_handle(rat, 77));
    game.party({0, 6, 6});
    must(game.world.report_position(rat, 1, {5 + off_m, 5}));
    EXPECT_EQ(game[rat].at, (Place{1, 3, 2}));
    game.wait(5);
    ASSERT_EQ(game.count(climb_end), off_m == 1.1 ? 1 : 0);
    for (const Event& event : game.all(climb_end)) EXPECT_EQ(event.handle, 77U);
  }
}

TEST(HostDriven, APositionThatGrazesAWallCountsAsTheOpenSquareBesideIt) {
  Game game(one_floor({"..#######"}), {.driver = Driver::host});
  const BodyId rat = game.add("rat", {0, 0, 0});
  must(game.world.report_position(rat, 0, {4.2, 1}));
  EXPECT_EQ(game[rat].at, (Place{0, 1, 0}));
  EXPECT_EQ(game[rat].position.x, 4.2);
  EXPECT_EQ(game.world.report_position(rat, 0, {12, 1}).error().code, ErrorCode::no_fit);
}

TEST(Drivers, PacksRoamWhoeverMovesTheirMembers) {
  for (const Driver driver : {Driver::turn, Driver::host}) {
    Game game(one_floor({"*..................*", "...................."}), {.driver = driver});
    must(game.world.spawn_pack(0, std::vector<std::string>{"rat", "man"}));
    if (driver == Driver::turn) play_turns(game, 10);
    if (driver == Driver::host) Physics(0.1).play(game, 30);
    EXPECT_EQ(game.count(pack_arrived), 1);
  }
}

}  // namespace
}  // namespace denizen
