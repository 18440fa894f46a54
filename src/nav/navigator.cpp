#include "nav/navigator.hpp"

#include "nav/flood.hpp"
#include "nav/goal.hpp"
#include "nav/line.hpp"

namespace denizen::nav {

struct Navigator::State {
  Flood flood;
  std::vector<Point> line;
  Walk walk;
};

Navigator::Navigator(const map::Map& /*map*/, Ties /*ties*/) : state_(std::make_unique<State>()) {}
Navigator::~Navigator() = default;

void Navigator::find(const StepRule& rule, Point from, std::span<const Goal> goals, Cost range,
                     Walk& walk) {
  walk.points.clear();
  walk.cost = 0;
  walk.goal = 0;
  walk.status = PathStatus::no_fit;
  if (!rule.fits(from)) return;
  const bool fleeing = std::all_of(goals.begin(), goals.end(),
                                   [](const Goal& goal) { return goal.type == GoalType::away; });
  walk.status = PathStatus::partial;
  Flood& flood = state_->flood;
  flood.start(rule, from);
  Flood::Visit best{from};
  std::int64_t nearest = no_cost_limit;
  while (const auto visit = flood.next()) {
    if (fleeing && visit->cost > range) {
      walk.status = PathStatus::out_of_range;
      break;
    }
    for (std::size_t i = 0; i < goals.size(); ++i) {
      const Area body = rule.area_at(visit->at);
      const std::int64_t off = meets(rule.map(), body, goals[i]) ? -1 : remoteness(body, goals[i]);
      if (off >= nearest) continue;
      nearest = off;
      best = *visit;
      walk.goal = static_cast<int>(i);
    }
    if (nearest < 0) {
      walk.status = PathStatus::reached;
      break;
    }
  }
  const Sweep sweep = sweep_line(rule, from, best.at, walk.points);
  if (!sweep.clear || sweep.cost != best.cost) flood.trace(best.at, walk.points);
  walk.cost = best.cost;
  while (walk.cost > range) {
    const Point last = walk.points.back();
    walk.points.pop_back();
    walk.cost -= rule.length(last - walk.points.back()) * rule.dearest(last);
    walk.status = PathStatus::out_of_range;
  }
}

bool Navigator::reaches(const StepRule& rule, Point from, const Goal& goal) {
  find(rule, from, {&goal, 1}, no_cost_limit, state_->walk);
  return state_->walk.status == PathStatus::reached;
}

void Navigator::drop_caches() { *state_ = {}; }

}  // namespace denizen::nav
