// Dungeons made of map files alone.
#pragma once

#include "io/maps/map_reader.hpp"

namespace denizen::io {

Result<Dungeon> dungeon_of_map(const LoadedMap& map, const Note& note);

}  // namespace denizen::io
