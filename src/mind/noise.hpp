// Noise, which travels along open floor and through ways.
#pragma once

#include <vector>

#include "mind/state.hpp"

namespace denizen::mind {

/// Draws the monsters that hear it and are not on a better lead. Gives all that hear it, by id.
std::vector<BodyId> make_noise(State& state, Place source, Millimetres reach);

}  // namespace denizen::mind
