// What a body has beyond the first release's fields: its senses, its side and its tactics.
#pragma once

#include "world/save/archive.hpp"
#include "world/state.hpp"

namespace denizen::world {

/// Among a body's extras.
void transfer_character(Archive& archive, State& state, Actor& actor);

bool character_is_sound(const State& state, const Actor& actor);

}  // namespace denizen::world
