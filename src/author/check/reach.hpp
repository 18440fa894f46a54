// Where the party and each kind cannot go.
#pragma once

#include <denizen/author.hpp>

#include "author/check/problems.hpp"

namespace denizen::author {

/// Floors that the party cannot get to, even with every door unlocked and every way open.
void check_floors(const Dungeon& dungeon, Problems& problems);

/// Fills in `reach` and `kinds_left_out`.
void note_reach(const Dungeon& dungeon, CheckReport& report);

}  // namespace denizen::author
