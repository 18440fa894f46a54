// Levels from other tools: Tiled, LDtk, Watabou's One Page Dungeon, and text maps in another game's
// glyphs. Link denizen::import.
#pragma once

#include <cstdint>
#include <denizen/io.hpp>
#include <vector>

namespace denizen {

/// These hold for one map file and the files that it names, together.
namespace limits {
inline constexpr int layers = 10'000;
/// In all layers, once they are unpacked.
inline constexpr std::int64_t layer_tiles = dungeon_squares;
/// Tags and attributes of Tiled's files, and the objects and properties made from them.
inline constexpr std::int64_t map_parts = 4'000'000;
}  // namespace limits

/// The readers of Tiled, LDtk, Watabou and foreign text maps, for `ReadOptions::formats`. A build
/// with DENIZEN_IMPORT_JSON_ONLY refuses Tiled's XML files and compressed layers by name.
DENIZEN_API std::vector<MapFormat> import_formats();

}  // namespace denizen
