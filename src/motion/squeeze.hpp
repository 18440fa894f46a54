// Bodies that touch changing places in one timed step.
#pragma once

#include "motion/rearranging.hpp"

namespace denizen::motion {

/// Takes the mover on, and at the same time the bodies where it lands to other places. Gives their
/// moves, or nothing, with no change, if it cannot be done.
std::optional<Shoves> squeeze(State& state, Mover& mover, const Terms& terms);

}  // namespace denizen::motion
