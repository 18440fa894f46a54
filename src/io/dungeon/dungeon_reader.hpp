#pragma once

#include <denizen/io.hpp>

#include "io/file/source.hpp"
#include "io/json/json.hpp"
#include "io/maps/findings.hpp"
#include "map/map.hpp"

namespace denizen::io {

/// One floor or one way by itself, as a game adds it in play.
Result<> read_floor(Json json, FloorDef& floor);
Result<> read_way(Json json, const map::Names& floors, Way& way);

/// A dungeon object, which may be part of a larger document, whose text is `source`.
Result<Dungeon> read_dungeon_object(Json file, const Source& source, const ReadOptions& options);

/// A dungeon file or a bare map, whose bytes have been read. A `table` gets the rows of the one
/// that ends the notes.
Result<Dungeon> read_dungeon_text(std::string text, const std::filesystem::path& origin,
                                  const ReadOptions& options, Guesses* table = nullptr);

}  // namespace denizen::io
