// Hunting from a distance.
#pragma once

#include "mind/state.hpp"

namespace denizen::mind {

/// For a hunter that knows where its quarry is: heads for a place at the range that it keeps. False
/// if it keeps none, or has to close in first.
bool keep_range(State& state, Actor& monster, const Actor& quarry);

}  // namespace denizen::mind
