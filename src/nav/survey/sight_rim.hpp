// Where a walk can first meet an `in_sight` goal.
#pragma once

#include <denizen/pathfinder.hpp>
#include <span>
#include <vector>

#include "map/sight.hpp"
#include "nav/survey/places.hpp"

namespace denizen::nav {

/// Kept for the last few goals, since archers are mostly sent after the same ones.
class SightRims {
 public:
  /// The fitting places that meet the goal and are beside one that does not, by y and then x. Valid
  /// until the next call.
  std::span<const Point> of(const Places& places, const Goal& goal);

 private:
  struct Rim {
    Goal goal;
    std::uint64_t revision = 0;
    CutCorners cut = CutCorners::none;
    std::vector<Point> places{};
  };
  std::vector<Rim> rims_;  // The latest last.
};

}  // namespace denizen::nav
