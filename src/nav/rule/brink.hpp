// The last step of a walk that means to end in a pit. No search takes it, as no walker fits there.
#pragma once

#include <denizen/pathfinder.hpp>
#include <vector>

#include "nav/rule/step_rule.hpp"

namespace denizen::nav {

struct Brink {
  Cost cost = 0;  ///< Of the step.
  Cost toll = 0;
  Point at;   ///< Where the body stands before it.
  Point pit;  ///< The place that it falls from.
  auto operator<=>(const Brink&) const = default;
};

/// Whether a body that falls from `at` has got to the goal. Only an `at` goal means that, or a
/// `cover` goal within the pit's mouth.
bool means_to_fall(const StepRule& rule, Point at, const Goal& goal);

/// Adds each step into a pit that the goal means.
void add_brinks(const StepRule& rule, const Goal& goal, std::vector<Brink>& out);

}  // namespace denizen::nav
