// Which definition in the dungeon each placed body has. One with an id of its own is found by that,
// and one whose id was made up by where the dungeon places it.
#pragma once

#include "world/save/archive.hpp"
#include "world/state.hpp"

namespace denizen::world {

/// Such an id counts the bodies before it in the file, so it may be another's after an update.
bool is_made_up(const FurnitureDef& piece);
bool is_made_up(const MonsterDef& monster);

/// Finds those of the bodies whose ids come after `last`, taking their homes for their places.
void find_placed_bodies(State& state, BodyId last);

void transfer_placed_bodies(Archive& archive, State& state);

}  // namespace denizen::world
