// Ranges and fields on a floor that has both ends of some ways.
#pragma once

#include <denizen/pathfinder.hpp>
#include <functional>
#include <span>
#include <vector>

#include "nav/local/flood.hpp"
#include "nav/survey/places.hpp"

namespace denizen::nav {

/// A climb from one fitting place of a floor to another.
struct Shortcut {
  Point from;
  Point to;
  Cost cost = 0;
  Cost toll = 0;
  auto operator<=>(const Shortcut&) const = default;
};

/// All that the body can take, sorted.
std::vector<Shortcut> shortcuts_for(const StepRule& rule);

using OnVisit = std::function<void(const Flood::Visit&)>;

/// The places that the cheapest walks get to within range, by these shortcuts too. The cheapest
/// come first or, for a body that seeks, the best.
std::vector<Reachable> places_in_range(Flood& flood, const StepRule& rule, Point from, Cost range,
                                       std::span<const Shortcut> shortcuts = {},
                                       const OnVisit& on_visit = {});

/// Lowers the costs of a field on foot, row by row, wherever a shortcut is cheaper.
void take_shortcuts(const Places& places, std::span<const Shortcut> shortcuts,
                    std::vector<double>& costs);

}  // namespace denizen::nav
