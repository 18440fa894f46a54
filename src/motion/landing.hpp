// Making room for a climber that has come to the end of its way.
#pragma once

#include "motion/state.hpp"

namespace denizen::motion {

/// How long a climber leaves in peace the monsters that live on its landing, since a host that has
/// filled it may mean it to stay full.
inline GameTime patience_with_residents(const State& state) {
  return 30 * seconds(state.rules().patience_s);
}

/// For one that finds no room at or beside the landing: has those on one such place get off it.
/// False if there is no hope of that for now.
bool ask_for_landing(State& state, Mover& climber, Place landing);

}  // namespace denizen::motion
