#include <map>
#include <utility>

#include "nav/route/route_bounds.hpp"
#include "nav/rule/way_rule.hpp"

namespace denizen::nav {
namespace {

/// A breadth-first search over ways, back from the home.
class HomeSearch {
 public:
  HomeSearch(Navigator& navigator, const map::Map& map, const map::Physique& body,
             const Weights* weights)
      : navigator_(navigator), map_(map), body_(body), weights_(weights) {}

  std::optional<map::Mouth> run(Place from, Place home) {
    if (walks(from, Goal::at(home))) return map::Mouth{};
    std::vector<map::Mouth> level;  // Those that leave equally many climbs.
    add_ways_to(Goal::at(home), level);
    while (!level.empty()) {
      if (const map::Mouth first = nearest(from, level)) return first;
      for (const map::Mouth mouth : std::exchange(level, {})) add_ways_to(goal_of(mouth), level);
    }
    return std::nullopt;
  }

 private:
  Goal goal_of(map::Mouth mouth) const { return Goal::cover(map_.area_of(mouth)); }

  bool walks(Place from, const Goal& goal) {
    const StepRule rule(map_, from.floor, body_, nullptr, weights_);
    if (from.floor != goal.target.at.floor || !navigator_.reaches(rule, from.point(), goal))
      return false;
    // It waits beside a home that it never steps into.
    if (rule.weights() == nullptr || !weights_->forbids() ||
        (goal.type == GoalType::at && rule.shuns(goal.target.at.point())))
      return true;
    Walk walk;
    navigator_.find(rule, from.point(), {&goal, 1}, no_cost_limit, walk);
    return walk.status == PathStatus::reached;
  }

  /// Adds the mouths that are new, and lead to where it can walk to the goal.
  void add_ways_to(const Goal& goal, std::vector<map::Mouth>& level) {
    const int floor = goal.target.at.floor;
    auto& untried = untried_.try_emplace(floor, map_.floor(floor).mouths).first->second;
    std::erase_if(untried, [&](map::Mouth out) {
      if (!judge_way(map_, body_, out.opposite(), weights_).takes()) return true;
      if (!walks(*landing(map_, body_, out), goal)) return false;
      level.push_back(out.opposite());
      return true;
    });
  }

  /// Unset if it can walk to none.
  map::Mouth nearest(Place from, std::vector<map::Mouth> mouths) {
    std::erase_if(mouths, [&](map::Mouth mouth) { return !walks(from, goal_of(mouth)); });
    if (mouths.size() < 2) return mouths.empty() ? map::Mouth{} : mouths[0];
    const StepRule rule(map_, from.floor, body_, nullptr, weights_);
    const RouteBounds bounds(navigator_, map_, body_, Ways::all);
    std::vector<std::pair<Cost, map::Mouth>> order;
    order.reserve(mouths.size());
    for (const map::Mouth mouth : mouths)
      order.emplace_back(bounds.close(from.point(), goal_of(mouth)), mouth);
    std::sort(order.begin(), order.end());
    const std::int64_t work = navigator_.work();
    std::pair<Cost, map::Mouth> best{no_cost_limit, {}};
    Walk walk;
    for (const auto& [bound, mouth] : order) {
      if (bound > best.first) break;
      const Goal goal = goal_of(mouth);
      navigator_.find(rule, from.point(), {&goal, 1}, no_cost_limit, walk);
      best = std::min(best, {walk.effort(), mouth});
    }
    navigator_.set_work(work + (navigator_.work_of(rule, best.first) / 2));
    return best.second;
  }

  Navigator& navigator_;
  const map::Map& map_;
  map::Physique body_;
  const Weights* weights_;
  std::map<int, std::vector<map::Mouth>> untried_;  // By floor.
};

}  // namespace

std::optional<map::Mouth> way_home(Navigator& navigator, const map::Map& map,
                                   const map::Physique& body, Place from, Place home,
                                   const Weights* weights) {
  return HomeSearch(navigator, map, body, weights).run(from, home);
}

}  // namespace denizen::nav
