// Where to flee to.
#pragma once

#include "mind/state.hpp"

namespace denizen::mind {

/// Whether another step would take it past its `stamina_m`.
inline bool is_worn_out(const State& state, const Actor& monster) {
  return monster.character->fled + state.map.square() > thousandths(state.rules().stamina_m);
}

struct Refuge {
  std::vector<Point> walk;  ///< Only its own place if it can get no farther off.
  map::Mouth mouth{};       ///< The way out at the end, if any.
};

/// Of the places that it gets to before its threats, a way that it fits, or else the one that they
/// get to last. It notes in its mind why it cannot take a way that is in reach.
Refuge find_refuge(State& state, Actor& monster, const motion::Tether& tether);

}  // namespace denizen::mind
