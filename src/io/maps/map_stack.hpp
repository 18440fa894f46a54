// Dungeons made of map files alone.
#pragma once

#include "io/maps/map_reader.hpp"

namespace denizen::io {

Result<Dungeon> dungeon_of_map(const LoadedMap& map, const Note& note);
/// Their floors are named as those of a folder are.
Result<Dungeon> dungeon_of_listed_maps(std::span<const std::filesystem::path> files,
                                       const ReadOptions& options);
/// Each path is a map file or a folder of them.
Result<Dungeon> dungeon_of_maps(std::span<const std::filesystem::path> paths,
                                const ReadOptions& options);

}  // namespace denizen::io
