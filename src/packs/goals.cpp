#include "packs/goals.hpp"

#include <algorithm>

#include "core/random.hpp"

namespace denizen::packs {

std::span<const Point> list_goals(State& state, int floor) {
  const PackFloor& pack_floor = state.pack_floors[floor];
  std::vector<Point>& goals = state.tools.ahead;
  goals = pack_floor.spawn_points;
  goals.insert(goals.end(), pack_floor.room_middles.begin(), pack_floor.room_middles.end());
  if (!state.map.floor(floor).pits.empty())
    std::erase_if(goals, [&](Point goal) { return state.map.grid(floor)[goal].pit; });
  return goals;
}

std::span<const std::uint32_t> draw_goals(State& state, const Group& group,
                                          std::span<const Point> goals, Point from, Size body) {
  constexpr int close = 2;
  constexpr std::size_t most_tried = 8;
  const auto is_off = [](int offset, int side) {
    return static_cast<unsigned>(static_cast<unsigned>(offset + close) >=
                                 static_cast<unsigned>(side + (2 * close)));
  };
  std::vector<std::uint32_t>& drawn = state.drawn_goals;
  drawn.resize(goals.size());
  std::size_t count = 0;
  // With no branch to mispredict.
  for (std::uint32_t goal = 0; goal < goals.size(); ++goal) {
    drawn[count] = goal;
    count += is_off(goals[goal].x - from.x, body.w) | is_off(goals[goal].y - from.y, body.h);
  }
  drawn.resize(count);
  Random(state.seed, "roaming", group.walks).shuffle(drawn);
  return {drawn.data(), std::min(count, most_tried)};
}

}  // namespace denizen::packs
