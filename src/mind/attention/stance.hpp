// Which of its enemies a monster hunts of its own accord.
#pragma once

#include "mind/state.hpp"

namespace denizen::mind {

inline bool is_aggressive(const State& state, const Actor& monster) {
  return state.temper_of(monster).stance == Stance::aggressive;
}

/// For one that is not: whether it has cause to hunt that body now. The host's word always is.
bool has_cause(const State& state, const Actor& monster, const Actor& prey);

inline bool stance_allows(const State& state, const Actor& monster, const Actor& prey) {
  return is_aggressive(state, monster) || has_cause(state, monster, prey);
}

}  // namespace denizen::mind
