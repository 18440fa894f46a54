// Finding a save's floors, ways and kinds in a dungeon that may have renamed them.
#pragma once

#include <string>
#include <vector>

#include "map/map.hpp"

namespace denizen::world {

struct Update;

/// For each saved id, the index in `defs` of what it is now, or -1. Only with an `update` are the
/// `was` lists read, and what has been renamed or is gone is noted in it. Those at `gaps`, which
/// play removed, are followed through `was` under any load, and are never noted.
template <class Def>
std::vector<int> find_again(const std::vector<std::string>& ids, const std::vector<Def>& defs,
                            const map::Names& names, Update* update,
                            std::span<const int> gaps = {});

}  // namespace denizen::world
