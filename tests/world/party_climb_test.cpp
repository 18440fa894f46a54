// A party member that the host says is inside a way, and where climbers are drawn.
#include <cmath>

#include "support/game.hpp"

namespace denizen {
namespace {

using enum EventType;

constexpr double frame_s = 0.05;
constexpr std::array drivers{Driver::library, Driver::turn, Driver::host};

double between(Position a, Position b) { return std::hypot(a.x - b.x, a.y - b.y, a.z - b.z); }

/// The party stands at the foot of a way 8 m long, on the lower of two floors.
struct Ascent : Game {
  explicit Ascent(Driver driver, Way way = {})
      : Game(tower(2, open_rows(9, 5), {4, 2}, with_length(std::move(way))), {.driver = driver}) {
    party({1, 4, 2});
    hero = world.party()[0];
  }
  static Way with_length(Way way) {
    way.length_m = 8;
    return way;
  }

  /// Moves the monsters as their driver needs, and expects none to jump.
  void frame() {
    const std::vector<Body> before = world.bodies();
    for (const Body& body : before) {
      if (body.role != Role::monster || body.climb) continue;
      const Position velocity = world.steering(body.id)->velocity;
      if (body.driver == Driver::turn) must(world.take_turn(body.id, seconds(frame_s)));
      if (body.driver != Driver::host) continue;
      must(world.report_position(
          body.id, body.at.floor,
          {body.position.x + (velocity.x * frame_s), body.position.y + (velocity.y * frame_s)}));
    }
    wait(frame_s);
    for (const Body& body : before) {
      if (body.role != Role::monster || (body.driver == Driver::turn && !body.climb)) continue;
      EXPECT_LE(between(body.position, (*this)[body.id].position), 2.1 * 3.3 * frame_s) << now();
    }
  }
  void play(double s) {
    for (const double end = now() + s; now() < end;) frame();
  }
  /// At 1.2 m/s, and then stays there. Nobody gets past it.
  void climb_to(double end, double stay_s = 0) {
    for (double stayed = 0; progress != end || stayed <= stay_s;) {
      stayed += progress == end ? frame_s : 0;
      progress = std::clamp(end, progress - (0.15 * frame_s), progress + (0.15 * frame_s));
      must(world.report_climb(hero, 0, progress));
      frame();
      for (const Body& body : world.bodies()) {
        if (body.role != Role::monster || !body.climb) continue;
        const double up = body.at.floor == 1 ? body.climb->progress : 1 - body.climb->progress;
        EXPECT_EQ(up <= progress, body.at.floor == 1) << now();
      }
    }
  }

  BodyId hero{};
  double progress = 0;
};

TEST(PartyClimb, FollowersComeUpBehindItAndOnlyTheFirstIsInReach) {
  for (const Driver driver : drivers) {
    SCOPED_TRACE(name_of(driver));
    Ascent game(driver, {.kind = WayKind::duct});
    const BodyId first = game.hunter("rat", {1, 3, 2});
    const BodyId second = game.hunter("rat", {1, 0, 2});
    const BodyId too_tall = game.hunter("man", {1, 5, 2});
    EXPECT_TRUE(game[too_tall].in_reach);
    game.climb_to(0.1);
    EXPECT_EQ(game[game.hero].state, BodyState::climbing);
    for (const BodyId id : {first, second, too_tall}) EXPECT_FALSE(game[id].in_reach);
    game.climb_to(0.7, 40);
    EXPECT_NEAR(game[game.hero].climb->progress, 0.7, 1e-6);
    EXPECT_NE(game[first].in_reach, game[second].in_reach);
    EXPECT_NEAR(std::max(game[first].climb->progress, game[second].climb->progress), 3.8 / 8, 0.01);
    EXPECT_FALSE(game[too_tall].in_reach);
    EXPECT_EQ(game.count(gave_up), 0);

    game.climb_to(1);
    must(game.world.report_position(game.hero, 0, {9, 5}));
    game.play(12);
    for (const BodyId id : {first, second}) {
      EXPECT_EQ(game[id].at.floor, 0);
      EXPECT_TRUE(game[id].in_reach);
    }
    EXPECT_EQ(game.count(party_crossed), 1);
    EXPECT_EQ(game.why(too_tall).refusal, Refusal::too_tall);
  }
}

TEST(PartyClimb, IfItTurnsBackOrFallsThoseBelowBackOut) {
  for (const Driver driver : drivers) {
    for (const bool falls : {false, true}) {
      SCOPED_TRACE(std::string(name_of(driver)) + (falls ? " falls" : ""));
      Ascent game(driver);
      const std::array pack{game.hunter("man", {1, 3, 2}), game.hunter("man", {1, 0, 2}),
                            game.hunter("man", {1, 8, 2})};
      game.climb_to(0.9, 5);
      ASSERT_EQ(game.count(climb_start), 3);
      if (!falls) game.climb_to(0);
      game.party({1, 4, 2});
      EXPECT_FALSE(game[game.hero].climb);
      game.play(10);
      EXPECT_EQ(game.count(climb_start), 3);
      for (const BodyId id : pack) {
        EXPECT_EQ(game[id].at.floor, 1);
        EXPECT_TRUE(game[id].in_reach);
      }
      EXPECT_EQ(game.count(party_crossed), 0);
    }
  }
}

TEST(PartyClimb, OneThatComesTheOtherWayDoesNotPassItEither) {
  Ascent game(Driver::library);
  const BodyId man = game.add("stone", {0, 4, 2});
  must(game.world.order(man, Goal::at({1, 0, 0})));
  game.climb_to(0.5, 5);
  EXPECT_TRUE(game[man].climb);
  game.climb_to(1, 2);
  EXPECT_EQ(game[man].at.floor, 0);
  EXPECT_FALSE(game[man].climb);
  game.party({0, 4, 2});
  game.party({0, 8, 4});
  game.play(20);
  EXPECT_EQ(game[man].at, (Place{1, 0, 0}));
}

TEST(PartyClimb, ItSurvivesASaveACloneAStunAndTheMembersEnd) {
  Ascent game(Driver::host);
  const BodyId man = game.hunter("man", {1, 3, 2});
  game.climb_to(0.6, 2);
  must(game.world.stun(game.hero, seconds(1)));
  EXPECT_TRUE(game[game.hero].climb);

  World loaded = game.world.clone();
  must(loaded.load(game.world.save(), LoadMode::exact));
  World cloned = game.world.clone();
  for (World* world : {&game.world, &loaded, &cloned}) {
    must(world->report_climb(game.hero, 0, 0.55));
    must(world->advance(seconds(5)));
    EXPECT_TRUE(world->body(man)->in_reach);
    EXPECT_EQ(world->hash(), game.world.hash());
  }
  must(loaded.load(game.world.save()));
  EXPECT_EQ(loaded.body(game.hero)->at.floor, 0);
  EXPECT_FALSE(loaded.body(game.hero)->climb);

  must(cloned.kill(game.hero));
  must(game.world.remove(game.hero));
  for (World* world : {&game.world, &cloned}) {
    must(world->advance(seconds(60)));
    EXPECT_FALSE(world->body(man)->climb);
    must(loaded.load(world->save(), LoadMode::exact));
  }
}

TEST(PartyClimb, WhatMakesNoSenseIsRefusedByNameAndChangesNothing) {
  Ascent game(Driver::host);
  const BodyId man = game.add("stone", {1, 3, 2});
  const auto refusal = [&](BodyId who, int way, double progress) {
    const std::uint64_t before = game.world.hash();
    const Result<> result = game.world.report_climb(who, way, progress);
    EXPECT_EQ(game.world.hash(), before);
    return result ? std::string() : result.error().message;
  };
  for (const double progress : {std::nan(""), -0.1, 1.1, unlimited})
    EXPECT_TRUE(refusal(game.hero, 0, progress).starts_with("progress is "));
  EXPECT_TRUE(refusal(man, 0, 0.5).ends_with("is not in the party"));
  EXPECT_NE(refusal(game.hero, 7, 0.5), "");
  must(game.world.set_way_closed(0, true));
  EXPECT_EQ(refusal(game.hero, 0, 0.5), "way \"way0\" is closed");
  game.party({1, 8, 2});
  EXPECT_EQ(refusal(game.hero, 0, 0.5), "\"party\" is not at way \"way0\"");
}

TEST(ClimbersPosition, NeverJumpsForAnySizeLineOrLanding) {
  for (const Driver driver : drivers) {
    for (const char* kind : {"man", "spider", "snake"}) {
      for (const int taken_at : {0, 1, 2}) {
        SCOPED_TRACE(std::string(name_of(driver)) + " " + kind + std::to_string(taken_at));
        Way way{.size = {2, 2}};
        if (taken_at == 0) way.line = {{9.5, 5.5, 0}, {9.5, 5.5, -4}, {9, 5, -4}};
        Ascent game(driver, way);
        const BodyId id = game.hunter(kind, {1, 0, 0});
        game.party({0, taken_at == 1 ? 4 : 8, 2});
        while (game.now() < 15) {
          // The player steps on to the landing at the last moment.
          if (const auto climb = game[id].climb; taken_at == 2 && climb && climb->progress > 0.97)
            game.party({0, 4, 2});
          game.frame();
        }
        EXPECT_EQ(game.count(climb_end), 1);
        EXPECT_TRUE(game[id].in_reach);
      }
    }
  }
}

}  // namespace
}  // namespace denizen
