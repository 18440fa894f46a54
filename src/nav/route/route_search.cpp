#include "nav/route/route_search.hpp"

#include <tuple>

#include "nav/route/route_sweep.hpp"
#include "nav/rule/goal.hpp"
#include "nav/rule/way_rule.hpp"

namespace denizen::nav {
namespace {

/// Each climb raises it, so no stop can come before itself.
auto merit_of(const Stop& stop) { return std::tuple(stop.cost, stop.toll, stop.climbs); }
auto order_of(const Stop& stop) { return std::tuple(merit_of(stop), stop.entered); }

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
      bounds_(navigator, map, body, ways) {
  if (weights == nullptr) return;
  for (const Goal& goal : goals)
    most_gain_ = std::max(most_gain_, weights->most_gain(map, goal.target.at.floor));
}

std::vector<Stop> RouteSearch::run(Place from, Cost limit, bool or_nearest) {
  limit_ = std::min(limit, dearest_route);
  or_nearest_ = or_nearest;
  const std::int64_t work = navigator_.work();
  bounds_.spread(goals_, from, limit_);
  stops_.push_back({from});
  leave(0);
  while (!queue_.empty() && queue_.top().bound <= limit_) {
    Hop hop = queue_.top();
    queue_.pop();
    if (hop.so_far != stops_[hop.from].cost) continue;
    if (hop.mouth && weights_ == nullptr && is_riddled(map_, stops_[hop.from].at.floor, ways_)) {
      sweep();
      return stops_up_to(stops_, best_.stop);
    }
    if (std::exchange(hop.is_close, true)) {
      hop.mouth ? take(hop) : try_goals(hop.from);
    } else {
      offer(hop);
    }
  }
  std::vector<Stop> route = stops_up_to(stops_, best_.stop);
  navigator_.set_work(work);
  count_work(route);
  return route;
}

void RouteSearch::leave(int index) {
  const Stop& stop = stops_[index];
  offer({.from = index, .so_far = stop.cost});
  for (const map::Mouth mouth : mouths_on(map_, stop.at.floor, ways_))
    offer({.from = index, .mouth = mouth, .so_far = stop.cost});
}

/// Works out its bound, and queues it unless that rules it out.
void RouteSearch::offer(Hop hop) {
  const Place from = stops_[hop.from].at;
  const auto cost_at = [&](const Goal& goal) {
    return hop.so_far + (hop.is_close ? bounds_.close(from.point(), goal)
                                      : bounds_.straight(from.point(), goal));
  };
  hop.bound = no_cost_limit;
  if (hop.mouth) {
    const Cost out =
        cost_at(Goal::cover(map_.area_of(hop.mouth))) + way_cost(map_, body_, hop.mouth.way);
    const auto known = stop_after_.find(hop.mouth);
    if (out <= (known == stop_after_.end() ? limit_ : stops_[known->second].cost))
      hop.bound = out + bounds_.rest_after(hop.mouth);
  } else {
    for (const Goal& goal : goals_) {
      if (goal.target.at.floor == from.floor) hop.bound = std::min(hop.bound, cost_at(goal));
    }
  }
  if (hop.bound <= limit_) queue_.push(hop);
}

void RouteSearch::take(const Hop& hop) {
  if (!judge_way(map_, body_, hop.mouth, weights_).takes()) return;
  const Stop& stop = stops_[hop.from];
  const StepRule rule = rule_on(stop.at.floor);
  const Place out = *landing(map_, body_, hop.mouth.opposite());
  const Cost toll_out = weights_ != nullptr ? weights_->toll(map_, {out, body_.size}) : 0;
  Cost walk = no_cost_limit;
  Cost toll = stop.toll + toll_out;
  if (stop.entered && rule.weights() == nullptr) {
    walk = navigator_.walk_between_ways(rule, stop.at.point(), hop.mouth);
  } else if (const Goal mouth = Goal::cover(map_.area_of(hop.mouth));
             navigator_.reaches(rule, stop.at.point(), mouth)) {
    navigator_.find(rule, stop.at.point(), {&mouth, 1}, no_cost_limit, walk_);
    if (walk_.status == PathStatus::reached) walk = walk_.effort();
    toll += walk_.toll;
  }
  if (walk == no_cost_limit) return;
  const Cost cost = std::min(stop.cost + walk + toll_out, dearest_route + 1) +
                    way_cost(map_, body_, hop.mouth.way);
  if (cost <= limit_) arrive({out, cost, hop.from, hop.mouth, toll, stop.climbs + 1});
}

void RouteSearch::arrive(const Stop& stop) {
  const auto [entry, is_new] = stop_after_.try_emplace(stop.entered, std::ssize(stops_));
  if (is_new) stops_.push_back(stop);
  Stop& known = stops_[entry->second];
  if (is_new || merit_of(stop) < merit_of(known)) {
    known = stop;
    leave(entry->second);
  } else if (merit_of(stop) == merit_of(known) &&
             order_of(stops_[stop.before]) < order_of(stops_[known.before])) {
    known.before = stop.before;
  }
}

void RouteSearch::try_goals(int index) {
  const Stop& stop = stops_[index];
  const Point from = stop.at.point();
  const StepRule rule = rule_on(stop.at.floor);
  std::vector<Goal> here;
  for (const Goal& goal : goals_) {
    // Nobody flees by a way.
    if (goal.target.at.floor == stop.at.floor && (goal.type != GoalType::away || !stop.entered))
      here.push_back(goal);
  }
  const bool must_reach = !or_nearest_ || best_.remoteness < 0;
  if (std::none_of(here.begin(), here.end(), [&](const Goal& goal) {
        return !must_reach || navigator_.reaches(rule, from, goal);
      }))
    return;
  navigator_.find_best(rule, from, here, no_cost_limit, walk_);
  const Goal& goal = here[walk_.goal];
  const Point end = walk_.points.back();
  const Cost effort = stop.cost + walk_.effort();
  RouteEnd ending{-1, effort + most_gain_ - rule.gain(end), 0, 0, index};
  if (walk_.status != PathStatus::reached) {
    if (!or_nearest_) return;
    ending = {remoteness(rule.area_at(end), goal), effort, end.y, end.x, index};
  }
  const auto rank = [&](const RouteEnd& each) {
    return std::tuple(each.remoteness, each.cost, each.y, each.x, order_of(stops_[each.stop]));
  };
  if (ending.cost > limit_ || (best_.stop >= 0 && rank(ending) >= rank(best_))) return;
  best_ = ending;
  if (ending.remoteness < 0) limit_ = ending.cost;
  walk_.goal = static_cast<int>(std::find(goals_.begin(), goals_.end(), goal) - goals_.begin());
  std::swap(walk_, last_walk_);
}

/// The sweep finds the last stop, from which the last walk is as any other.
void RouteSearch::sweep() {
  try_goals(0);
  int before = 0;
  for (Stop stop : RouteSweep(navigator_, map_, body_, goals_, ways_)
                       .run(stops_[0].at, limit_, or_nearest_ && best_.remoteness >= 0)) {
    if (!stop.entered) continue;
    stop.before = std::exchange(before, static_cast<int>(stops_.size()));
    stops_.push_back(stop);
  }
  if (before != 0) try_goals(before);
}

/// How many walks it has searched for depends on the landmarks, so it goes by its answer. The walks
/// between the first and the last are kept.
void RouteSearch::count_work(std::span<const Stop> route) {
  constexpr std::int64_t work_a_mouth = 8;
  const auto count = [&](const Stop& stop, Cost walk) {
    const std::int64_t mouths = std::ssize(mouths_on(map_, stop.at.floor, ways_));
    navigator_.add_work((work_a_mouth * mouths) + navigator_.work_of(rule_on(stop.at.floor), walk));
  };
  count(stops_[0], route.size() > 1 ? route[1].cost - route[1].toll : 0);
  if (!route.empty()) count(route.back(), last_walk_.cost);
}

}  // namespace denizen::nav
