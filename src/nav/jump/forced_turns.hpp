// Where a shortest walk must turn, read from the legal moves alone. So it holds for thin walls, cut
// corners and one-way edges, in any mixture.
//
// Two steps that another pair beats, or equals with its diagonal first, are never needed. A turn is
// forced where that other pair is not legal.
#pragma once

#include "nav/survey/places.hpp"

namespace denizen::nav {

/// As bits, the moves forced after the legal move `move` from `from`. The floor is not plain.
[[gnu::always_inline]] inline unsigned forced_turns(const Places& places, Point from, Point move) {
  const unsigned before = places.exits(from);
  const unsigned after = places.exits(from + move);
  const auto lacks = [&](Point step) { return (before & bit_of(step)) == 0; };
  const auto lacks_pair = [&](Point first, Point second) {
    return lacks(first) || (places.exits(from + first) & bit_of(second)) == 0;
  };
  unsigned forced = 0;
  if (is_diagonal(move)) {
    for (const Point part : {Point{move.x, 0}, Point{0, move.y}}) {
      if (lacks(part)) forced |= bit_of(part - move);
      if (lacks_pair(part, part)) forced |= bit_of(part + part - move);
    }
  } else {
    for (const Point side : {Point{move.y, move.x}, Point{-move.y, -move.x}}) {
      if (lacks(side)) forced |= bit_of(side - move);
      if (lacks(move + side)) forced |= bit_of(side);
      if (lacks_pair(move + side, move)) forced |= bit_of(move + side);
    }
  }
  return forced & after;
}

}  // namespace denizen::nav
