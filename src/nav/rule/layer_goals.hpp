// A goal on a layer, spelt out as goals that every search knows.
#pragma once

#include <denizen/pathfinder.hpp>
#include <optional>
#include <span>
#include <vector>

#include "nav/rule/weights.hpp"

namespace denizen::nav {

/// A caller's checked goals, with each that is `on` a layer replaced by goals to cover the
/// rectangles where that is above 0. The caller's must outlive it.
class SpeltGoals {
 public:
  /// With a floor, layers are looked at on that one alone.
  SpeltGoals(const map::Map& map, const Weights& weights, std::span<const Goal> goals,
             std::optional<int> floor = {});

  /// There may be none.
  std::span<const Goal> all() const { return has_layers_ ? spelt_ : given_; }
  /// The same, but with none the goal is to stay, which still leads out of what is forbidden.
  std::span<const Goal> all_or(Place here);
  /// Makes a path to those a path to the caller's.
  void answer(Path& path) const;

 private:
  std::span<const Goal> given_;
  bool has_layers_;
  std::vector<Goal> spelt_;
  std::vector<int> origins_;  // Which of the caller's each stands for.
  Goal stay_;
};

}  // namespace denizen::nav
