// A level's terrain from its tiles: walls, doors and the user's legend.
#pragma once

#include "import/blocked.hpp"
#include "import/vocabulary.hpp"

namespace denizen::importing {

/// Draws the level's canvas over the walls. Tiles that the legend calls monsters, ways and the like
/// become objects. `walls_are_told`: the user's rules made them, and so win over a door's name.
Result<> draw_terrain(Walls walls, bool walls_are_told, Vocabulary& vocabulary, Level& level,
                      Budget& budget);

/// Counts the tiles that look like walls, doors, ways or monsters and made none.
void count_unused_tiles(const Vocabulary& vocabulary, Level& level, Budget& budget);

}  // namespace denizen::importing
