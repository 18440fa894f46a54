// Who is on whose side, and who of the other side is looking.
#pragma once

#include <span>

#include "mind/state.hpp"

namespace denizen::mind {

/// The party and its pets, which are the monsters that track a member, are one side, and the other
/// monsters are the other. A hunter and its quarry are not allies, and furniture has none.
bool are_allies(const State& state, const Actor& one, const Actor& other);

struct Sighting {
  std::size_t place = 0;
  const Actor* by = nullptr;
};

/// The first place of a path at which a body of the other side sees it that does not at the start.
/// Of several it names the one with the lowest id, and nobody if there is none.
Sighting first_sighting(State& state, const Actor& actor, std::span<const Place> path);

}  // namespace denizen::mind
