// Making bodies from their definitions.
#pragma once

#include "world/state.hpp"

namespace denizen::world {

/// That the name is sound and free, and that there are ids for so many more bodies.
Result<> check_newcomers(const State& state, std::string_view name, std::size_t count);
/// Those of a floor's monsters. The pointer of an error loses `prefix`.
Result<> check_leaders(const State& state, const FloorDef& floor, std::string_view prefix);

/// Places the furniture and monsters of a floor's definition.
Result<> populate(State& state, int floor);

/// Ready to be admitted.
Actor new_furniture(const State& state, int floor, const FurnitureDef& def);

/// Checks it, and adds it to the floor and to its pack.
Result<Actor*> place_monster(State& state, int floor, const MonsterDef& def);

/// Puts a monster that is in no pack in the one of that name, which may be new, or empty for none.
void join_pack(State& state, Actor& monster, const std::string& name);

/// Gives the monsters that have been placed the leaders that they name, once all are there.
void find_leaders(State& state);

}  // namespace denizen::world
