// Where a pack walks next.
#pragma once

#include <span>

#include "packs/state.hpp"

namespace denizen::packs {

/// The floor's spawn points and the middles of its rooms, in `state.tools.ahead`.
std::span<const Point> list_goals(State& state, int floor);

/// The indices of the few that it tries, in that order, for one that can be reached. None is close
/// to a body of that size at `from`. Valid until the next draw.
std::span<const std::uint32_t> draw_goals(State& state, const Group& group,
                                          std::span<const Point> goals, Point from, Size body);

}  // namespace denizen::packs
