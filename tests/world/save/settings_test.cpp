// A save holds the values that play set, all else comes from today's dungeon, and an update has the
// effect that the same change has in play. This holds for every key that has a call.
#include "world/save/settings.hpp"

#include <set>

#include "map/trait_keys.hpp"
#include "support/files.hpp"
#include "support/mayhem.hpp"
#include "support/minds.hpp"

namespace denizen {
namespace {

using Names = std::vector<std::string>;

// When one of these stops compiling, a definition has gained a key. If a call changes it too, give
// it a row in src/world/save/settings.cpp and a Knob below. If none does, add it to `tuning_of`.
[[maybe_unused]] void list_the_keys(const DungeonDef& def) {
  const auto& [name, seed, square_m, movement, wandering, rules, kinds, legend, floors, ways,
               entrance, user, rules_user, factions, pack_weights] = def;
  const auto& [floor_id, rows, elevation_m, floor_wandering, pool, rooms, spawn_points, furniture,
               monsters, floor_user, was, edges, dark, lights, layers, origin] = floors[0];
  [[maybe_unused]] const auto& [id, kind, at, pack, monster_user, traits, facing, asleep, leader,
                                patrol] = monsters[0];
  [[maybe_unused]] const auto& [piece_id, piece_at, size, blocks_movement, blocks_sight,
                                piece_user] = furniture[0];
}

/// One key with two values, 0 and 1, each of which can be put in a file or given by the call.
struct Knob {
  std::string key;
  std::function<void(DungeonDef&, int)> write;
  std::function<Result<>(World&, int)> call;
  std::function<bool(const World&, int)> has;
};

MonsterDef& guard_in(DungeonDef& def) { return def.floors[0].monsters[0]; }
BodyId guard_of(const World& world) { return world.find_body("guard"); }
Body guard(const World& world) { return must(world.body(guard_of(world))); }
world::State& inside(const World& world) {
  return state_of(const_cast<World&>(world));  // NOLINT(*-const-cast)
}

DungeonDef watched_dungeon() {
  DungeonDef def = with_sides(mayhem_dungeon());
  def.rules.hour_s = 6;
  def.rules.pack_wait_s = 2;
  def.floors[0].furniture = {{.id = "table", .at = {24, 10}}};
  def.floors[0].monsters = {{.id = "guard", .kind = "man", .at = {12, 3}},
                            {.id = "chief", .kind = "man", .at = {3, 12}},
                            {.kind = "man", .at = {15, 5}, .traits = {.faction = "orcs"}}};
  def.floors.push_back(
      {.id = "far", .rows = {"*.........+.........*"}, .wandering = 1.0, .pool = Names{"rat"}});
  def.ways.push_back({.id = "trap", .kind = WayKind::pit, .ends = {{{0, 4, 12}, {1, 4, 12}}}});
  return def;
}

template <class Value>
Knob knob(std::string key, const std::array<Value, 2>& values,
          const std::function<Value&(DungeonDef&)>& in_file,
          const std::function<Result<>(World&, const Value&)>& call,
          const std::function<Value(const World&)>& read) {
  return {std::move(key), [=](DungeonDef& def, int which) { in_file(def) = values[which]; },
          [=](World& world, int which) { return call(world, values[which]); },
          [=](const World& world, int which) { return read(world) == values[which]; }};
}

void add_rules(std::vector<Knob>& knobs) {
  for (const RuleInfo& rule : rule_table()) {
    const double usual = *get_rule(watched_dungeon().rules, rule.name);
    const std::array values{usual, usual + 1 <= rule.max ? usual + 1 : rule.min};
    knobs.push_back(
        {"rules",
         [=](DungeonDef& def, int which) { set_rule(def.rules, rule.name, values[which]); },
         [=](World& world, int which) {
           Rules rules = world.rules();
           must(set_rule(rules, rule.name, values[which]));
           return world.set_rules(rules);
         },
         [=](const World& world, int which) {
           return *get_rule(world.rules(), rule.name) == values[which];
         }});
  }
}

// A value for each type of trait.
template <class Number>
void set_some(std::optional<Number>& value) {
  value = 2;
}
void set_some(std::optional<StepRange>& range) { range = {2, 4}; }
void set_some(std::optional<Stance>& stance) { stance = Stance::passive; }
void set_some(std::optional<ByName<LayerWeight>>& weights) { weights = {{{"exposed", 3}}}; }
void set_some(std::string& faction) { faction = "sheep"; }

void add_traits(std::vector<Knob>& knobs) {
  map::each_trait_key([&]<class Value>(const map::Key<Traits, Value>& key) {
    std::array<Value, 2> values{Traits{}.*key.member};
    set_some(values[1]);
    knobs.push_back(knob<Value>(
        std::string(key.name), values,
        [=](DungeonDef& def) -> Value& { return guard_in(def).traits.*key.member; },
        [=](World& world, const Value& value) {
          Traits traits = must(world.traits(guard_of(world)));
          traits.*key.member = value;
          return world.set_traits(guard_of(world), traits);
        },
        [=](const World& world) { return must(world.traits(guard_of(world))).*key.member; }));
  });
}

void add_dungeon_keys(std::vector<Knob>& knobs) {
  using Weights = std::vector<double>;
  using Lights = std::vector<Light>;
  knobs.push_back(knob<Weights>(
      "pack_weights", {Weights{1}, Weights{0, 1}},
      [](DungeonDef& def) -> Weights& { return def.pack_weights; },
      [](World& world, const Weights& weights) { return world.set_pack_weights(weights); },
      [](const World& world) {
        const auto weights = inside(world).map.pack_weights();
        return Weights(weights.begin(), weights.end());
      }));
  knobs.push_back(knob<Faction>(
      "factions", {Faction{.id = "orcs"}, Faction{.id = "orcs", .hunts = Names{"monsters"}}},
      [](DungeonDef& def) -> Faction& { return def.factions[0]; },
      [](World& world, const Faction& faction) { return world.set_faction(faction); },
      [](const World& world) { return world.factions()[2]; }));
  for (const int way : {0, 6}) {
    knobs.push_back(knob<bool>(
        "closed", {true, false}, [=](DungeonDef& def) -> bool& { return def.ways[way].closed; },
        [=](World& world, bool closed) { return world.set_way_closed(way, closed); },
        [=](const World& world) { return world.ways()[way].closed; }));
  }
  knobs.push_back(knob<std::optional<double>>(
      "wandering", {0.0, 1.0}, [](DungeonDef & def) -> auto& { return def.floors[1].wandering; },
      [](World& world, const auto& chance) { return world.set_wandering(1, *chance); },
      [](const World& world) { return inside(world).pack_floors[1].wandering; }));
  knobs.push_back(knob<bool>(
      "dark", {false, true}, [](DungeonDef& def) -> bool& { return def.floors[0].dark; },
      [](World& world, bool dark) { return world.set_dark(0, dark); },
      [](const World& world) {
        return !world.lit({0, 0, 22});
      }));
  knobs.push_back(knob<Lights>(
      "lights", {Lights{}, Lights{{{3, 3}, 9}}},
      [](DungeonDef& def) -> Lights& { return def.floors[0].lights; },
      [](World& world, const Lights& lights) { return world.set_lights(0, lights); },
      [](const World& world) { return inside(world).map.floor(0).lighting->lights; }));
}

void add_body_keys(std::vector<Knob>& knobs) {
  using Points = std::vector<Point>;
  const auto table = [](const World& world) { return world.find_body("table"); };
  knobs.push_back(knob<Point>(
      "at", {Point{24, 10}, Point{25, 13}},
      [](DungeonDef& def) -> Point& { return def.floors[0].furniture[0].at; },
      [=](World& world, Point at) { return world.teleport(table(world), on_floor(0, at)); },
      [=](const World& world) { return world.body(table(world))->at.point(); }));
  knobs.push_back(knob<Size>(
      "size", {Size{1, 1}, Size{2, 1}},
      [](DungeonDef& def) -> Size& { return def.floors[0].furniture[0].size; },
      [=](World& world, Size size) { return world.resize(table(world), size); },
      [=](const World& world) { return world.body(table(world))->size; }));
  knobs.push_back(knob<std::string>(
      "kind", {"man", "snake"}, [](DungeonDef & def) -> auto& { return guard_in(def).kind; },
      [](World& world, const auto& kind) { return world.set_kind(guard_of(world), kind); },
      [](const World& world) { return world.kinds()[guard(world).kind].id; }));
  for (const std::string leader : {"chief", "party"}) {
    knobs.push_back(knob<std::string>(
        "leader", {"", leader}, [](DungeonDef & def) -> auto& { return guard_in(def).leader; },
        [](World& world, const auto& name) {
          return world.set_leader(guard_of(world), world.find_body(name));
        },
        [](const World& world) {
          const auto body = world.body(guard(world).leader);
          return std::string(body ? body->name : "");
        }));
  }
  knobs.push_back(knob<bool>(
      "asleep", {false, true}, [](DungeonDef& def) -> bool& { return guard_in(def).asleep; },
      [](World& world, bool asleep) { return world.set_asleep(guard_of(world), asleep); },
      [](const World& world) { return guard(world).asleep; }));
  knobs.push_back(knob<Point>(
      "home", {Point{12, 3}, Point{10, 1}},
      [](DungeonDef& def) -> Point& { return guard_in(def).at; },
      [](World& world, Point home) { return world.set_home(guard_of(world), on_floor(0, home)); },
      [](const World& world) { return guard(world).home.point(); }));
  knobs.push_back(knob<Points>(
      "patrol", {Points{}, Points{{17, 1}, {10, 1}}},
      [](DungeonDef& def) -> Points& { return guard_in(def).patrol; },
      [](World& world, const Points& points) { return world.set_patrol(guard_of(world), points); },
      [](const World& world) { return must(world.patrol(guard_of(world))); }));
  knobs.push_back(knob<std::optional<Point>>(
      "facing", {Point{1, 0}, Point{0, -1}},
      [](DungeonDef & def) -> auto& { return guard_in(def).facing; },
      [](World& world, const auto& facing) -> Result<> {
        if (guard(world).at != guard(world).home) return Error{ErrorCode::invalid, "not at home"};
        must(world.set_facing(guard_of(world), *facing));
        return world.set_facing(guard_of(world), {});
      },
      [](const World& world) {
        return nav::directions[inside(world).roster.find("guard")->mind.home_facing.value()];
      }));
}

std::vector<Knob> all_knobs() {
  std::vector<Knob> knobs;
  for (const auto add : {add_rules, add_traits, add_dungeon_keys, add_body_keys}) add(knobs);
  return knobs;
}

World edition(const Knob& knob, int which, const WorldOptions& options = {}) {
  DungeonDef def = watched_dungeon();
  def.rules.quiet_floors = options.seed.value_or(0) % 2 == 1;
  knob.write(def, which);
  return must(World::create(must(Dungeon::create(def)), options));
}

World loaded(World world, const World& from, bool adapts, LoadMode mode = LoadMode::exact) {
  adapts ? void(must(world.load_adapting(from.save(), mode))) : must(world.load(from.save(), mode));
  return world;
}

/// With hunts, climbs, provocations and packs under way, and none of the keys touched.
void play_a_while(World& world, Random& random) {
  for (int count = 0; count < 8; ++count) {
    const auto id = world.add_monster(0, {.kind = "rat", .at = {random.between(0, 18), count}});
    if (count == 0) must(world.set_party({0, 6, 5}));
    if (id && count % 2 == 1) must(world.alert(*id));
  }
  must(world.advance(seconds(random.between(0, 30) / 7.0)));
  if (random.chance(0.6)) must(world.set_party({1, 5, 5}));
  must(world.advance(seconds(random.between(0, 80) / 7.0)));
}

TEST(Settings, EachHasAKnob) {
  std::set<std::string> keys{"pack", "blocks"};  // No call changes these: see update_test.cpp.
  for (const Knob& knob : all_knobs()) keys.insert(knob.key);
  for (const world::Setting& setting : world::settings())
    EXPECT_EQ(keys.erase(std::string(setting.key)), 1U) << setting.key;
  EXPECT_THAT(keys, testing::IsEmpty());
}

TEST(Settings, AnUpdateHasTheVeryEffectOfTheCall) {
  std::uint64_t seed = 0;
  for (const Knob& knob : all_knobs()) {
    int compared = 0;
    for (int trial = 0; trial < (knob.key == "rules" ? 3 : 18); ++trial) {
      SCOPED_TRACE(knob.key + ", seed " + std::to_string(++seed));
      Random random(seed, "settings");
      const int from = trial % 2;
      const WorldOptions options{.seed = random.below(1000), .driver = all_drivers[trial % 3]};
      World played = edition(knob, from, options);
      play_a_while(played, random);
      if (!knob.has(played, from)) continue;
      const auto load = [&](LoadMode mode) {
        return loaded(edition(knob, 1 - from, options), played, random.chance(0.5), mode);
      };
      World updated = load(LoadMode::exact);
      const World ordinary = load(LoadMode::ordinary);
      if (!knob.call(played, 1 - from)) continue;
      ++compared;
      EXPECT_TRUE(knob.has(updated, 1 - from) && knob.has(ordinary, 1 - from));
      for (World* world : {&played, &updated}) must(world->advance(seconds(5)));
      EXPECT_EQ(updated.hash(), played.hash());
    }
    EXPECT_GE(compared, 2) << knob.key;
  }
}

TEST(Settings, WhatPlaySetOutlivesEveryLaterEdition) {
  for (const Knob& knob : all_knobs()) {
    for (const int drawn : {0, 1}) {
      for (const int last_set : {0, 1}) {
        SCOPED_TRACE(testing::Message() << knob.key << ", drawn " << drawn << ", set " << last_set);
        World world = edition(knob, drawn);
        must(world.set_party({2, 1, 1}));
        must(knob.call(world, 1 - drawn));
        must(knob.call(world, last_set));
        for (const int next : {1 - drawn, drawn, 1 - drawn}) {
          world = loaded(edition(knob, next), world.clone(), next == 0);
          ASSERT_TRUE(knob.has(world, last_set)) << next;
        }
      }
    }
  }
}

TEST(Settings, WhatPlayLeftAloneFollowsEveryLaterEdition) {
  const std::vector<Knob> knobs = all_knobs();
  for (std::size_t i = 0; i < knobs.size(); ++i) {
    const Knob& knob = knobs[i];
    // Its neighbour shares a call with it, if it is a rule or a trait.
    const Knob& other = knobs[i == 0 ? 1 : i - 1];
    World world = edition(knob, 0);
    must(world.set_party({2, 1, 1}));
    if (other.key != knob.key || knob.key == "rules") must(other.call(world, 1));
    for (const int next : {1, 0, 1}) {
      world = loaded(edition(knob, next), world, next == 0);
      ASSERT_TRUE(knob.has(world, next)) << knob.key << ", knob " << i;
    }
  }
}

}  // namespace
}  // namespace denizen
