// A turn-driven body's turn: the steps that the library would take for it, all at once.
#pragma once

#include "mind/state.hpp"

namespace denizen::mind {

/// Spends that much more of its time on its own goal.
Move take_turn(State& state, Actor& actor, GameTime time);

}  // namespace denizen::mind
