#include "nav/jump/jump_scan.hpp"

namespace denizen::nav {

bool JumpScanner::has_forced_turn(Point at) const {
  if (!rows_[at] || (rows_.around(at) == 0777 && places_.is_level(at))) return false;
  return std::any_of(directions.begin(), directions.end(), [&](Point move) {
    const Point before = at - move;
    return rows_[before] && (places_.exits(before) & bit_of(move)) != 0 &&
           forced_turns(places_, before, move) != 0;
  });
}

bool JumpScanner::follows_moves(Point from, Point to) const {
  const Point move{std::clamp(to.x - from.x, -1, 1), std::clamp(to.y - from.y, -1, 1)};
  for (; from != to; from = from + move) {
    if ((places_.exits(from) & bit_of(move)) == 0) return false;
  }
  return true;
}

unsigned JumpScanner::quadrants_for(unsigned forced, Point onward) {
  unsigned left = forced | (onward != Point{} ? bit_of(onward) : 0);
  unsigned chosen = 0;
  const auto choose_where = [&](const auto& is_worth_it) {
    for (int quadrant = 0; quadrant < 4 && left != 0; ++quadrant) {
      const Point diagonal = diagonal_of(quadrant);
      const unsigned sides = bit_of({diagonal.x, 0}) | bit_of({0, diagonal.y});
      if (!is_worth_it(bit_of(diagonal), sides)) continue;
      chosen |= 1U << quadrant;
      left &= ~(bit_of(diagonal) | sides);
    }
  };
  choose_where([&](unsigned diagonal, unsigned) { return (left & diagonal) != 0; });
  choose_where([&](unsigned, unsigned sides) { return (left & sides) == sides; });
  choose_where([&](unsigned, unsigned sides) { return (left & sides) != 0; });
  return chosen;
}

}  // namespace denizen::nav
