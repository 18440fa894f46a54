// The last metres of a host-driven hunter: behind a quarry that runs, and round one that stands.
#pragma once

#include "motion/avoidance.hpp"

namespace denizen::motion {

/// What only a body's mind knows, of those that matter to its steering.
struct Company {
  const Mover* quarry = nullptr;  ///< That of its intent, if it is on its floor.
  const Mover* leader = nullptr;  ///< If that is a party member.
  std::optional<Millimetres> reach{};
};

/// It has a reach and is next to its quarry, so its centre may be off its place.
bool closes_in(const Mover& mover, const Company& company);
/// Whether the centres are that near, or the discs touch.
bool is_within(const State& state, const Mover& mover, const Mover& other, Millimetres reach);

/// Behind a running quarry: as near to it as the hunter means to get. Unset if walls are between.
std::optional<Vec> pursuit_aim(const State& state, const StraightWalk& walk, const Mover& mover,
                               const Company& company);

/// For one that `closes_in` and is engaged: where to go to reach its quarry, or to let another do
/// so. Unset if there is no room. One that shares its place with a better claimant has no place.
std::optional<Vec> spot_in_reach(const Walker& walker, const Company& company, bool has_place);

}  // namespace denizen::motion
