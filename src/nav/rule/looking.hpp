// Sight for a caller's unchecked arguments, as Pathfinder and World both offer it.
#pragma once

#include "core/try.hpp"
#include "map/lookout.hpp"
#include "map/validate.hpp"
#include "nav/rule/goal.hpp"

namespace denizen::nav {

inline Result<std::vector<Point>> visible_from(const map::Map& map, map::Lookout& lookout,
                                               const Area& viewer, double radius) {
  DENIZEN_TRY(map.check_place(viewer.at));
  DENIZEN_TRY(map::check_size(viewer.size));
  DENIZEN_TRY(check_reach("radius", radius));
  return lookout.visible(viewer, map::squared_radius(radius));
}

/// A wall is seen from more squares than it would see, so both directions are tried.
inline bool see_each_other(const map::Map& map, const Area& a, const Area& b) {
  return map.check_area(a) && map.check_area(b) && (map::sees(map, a, b) || map::sees(map, b, a));
}

inline bool can_fire_between(const map::Map& map, const Area& a, const Area& b) {
  return map.check_area(a) && map.check_area(b) && map::line_of_fire(map, a, b);
}

}  // namespace denizen::nav
