#include "world/save/newcomers.hpp"

#include <algorithm>

#include "core/try.hpp"
#include "mind/actors.hpp"
#include "world/populate.hpp"
#include "world/save/placed_bodies.hpp"
#include "world/save/sections.hpp"

namespace denizen::world {
namespace {

/// Calls `visit(floor, id)` for each body that the dungeon gives an id, and the world lacks.
template <class Visit>
void each_absent(const State& state, const Visit& visit) {
  for (int floor = 0; floor < state.own_floors(); ++floor) {
    const auto look = [&](const auto& def) {
      if (!is_made_up(def) && state.roster.find(def.id) == nullptr) visit(floor, def.id);
    };
    for (const FurnitureDef& piece : state.floor_def(floor).furniture) look(piece);
    for (const MonsterDef& monster : state.floor_def(floor).monsters) look(monster);
  }
}

/// Placed bodies have the first ids, so none is missing if no id is before one that was not placed.
bool kept_all_placed(State& state) {
  for (std::uint32_t key = 1; key <= state.last_id; ++key) {
    const Actor* actor = state.roster.find(BodyId{key});
    if (actor == nullptr) return false;
    const packs::Group* group = state.find_group(actor->pack);
    if (actor->role == Role::party || (group != nullptr && group->wanderer)) break;
  }
  return true;
}

}  // namespace

void transfer_departed(Archive& archive, State& state) {
  std::set<std::string> departed = state.departed;
  if (!archive.reading()) {
    each_absent(state, [&](int /*floor*/, const std::string& id) {
      if (!state.unplaced.contains(id)) departed.insert(id);
    });
  }
  std::vector<std::string> ids(departed.begin(), departed.end());
  archive.list(ids, [&](std::string& id) { archive.name(id); });
  archive.extras();
  if (archive.reading()) state.departed = {ids.begin(), ids.end()};
}

void infer_departed(Archive& archive, State& state) {
  if (kept_all_placed(state)) return;
  const std::vector<bool> known = known_floors(archive, state);
  each_absent(state, [&](int floor, const std::string& id) {
    if (known[floor]) state.departed.insert(id);
  });
}

std::vector<bool> known_floors(const Archive& archive, const State& state) {
  std::vector<bool> known(state.map.floor_count());
  for (int floor = 0; floor < state.map.floor_count(); ++floor)
    known[floor] = !state.map.has_floor(floor);
  each_floor(archive, state, [&](int floor) {
    if (floor >= 0) known[floor] = true;
  });
  return known;
}

Result<Newcomers> find_newcomers(const State& state, const std::vector<bool>& known,
                                 bool adapting) {
  Newcomers newcomers;
  for (int floor = 0; floor < state.own_floors(); ++floor) {
    if ((known[floor] && !adapting) || !state.map.has_floor(floor)) continue;
    const auto consider = [&](const auto& def, auto& list) {
      const bool taken = state.roster.find(def.id) != nullptr;
      if (is_made_up(def) ? known[floor] : taken || state.departed.contains(def.id)) return;
      list.emplace_back(floor, def);
      if (taken) list.back().second.id.clear();
    };
    const FloorDef& def = state.floor_def(floor);
    for (const FurnitureDef& piece : def.furniture) consider(piece, newcomers.furniture);
    for (const MonsterDef& monster : def.monsters) consider(monster, newcomers.monsters);
  }
  if (mind::has_ids_for(state, newcomers.size())) return newcomers;
  return Error{ErrorCode::limit, "the save and the update have more than the limit of " +
                                     std::to_string(limits::bodies) + " bodies"};
}

Result<> fill_new_floors(State& state, const std::vector<bool>& known) {
  const auto newcomers = find_newcomers(state, known, false);
  DENIZEN_TRY(newcomers);
  for (const auto& [floor, piece] : newcomers->furniture)
    mind::admit(state, new_furniture(state, floor, piece), "furniture");
  for (const auto& [floor, monster] : newcomers->monsters) {
    DENIZEN_TRY(place_monster(state, floor, monster));
  }
  return {};
}

void list_unplaced(State& state) {
  each_absent(state, [&](int /*floor*/, const std::string& id) {
    if (!state.departed.contains(id)) state.unplaced.insert(id);
  });
}

}  // namespace denizen::world
