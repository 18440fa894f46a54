// Noise, which travels along open floor and through ways.
#pragma once

#include <vector>

#include "mind/state.hpp"

namespace denizen::mind {

/// The monsters that hear a noise of that reach, by id.
std::vector<Actor*> hearers_of(const State& state, Place source, Millimetres reach);

}  // namespace denizen::mind
