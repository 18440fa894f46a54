// A host that walks its bodies straight at their aim.
#include <cmath>

#include "core/random.hpp"
#include "support/files.hpp"
#include "support/game.hpp"

namespace denizen {
namespace {

double apart(Position a, Position b) { return std::hypot(a.x - b.x, a.y - b.y); }

Position toward(Position from, Position to, double length) {
  const double share = std::min(1.0, length / std::max(1e-9, apart(from, to)));
  return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
}

struct Steered : Game {
  explicit Steered(const DungeonDef& def) : Game(def, {.driver = Driver::host}) {}

  /// Gives how far they all went.
  double frame(std::span<const BodyId> ids, double s = 1.0 / 30) {
    double walked = 0;
    for (const BodyId id : ids) {
      const Steering steering = must(world.steering(id));
      const Position from = (*this)[id].position;
      const Position to = toward(from, steering.aim, steering.speed_mps * s);
      must(world.report_position(id, 0, to));
      walked += apart(from, to);
    }
    wait(s);
    return walked;
  }
  double play(const std::vector<BodyId>& ids, double s) {
    double walked = 0;
    for (const double end = now() + s; now() < end;) walked += frame(ids);
    return walked;
  }
  Position aim(BodyId id) const { return must(world.steering(id)).aim; }
  BodyId sent(const std::string& kind, Place from, Place to) {
    const BodyId id = add(kind, from);
    must(world.order(id, Goal::at(to)));
    return id;
  }

  /// Whether a disc there is in a wall, or across a thin one.
  bool touches_wall(Position at, double radius) const {
    const auto off = [&](double left, double top, double right, double bottom) {
      return apart(at, {std::clamp(at.x, left, right), std::clamp(at.y, top, bottom)}) < radius;
    };
    const int reach = static_cast<int>(radius / 2) + 1;
    const Point middle{static_cast<int>(at.x / 2), static_cast<int>(at.y / 2)};
    for (const Point square :
         Squares(middle - Point{reach, reach}, {(2 * reach) + 1, (2 * reach) + 1})) {
      const double x = 2.0 * square.x;
      const double y = 2.0 * square.y;
      const Place place = on_floor(0, square);
      if ((!world.terrain(place).walkable && off(x, y, x + 2, y + 2)) ||
          (world.edge(place, Side::north) && off(x, y, x + 2, y)) ||
          (world.edge(place, Side::west) && off(x, y, x, y + 2)))
        return true;
    }
    return false;
  }
};

TEST(Aim, OverOpenFloorItIsTheEndOfTheRouteHoweverFar) {
  for (const Movement movement : {Movement::cardinal, Movement::octile, Movement::chebyshev}) {
    for (const Point to : {Point{20, 7}, {3, 19}, {150, 11}}) {
      DungeonDef def = one_floor(open_rows(160, 22));
      def.movement = movement;
      Steered game(def);
      const BodyId man = game.sent("man", {0, 0, 0}, on_floor(0, to));
      const Position end{(2.0 * to.x) + 1, (2.0 * to.y) + 1};
      EXPECT_EQ(game.aim(man), end);
      EXPECT_NEAR(game.play({man}, to.x + to.y) / apart({1, 1}, end), 1, 0.005);
      EXPECT_EQ(game.count(EventType::arrived), 1);
    }
  }
}

TEST(Aim, ItKeepsOffGroundThatIsDearerThanTheRoutesAndOutOfARiversLength) {
  Steered pond(one_floor({".......", "..~~~..", "..~~~..", "..~~~..", "......."}));
  const BodyId man = pond.sent("man", {0, 0, 1}, {0, 6, 1});
  while (pond.now() < 8) {
    pond.frame({&man, 1});
    ASSERT_NE(pond.world.terrain(pond[man].at).name, "water");
  }
  EXPECT_EQ(pond[man].at, (Place{0, 6, 1}));

  Steered ford(one_floor({"...~..."}));
  EXPECT_EQ(ford.aim(ford.sent("man", {0, 0, 0}, {0, 6, 0})).x, 13);
  Steered river(
      one_floor({"..............", "~~~~~~~~~~~~~~", "~~~~~~~~~~~~~~", ".............."}));
  const BodyId wader = river.sent("man", {0, 0, 0}, {0, 13, 3});
  EXPECT_LT(apart(river.aim(wader), {1, 1}), apart({27, 7}, {1, 1}));
}

TEST(Aim, AmongWallsItArrivesWithoutTouchingOneByLessThanTheGridPath) {
  double all_walked = 0;
  double all_on_grid = 0;
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed, "aim");
    DungeonDef def = one_floor(open_rows(16, 12));
    const auto anywhere = [&] {
      const int x = random.between(0, 15);
      return Place{0, x, random.between(0, 11)};
    };
    const char* kind = std::array{"man", "toad", "spider", "snake"}[seed % 4];
    const double width_m = std::array{0.8, 1.6, 3.2, 0.4}[seed % 4];
    Steered game(def);
    for (int i = 0; i < (seed % 4 < 2 ? 36 : 10); ++i) {
      if (seed % 3 == 0 && i % 2 == 0) {
        game.world.set_edge(0,
                            {.at = anywhere().point(), .side = static_cast<Side>(random.below(4))});
      } else {
        game.world.set_terrain(anywhere(), U'#');
      }
    }
    const Place goal = anywhere();
    const auto id = game.world.add_monster(0, {.kind = kind, .at = anywhere().point()});
    if (!id) continue;
    const Path path = must(game.world.preview(*id, Goal::at(goal))).path;
    if (path.status != PathStatus::reached) continue;
    must(game.world.order(*id, Goal::at(goal)));
    double walked = 0;
    for (int frame = 0; game.now() < 2 + path.cost * step_s; ++frame) {
      const Position at = game[*id].position;
      const Position aim = game.aim(*id);
      for (int part = 0; frame % 4 == 0 && part * 0.2 < apart(at, aim); ++part)
        ASSERT_FALSE(game.touches_wall(toward(at, aim, part * 0.2), width_m / 2)) << frame;
      if (frame % 7 == 0) {
        ASSERT_EQ(must(game.world.clone().steering(*id)).aim, aim) << "it depends on a cache";
      }
      walked += game.frame({&*id, 1}, 0.05);
    }
    ASSERT_EQ(game[*id].at, goal);
    EXPECT_LE(walked, (2 * path.cost) + 0.05);
    all_walked += walked;
    all_on_grid += 2 * path.cost;
  }
  EXPECT_GT(all_on_grid, 1000);
  EXPECT_LT(all_walked, 0.97 * all_on_grid);
}

TEST(Aim, ACrowdThatSharesAFieldWalksStraightToo) {
  DungeonDef def = one_floor(open_rows(60, 70));
  def.rules.provoked_tracks = true;
  Steered game(def);
  game.party({0, 59, 30});
  BodyId last{};
  for (int i = 0; i < 34; ++i) last = game.hunter("man", {0, 0, 2 * i});
  const std::uint64_t before = game.world.hash();
  EXPECT_LT(apart(game.aim(last), {119, 61}), 3);
  EXPECT_EQ(game.world.hash(), before);
}

TEST(Reach, HuntersGoOnUntilTheyAreThatNearAndKeepOffTheirQuarrysPlace) {
  for (const double reach : {0.5, 1.2, 1.9}) {
    DungeonDef def = one_floor(open_rows(12, 9));
    def.kinds[1].reach_m = reach;
    Steered game(def);
    game.party({0, 7, 4});
    const BodyId hero = game.world.party()[0];
    must(game.world.report_position(hero, 0, {15.6, 8.5}));
    std::vector<BodyId> pack;
    pack.reserve(5);
    for (int y = 2; y < 7; ++y) pack.push_back(game.hunter("man", {0, 0, y}));
    game.play(pack, 20);
    EXPECT_EQ(game.play(pack, 3), 0);
    for (const BodyId id : pack) {
      EXPECT_LE(apart(game[id].position, game[hero].position), reach);
      EXPECT_FALSE(game.world.steering(id)->goal);
      EXPECT_NE(game[id].at, game[hero].at);
    }
  }
}

TEST(Reach, ItGoesRoundTheCornerOfAWallAndNotIntoIt) {
  DungeonDef def = one_floor({".#", ".."});
  def.kinds[1].reach_m = 1;
  Steered game(def);
  game.party({0, 1, 1});
  const BodyId man = game.hunter("man", {0, 0, 0});
  EXPECT_TRUE(game.world.steering(man)->goal);
  while (game.now() < 3) {
    game.frame({&man, 1});
    ASSERT_FALSE(game.touches_wall(game[man].position, 0.4));
  }
  EXPECT_NEAR(apart(game[man].position, {3, 3}), 0.995, 0.005);
}

TEST(Facing, FollowsThePositionsReportedUnlessTheHostSetsIt) {
  Steered game(one_floor(open_rows(6, 6)));
  const BodyId man = game.add("stone", {0, 2, 2});
  const auto after = [&](Position to) {
    must(game.world.report_position(man, 0, to));
    return game[man].facing;
  };
  EXPECT_EQ(after({5.05, 5.01}), (Point{1, 0}));
  EXPECT_EQ(after({5.05, 5.01}), (Point{1, 0}));
  EXPECT_EQ(after({3, 3}), (Point{-1, -1}));
  must(game.world.set_facing(man, {1, -7}));
  EXPECT_EQ(after({3, 5}), (Point{0, -1}));
  must(game.world.set_facing(man, {}));
  EXPECT_EQ(after({2.9, 5}), (Point{-1, 0}));
  game.party({0, 5, 5});
  game.party({0, 5, 4});
  EXPECT_EQ(game[game.world.party()[0]].facing, (Point{0, -1}));
}

TEST(OwnSight, AHostCanGiveItOnANewFloorBeforeAnybodyNotices) {
  for (const bool gives_it : {true, false}) {
    Game game(tower(2, open_rows(6, 1), {0, 0}));
    const BodyId man = game.add("man", {1, 5, 0});
    game.party({0, 0, 0});
    const BodyId hero = game.world.party()[0];
    must(game.world.set_seen(hero, {}));
    game.party({1, 0, 0});
    game.wait(0);
    must(game.world.load(game.world.save(), LoadMode::exact));
    if (gives_it) must(game.world.set_seen(hero, {}));
    game.wait(1);
    EXPECT_EQ(game.when(EventType::noticed, man), gives_it ? -1 : 0);
  }
}

}  // namespace
}  // namespace denizen
