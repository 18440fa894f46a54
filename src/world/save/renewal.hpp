// Gives the keys that play left alone the values of today's dungeon. settings.hpp has the keys.
#pragma once

#include "world/save/settings.hpp"
#include "world/save/update.hpp"

namespace denizen::world {

struct Renewal {
  const Setting* setting;
  std::int64_t subject;  ///< As in a `SetInPlay::Mark`.
};

/// The values that are not the dungeon's and have no mark, in the order of their settings. Just
/// after a save has been read, an update has changed those.
std::vector<Renewal> find_renewals(const State& state);

/// One that is refused, such as a leader that play has killed, keeps the value that it has. An
/// `update` is told of the bodies and homes that move.
void renew(World& world, std::vector<Renewal> renewals, Update* update);

}  // namespace denizen::world
