// Numbers by which a save tells whether its dungeon has changed. Released saves hold them, so a key
// that is added to dungeons must leave them as they are while it has its default.
#pragma once

#include <set>

#include "world/state.hpp"

namespace denizen::world {

/// By floor, of the dungeon's own.
const std::vector<Fingerprint>& fingerprints_of(const State& state);

/// Of all in the dungeon that bears on how a game goes on, but for the keys of settings.hpp,
/// whose values a save holds.
std::uint64_t tuning_of(const State& state);
/// What saves hold in its place, up to version 2 of their `dung` section.
std::uint64_t tuning_and_settings_of(const State& state, const std::set<int>& flipped = {});
/// The ways whose `closed` has changed since that was `saved`, tried from `suspects` on. There are
/// none if the update has changed more of it than that.
std::set<int> flipped_ways(const State& state, std::uint64_t saved, std::vector<int> suspects);

}  // namespace denizen::world
