// The calls of World that make it, and that add bodies to it.
#include "world/populate.hpp"

#include "core/names.hpp"
#include "core/text.hpp"
#include "core/try.hpp"
#include "map/leaders.hpp"
#include "map/validate.hpp"
#include "mind/actors.hpp"
#include "mind/attention/leaders.hpp"
#include "mind/attention/looking.hpp"
#include "mind/temper.hpp"
#include "motion/placing.hpp"
#include "motion/stepping.hpp"
#include "packs/arrival.hpp"
#include "packs/legs.hpp"
#include "packs/membership.hpp"
#include "world/loop.hpp"
#include "world/save/placed_bodies.hpp"

namespace denizen {
namespace {

using mind::Actor;
using world::new_furniture;
using world::place_monster;
using world::State;

Result<> check_driver(Driver driver) {
  if (name_of(driver).empty()) return Error{ErrorCode::invalid, "unknown driver"};
  return {};
}

Result<Actor*> place(State& state, Actor actor, std::string_view stem) {
  DENIZEN_TRY(world::check_newcomers(state, actor.name, 1));
  DENIZEN_TRY(map::under("/at", state.map.check_place(actor.at)));
  packs::show_legs(state, actor.at.floor);
  if (!motion::has_room(state, actor, actor.physique, actor.at)) {
    Error error = world::no_room(state, actor.name, actor.area());
    error.pointer = "/at";
    return error;
  }
  Actor& placed = mind::admit(state, std::move(actor), stem);
  if (motion::pit_under(state, placed)) motion::wake(state, placed);
  return &placed;
}

}  // namespace

namespace world {

Result<> check_newcomers(const State& state, std::string_view name, std::size_t count) {
  DENIZEN_TRY(map::check_name(name));
  if (state.roster.find(name) != nullptr)
    return Error{ErrorCode::invalid, "there is already a body " + in_quotes(name), "/id"};
  if (mind::has_ids_for(state, count)) return {};
  return Error{ErrorCode::limit,
               "more than the limit of " + std::to_string(limits::bodies) + " bodies"};
}

Result<> check_leaders(const State& state, const FloorDef& floor, std::string_view prefix) {
  const auto checked = map::check_leaders({&floor, 1}, [&](std::string_view name) {
    const Actor* leader = state.roster.find(name);
    return leader != nullptr && leader->alive() && leader->role != Role::furniture;
  });
  if (checked) return {};
  Error error = checked.error();
  error.pointer.erase(0, prefix.size());
  return error;
}

/// A floor's own furniture is taken as it is drawn, in a wall or not; `check` reports that.
Result<> populate(State& state, int floor) {
  const FloorDef& def = state.floor_def(floor);
  for (const FurnitureDef& piece : def.furniture)
    mind::admit(state, new_furniture(state, floor, piece), "furniture");
  for (std::size_t i = 0; i < def.monsters.size(); ++i) {
    DENIZEN_TRY(map::under("/monsters", i, place_monster(state, floor, def.monsters[i])));
  }
  return {};
}

Actor new_furniture(const State& state, int floor, const FurnitureDef& def) {
  Actor piece;
  piece.role = Role::furniture;
  piece.driver = Driver::host;
  piece.name = def.id;
  piece.at = on_floor(floor, def.at);
  piece.solid = def.blocks_movement;
  piece.screens = def.blocks_sight;
  piece.physique.size = def.size;
  piece.physique = mind::physique_for(state.map, piece);
  return piece;
}

Result<Actor*> place_monster(State& state, int floor, const MonsterDef& def) {
  const auto kind = state.map.kind_names().get(def.kind);
  DENIZEN_TRY(kind);
  DENIZEN_TRY(map::check_name(def.pack));
  Actor monster = mind::new_monster(state.map, *kind, on_floor(floor, def.at), state.driver);
  monster.name = def.id;
  monster.mind.asleep = def.asleep;
  if (def.facing)
    monster.mind.home_facing = monster.facing =
        motion::nearest_direction(def.facing->x, def.facing->y);
  if (def.traits != Traits{}) mind::character_of(state, monster).traits = def.traits;
  if (!def.patrol.empty()) mind::character_of(state, monster).patrol = {floor, def.patrol};
  auto placed = place(state, std::move(monster), def.kind);
  DENIZEN_TRY(placed);
  if (!def.patrol.empty()) motion::wake(state, **placed);
  // A companion is no sort of monster to come wandering in.
  if (def.leader.empty()) {
    state.pack_floors[floor].note_kind(*kind);
  } else {
    state.unled.emplace_back((*placed)->id(), def.leader);
  }
  join_pack(state, **placed, def.pack);
  return placed;
}

void join_pack(State& state, Actor& monster, const std::string& name) {
  if (name.empty()) return;
  const auto known = state.group_names.find(name);
  if (known == state.group_names.end())
    return packs::join(packs::add_group(state, name, monster.at.floor, false), monster);
  packs::wake_floor(state, state.groups[known->second].floor);
  packs::join(state.groups[known->second], monster);
}

void find_leaders(State& state) {
  for (const auto& [id, name] : std::exchange(state.unled, {})) {
    Actor& monster = *state.roster.find(id);
    const bool with_party = name == map::party_leader;
    const Actor* leader = with_party ? nullptr : state.roster.find(name);
    // In a loaded game, play may have killed it or made it follow somebody else.
    const bool can_lead = leader != nullptr && leader->alive() && leader->role != Role::furniture &&
                          !mind::leads(state, monster, *leader);
    if (with_party || can_lead) mind::set_leader(state, monster, leader, with_party);
  }
}

}  // namespace world

World::World(std::unique_ptr<State> state) : state_(std::move(state)) {}
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

State& state_of(World& world) { return *world.state_; }

Result<World> World::create(const Dungeon& dungeon, const WorldOptions& options) {
  DENIZEN_TRY(check_driver(options.driver));
  auto state = std::make_unique<State>(dungeon);
  state->seed = options.seed.value_or(dungeon.def().seed);
  state->driver = options.driver;
  state->step_events = options.step_events;
  for (int floor = 0; floor < state->own_floors(); ++floor) {
    DENIZEN_TRY(map::under("/floors", floor, populate(*state, floor)));
  }
  world::find_placed_bodies(*state, BodyId::none);
  world::find_leaders(*state);
  // Now, so that the first roll does not stall a frame.
  world::survey_wandering_floors(*state);
  packs::wind_clock(*state);
  world::settle(*state);
  return World(std::move(state));
}

Result<BodyId> World::add_party_member(const PartyMemberDef& def) {
  DENIZEN_TRY(check_driver(def.driver));
  DENIZEN_TRY(map::check_size(def.size));
  DENIZEN_TRY(map::check_speed(def.speed_mps));
  DENIZEN_TRY(map::check_presence(def.light_m, def.visibility));
  DENIZEN_TRY(check_range("the number of party members",
                          static_cast<double>(state_->party.size() + 1), 1, limits::party_members));
  Actor member;
  member.role = Role::party;
  member.driver = def.driver;
  member.name = def.id.empty() && state_->roster.find("party") == nullptr ? "party" : def.id;
  member.at = def.at;
  member.own_speed = static_cast<std::int32_t>(thousandths(def.speed_mps.value_or(0)));
  member.physique.size = def.size;
  if (!def.kind.empty()) {
    const auto kind = state_->map.kind_names().get(def.kind);
    DENIZEN_TRY(kind);
    member.kind = *kind;
    if (def.size == Size{}) member.physique.size = kinds()[*kind].size;
    member.resized = member.physique.size != kinds()[*kind].size;
  }
  member.physique = mind::physique_for(state_->map, member);
  const auto placed = place(*state_, std::move(member), "party");
  DENIZEN_TRY(placed);
  mind::Quarry& quarry = *state_->find_quarry((*placed)->id());
  quarry.light = thousandths(def.light_m);
  quarry.visibility = thousandths(def.visibility.value_or(1));
  mind::derive_visibility(*state_);
  mind::show(*state_, **placed, (*placed)->area());
  world::settle(*state_);
  return (*placed)->id();
}

Result<BodyId> World::add_monster(int floor, const MonsterDef& def) {
  DENIZEN_TRY(map::under("/at", state_->map.check_floor(floor)));
  DENIZEN_TRY(map::check_monster(def, state_->map.grid(floor), floor_id(floor), state_->map));
  if (!def.leader.empty()) {
    DENIZEN_TRY(check_leaders(*state_, {.monsters = {def}}, "/0/monsters/0"));
  }
  const auto placed = place_monster(*state_, floor, def);
  DENIZEN_TRY(placed);
  world::find_leaders(*state_);
  if (mind::sense(*state_, **placed)) motion::wake(*state_, **placed);
  world::settle(*state_, floor);
  return (*placed)->id();
}

Result<BodyId> World::add_furniture(int floor, const FurnitureDef& def) {
  DENIZEN_TRY(map::check_size(def.size));
  const auto placed = place(*state_, new_furniture(*state_, floor, def), "furniture");
  DENIZEN_TRY(placed);
  world::settle(*state_, floor);
  return (*placed)->id();
}

Result<> World::set_driver(BodyId who, Driver driver) {
  const auto found = world::find_actor(*state_, who, world::Need::living);
  DENIZEN_TRY(found);
  DENIZEN_TRY(check_driver(driver));
  Actor& actor = **found;
  if (actor.driver == driver) return {};
  // The host may have left it on top of another.
  if (actor.driver == Driver::host && actor.doing() == motion::Doing::standing &&
      !motion::has_room(*state_, actor, actor.physique, actor.at)) {
    return world::no_room(*state_, actor.name, actor.area());
  }
  if (actor.doing() == motion::Doing::stepping) motion::halt(*state_, actor);
  actor.driver = driver;
  mind::derive_temper(*state_, actor);
  actor.reported = false;
  motion::wake(*state_, actor);
  world::settle(*state_, actor.at.floor);
  return {};
}

}  // namespace denizen
