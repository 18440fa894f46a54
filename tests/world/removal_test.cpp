// Floors and ways that are taken out of a running world, and floors that are added without end.
#include <gmock/gmock.h>

#include <denizen/author.hpp>
#include <sstream>

#include "support/mayhem.hpp"
#include "world/save/rehouse.hpp"

namespace denizen {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

DungeonDef three_floors() {
  DungeonDef def = tower(3, open_rows(9, 3), {0, 1}, {.length_m = 9.6});
  def.floors[1].monsters = {{.id = "guard", .kind = "stone", .at = {5, 1}, .pack = "watch"}};
  return def;
}

World reloaded(const World& world, const Dungeon& dungeon) {
  World twin = must(World::create(dungeon));
  must(twin.load(world.save(), LoadMode::exact));
  return twin;
}

World reloaded(const World& world) { return reloaded(world, world.dungeon()); }

TEST(Removal, AFloorGoesWithItsBodiesPacksAndWaysAndOthersKeepTheirIndices) {
  Game game(three_floors());
  game.party({2, 4, 1});
  const BodyId guard = game.world.find_body("guard");
  must(game.world.set_handle(guard, 77));
  must(game.world.remove_floor(1));
  game.wait(0);
  EXPECT_FALSE(game.world.body(guard));
  ASSERT_EQ(game.count(EventType::removed, guard), 1);
  EXPECT_EQ(game.all(EventType::removed)[0].handle, 77);
  EXPECT_THAT(game.world.packs(), IsEmpty());
  EXPECT_EQ(game.world.find_floor("floor1"), std::nullopt);
  EXPECT_EQ(game.world.find_way("way0"), std::nullopt);
  EXPECT_EQ(game.world.find_way("way1"), std::nullopt);
  EXPECT_EQ(game.world.find_floor("floor2"), 2);
  EXPECT_EQ(game.world.floor_id(1), "");
  EXPECT_EQ(game.world.floor_size(1), (Size{0, 0}));
  EXPECT_THAT(must(inspect_save(game.world.save())).floors, ElementsAre("floor0", "floor2"));
}

TEST(Removal, WhatIsRefusedIsNamedAndChangesNothing) {
  Game game(three_floors());
  World& world = game.world;
  game.party({2, 4, 1});
  const BodyId man = game.add("stone", {0, 3, 1});
  must(world.remove_floor(1));
  const auto before = world.save();
  const Place there{1, 2, 1};
  const auto fault = [](const auto& result) { return result ? "" : result.error().message; };
  for (const std::string& message :
       {fault(world.remove_floor(1)),
        fault(world.set_party(there)),
        fault(world.teleport(man, there)),
        fault(world.set_home(man, there)),
        fault(world.order(man, Goal::at(there))),
        fault(world.set_terrain(there, U'#')),
        fault(world.set_edge(1, {{1, 1}, Side::east})),
        fault(world.set_dark(1, true)),
        fault(world.set_lights(1, {})),
        fault(world.set_lit(1, {})),
        fault(world.set_wandering(1, 1)),
        fault(world.make_noise(there, 5)),
        fault(world.add_monster(1, {.kind = "rat"})),
        fault(world.add_furniture(1, {})),
        fault(world.spawn_pack(1, std::vector<std::string>{"rat"})),
        fault(world.report_position(world.party()[0], 1, {1, 1})),
        fault(world.visible({there})),
        fault(world.path({}, {0, 1, 1}, Goal::at(there))),
        fault(world.set_forbidden_zones(std::vector<Area>{{there}})),
        fault(world.add_way({.id = "new", .ends = {{{0, 1, 1}, there}}}))})
    EXPECT_THAT(message, HasSubstr(R"(floor "floor1" has been removed)"));
  EXPECT_THAT(fault(world.remove_floor(2)),
              HasSubstr(R"("floor2" cannot be removed while the party member "party" is there)"));
  EXPECT_EQ(world.remove_way(0).error().code, ErrorCode::not_found);
  EXPECT_EQ(world.set_way_closed(0, false).error().code, ErrorCode::not_found);
  EXPECT_EQ(world.order_climb(man, 0).error().code, ErrorCode::not_found);
  EXPECT_EQ(world.remove_floor(-1).error().code, ErrorCode::not_found);
  EXPECT_EQ(world.remove_floor(3).error().code, ErrorCode::not_found);
  EXPECT_EQ(world.save(), before);
}

TEST(Removal, AWaysClimbersArePutAtTheEndThatTheyLeft) {
  Game game(three_floors());
  game.party({0, 1, 1});
  const BodyId first = game.hunter("man", {0, 2, 1});
  const BodyId second = game.hunter("man", {0, 3, 1});
  game.party({1, 8, 2});
  ASSERT_TRUE(game.watch_until(10, [&] { return game[first].climb && game[second].climb; }));
  must(game.world.remove_way(0));
  EXPECT_EQ(misplacement(game.world), "");
  game.watch(120);
  for (const BodyId id : {first, second}) {
    EXPECT_EQ(game[id].at, game[id].home);
    EXPECT_EQ(game.count(EventType::climb_end, id), 1);
  }
}

TEST(Removal, AGameIsToldOfAClimberWhoseWayGoesWithAFloor) {
  Game game(three_floors());
  game.party({0, 8, 2});
  const BodyId man = game.hunter("man", {0, 2, 1});
  must(game.world.order_climb(man, 0));
  ASSERT_TRUE(game.watch_until(10, [&] { return game[man].climb.has_value(); }));
  must(game.world.remove_floor(1));
  const Place landed = game[man].at;
  World world = reloaded(game.world);
  must(world.advance({}));
  EXPECT_THAT(world.events(), testing::Contains(testing::AllOf(
                                  testing::Field(&Event::type, EventType::climb_end),
                                  testing::Field(&Event::who, man), testing::Field(&Event::way, -1),
                                  testing::Field(&Event::at, landed))));
}

TEST(Removal, ACopiedFloorBringsTheWaysThatStayOnIt) {
  DungeonDef def = tower(2, open_rows(5, 1), {2, 0});
  def.floors[1].id = "vault";
  def.floors[1].rows = {"...#."};
  def.ways.push_back(
      {.id = three_floors().ways[0].id, .kind = WayKind::portal, .ends = {{{1, 0, 0}, {1, 4, 0}}}});
  def.ways[0].id = "stair";
  Game game(three_floors());
  const std::size_t before = game.world.ways().size();
  const int vault = must(game.world.add_floor_of(must(Dungeon::create(def)), "vault"));
  EXPECT_EQ(game.world.ways().size(), before + 1);
  EXPECT_EQ(must(game.world.path({}, {vault, 1, 0}, Goal::at({vault, 4, 0}))).status,
            PathStatus::reached);
}

TEST(Removal, APartyMemberInsideAWayIsLeftAtItsMouth) {
  Game game(three_floors());
  game.party({0, 0, 1});
  const BodyId hero = game.world.party()[0];
  must(game.world.report_climb(hero, 0, 0.6));
  must(game.world.remove_floor(2));
  EXPECT_TRUE(game[hero].climb);
  must(game.world.remove_floor(1));
  EXPECT_FALSE(game[hero].climb);
  EXPECT_EQ(game[hero].at, (Place{0, 0, 1}));
  EXPECT_EQ(reloaded(game.world).hash(), game.world.hash());
}

TEST(Removal, WhereAPitWasIsFloorAgain) {
  Game game(tower(2, open_rows(5, 1), {2, 0}, {.kind = WayKind::pit}));
  const auto across = [&] { return must(game.world.path({}, {0, 0, 0}, Goal::at({0, 4, 0}))); };
  EXPECT_NE(across().status, PathStatus::reached);
  must(game.world.remove_floor(1));
  EXPECT_EQ(across().status, PathStatus::reached);
}

TEST(Removal, ThePartysCompanionsOfAnySizeArePutBesideTheirLeaders) {
  for (const Driver driver : {Driver::library, Driver::turn, Driver::host}) {
    Game game(three_floors(), {.driver = driver});
    game.party({2, 6, 1});
    const BodyId pup = game.add("dog", {1, 8, 0});
    const BodyId spider = game.add("spider", {1, 2, 0});
    const BodyId squire = game.add("man", {1, 7, 2});
    must(game.world.set_leader(spider, game.world.party()[0]));
    must(game.world.set_leader(pup, spider));
    must(game.world.set_leader(squire, game.world.find_body("guard")));
    must(game.world.remove_floor(1));
    EXPECT_EQ(game.distance_to_party(spider), 1);
    EXPECT_EQ(distance(game[pup].area(), game[spider].area()), 1);
    EXPECT_EQ(game[pup].home.floor, 2);
    EXPECT_FALSE(game.world.body(squire));
    EXPECT_EQ(misplacement(game.world), "");
    EXPECT_EQ(reloaded(game.world).hash(), game.world.hash());
  }
}

TEST(Removal, LayersAndGoalsGoWithTheirFloor) {
  Game game(three_floors());
  World& world = game.world;
  const std::array spot{Patch{{1, 1}, 5}};
  const int deep = must(world.add_floor({.id = "deep", .rows = open_rows(4, 4)}));
  for (const int floor : {2, deep}) must(world.patch_layer("scent", floor, spot));
  const BodyId sent = game.add("stone", {1, 8, 0});
  const BodyId tracker = game.add("stone", {1, 8, 2});
  must(world.set_goal(sent, Goal::at({0, 5, 1})));
  must(world.set_goal(tracker, Goal::on(must(world.find_layer("scent")))));
  for (const int floor : {0, deep}) must(world.remove_floor(floor));
  EXPECT_FALSE(world.patch_layer("scent", 0, spot));
  EXPECT_FALSE(world.layer("scent", 0));
  ASSERT_EQ(must(world.add_floor({.id = "deep", .rows = open_rows(4, 4)})), deep);
  EXPECT_THAT(must(world.layer("scent", deep)).costs, testing::Each(0));
  EXPECT_EQ(reloaded(world).hash(), world.hash());
  game.wait(60);
  EXPECT_EQ(game[sent].at, (Place{1, 8, 0}));
  EXPECT_EQ(game[tracker].at, (Place{2, 1, 1}));
}

TEST(Removal, AWorldMayLoseEveryFloorAndGainAnother) {
  Game game(three_floors());
  for (const int floor : {0, 2, 1}) must(game.world.remove_floor(floor));
  game.world.prepare();
  game.wait(7200);
  EXPECT_EQ(reloaded(game.world).hash(), game.world.hash());
  EXPECT_EQ(must(game.world.add_floor({.id = "floor1", .rows = {"..."}})), 3);
  game.party({3, 0, 0});
  EXPECT_EQ(reloaded(game.world).find_floor("floor1"), 3);
}

TEST(Removal, WhatPlayAddedLeavesNothingBehind) {
  Game game(three_floors());
  World& world = game.world;
  must(world.remove_floor(must(world.add_floor({.id = "plain", .rows = {"."}}))));
  game.wait(1);
  const auto before = world.save();
  for (int round = 0; round < 2; ++round) {
    const int floor = must(world.add_floor({.id = "deep", .rows = open_rows(4, 4)}));
    const int way = must(world.add_way({.id = "rope", .ends = {{{2, 8, 2}, {floor, 0, 0}}}}));
    must(world.set_dark(floor, true));
    must(world.set_way_closed(way, true));
    must(world.set_terrain({floor, 2, 2}, U'#'));
    must(world.set_forbidden_zones(std::vector<Area>{{{floor, 1, 1}}}));
    must(world.remove_floor(floor));
    game.wait(1);
    EXPECT_EQ(world.floor_count(), 3);
    EXPECT_EQ(world.ways().size(), 2);
  }
  // But for the time, which a save has twice.
  EXPECT_LE(world.save().size(), before.size() + 2);
}

TEST(Removal, NoUpdateBringsBackWhatPlayRemoved) {
  Game game(three_floors());
  game.party({0, 4, 1});
  must(game.world.remove_floor(1));
  const auto floors_after = [&](const auto& update) {
    DungeonDef def = three_floors();
    update(def);
    World plain = reloaded(game.world, must(Dungeon::create(def)));
    World adapted = must(World::create(plain.dungeon()));
    for (const Change& change : must(adapted.load_adapting(game.world.save(), LoadMode::exact)))
      EXPECT_EQ(change.type, ChangeType::floor_added) << change.text;
    EXPECT_EQ(adapted.bodies().size(), 1);
    EXPECT_EQ(plain.bodies().size(), 1);
    for (const Way& way : plain.ways()) EXPECT_EQ(way.id, "");
    return must(inspect_save(plain.save())).floors;
  };
  const auto both = ElementsAre("floor0", "floor2");
  EXPECT_THAT(floors_after([](DungeonDef& def) { def.floors[1].rows[0] = "#########"; }), both);
  EXPECT_THAT(floors_after([](DungeonDef& def) {
                def.floors[1].was = {std::exchange(def.floors[1].id, "crypt")};
              }),
              both);
  EXPECT_THAT(floors_after([](DungeonDef& def) {
                def.floors.erase(def.floors.begin() + 1);
                def.ways.clear();
              }),
              both);
  EXPECT_THAT(floors_after([](DungeonDef& def) {
                std::swap(def.floors[1].monsters, def.floors[2].monsters);
                def.ways.push_back({.id = "new", .ends = {{{0, 8, 0}, {1, 8, 0}}}});
              }),
              both);
  EXPECT_THAT(floors_after([](DungeonDef& def) {
                def.floors.insert(def.floors.begin(), {.id = "attic", .rows = open_rows(9, 3)});
                for (Way& way : def.ways) {
                  for (Place& end : way.ends) ++end.floor;
                }
              }),
              ElementsAre("attic", "floor0", "floor2"));
}

TEST(Removal, ARestoreBringsItBackOrTakesItAway) {
  Game game(three_floors());
  const World whole = game.world.clone();
  const auto route = [&] { return must(game.world.path({}, {0, 8, 0}, Goal::at({2, 8, 0}))); };
  for (const bool floor : {false, true}) {
    must(floor ? game.world.remove_floor(1) : game.world.remove_way(1));
    const World cut = game.world.clone();
    game.world.restore(whole);
    EXPECT_EQ(game.world.hash(), whole.hash());
    EXPECT_EQ(route().status, PathStatus::reached);
    game.world.restore(cut);
    EXPECT_EQ(game.world.hash(), cut.hash());
    EXPECT_NE(route().status, PathStatus::reached);
    game.world.restore(whole);
  }
}

/// All that a game can see of a World, by ids and not by indices.
std::string account_of(const World& world, std::span<const Event> events = {}) {
  std::ostringstream out;
  const auto place = [&](Place at) {
    out << ' ' << world.floor_id(at.floor) << ':' << at.x << ',' << at.y;
  };
  for (const Body& body : world.bodies()) {
    out << body.name << ' ' << name_of(body.state) << ' ' << static_cast<int>(body.quarry);
    place(body.at);
    place(body.home);
    if (body.climb) out << ' ' << world.ways()[body.climb->way].id << ' ' << body.climb->progress;
    out << " trail " << world.trail(body.id).size() << '\n';
  }
  for (const Pack& pack : world.packs()) out << pack.name << ' ' << pack.members.size() << '\n';
  for (const Event& event : events) {
    // A load lists these as changes.
    if (event.type == EventType::removed || event.type == EventType::pack_cleared) continue;
    if (event.type == EventType::climb_end && event.way < 0) continue;
    out << name_of(event.type) << ' ' << static_cast<int>(event.who) << ' ' << event.time.count()
        << '\n';
  }
  return out.str();
}

/// An empty floor and ways within it take the places of those that go. Other indices then stay,
/// which bodies use to tell one goal from another.
DungeonDef without(DungeonDef def, int floor, int way) {
  const int spare = floor < 0 ? static_cast<int>(def.floors.size()) : floor;
  if (floor < 0) def.floors.emplace_back();
  def.floors[spare] = {.id = "spare", .rows = {".."}, .wandering = 0};
  for (int index = 0; Way & each : def.ways) {
    if (index++ == way || each.ends[0].floor == floor || each.ends[1].floor == floor)
      each = {.id = "spare " + each.id, .ends = {{{spare, 0, 0}, {spare, 1, 0}}}};
  }
  return def;
}

TEST(Removal, ItHasTheEffectOfTheSameUpdateUnderAnAdaptingLoad) {
  DungeonDef def = mayhem_dungeon();
  def.rules.hour_s = 10;
  def.ways.push_back({.id = "hole", .kind = WayKind::pit, .ends = {{{0, 12, 3}, {1, 12, 3}}}});
  def.ways.push_back({.id = "gate", .kind = WayKind::portal, .ends = {{{1, 2, 10}, {1, 33, 3}}}});
  const Dungeon dungeon = must(Dungeon::create(def));
  int climbers = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed, "removal");
    const auto driver = static_cast<Driver>(seed % 5 < 3 ? seed % 5 : 0);
    World world = must(World::create(dungeon, {.seed = seed, .driver = driver}));
    Mayhem host(world, seed, 40);
    for (int act = 0; act < 120; ++act) {
      host.act(world);
      must(world.advance(GameTime{random.between(0, 500'000)}));
    }
    int floor = seed % 2 == 0 ? random.between(0, 2) : -1;
    for (const BodyId member : world.party()) {
      if (must(world.body(member)).at.floor == floor) must(world.remove(member));
    }
    must(world.advance({}));
    int way = floor < 0 ? static_cast<int>(random.below(def.ways.size())) : -1;
    for (const Body& body : world.bodies()) {
      if (body.climb && floor < 0) way = body.climb->way;
      climbers += body.climb ? 1 : 0;
    }
    // A load does this to everybody, and a removal only to those whom it concerns.
    world::Update none;
    world::evict(state_of(world), none);
    must(world::rehouse(state_of(world), {}, none));
    World updated = must(World::create(must(Dungeon::create(without(def, floor, way)))));
    must(updated.load_adapting(world.save(), LoadMode::exact));
    must(floor < 0 ? world.remove_way(way) : world.remove_floor(floor));
    ASSERT_EQ(account_of(world), account_of(updated));
    World twin = reloaded(world);
    for (int second = 0; second < 30; ++second) {
      for (World* each : {&world, &updated, &twin}) must(each->advance(seconds(1)));
      ASSERT_EQ(account_of(world, world.events()), account_of(updated, updated.events())) << second;
      ASSERT_EQ(misplacement(world), "");
    }
    ASSERT_EQ(twin.hash(), world.hash());
  }
  EXPECT_GT(climbers, 10);
}

TEST(Removal, ThoseWhomItDoesNotConcernGoOnAsIfNothingHadHappened) {
  for (const int floor : {0, 1}) {
    DungeonDef def = tower(4, open_rows(30, 6), {0, 1});
    def.rules.quiet_floors = true;
    def.floors[3].rows[3][2] = def.floors[3].rows[3][27] = '*';
    Game game(def);
    game.party({2, 28, 3});
    game.hunter("man", {2, 3, 3});
    must(game.world.order(game.add("stone", {2, 2, 5}), Goal::at({2, 20, 0})));
    must(game.world.set_home(game.add("stone", {2, 4, 0}), {2, 14, 5}));
    must(game.world.spawn_pack(3, std::vector<std::string>{"stone"}));
    game.wait(1);
    World untouched = game.world.clone();
    must(game.world.remove_floor(floor));
    for (int second = 0; second < 20; ++second) {
      for (World* each : {&game.world, &untouched}) must(each->advance(seconds(1)));
      ASSERT_EQ(account_of(game.world, game.world.events()),
                account_of(untouched, untouched.events()))
          << floor;
    }
  }
}

TEST(Removal, AmidAnyStepsItLeavesAWorldThatIsSoundAndSaves) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed, "removal amid steps");
    DungeonDef def = mayhem_dungeon();
    def.rules.hour_s = 5;
    def.rules.quiet_floors = seed % 2 == 0;
    Game game(def, {.seed = seed});
    World& world = game.world;
    Mayhem host(world, seed, 60);
    for (int act = 0; act < 100; ++act) {
      host.act(world);
      game.wait(random.fraction() / 2);
    }
    if (!world.remove_floor(random.between(0, 2))) must(world.remove_way(random.between(0, 5)));
    World twin = reloaded(world);
    for (int second = 0; second < 10; ++second) {
      ASSERT_EQ(misplacement(world), "");
      for (World* each : {&world, &twin}) must(each->advance(seconds(1)));
    }
    ASSERT_EQ(twin.hash(), world.hash());
  }
}

Dungeon dug(std::uint64_t seed, Size size = {40, 24}) {
  return must(generate({.seed = seed, .floors = 1, .size = size, .pools = true}));
}

TEST(AddFloor, ItTakesAnyGeneratedFloorWithItsKindsAndKeepsItsPacksApart) {
  Game game({.floors = {{.id = "floor_1", .rows = {"..."}}}});
  std::size_t bodies = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const Dungeon source = must(generate({.seed = seed / 2, .floors = 2, .pools = true}));
    for (const FloorDef& floor : source.def().floors) {
      const int added = must(seed % 2 == 0 ? game.world.add_floor(floor)
                                           : game.world.add_floor_of(source, floor.id));
      EXPECT_EQ(game.world.floor_id(added), "floor_" + std::to_string(added + 1));
      bodies += floor.monsters.size() + floor.furniture.size();
    }
  }
  EXPECT_EQ(game.world.bodies().size(), bodies);
  for (const Pack& pack : game.world.packs()) {
    for (const BodyId member : pack.members)
      EXPECT_EQ(game[member].at.floor, game[pack.members[0]].at.floor) << pack.name;
  }
  EXPECT_EQ(reloaded(game.world).hash(), game.world.hash());
}

TEST(AddFloor, AnIdThatSomebodyChoseIsStillRefusedAndBringsNoKind) {
  Game game({.legend = {{.glyph = U'&', .name = "statue", .walkable = false}},
             .floors = {{.id = "floor_1", .rows = {"..."}, .furniture = {{.id = "throne"}}}}});
  const auto before = game.world.save();
  EXPECT_FALSE(game.world.add_floor({.id = "floor_1", .rows = {"."}}));
  FloorDef floor = dug(1).def().floors[0];
  floor.monsters.back().id = "throne";
  EXPECT_FALSE(game.world.add_floor(floor));
  floor = dug(1).def().floors[0];
  floor.monsters.back().at = {};
  EXPECT_FALSE(game.world.add_floor(floor));
  for (const std::string glyph : {"%", "&"}) {
    const Dungeon other = must(Dungeon::create(
        {.legend = {{.glyph = U'%', .name = "moss"}, {.glyph = U'&', .name = "roots"}},
         .floors = {{.id = "cave", .rows = {"." + glyph}}}}));
    const auto added = game.world.add_floor_of(other);
    ASSERT_FALSE(added);
    EXPECT_THAT(added.error().message, HasSubstr(glyph));
  }
  EXPECT_FALSE(game.world.add_floor_of(dug(1), "attic"));
  EXPECT_EQ(game.world.save(), before);
}

TEST(AddFloor, ACompanionFollowsALeaderWhoseIdIsMadeUpAnew) {
  Game game(one_floor({"..."}));
  FloorDef floor{.rows = {"..."},
                 .monsters = {{.id = "man#1", .kind = "man"},
                              {.id = "dog#2", .kind = "dog", .at = {1, 0}, .leader = "man#1"}}};
  for (const char* id : {"first", "second"}) {
    floor.id = id;
    const std::vector<Body> pair = game.world.bodies_on(must(
        game.world.add_floor_of(must(Dungeon::create({.kinds = bestiary(), .floors = {floor}})))));
    EXPECT_EQ(pair.at(1).leader, pair.at(0).id);
  }
}

/// Floors and ways of many sizes come and go in any order, so that indices are used again. The twin
/// is loaded anew each time, and so has no cache and no memory of what was there.
TEST(Endless, AnIndexThatIsUsedAgainKeepsNothingOfItsLastHolder) {
  const Dungeon first = dug(0);
  World world = must(World::create(first));
  must(world.add_party_member({.at = *first.def().entrance, .driver = Driver::turn}));
  const BodyId hero = world.party()[0];
  Random random(3, "endless");
  std::size_t largest = 0;
  for (int depth = 1; depth <= 80; ++depth) {
    SCOPED_TRACE(depth);
    World twin = reloaded(world);
    const Dungeon next = dug(depth, {30 + (10 * (depth % 3)), 24});
    const int doomed = random.between(0, world.floor_count() - 1);
    std::vector<std::string> seen;
    for (World* each : {&world, &twin}) {
      const Place above = must(each->body(hero)).at;
      const Place landing = on_floor(must(each->add_floor_of(next)), next.def().entrance->point());
      const int way =
          must(each->add_way({.id = "way" + std::to_string(depth), .ends = {above, landing}}));
      must(each->make_noise(above, 200));
      must(each->set_party(landing, way));
      EXPECT_LT(must(each->body(hero)).position.z, each->dungeon().elevation_m(0));
      must(each->advance(seconds(8)));
      std::ostringstream out;
      for (const Body& body : each->bodies()) {
        if (body.role != Role::monster) continue;
        out << must(each->path({}, landing, Goal::next_to(body.area()))).cost << ' '
            << must(each->visible(body.area())).size() << ' ' << body.position.z << '\n';
        if (body.at.floor == landing.floor)
          out << must(each->preview(hero, Goal::next_to(body.area()))).path.cost;
      }
      seen.push_back(out.str());
      if (depth % 7 == 0) must(each->remove_way(way));
      if (doomed != landing.floor) each->remove_floor(doomed);
      if (must(inspect_save(each->save())).floors.size() > 3) must(each->remove_floor(above.floor));
      must(each->advance(seconds(2)));
    }
    ASSERT_EQ(seen[0], seen[1]);
    ASSERT_EQ(world.hash(), twin.hash());
    ASSERT_LE(world.floor_count(), 5);
    ASSERT_LE(world.ways().size(), 5);
    if (depth <= 30) largest = std::max(largest, world.save().size());
    ASSERT_LT(world.save().size(), 2 * largest);
  }
}

}  // namespace
}  // namespace denizen
