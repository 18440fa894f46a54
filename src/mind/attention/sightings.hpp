// Where a monster last saw each enemy in this hunt or flight.
#pragma once

#include <span>

#include "mind/state.hpp"

namespace denizen::mind {

/// Whether it has a use for more than its quarry's place.
inline bool keeps_sightings(const State& state, const Actor& monster) {
  return monster.mind.mode == Mode::fleeing ||
         (monster.mind.hunting() &&
          (state.temper_of(monster).keep_range || monster.is_sent() ||
           (monster.weighs && state.weights_of(monster)->counts_enemies())));
}

inline std::span<const LastSeen> sightings_of(const Actor& monster) {
  return monster.character ? monster.character->sightings : std::span<const LastSeen>{};
}

/// Notes the enemies that it sees, and forgets those that are enemies no longer. True if that is
/// news.
bool update_sightings(State& state, Actor& monster);
/// The same into a list of the caller's.
bool note_sightings(State& state, const Actor& monster, std::vector<LastSeen>& sightings);

/// Of where it takes its quarry or threat, and those enemies, to be.
std::uint32_t digest_of_enemies(const Actor& monster);

}  // namespace denizen::mind
