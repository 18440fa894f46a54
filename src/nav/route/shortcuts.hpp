// Ranges and fields on a floor that has both ends of some ways.
#pragma once

#include <denizen/pathfinder.hpp>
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
  auto operator<=>(const Shortcut&) const = default;
};

/// All that the body can take, sorted.
std::vector<Shortcut> shortcuts_for(const StepRule& rule);

/// The places within range of one where the body fits, cheapest first.
std::vector<Reachable> places_in_range(Flood& flood, const StepRule& rule, Point from, Cost range);

/// Lowers the costs of a field on foot, row by row, wherever a shortcut is cheaper.
void take_shortcuts(const Places& places, std::span<const Shortcut> shortcuts,
                    std::vector<double>& costs);

}  // namespace denizen::nav
