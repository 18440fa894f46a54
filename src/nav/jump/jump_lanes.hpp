// Where a straight walk has no turn worth taking.
#pragma once

#include "core/bit_grid.hpp"
#include "nav/survey/places.hpp"

namespace denizen::nav {

/// For each of the four straight moves, a bit for each place that it can enter with no turn forced
/// there. On a plain floor a turn is forced just past the end of a wall beside the walk.
struct JumpLanes {
  explicit JumpLanes(const Places& places);
  /// After fit or moves have changed at a place.
  void mend(const Places& places, Point place);
  std::size_t bytes() const { return forwards.bytes() + backwards.bytes(); }

  CrossGrid forwards;  ///< Rightwards in its rows and downwards in its columns.
  CrossGrid backwards;
};

}  // namespace denizen::nav
