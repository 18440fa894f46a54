// Dungeons made of map files alone.
#pragma once

#include "io/maps/map_reader.hpp"

namespace denizen::io {

Result<Dungeon> dungeon_of_map(const LoadedMap& map, const Note& note);
/// Each path is a map file or a folder of them.
Result<Dungeon> dungeon_of_maps(std::span<const std::filesystem::path> paths,
                                const ReadOptions& options);

}  // namespace denizen::io
