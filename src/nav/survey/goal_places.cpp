#include "nav/survey/goal_places.hpp"

#include <cmath>

#include "nav/rule/goal.hpp"

namespace denizen::nav {
namespace {

constexpr int lines_before_view = 256;

void add_meeting(const Places& places, GoalTest& test, const Box& box, std::vector<Point>& out) {
  for (const Point at : box.points()) {
    if (places.rows()[at] && test(at)) out.push_back(at);
  }
}

}  // namespace

Box anchor_of(const Goal& goal, Size body) {
  const Point at = goal.target.at.point();
  if (goal.type == GoalType::at) return {at, at};
  return {at - Point{body.w - 1, body.h - 1},
          at + Point{goal.target.size.w - 1, goal.target.size.h - 1}};
}

Box box_of(const Goal& goal, const StepRule& rule) {
  const Box floor = Box::of(rule.grid().size());
  if (goal.type == GoalType::away) return floor;
  const bool at_a_distance = goal.type == GoalType::within || goal.type == GoalType::in_sight;
  return anchor_of(goal, rule.body().size).grown(at_a_distance ? goal.distance : 0).within(floor);
}

bool GoalTest::operator()(Point at) {
  const Area body = rule_->area_at(at);
  if (goal_.type != GoalType::in_sight) return meets(rule_->map(), body, goal_);
  if (distance(body, goal_.target) > goal_.distance) return false;
  if (lines_ < lines_before_view) {
    if (++lines_ < lines_before_view) return meets(rule_->map(), body, goal_);
    const int farthest = goal_.distance + limits::body_side;
    view_.compute(rule_->map(), goal_.target, squared_length({farthest, farthest}));
  }
  for (const Point square : Squares(body)) {
    if (view_.contains(square)) return true;
  }
  return false;
}

void GoalTests::assign(const StepRule& rule, std::span<const Goal> goals) {
  constexpr std::size_t least_group = 8;
  rule_ = &rule;
  tests_.clear();
  groups_.clear();
  group_size_ =
      least_group + static_cast<std::size_t>(std::sqrt(static_cast<double>(goals.size())));
  box_ = box_of(goals[0], rule);
  for (const Goal& goal : goals) {
    const Box box = box_of(goal, rule);
    box_.include(box);
    if (tests_.size() % group_size_ == 0) groups_.push_back(box);
    groups_.back().include(box);
    groups_.back().include(anchor_of(goal, rule.body().size));
    tests_.emplace_back(rule, goal);
  }
}

std::int64_t GoalTests::rank(Point at, std::int64_t worst) {
  std::int64_t nearest = no_cost_limit;
  for (std::size_t group = 0, first = 0; group < groups_.size(); ++group, first += group_size_) {
    if (squared_length(groups_[group].nearest_to(at) - at) > std::min(worst, nearest)) continue;
    for (std::size_t i = first; i < std::min(first + group_size_, tests_.size()); ++i) {
      if (tests_[i](at)) return met;
      nearest = std::min(nearest, remoteness(rule_->area_at(at), tests_[i].goal()));
    }
  }
  return nearest;
}

void add_goal_places(const Places& places, const Goal& goal, std::vector<Point>& out) {
  GoalTest test(places.rule(), goal);
  add_meeting(places, test, box_of(goal, places.rule()), out);
}

void add_goal_rim(const Places& places, const Goal& goal, std::vector<Point>& out) {
  const Box box = box_of(goal, places.rule());
  const Box inside = box.grown(-1);
  GoalTest test(places.rule(), goal);
  // A walk may get onto the target by a step from a place that is not next to it.
  const bool porous = goal.type == GoalType::within && goal.distance == 1 && !places.is_plain();
  if (inside.empty() || porous || goal.type == GoalType::in_sight || goal.type == GoalType::away) {
    add_meeting(places, test, box, out);
    return;
  }
  for (const Box& side : {Box{box.low, {box.high.x, box.low.y}},
                          Box{{box.low.x, inside.low.y}, {box.low.x, inside.high.y}},
                          Box{{box.high.x, inside.low.y}, {box.high.x, inside.high.y}},
                          Box{{box.low.x, box.high.y}, box.high}})
    add_meeting(places, test, side, out);
}

}  // namespace denizen::nav
