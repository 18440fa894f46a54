// Bringing a running world into line with other rules, kinds or terrains.
#pragma once

#include "world/state.hpp"

namespace denizen::world {

/// After the map's rules have changed.
void apply_rules(State& state);

/// Undoes every step under way, and has every route planned again.
void halt_all(State& state);

/// For a save from a dungeon that has been retuned since. A monster takes its kind's new size,
/// at the nearest place with room; if there is none it keeps its old size.
void apply_new_kinds(State& state);

/// What an ordinary load does: forgets every trail, and puts each climber at its nearer end.
void drop_climbs_and_trails(State& state);

}  // namespace denizen::world
