// Bodies that touch changing places in one timed step.
#pragma once

#include "motion/rearranging.hpp"

namespace denizen::motion {

/// Takes the mover on, and at the same time the bodies where it lands to other places. False, with
/// no change, if it cannot be done.
bool squeeze(State& state, Mover& mover, const Terms& terms);

}  // namespace denizen::motion
