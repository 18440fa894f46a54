// What monsters make of a noise.
#pragma once

#include <vector>

#include "mind/state.hpp"

namespace denizen::mind {

/// Wakes the monsters that hear it, and draws those that are not on a better lead. Gives both, by
/// id.
std::vector<BodyId> make_noise(State& state, Place source, Millimetres reach);

}  // namespace denizen::mind
