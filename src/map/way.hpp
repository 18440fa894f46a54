// Kinds of way, as rows of data, and the line that a climber moves along.
#pragma once

#include <denizen/body.hpp>

#include "map/map.hpp"

namespace denizen::map {

/// What one way takes, with its overrides applied.
struct WayTerms {
  Millimetres max_width = 0;
  Millimetres max_height = 0;
  bool monsters = true;
  Pose pose = Pose::stair;
};
WayTerms terms_of(const Way& way, const Rules& rules);

/// Millimetres a second, at least 1, for a body that walks at `pace` of them.
Millimetres climb_speed(const Way& way, const Rules& rules, Millimetres pace);

/// For drawing only: `progress` runs from 0 at `from` to 1 at the other end.
Position position_along(const Map& map, Mouth from, double progress);

}  // namespace denizen::map
