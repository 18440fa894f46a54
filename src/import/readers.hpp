// A reader for each format. Their errors name the file.
#pragma once

#include <denizen/io.hpp>

#include "import/element.hpp"
#include "io/json/json.hpp"

namespace denizen::importing {

Result<MapContents> read_tiled(const Tree& map, const MapFile& file, Budget& budget);
/// A project, or one level's own file.
Result<MapContents> read_ldtk(io::Json root, const MapFile& file);
Result<MapContents> read_watabou(io::Json root, const MapFile& file);

/// Gives nothing for a map in Denizen's own glyphs that has no `legend` entries.
Result<std::optional<MapContents>> read_foreign_text(const MapFile& file);

}  // namespace denizen::importing
