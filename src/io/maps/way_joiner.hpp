// From the ends that maps mark to whole ways.
#pragma once

#include <denizen/io.hpp>
#include <span>
#include <vector>

#include "io/maps/notebook.hpp"

namespace denizen::io {

/// Adds to the dungeon's ways, but none with the id of one that it has. If the dungeon has no
/// entrance, the first end that leads out of it becomes that. Ends that make no way are noted.
void join_way_ends(const std::vector<WayEnd>& ends, std::span<const FloorSource> sources,
                   DungeonDef& def, Notebook& notebook);

}  // namespace denizen::io
