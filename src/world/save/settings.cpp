#include "world/save/settings.hpp"

#include "core/immortal.hpp"
#include "core/try.hpp"
#include "map/leaders.hpp"
#include "map/trait_keys.hpp"
#include "mind/actors.hpp"
#include "mind/attention/leaders.hpp"
#include "motion/placing.hpp"
#include "motion/stepping.hpp"
#include "packs/legs.hpp"
#include "packs/membership.hpp"
#include "world/loop.hpp"
#include "world/moves.hpp"
#include "world/populate.hpp"
#include "world/retune.hpp"

namespace denizen::world {
namespace {

using Table = std::vector<Setting>;

double rule_in(const Rules& rules, const Subject& rule) {
  return *get_rule(rules, rule_table()[rule.index].name);
}

const Faction* drawn_faction(const State& state, const Subject& faction) {
  const std::span<const Faction> all = map_of(state.dungeon).factions().all();
  return faction.index < std::ssize(all) ? &all[faction.index] : nullptr;
}

void add_dungeon_keys(Table& table) {
  table.push_back(
      {"rules", Scope::rule,
       [](const State& state, const Subject& rule) {
         return rule_in(state.rules(), rule) != rule_in(state.dungeon.def().rules, rule);
       },
       [](World& world, const Subject& rule) {
         Rules rules = world.rules();
         set_rule(rules, rule_table()[rule.index].name, rule_in(world.dungeon().def().rules, rule));
         return world.set_rules(rules);
       }});
  table.push_back({"pack_weights", Scope::dungeon,
                   [](const State& state, const Subject&) {
                     const std::span<const double> now = state.map.pack_weights();
                     const std::span<const double> drawn = map_of(state.dungeon).pack_weights();
                     return !std::equal(now.begin(), now.end(), drawn.begin(), drawn.end());
                   },
                   [](World& world, const Subject&) {
                     return world.set_pack_weights(map_of(world.dungeon()).pack_weights());
                   }});
  // One that an update has dropped stays, since a monster may be of it.
  table.push_back({"factions", Scope::faction,
                   [](const State& state, const Subject& faction) {
                     const Faction* drawn = drawn_faction(state, faction);
                     return drawn != nullptr && *drawn != state.map.factions().all()[faction.index];
                   },
                   [](World& world, const Subject& faction) {
                     return world.set_faction(*drawn_faction(state_of(world), faction));
                   }});
  table.push_back({"closed", Scope::way,
                   [](const State& state, const Subject& way) {
                     const std::vector<Way>& drawn = state.dungeon.def().ways;
                     return way.index < std::ssize(drawn) &&
                            drawn[way.index].closed != state.map.ways()[way.index].closed;
                   },
                   [](World& world, const Subject& way) {
                     return world.set_way_closed(way.index,
                                                 world.dungeon().def().ways[way.index].closed);
                   }});
}

void add_floor_keys(Table& table) {
  table.push_back(
      {"wandering", Scope::floor,
       [](const State& state, const Subject& floor) {
         return state.pack_floors[floor.index].wandering != state.drawn_wandering(floor.index);
       },
       [](World& world, const Subject& floor) {
         return world.set_wandering(floor.index, state_of(world).drawn_wandering(floor.index));
       }});
  table.push_back(
      {"dark", Scope::floor,
       [](const State& state, const Subject& floor) {
         return state.map.floor(floor.index).lighting->dark != state.floor_def(floor.index).dark;
       },
       [](World& world, const Subject& floor) {
         return world.set_dark(floor.index, state_of(world).floor_def(floor.index).dark);
       }});
  table.push_back({"lights", Scope::floor,
                   [](const State& state, const Subject& floor) {
                     map::Lighting drawn{.lights = state.floor_def(floor.index).lights};
                     drawn.arrange();
                     return state.map.floor(floor.index).lighting->lights != drawn.lights;
                   },
                   [](World& world, const Subject& floor) {
                     return world.set_lights(floor.index,
                                             state_of(world).floor_def(floor.index).lights);
                   }});
}

/// As a new piece is, it is taken as it is drawn, and those who stand there make way.
Result<> redraw(World& world, Actor& piece, const Area& area, bool solid, bool screens) {
  State& state = state_of(world);
  packs::show_legs(state, area.at.floor);
  packs::show_legs(state, piece.at.floor);
  shift(state, piece, {}, [&] {
    piece.solid = solid;
    piece.screens = screens;
    piece.physique.size = area.size;
    piece.physique = mind::physique_for(state.map, piece);
    motion::put_down(state, piece, area.at);
  });
  if (piece.solid) make_way_for(state, piece);
  settle(state);
  return {};
}

void add_furniture_keys(Table& table) {
  table.push_back({"at", Scope::furniture,
                   [](const State&, const Subject& it) {
                     return it.body->at != on_floor(it.index, it.furniture->at);
                   },
                   [](World& world, const Subject& it) {
                     Actor& piece = *it.body;
                     return redraw(world, piece,
                                   {on_floor(it.index, it.furniture->at), piece.physique.size},
                                   piece.solid, piece.screens);
                   }});
  table.push_back(
      {"size", Scope::furniture,
       [](const State&, const Subject& it) { return it.body->physique.size != it.furniture->size; },
       [](World& world, const Subject& it) {
         Actor& piece = *it.body;
         return redraw(world, piece, {piece.at, it.furniture->size}, piece.solid, piece.screens);
       }});
  table.push_back({"blocks", Scope::furniture,
                   [](const State&, const Subject& it) {
                     return it.body->solid != it.furniture->blocks_movement ||
                            it.body->screens != it.furniture->blocks_sight;
                   },
                   [](World& world, const Subject& it) {
                     return redraw(world, *it.body, it.body->area(), it.furniture->blocks_movement,
                                   it.furniture->blocks_sight);
                   }});
}

const Traits& own_traits(const Actor& monster) {
  static const Traits none;
  return monster.character ? monster.character->traits : none;
}

/// Its own, but with the dungeon's value for the one key.
Traits renewed_traits(const Subject& it) {
  Traits traits = own_traits(*it.body);
  map::each_trait_key([&](const auto& key) {
    if (key.name == it.key) traits.*key.member = it.monster->traits.*key.member;
  });
  return traits;
}

bool trait_differs(const State& /*state*/, const Subject& it) {
  const Traits& own = own_traits(*it.body);
  return own != it.monster->traits && own != renewed_traits(it);
}

Result<> renew_trait(World& world, const Subject& it) {
  return world.set_traits(it.body->id(), renewed_traits(it));
}

void add_trait_keys(Table& table) {
  map::each_trait_key([&](const auto& key) {
    table.push_back({key.name, Scope::monster, trait_differs, renew_trait});
  });
}

/// Where the call finds no room, the monster moves as it does when its kind grows.
Result<> renew_kind(World& world, const Subject& it) {
  if (world.set_kind(it.body->id(), it.monster->kind)) return {};
  State& state = state_of(world);
  it.body->kind = *state.map.kind_names().get(it.monster->kind);
  it.body->resized = false;
  it.body->physique = mind::physique_for(state.map, *it.body);
  refit(state, *it.body);
  return world.set_traits(it.body->id(), Traits(own_traits(*it.body)));
}

std::string_view pack_of(const State& state, const Actor& monster) {
  const auto group = state.groups.find(monster.pack);
  return group == state.groups.end() ? std::string_view{} : group->second.name;
}

Result<> renew_pack(World& world, const Subject& it) {
  packs::leave(state_of(world), *it.body);
  join_pack(state_of(world), *it.body, it.monster->pack);
  return {};
}

std::string_view leader_named(const State& state, const Actor& monster) {
  if (monster.is_companion() && monster.character->with_party) return map::party_leader;
  const Actor* leader = mind::leader_of(state, monster);
  return leader != nullptr ? leader->name : std::string_view{};
}

Result<> renew_leader(World& world, const Subject& it) {
  State& state = state_of(world);
  const std::string& name = it.monster->leader;
  if (name == map::party_leader) {
    if (!state.party.empty()) return world.set_leader(it.body->id(), state.party.front()->id());
    state.unled.emplace_back(it.body->id(), name);
    find_leaders(state);
    return {};
  }
  const BodyId leader = world.find_body(name);
  if (leader == BodyId::none && !name.empty()) return Error{ErrorCode::not_found, "no such leader"};
  return world.set_leader(it.body->id(), leader);
}

bool patrol_differs(const State& /*state*/, const Subject& it) {
  if (!it.body->patrols()) return !it.monster->patrol.empty();
  const mind::Patrol& patrol = it.body->character->patrol;
  return patrol.points != it.monster->patrol || patrol.floor != it.index;
}

/// A patrol is on the floor of the home, and the update may have placed the monster on another.
Result<> renew_patrol(World& world, const Subject& it) {
  if (!it.monster->patrol.empty() && it.body->mind.home.floor != it.index) {
    DENIZEN_TRY(world.set_home(it.body->id(), on_floor(it.index, it.monster->at)));
  }
  return world.set_patrol(it.body->id(), it.monster->patrol);
}

std::optional<std::uint8_t> drawn_facing(const Subject& it) {
  const std::optional<Point>& facing = it.monster->facing;
  return facing ? std::optional(motion::nearest_direction(facing->x, facing->y)) : std::nullopt;
}

/// The key says only how it stands at home, while the call also pins a host-driven body's facing.
Result<> renew_facing(World& world, const Subject& it) {
  Actor& monster = *it.body;
  if (it.monster->facing && monster.at == monster.mind.home && !monster.facing_set) {
    world.set_facing(monster.id(), *it.monster->facing);
    monster.facing_set = false;
  }
  monster.mind.home_facing = drawn_facing(it);
  return it.monster->facing ? Result<>{} : rethink(state_of(world), monster);
}

void add_monster_keys(Table& table) {
  const auto add = [&](std::string_view key, decltype(Setting::differs) differs,
                       decltype(Setting::renew) renew) {
    table.push_back({key, Scope::monster, differs, renew});
  };
  add(
      "kind",
      [](const State& state, const Subject& it) {
        return it.body->kind < 0 || state.map.kinds()[it.body->kind].id != it.monster->kind;
      },
      renew_kind);
  add(
      "pack",
      [](const State& state, const Subject& it) {
        return pack_of(state, *it.body) != it.monster->pack;
      },
      renew_pack);
  add(
      "leader",
      [](const State& state, const Subject& it) {
        return leader_named(state, *it.body) != it.monster->leader;
      },
      renew_leader);
  add(
      "asleep",
      [](const State&, const Subject& it) { return it.body->mind.asleep != it.monster->asleep; },
      [](World& world, const Subject& it) {
        return world.set_asleep(it.body->id(), it.monster->asleep);
      });
  // After those two, whose calls make its home where it stands.
  add(
      "home",
      [](const State&, const Subject& it) {
        return it.body->mind.home != on_floor(it.index, it.monster->at);
      },
      [](World& world, const Subject& it) {
        return world.set_home(it.body->id(), on_floor(it.index, it.monster->at));
      });
  add("patrol", patrol_differs, renew_patrol);
  add(
      "facing",
      [](const State&, const Subject& it) { return it.body->mind.home_facing != drawn_facing(it); },
      renew_facing);
}

}  // namespace

std::span<const Setting> settings() {
  static const Table& table = immortal([] {
    Table rows;
    for (const auto add :
         {add_dungeon_keys, add_floor_keys, add_furniture_keys, add_trait_keys, add_monster_keys})
      add(rows);
    return rows;
  }());
  return table;
}

}  // namespace denizen::world
