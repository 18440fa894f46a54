#include <cmath>
#include <set>

#include "support/game.hpp"
#include "world/state.hpp"

namespace denizen {
namespace {

using enum EventType;
using Kinds = std::vector<std::string>;

std::vector<std::string> hall() {
  return {"..........#...................", ".*........#................*..",
          "..............................", "..............................",
          "..........#..................."};
}

DungeonDef wild(int floors, double chance, const Kinds& pool = {"rat"}) {
  DungeonDef def = tower(floors, hall(), {15, 0});
  def.wandering = chance;
  for (FloorDef& floor : def.floors) floor.pool = pool;
  return def;
}

std::vector<BodyId> members(const Game& game, PackId pack) {
  return must(game.world.pack(pack)).members;
}

void slay_all(Game& game, bool loot) {
  for (const Body& body : game.world.bodies()) {
    if (body.role != Role::monster) continue;
    game.world.kill(body.id);
    if (loot) game.world.loot(body.id);
  }
}

RollLoss first_loss(Game& game) {
  game.wait(360);
  return game.count(roll_lost) > 0 ? game.all(roll_lost).back().loss : RollLoss::none;
}

TEST(Wandering, TenThousandRollsMatchTheChancesAndPackSizes) {
  constexpr double rolls = 10'000;
  const auto expect_share = [](double hits, double tries, double chance) {
    EXPECT_NEAR(hits / tries, chance, 3.5 * std::sqrt(chance * (1 - chance) / tries));
  };
  for (const double chance : {wandering::low, wandering::mid, wandering::high}) {
    Game game(wild(20, chance), {});
    std::array<double, 4> sizes{};
    for (int hour = 0; hour < rolls / 20; ++hour) {
      must(game.world.rest(1));
      for (const Pack& pack : game.world.packs()) ++sizes.at(pack.members.size());
      slay_all(game, true);
    }
    const double packs = sizes[1] + sizes[2] + sizes[3];
    expect_share(packs, rolls, chance);
    expect_share(sizes[1], packs, 0.5);
    expect_share(sizes[2], packs, 0.35);
    expect_share(sizes[3], packs, 0.15);
  }
}

TEST(Wandering, RollsOnTheHourUpToTheCapAndPlacedPacksNeitherCountNorWander) {
  DungeonDef def = wild(1, 1);
  def.floors[0].monsters = {{.id = "guard", .kind = "stone", .at = {20, 4}, .pack = "guards"}};
  Game game(def);
  game.wait(5 * 360);
  ASSERT_EQ(game.count(pack_spawned), 2);
  EXPECT_EQ(game.all(pack_spawned)[1].time, seconds(720));
  EXPECT_EQ(game.all(roll_lost).at(0).loss, RollLoss::at_cap);
  EXPECT_EQ(game[game.world.find_body("guard")].home, (Place{0, 20, 4}));
}

TEST(Wandering, ThePoolIsThePlacedKindsDeadOrAliveLessBossesFlyersAndThoseThatDoNotFit) {
  DungeonDef def = one_floor({"*...........", "#...........", "#...........", "#..........."});
  def.wandering = 1;
  for (const char* kind : {"giant", "bat", "spider", "ghoul"}) {
    def.floors[0].monsters.push_back(
        {.kind = kind, .at = {1 + (3 * static_cast<int>(def.floors[0].monsters.size())), 1}});
  }
  Game game(def, {});
  std::set<std::string> came;
  for (int hour = 0; hour < 30; ++hour) {
    slay_all(game, true);
    game.wait(360);
    const Pack pack = game.world.packs().at(0);
    for (const BodyId id : pack.members) came.insert(game.world.kinds()[game[id].kind].id);
  }
  EXPECT_EQ(came, std::set<std::string>{"ghoul"});
}

TEST(Clock, StoppingItStopsRollsAndClearingWhileBodiesMoveOn) {
  Game game(wild(1, 1));
  game.wait(400);
  game.world.set_clock_running(false);
  const int steps = game.count(step);
  game.wait(1000);
  EXPECT_GT(game.count(step), steps);
  slay_all(game, true);
  game.wait(1000);
  EXPECT_EQ(game.count(pack_cleared), 0);
  EXPECT_NEAR(game.world.hours(), 400 / 360.0, 1e-9);
  game.world.set_clock_running(true);
  game.wait(400);
  EXPECT_EQ(game.when(pack_cleared), 2400);
  EXPECT_EQ(game.all(pack_spawned).at(1).time, seconds(2720));
}

TEST(Clock, ARestCanEndWhenAMonsterNoticesTheParty) {
  Game game(wild(1, 1));
  game.party({0, 11, 0});
  const GameTime rested = must(game.world.rest(8, true));
  EXPECT_GT(rested, seconds(360));
  EXPECT_LT(rested, seconds(400));
  EXPECT_EQ(game.world.now(), rested);
  const auto events = game.world.events();
  EXPECT_TRUE(std::any_of(events.begin(), events.end(), [&](const Event& event) {
    return event.type == noticed && event.time == rested;
  }));
}

TEST(Roaming, WalksSquareBySquareToAnotherPointWaitsAndGoesOn) {
  for (const Kinds& kinds :
       {Kinds{"rat"}, Kinds{"rat", "man", "ghoul"}, Kinds{"rat", "spider", "spider"}}) {
    Game game(wild(1, 0));
    must(game.world.spawn_pack(0, kinds));
    ASSERT_TRUE(game.watch_until(40, [&] { return game.count(pack_arrived) == 1; }));
    const int steps = game.count(step);
    game.wait(59);
    EXPECT_EQ(game.count(step), steps);
    game.wait(1000);
    EXPECT_GE(game.count(pack_arrived), 11);
    EXPECT_EQ(game.count(home), 0);
  }
}

TEST(Roaming, APackKeepsItsMembersWhateverOrderTheyClimbInAndWhicheverDies) {
  for (std::size_t dies = 0; dies < 3; ++dies) {
    DungeonDef def = wild(2, 0);
    def.floors.push_back({.id = "elsewhere", .rows = {"."}});
    Game game(def);
    const PackId pack = must(game.world.spawn_pack(1, Kinds{"rat", "man", "ghoul"}));
    const std::vector<BodyId> ids = members(game, pack);
    game.party({1, 15, 0});
    must(game.world.alert(ids[0]));
    must(game.world.stun(ids[(dies + 1) % 3], seconds(2)));
    game.party({0, 18, 3});
    const std::size_t route = must(game.world.pack(pack)).route.size();
    game.watch(30);
    EXPECT_EQ(game.count(climb_end), 3);
    EXPECT_EQ(must(game.world.pack(pack)).route.size(), route);
    must(game.world.kill(ids[dies]));
    game.party({2, 0, 0});
    game.wait(200);
    EXPECT_EQ(members(game, pack), ids);
    EXPECT_EQ(game.count(home), 2);
    EXPECT_GE(game.count(pack_arrived), 1);
  }
}

TEST(Clearing, ComesWhenEveryBodyIsLootedOrAWeekAfterTheLastDeath) {
  for (const bool loot : {true, false}) {
    Game game(wild(1, 0), {});
    const BodyId placed = game.add("rat", {0, 20, 4}, "nest");
    const std::vector<BodyId> ids =
        members(game, must(game.world.spawn_pack(0, Kinds{"rat", "rat"})));
    must(game.world.kill(ids[0]));
    must(game.world.loot(ids[0]));
    game.wait(100);
    slay_all(game, loot);
    game.wait(70'000);
    EXPECT_EQ(game.when(pack_cleared), loot ? 100 : 100 + (168 * 360));
    EXPECT_EQ(game.count(pack_cleared), 1);
    EXPECT_EQ(game.world.body(ids[0]).error().code, ErrorCode::not_found);
    EXPECT_EQ(game[placed].state, BodyState::dead);
  }
}

TEST(Wandering, AfterAMonthOfChasesNoFloorHasDrainedAndNothingHasGrown) {
  DungeonDef def = wild(3, 1);
  def.rules.pack_wait_s = 600;
  def.floors.push_back({.id = "elsewhere", .rows = {"."}});
  Game game(def, {});
  std::size_t second_week = 0;
  for (int day = 1; day <= 30; ++day) {
    for (const int floor : {2, 1, 0}) {
      game.party({floor, 15, 1});
      for (const Body& body : game.world.bodies_on(floor)) game.world.alert(body.id);
      must(game.world.advance(seconds(10)));
    }
    if (day % 2 == 0) slay_all(game, false);
    game.party({3, 0, 0});
    must(game.world.rest(24));
    for (const Pack& pack : game.world.packs()) {
      for (const BodyId id : pack.members)
        EXPECT_TRUE(game[id].state == BodyState::dead || game[id].at.floor == pack.floor);
    }
    if (day == 14) second_week = game.world.save().size();
  }
  EXPECT_LE(game.world.packs().size(), 30U);
  EXPECT_LT(game.world.save().size(), second_week * 3 / 2);
  EXPECT_LE(state_of(game.world).events.capacity(), 4096U);
}

TEST(Arrival, NoMemberComesInNearInViewOrInAForbiddenZone) {
  const Area zone{{0, 26, 2}, {4, 3}};
  int packs = 0;
  for (int x = 0; x < 30; ++x) {
    for (const int y : {0, 2}) {
      Game game(wild(1, 1, {"rat", "spider"}), {.seed = x});
      if (!game.world.set_party({0, x, y})) continue;
      must(game.world.set_forbidden_zones({&zone, 1}));
      must(game.world.rest(1));
      packs += static_cast<int>(game.world.packs().size());
      for (const Body& body : game.world.bodies()) {
        if (body.role != Role::monster) continue;
        EXPECT_GE(squared_length(gap(body.area(), {{0, x, y}})), 25);
        EXPECT_FALSE(game.world.sees(body.area(), {{0, x, y}}));
        EXPECT_FALSE(overlap(body.area(), zone));
      }
    }
  }
  EXPECT_GT(packs, 10);
}

TEST(Arrival, ALostRollSaysWhy) {
  const auto loss_on = [](std::vector<std::string> rows, const Kinds& pool, const auto& prepare) {
    DungeonDef def = one_floor(std::move(rows));
    def.wandering = 1;
    def.floors[0].pool = pool;
    def.entrance = Place{};
    Game game(def);
    prepare(game);
    return first_loss(game);
  };
  const auto nothing = [](Game&) {};
  const std::vector<std::string> lane{".........*"};
  const Area all{{}, {10, 1}};
  EXPECT_EQ(loss_on(lane, {"rat"}, nothing), RollLoss::none);
  EXPECT_EQ(loss_on({"."}, {"rat"}, nothing), RollLoss::no_spawn_points);
  EXPECT_EQ(loss_on(lane, {"bat", "giant"}, nothing), RollLoss::empty_pool);
  EXPECT_EQ(loss_on(lane, {"spider"}, nothing), RollLoss::no_room);
  EXPECT_EQ(loss_on({"...#..*..#"}, {"rat"}, nothing), RollLoss::no_room);
  EXPECT_EQ(loss_on(lane, {"rat"},
                    [](Game& game) {
                      game.add("stone", {0, 9, 0});
                    }),
            RollLoss::no_room);
  EXPECT_EQ(loss_on(lane, {"rat"}, [](Game& game) { game.party({}); }), RollLoss::in_view);
  EXPECT_EQ(loss_on(lane, {"rat"},
                    [&](Game& game) {
                      game.world.set_forbidden_zones({&all, 1});
                    }),
            RollLoss::forbidden);
  const auto blindfold = [](Game& game) {
    game.party({});
    must(game.world.set_seen(game.world.party()[0], {}));
  };
  EXPECT_EQ(loss_on(lane, {"rat"}, blindfold), RollLoss::none);
}

}  // namespace
}  // namespace denizen
