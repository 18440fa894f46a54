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
  bool flyers = false;
  bool one_way = false;
  bool drops = false;    ///< A walker on its first mouth goes in whether it means to or not.
  bool carries = false;  ///< A body in it moves on by no effort of its own, and cannot hang there.
};
WayTerms terms_of(const Way& way, const Rules& rules);

/// Whether the body falls from a place wholly on the way's first mouth, while that is open.
bool falls_into(const Way& way, const Rules& rules, const Physique& body);

/// So many millimetres in so much time, since a portal's speed is no whole number.
struct ClimbSpeed {
  Millimetres length = 0;  ///< At least 1.
  std::chrono::milliseconds time{1000};

  GameTime time_over(std::int64_t micrometres) const;
};
/// For a body that walks at `pace` millimetres a second.
ClimbSpeed climb_speed(const Way& way, const Rules& rules, Millimetres pace);

/// 0 or 1: the end on that floor, or of two the one that is nearer in a straight line.
int nearer_end(const Way& way, const Area& area);

/// For drawing only: `progress` runs from 0 at `from` to 1 at the other end.
Position position_along(const Map& map, Mouth from, double progress);

}  // namespace denizen::map
