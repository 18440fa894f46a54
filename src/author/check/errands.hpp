// Patrol points and leaders that a monster cannot get to.
#pragma once

#include "author/check/problems.hpp"

namespace denizen::author {

void check_errands(const Dungeon& dungeon, Problems& problems);

}  // namespace denizen::author
