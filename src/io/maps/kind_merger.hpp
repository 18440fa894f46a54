// One table of kinds from those of many maps, in which each monster keeps its own size and speed.
#pragma once

#include <map>
#include <span>
#include <string>

#include "io/maps/map_reader.hpp"

namespace denizen::io {

std::string variant_name(const std::string& kind, std::size_t number);

/// The dungeon's id for a kind of a map, where the two differ.
using KindNames = std::map<std::pair<const LoadedMap*, std::string>, std::string>;

/// Adds the maps' kinds to the dungeon's. Kinds of one name that differ become `slime`, `slime~2`
/// and so on, as they may already be in a map. A kind that the dungeon has itself wins, but for the
/// keys in which the maps' kinds of that name differ from each other.
/// A map's `was` is the name that an earlier release gave the kind. A dungeon file keeps it for its
/// saves, and may still use it.
KindNames merge_kinds(std::span<const FloorSource> sources, bool is_dungeon_file, DungeonDef& def);

/// Whether monsters of the two could share one kind.
bool are_alike(const Kind& a, Kind b);

}  // namespace denizen::io
