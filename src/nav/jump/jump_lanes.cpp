#include "nav/jump/jump_lanes.hpp"

#include <algorithm>

#include "nav/jump/forced_turns.hpp"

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

template <int Across, int Down>
void mark_lane(const Places& places, Point at, CrossGrid& lanes) {
  constexpr Point move{Across, Down};
  const Point before = at - move;
  const bool runs_on = places.rows()[before] && (places.exits(before) & bit_of(move)) != 0 &&
                       forced_turns(places, before, move) == 0;
  BitGrid& bits = Down == 0 ? lanes.rows : lanes.columns;
  const Point bit = Down == 0 ? at : Point{at.y, at.x};
  if (bits[bit] != runs_on) bits.flip(bit);
}

void mark_place(const Places& places, Point at, JumpLanes& lanes) {
  mark_lane<1, 0>(places, at, lanes.forwards);
  mark_lane<0, 1>(places, at, lanes.forwards);
  mark_lane<-1, 0>(places, at, lanes.backwards);
  mark_lane<0, -1>(places, at, lanes.backwards);
}

}  // namespace

JumpLanes::JumpLanes(const Places& places)
    : forwards(places.fitting()), backwards(places.fitting()) {
  const CrossGrid& fitting = places.fitting();
  mark_lanes(fitting.rows, 0, fitting.rows.size().h, forwards.rows, backwards.rows);
  mark_lanes(fitting.columns, 0, fitting.columns.size().h, forwards.columns, backwards.columns);
  if (places.is_plain()) return;
  fitting.rows.for_each([&](Point at) {
    if (!places.is_level(at)) mark_place(places, at, *this);
  });
}

void JumpLanes::mend(const Places& places, Point place) {
  const CrossGrid& fitting = places.fitting();
  if (places.is_plain()) {
    mark_lanes(fitting.rows, place.y - 1, place.y + 1, forwards.rows, backwards.rows);
    mark_lanes(fitting.columns, place.x - 1, place.x + 1, forwards.columns, backwards.columns);
    return;
  }
  for (const Point at : Box{place, place}.grown(1).within(Box::of(fitting.rows.size())).points())
    mark_place(places, at, *this);
}

}  // namespace denizen::nav
