// A reader for each format. Their errors name the file.
#pragma once

#include <denizen/io.hpp>

#include "import/element.hpp"
#include "import/level.hpp"
#include "io/json/json.hpp"

namespace denizen::importing {

Result<MapContents> read_tiled(const Tree& map, const MapFile& file, Budget& budget);
/// The map alone, with no floor made of it.
Result<Level> read_tiled_level(const Tree& map, const MapFile& file, Budget& budget);
Result<MapContents> read_tiled_world(io::Json root, const MapFile& file);
/// A project, or one level's own file.
Result<MapContents> read_ldtk(io::Json root, const MapFile& file);
Result<MapContents> read_watabou(io::Json root, const MapFile& file);

/// A Crawl file that begins with Lua would be taken for broken JSON.
Result<> refuse_leading_lua(const MapFile& file);
/// Gives nothing for a map in Denizen's own glyphs that has no `legend` entries.
Result<std::optional<MapContents>> read_foreign_text(const MapFile& file);

}  // namespace denizen::importing
