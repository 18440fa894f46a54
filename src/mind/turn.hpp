// A turn-driven body's turn: a plan round bodies that stand still, and a walk on which it looks
// about.
#pragma once

#include <optional>

#include "mind/state.hpp"
#include "motion/detours.hpp"

namespace denizen::mind {

/// Spends that much more of its time on its own goal, in at most so many steps.
Move take_turn(State& state, motion::Detours& detours, Actor& actor, GameTime duration,
               std::optional<int> steps);

}  // namespace denizen::mind
