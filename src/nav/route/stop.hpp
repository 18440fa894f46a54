// What the searches over floors have in common.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "nav/route/route.hpp"

namespace denizen::nav {

/// Where a route starts, or comes out of a way.
struct Stop {
  Place at;
  Cost cost = 0;  ///< With its tolls.
  int before = -1;
  map::Mouth entered{};
  Cost toll = 0;
  int climbs = 0;
};

/// The least is the best.
struct RouteEnd {
  std::int64_t remoteness = no_cost_limit;  ///< -1 if it reaches a goal.
  Cost cost = no_cost_limit;
  int y = 0;
  int x = 0;
  int stop = -1;  ///< The last before it.
  auto operator<=>(const RouteEnd&) const = default;
};

/// From the start on.
inline std::vector<Stop> stops_up_to(std::span<const Stop> all, int last) {
  std::vector<Stop> stops;
  for (int stop = last; stop >= 0; stop = all[stop].before) stops.push_back(all[stop]);
  std::reverse(stops.begin(), stops.end());
  return stops;
}

inline std::span<const map::Mouth> mouths_on(const map::Map& map, int floor, Ways ways) {
  return ways == Ways::all ? map.floor(floor).mouths : map.floor(floor).inner_mouths;
}

}  // namespace denizen::nav
