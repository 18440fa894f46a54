#include "nav/rule/goal.hpp"

#include <string>

#include "core/text.hpp"
#include "core/try.hpp"
#include "map/sight.hpp"
#include "map/validate.hpp"

namespace denizen::nav {
namespace {

Result<> check_goal(const map::Map& map, const Goal& goal) {
  if (goal.type > GoalType::on) return Error{ErrorCode::invalid, "unknown type of goal"};
  if (goal.type == GoalType::on) {
    if (goal.distance >= 0 && goal.distance < map.layer_names().size()) return {};
    return Error{ErrorCode::not_found, "there is no layer " + std::to_string(goal.distance)};
  }
  DENIZEN_TRY(check_range("distance", goal.distance, 0, limits::floor_side));
  DENIZEN_TRY(map.check_area(goal.target));
  if (goal.type == GoalType::in_sight) return map::check_size(goal.target.size);
  return {};
}

}  // namespace

Result<> check_goals(const map::Map& map, std::span<const Goal> goals) {
  if (goals.empty()) return Error{ErrorCode::invalid, "there must be at least one goal"};
  for (const Goal& goal : goals) {
    DENIZEN_TRY(check_goal(map, goal));
  }
  return {};
}

Result<> check_reach(std::string_view what, double squares) {
  if (squares >= 0) return {};
  return Error{ErrorCode::invalid,
               std::string(what) + " is " + to_text(squares) + ", but it must be 0 or more"};
}

bool meets(const map::Map& map, const Area& body, const Goal& goal) {
  if (goal.type == GoalType::on) return Weights().value(map, goal.distance, body) > 0;
  if (body.at.floor != goal.target.at.floor) return goal.type == GoalType::away;
  const Point apart = gap(body, goal.target);
  const int steps = std::max(apart.x, apart.y);
  switch (goal.type) {
    case GoalType::at:
      return body.at == goal.target.at;
    case GoalType::cover:
      return steps == 0;
    case GoalType::within:
      if (goal.distance == 1 && steps == 1) return map::next_to(map, body, goal.target);
      return steps <= goal.distance;
    case GoalType::in_sight:
      return steps <= goal.distance && map::sees(map, goal.target, body);
    case GoalType::away:
      return steps >= goal.distance;
    case GoalType::on:
      break;
  }
  return false;
}

std::int64_t remoteness(const Area& body, const Goal& goal) {
  if (goal.type == GoalType::at) return squared_length(body.at.point() - goal.target.at.point());
  const Point apart = gap(body, goal.target);
  if (goal.type != GoalType::away) return squared_length(apart);
  // Most steps first, and then the longest straight line.
  constexpr std::int64_t above_any_square = std::int64_t{1} << 32;
  return ((limits::floor_side + 2 - std::max(apart.x, apart.y)) * above_any_square) -
         squared_length(apart);
}

}  // namespace denizen::nav
