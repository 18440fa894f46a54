// From rows of glyphs to a grid.
#pragma once

#include <span>
#include <string>

#include "map/grid.hpp"

namespace denizen::map {

/// `room` is how many more squares the dungeon may have. An error about one glyph points to
/// `/ROW/COLUMN`, both from 0.
Result<Grid> grid_from_rows(std::span<const std::string> rows, const Terrains& terrains,
                            std::int64_t room);

/// That of the grid.
Result<Size> size_of_rows(std::span<const std::string> rows);

std::string unknown_glyph(Glyph glyph);

}  // namespace denizen::map
