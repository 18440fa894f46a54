// In a turn nobody moves a hunter that is in reach, so it makes room for others in its own.
#pragma once

#include "mind/reach.hpp"
#include "motion/turn_step.hpp"

namespace denizen::mind {

/// The walk to another place in reach by which it lets others in, or by. It is empty if nobody
/// waits on it, or if it can do nothing for them.
std::vector<Point> shift_for_others(State& state, const motion::Turn& turn, const Reach& reach);

}  // namespace denizen::mind
