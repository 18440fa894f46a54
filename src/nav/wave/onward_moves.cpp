#include "nav/wave/onward_moves.hpp"

#include "nav/survey/places.hpp"

namespace denizen::nav {
namespace {

constexpr unsigned every_move = 0777;
constexpr unsigned straight_moves = 0252;

constexpr std::array<std::uint16_t, 512> after(Point move, bool cardinal) {
  unsigned always = bit_of(move) | bit_of({move.x, 0}) | bit_of({0, move.y});
  if (move.x == 0 && move.y == 0) always = every_move;
  if (cardinal && move.x == 0) always |= bit_of({-1, 0}) | bit_of({1, 0});
  // A straight walk turns only round the end of a wall beside it.
  std::array<unsigned, 2> walls{};
  std::array<unsigned, 2> turns{};
  for (int i = 0; i < 2 && !is_diagonal(move); ++i) {
    const Point side = i == 0 ? Point{move.y, move.x} : Point{-move.y, -move.x};
    walls[i] = bit_of(side - move);
    turns[i] = bit_of(side) | bit_of(side + move);
  }
  std::array<std::uint16_t, 512> table{};
  for (unsigned fitting = 0; fitting < table.size(); ++fitting) {
    const unsigned moves = always | ((fitting & walls[0]) == 0 ? turns[0] : 0) |
                           ((fitting & walls[1]) == 0 ? turns[1] : 0);
    table[fitting] = static_cast<std::uint16_t>(moves & plain_moves[fitting | bit_of({})] &
                                                (cardinal ? straight_moves : every_move));
  }
  return table;
}

constexpr OnwardMoves tabulate(bool cardinal) {
  OnwardMoves table{};
  for (std::size_t number = 0; number < table.size(); ++number)
    table[number] = after(moves_by_number[number], cardinal);
  return table;
}

constexpr OnwardMoves four_ways = tabulate(true);
constexpr OnwardMoves eight_ways = tabulate(false);

}  // namespace

const OnwardMoves& onward_moves(Movement movement) {
  return movement == Movement::cardinal ? four_ways : eight_ways;
}

}  // namespace denizen::nav
