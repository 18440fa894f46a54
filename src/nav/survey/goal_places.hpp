// A goal as a set of places for one body.
#pragma once

#include <denizen/pathfinder.hpp>
#include <vector>

#include "map/sight.hpp"
#include "nav/rule/box.hpp"
#include "nav/survey/places.hpp"

namespace denizen::nav {

/// The places that `remoteness` is measured to. Not for `away`.
Box anchor_of(const Goal& goal, Size body);
/// The places of the floor outside which the goal cannot be met.
Box box_of(const Goal& goal, const StepRule& rule);

/// `meets` for many places. After a few lines of sight it works out the target's whole view.
class GoalTest {
 public:
  GoalTest(const StepRule& rule, const Goal& goal) : rule_(&rule), goal_(goal) {}
  const Goal& goal() const { return goal_; }
  bool operator()(Point at);

 private:
  const StepRule* rule_;
  Goal goal_;
  int lines_ = 0;
  map::View view_;
};

/// The same for several goals, which may be the thousands of rectangles of a layer.
class GoalTests {
 public:
  static constexpr std::int64_t met = -1;

  /// There is at least one, and the rule must outlive their use.
  void assign(const StepRule& rule, std::span<const Goal> goals);
  /// The places outside which none can be met.
  const Box& box() const { return box_; }
  /// `met`, or else the least `remoteness`. One that is above `worst` may be given as more.
  std::int64_t rank(Point at, std::int64_t worst);
  bool any_met(Point at) { return rank(at, 0) == met; }

 private:
  const StepRule* rule_ = nullptr;
  std::vector<GoalTest> tests_;
  Box box_{};
  std::size_t group_size_ = 0;
  std::vector<Box> groups_;  // Round the boxes and the anchors of each so many goals.
};

/// Adds every fitting place that meets the goal.
void add_goal_places(const Places& places, const Goal& goal, std::vector<Point>& out);
/// Adds at least those at which a walk from elsewhere can first meet it.
void add_goal_rim(const Places& places, const Goal& goal, std::vector<Point>& out);

}  // namespace denizen::nav
