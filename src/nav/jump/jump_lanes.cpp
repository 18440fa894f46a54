#include "nav/jump/jump_lanes.hpp"

#include <algorithm>

namespace denizen::nav {
namespace {

void mark_lanes(const BitGrid& fitting, int top, int bottom, BitGrid& forwards,
                BitGrid& backwards) {
  for (int y = std::max(top, 0); y <= std::min(bottom, fitting.size().h - 1); ++y) {
    const auto open = fitting.row(y);
    for (std::size_t i = 0; i < open.size(); ++i) {
      std::uint64_t past_left = 0;
      std::uint64_t past_right = 0;
      for (const auto side : {fitting.row(y - 1), fitting.row(y + 1)}) {
        const std::uint64_t before = i > 0 ? side[i - 1] : 0;
        const std::uint64_t after = i + 1 < side.size() ? side[i + 1] : 0;
        past_left |= side[i] & ~((side[i] << 1U) | (before >> 63U));
        past_right |= side[i] & ~((side[i] >> 1U) | (after << 63U));
      }
      forwards.row(y)[i] = open[i] & ~past_left;
      backwards.row(y)[i] = open[i] & ~past_right;
    }
  }
}

}  // namespace

JumpLanes::JumpLanes(const CrossGrid& fitting) : forwards(fitting), backwards(fitting) {
  mark_lanes(fitting.rows, 0, fitting.rows.size().h, forwards.rows, backwards.rows);
  mark_lanes(fitting.columns, 0, fitting.columns.size().h, forwards.columns, backwards.columns);
}

void JumpLanes::mend(const CrossGrid& fitting, Point place) {
  mark_lanes(fitting.rows, place.y - 1, place.y + 1, forwards.rows, backwards.rows);
  mark_lanes(fitting.columns, place.x - 1, place.x + 1, forwards.columns, backwards.columns);
}

}  // namespace denizen::nav
