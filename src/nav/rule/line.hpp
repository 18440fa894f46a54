// The straight line, swept with a body's whole footprint.
#pragma once

#include <vector>

#include "nav/rule/step_rule.hpp"

namespace denizen::nav {

class Places;

struct Sweep {
  Cost cost = 0;  ///< Of the steps taken.
  bool clear = false;
  Point stopped{};  ///< Unless clear, the place that the first illegal step led to.
};

/// Walks the Bresenham line, or its staircase under cardinal movement, for as long as the steps are
/// legal. Replaces `points` by the places walked, `from` first. `to` may be off the map.
Sweep sweep_line(const StepRule& rule, Point from, Point to, std::vector<Point>& points);
/// The same, and quicker.
Sweep sweep_line(const Places& places, Point from, Point to, std::vector<Point>& points);
/// The same for a body that does not look where it goes, and so ends in the first pit on the line.
Sweep shove_along_line(const StepRule& rule, Point from, Point to, std::vector<Point>& points);

}  // namespace denizen::nav
