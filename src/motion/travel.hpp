// Getting to a goal on a floor that has both ends of some ways, such as a portal.
#pragma once

#include "motion/state.hpp"

namespace denizen::motion {

/// As `head_for`, but a monster takes the ways within its floor unless walking is quicker. While it
/// makes for one, that is its `shortcut` and its intent is the mouth.
void travel(State& state, Mover& mover, const Intent& intent);

}  // namespace denizen::motion
