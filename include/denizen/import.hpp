// Levels from other tools: Tiled, LDtk, Watabou's One Page Dungeon, and text maps in another game's
// glyphs. Link denizen::import.
#pragma once

#include <denizen/io.hpp>
#include <vector>

namespace denizen {

/// For ReadOptions::formats. A build with DENIZEN_IMPORT_JSON_ONLY refuses Tiled's XML files and
/// compressed layers by name.
DENIZEN_API std::vector<MapFormat> import_formats();

}  // namespace denizen
