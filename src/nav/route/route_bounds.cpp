#include "nav/route/route_bounds.hpp"

#include "nav/rule/way_rule.hpp"
#include "nav/survey/goal_places.hpp"

namespace denizen::nav {

bool is_riddled(const map::Map& map, int floor, Ways ways) {
  constexpr std::size_t pairs_on_any_floor = 4096;
  constexpr std::size_t squares_a_pair = 32;
  const std::size_t mouths = mouths_on(map, floor, ways).size();
  return mouths * mouths > pairs_on_any_floor + (map.grid(floor).square_count() / squares_a_pair);
}

RouteBounds::RouteBounds(Navigator& navigator, const map::Map& map, const map::Physique& body,
                         Ways ways)
    : navigator_(navigator),
      map_(map),
      body_(body),
      ways_(ways),
      cheapest_(navigator.cheapest_terrain(body)) {
  for (int floor = 0; floor < map.floor_count() && uses_landmarks_; ++floor)
    uses_landmarks_ = !is_riddled(map, floor, ways);
}

void RouteBounds::spread(std::span<const Goal> goals, Place start, Cost limit) {
  start_ = start;
  limit = std::min(limit, dearest_route);
  for (const Goal& goal : goals) lower(goal, 0);
  while (!open_.empty()) {
    const auto [rest, floor, index] = open_.top();
    open_.pop();
    if (rest != floor->rests[index]) continue;
    frontier_ = rest;
    const map::Mouth entered = floor->entered[index];
    if (rest > limit) return;
    if (!entered) {
      limit = std::min(limit, 2 * rest);
      continue;
    }
    const Area mouth = map_.area_of(entered);
    if (is_riddled(map_, mouth.at.floor, ways_)) return;
    lower(Goal::cover(mouth), rest + way_cost(map_, body_, entered.way));
  }
  frontier_ = dearest_route + 1;
}

RouteBounds::Landings& RouteBounds::landings_on(int floor) {
  const auto [entry, is_new] = floors_.try_emplace(floor);
  Landings& here = entry->second;
  if (!is_new) return here;
  if (floor == start_.floor) here.entered.emplace_back();
  for (const map::Mouth mouth : mouths_on(map_, floor, ways_)) {
    if (judge_way(map_, body_, mouth.opposite()).takes()) here.entered.push_back(mouth.opposite());
  }
  std::sort(here.entered.begin(), here.entered.end());
  for (const map::Mouth entered : here.entered)
    here.places.push_back((entered ? *landing(map_, body_, entered.opposite()) : start_).point());
  here.rests.assign(here.places.size(), no_cost_limit);
  return here;
}

void RouteBounds::lower(const Goal& goal, Cost rest) {
  Landings& here = landings_on(goal.target.at.floor);
  const StepRule rule(map_, goal.target.at.floor, body_);
  const Box box = box_of(goal, rule);
  const Metric metric(map_.movement());
  walks_.clear();
  for (std::size_t i = 0; i < here.places.size(); ++i) {
    const Cost walk = cheapest_ * metric.length(here.places[i], box);
    walks_.push_back(rest + walk < here.rests[i] ? walk : no_cost_limit);
  }
  if (uses_landmarks_) navigator_.raise_bounds(rule, goal, here.places, walks_);
  for (std::size_t i = 0; i < walks_.size(); ++i) {
    if (walks_[i] < here.rests[i] - rest) open_.push({here.rests[i] = rest + walks_[i], &here, i});
  }
}

Cost RouteBounds::rest_after(map::Mouth entered) const {
  const auto known = floors_.find(map_.area_of(entered.opposite()).at.floor);
  if (known == floors_.end()) return frontier_;
  const Landings& there = known->second;
  const auto found = std::lower_bound(there.entered.begin(), there.entered.end(), entered);
  if (found == there.entered.end() || *found != entered) return dearest_route + 1;
  return std::min(frontier_, there.rests[found - there.entered.begin()]);
}

Cost RouteBounds::straight(Point from, const Goal& goal) const {
  const Box box = box_of(goal, {map_, goal.target.at.floor, body_});
  return cheapest_ * Metric(map_.movement()).length(from, box);
}

Cost RouteBounds::close(Point from, const Goal& goal) const {
  Cost bound = straight(from, goal);
  if (uses_landmarks_)
    navigator_.raise_bounds({map_, goal.target.at.floor, body_}, goal, {&from, 1}, {&bound, 1});
  return bound;
}

}  // namespace denizen::nav
