// libtcod set to the same work as Denizen: the same costs, corner rule and edges.
#pragma once

#include "levels.hpp"
#include "suite.hpp"

namespace denizen::bench {

/// About how many of a level's queries libtcod answers.
inline constexpr std::size_t peer_queries = 64;

/// A* for a sample of the level's queries, with these costs of terrain.
Suite::Job tcod_paths(const Level& level, float floor = 1, float water = 2);
/// A Dijkstra map for each root.
Suite::Job tcod_fields(const Level& level, const std::vector<Point>& roots);
/// Shadowcasting from each eye, on windows that were cropped to the radius beforehand.
Suite::Job tcod_views(const Level& level, const std::vector<Point>& eyes, int radius);

}  // namespace denizen::bench
