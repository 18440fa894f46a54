// Which of its enemies a monster hunts of its own accord.
#pragma once

#include "mind/state.hpp"

namespace denizen::mind {

inline bool is_aggressive(const State& state, const Actor& monster) {
  return state.temper_of(monster).stance == Stance::aggressive;
}

/// Whether its stance lets it hunt that body now. The host's word always does.
bool stance_allows(const State& state, const Actor& monster, const Actor& prey);

}  // namespace denizen::mind
