// Making bodies from their definitions.
#pragma once

#include "world/state.hpp"

namespace denizen::world {

/// Ready to be admitted.
Actor new_furniture(const State& state, int floor, const FurnitureDef& def);

/// Checks it, and adds it to the floor and to its pack.
Result<Actor*> place_monster(State& state, int floor, const MonsterDef& def);

/// Puts a monster that is in no pack in the one of that name, which may be new, or empty for none.
void join_pack(State& state, Actor& monster, const std::string& name);

/// Gives the monsters that have been placed the leaders that they name, once all are there.
void find_leaders(State& state);

}  // namespace denizen::world
