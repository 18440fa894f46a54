// From the ends that maps mark to whole ways.
#pragma once

#include <denizen/io.hpp>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace denizen::io {

/// Each name by which a way's end may call a floor.
using FloorAliases = std::map<std::string, int, std::less<>>;

/// Is told about an end on that floor that made no way.
using LooseEndNote = std::function<void(int floor, const std::string& line)>;

/// Adds to the dungeon's ways, but none with the id of one that it has. If the dungeon has no
/// entrance, the first end that leads out of it becomes that.
void join_way_ends(const std::vector<WayEnd>& ends, const FloorAliases& floors, DungeonDef& def,
                   const LooseEndNote& note);

}  // namespace denizen::io
