#include "nav/route/route_search.hpp"

#include "nav/route/route_sweep.hpp"
#include "nav/rule/goal.hpp"
#include "nav/rule/way_rule.hpp"
#include "nav/survey/goal_places.hpp"

namespace denizen::nav {
namespace {

// With more pairs of mouths on a floor, searches between them take longer than a sweep.
constexpr std::size_t pairs_on_any_floor = 256;
constexpr std::size_t squares_a_pair = 64;

}  // namespace

RouteSearch::RouteSearch(Navigator& navigator, const map::Map& map, const map::Physique& body,
                         std::span<const Goal> goals, Ways ways, Walk& last_walk,
                         const Weights* weights)
    : navigator_(navigator),
      map_(map),
      body_(body),
      goals_(goals),
      ways_(ways),
      last_walk_(last_walk),
      weights_(weights),
      cheapest_(navigator.cheapest_terrain(body)),
      least_last_walk_(least_last_walk()) {
  if (weights == nullptr) return;
  for (const Goal& goal : goals)
    most_gain_ = std::max(most_gain_, weights->most_gain(map, goal.target.at.floor));
}

std::vector<Stop> RouteSearch::run(Place from, Cost limit, bool or_nearest) {
  limit_ = limit;
  or_nearest_ = or_nearest;
  arrive({from});
  while (!needs_sweep_ && !queue_.empty() &&
         queue_.top().cost <= std::min(limit_ - least_last_walk_, dearest_route)) {
    const Hop hop = queue_.top();
    queue_.pop();
    if (hop.task == Task::search) {
      search(hop);
    } else if (climbed_.insert(hop.mouth).second) {
      arrive(
          {*landing(map_, body_, hop.mouth.opposite()), hop.cost, hop.from, hop.mouth, hop.toll});
    }
  }
  if (needs_sweep_) sweep();
  return stops_up_to(stops_, best_.stop);
}

void RouteSearch::arrive(const Stop& stop) {
  const int index = static_cast<int>(stops_.size());
  stops_.push_back(stop);
  try_goals(index);
  for (const map::Mouth mouth : mouths_on(map_, stop.at.floor, ways_)) {
    const Cost walk =
        least_cost({stop.at.point(), stop.at.point()}, Goal::cover(map_.area_of(mouth)));
    if (stop.cost + walk > limit_ - least_last_walk_ || climbed_.contains(mouth)) continue;
    const Cost bound = stop.cost + walk + climb_cost(mouth);
    if (bound > limit_ - least_last_walk_) continue;
    needs_sweep_ = weights_ == nullptr && is_riddled(stop.at.floor);
    if (needs_sweep_) return;
    queue_.push({bound, Task::search, index, mouth});
  }
}

void RouteSearch::try_goals(int index) {
  const Stop& stop = stops_[index];
  const Point from = stop.at.point();
  std::vector<Goal> here;
  for (const Goal& goal : goals_) {
    if (goal.target.at.floor != stop.at.floor) continue;
    // Nobody flees by a way.
    if (goal.type == GoalType::away && stop.entered) continue;
    if (least_cost({from, from}, goal) > limit_ - stop.cost) continue;
    const bool must_reach = !or_nearest_ || best_.remoteness < 0;
    if (!must_reach || navigator_.reaches(rule_on(stop.at.floor), from, goal)) here.push_back(goal);
  }
  if (here.empty()) return;
  const StepRule rule = rule_on(stop.at.floor);
  navigator_.find_best(rule, from, here, no_cost_limit, walk_);
  const Goal& goal = here[walk_.goal];
  const Point end = walk_.points.back();
  const Cost effort = stop.cost + walk_.effort();
  RouteEnd ending{-1, effort + most_gain_ - rule.gain(end), 0, 0, index};
  if (walk_.status != PathStatus::reached) {
    if (!or_nearest_) return;
    ending = {remoteness(rule.area_at(end), goal), effort, end.y, end.x, index};
  }
  if (ending.cost > limit_ || ending > best_) return;
  best_ = ending;
  if (ending.remoteness < 0) limit_ = ending.cost - 1;
  walk_.goal = static_cast<int>(std::find(goals_.begin(), goals_.end(), goal) - goals_.begin());
  std::swap(walk_, last_walk_);
}

void RouteSearch::search(Hop hop) {
  if (climbed_.contains(hop.mouth) || !judge_way(map_, body_, hop.mouth, weights_).takes()) return;
  const Stop& stop = stops_[hop.from];
  const StepRule rule = rule_on(stop.at.floor);
  Cost walk = no_cost_limit;
  hop.toll = stop.toll;
  if (stop.entered && rule.weights() == nullptr) {
    walk = navigator_.walk_between_ways(rule, stop.at.point(), hop.mouth);
  } else if (const Goal mouth = Goal::cover(map_.area_of(hop.mouth));
             navigator_.reaches(rule, stop.at.point(), mouth)) {
    navigator_.find(rule, stop.at.point(), {&mouth, 1}, no_cost_limit, walk_);
    if (walk_.status == PathStatus::reached) walk = walk_.effort();
    hop.toll += walk_.toll;
  }
  if (walk == no_cost_limit) return;
  if (weights_ != nullptr) {
    const Cost out =
        weights_->toll(map_, {*landing(map_, body_, hop.mouth.opposite()), body_.size});
    walk += out;
    hop.toll += out;
  }
  hop.cost = std::min(stop.cost + walk, dearest_route + 1) + climb_cost(hop.mouth);
  hop.task = Task::climb;
  queue_.push(hop);
}

bool RouteSearch::is_riddled(int floor) const {
  const std::size_t mouths = mouths_on(map_, floor, ways_).size();
  return mouths * mouths > pairs_on_any_floor + (map_.grid(floor).square_count() / squares_a_pair);
}

/// The sweep finds the last stop, from which the last walk is as any other.
void RouteSearch::sweep() {
  int before = 0;
  for (Stop stop : RouteSweep(navigator_, map_, body_, goals_, ways_)
                       .run(stops_[0].at, limit_, or_nearest_ && best_.remoteness >= 0)) {
    if (!stop.entered) continue;
    stop.before = std::exchange(before, static_cast<int>(stops_.size()));
    stops_.push_back(stop);
  }
  if (before != 0) try_goals(before);
}

Cost RouteSearch::least_cost(const Box& from, const Goal& goal) const {
  const Box to = box_of(goal, rule_on(goal.target.at.floor));
  return cheapest_ * Metric(map_.movement()).length(from.nearest_to(to.low), to);
}

/// From any landing to a goal on its floor.
Cost RouteSearch::least_last_walk() const {
  Cost least = dearest_route;
  for (const Goal& goal : goals_) {
    for (const map::Mouth mouth : mouths_on(map_, goal.target.at.floor, ways_)) {
      const Box landings = anchor_of(Goal::cover(map_.area_of(mouth)), body_.size);
      least = std::min(least, least_cost(landings, goal));
    }
  }
  return least;
}

}  // namespace denizen::nav
