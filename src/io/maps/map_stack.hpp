// Dungeons made of map files alone. A `table` gets the rows of the one that ends the notes.
#pragma once

#include "io/maps/map_reader.hpp"

namespace denizen::io {

/// The map has been read from the source by these options.
Result<Dungeon> dungeon_of_map(LoadedMap map, const Source& source, const ReadOptions& options,
                               Guesses* table = nullptr);
/// Their floors are named as those of a folder are.
Result<Dungeon> dungeon_of_listed_maps(std::span<const std::filesystem::path> files,
                                       const ReadOptions& options, Guesses* table = nullptr);
/// Each path is a map file, a folder of them, or a Tiled project, which alone is its folder.
Result<Dungeon> dungeon_of_maps(std::span<const std::filesystem::path> paths,
                                const ReadOptions& options, Guesses* table = nullptr);

}  // namespace denizen::io
