// Who is on whose side, and who hunts or flees whom.
#pragma once

#include <span>

#include "mind/state.hpp"

namespace denizen::mind {

/// What the monster does on sight of the other, by its faction or as the host has set it.
Attitude attitude_of(const State& state, const Actor& monster, const Actor& other);

/// Whether some monster may have an eye out for this body.
inline bool is_heeded(const State& state, const Actor& actor) {
  return actor.hunted || (actor.has_mind() &&
                          (state.map.factions()[actor.faction].heeded_by & state.peopled).any());
}
/// Whether there may be a monster that this one hunts or flees.
inline bool heeds_monsters(const State& state, const Actor& monster) {
  const map::Factions::Relations& relations = state.map.factions()[monster.faction];
  return monster.faction == map::Factions::party ||
         ((relations.hunts | relations.flees) & state.peopled).any();
}

/// Tells traffic whom it hunts, after a change to its quarry or to whom it tracks.
void derive_foe(const State& state, Actor& monster);

/// Counts a living monster into its faction, or out of it.
void count_member(State& state, const Actor& monster, int change);

/// Bodies of one faction are allies, and a monster that tracks a party member counts as of the
/// party's. A hunter and its quarry are not, and furniture has none.
bool are_allies(const State& state, const Actor& one, const Actor& other);

struct Sighting {
  std::size_t place = 0;
  const Actor* by = nullptr;
};

/// The first place of a path at which a body that is no ally sees it, and does not at the start.
/// Of several it names the one with the lowest id, and nobody if there is none.
Sighting first_sighting(State& state, const Actor& actor, std::span<const Place> path);

}  // namespace denizen::mind
