// libtcod set to the same work as Denizen: the same costs, and no cutting of corners.
#pragma once

#include "levels.hpp"
#include "suite.hpp"

namespace denizen::bench {

/// A* for a sample of the level's queries.
Suite::Job tcod_paths(const Level& level);
/// A Dijkstra map for each root.
Suite::Job tcod_fields(const Level& level, const std::vector<Point>& roots);
/// Shadowcasting from each eye, on windows that were cropped to the radius beforehand.
Suite::Job tcod_views(const Level& level, const std::vector<Point>& eyes, int radius);

}  // namespace denizen::bench
