// The steps worth trying from a place, where all round it costs the same and has plain moves.
//
// The others lead where the place before could get more cheaply, or as cheaply by a walk that ends
// in a step that is never left out for a tie. So every place still gets its lowest cost, and most
// have one step to try in place of eight.
#pragma once

#include <array>
#include <cstdint>

#include "nav/rule/step_rule.hpp"

namespace denizen::nav {

/// A move's number is the position of its `bit_of`. Diagonals are even.
inline constexpr std::array<Point, 9> moves_by_number{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {0, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};
inline constexpr unsigned no_move = 4;

/// By the number of the move that led to the place, and then by its 3x3 of fitting places.
using OnwardMoves = std::array<std::array<std::uint16_t, 512>, 9>;
const OnwardMoves& onward_moves(Movement movement);

}  // namespace denizen::nav
