// Where the members of a new pack may stand.
#pragma once

#include <span>

#include "packs/state.hpp"

namespace denizen::packs {

/// The kind fits at the spawn point and would not be walled in there.
bool can_roam_from(const State& state, int kind, Place point);

/// Fills `seats` with a footprint for each member, at the point and as near it as may be: free,
/// unseen and in no forbidden zone. Otherwise it says what is wrong with the point.
RollLoss seat_pack(const State& state, Place point, std::span<const int> kinds,
                   std::vector<Area>& seats);

}  // namespace denizen::packs
