// Which two ends are one way. What an end says of its destination always comes first.
#pragma once

#include <utility>
#include <vector>

#include "io/maps/open_end.hpp"

namespace denizen::io {

using EndPair = std::pair<OpenEnd*, OpenEnd*>;

/// Settles the ends that it pairs, and the silent warps that others only land on.
std::vector<EndPair> pair_ends(std::vector<OpenEnd>& ends, std::span<const FloorSource> sources,
                               const DungeonDef& def, Footing& footing, Notebook& notebook);

}  // namespace denizen::io
