// Lays out one floor: rooms grow from one another, and then loops and nooks are added.
#pragma once

#include "author/generate/catalogue.hpp"
#include "author/generate/plan.hpp"

namespace denizen::author {

/// Its first chamber is bare and has space for two wide stairs. It holds the `landing` of the stair
/// from above, or else lies against an edge of the floor.
Plan dig_floor(Size size, std::optional<Area> landing, Catalogue& catalogue, Random random);

}  // namespace denizen::author
