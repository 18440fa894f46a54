// Where a straight walk has no turn worth taking.
#pragma once

#include <span>

#include "core/bit_grid.hpp"

namespace denizen::nav {

/// For each of the four straight moves, a bit for each place that fits and that is not just past
/// the end of a wall beside the walk.
struct JumpLanes {
  explicit JumpLanes(const CrossGrid& fitting);
  /// After fit has changed at a place.
  void mend(const CrossGrid& fitting, Point place);
  std::size_t bytes() const { return forwards.bytes() + backwards.bytes(); }

  CrossGrid forwards;  ///< Rightwards in its rows and downwards in its columns.
  CrossGrid backwards;
};

}  // namespace denizen::nav
