#include "nav/route/route_search.hpp"

#include "nav/rule/brink.hpp"
#include "nav/rule/goal.hpp"
#include "nav/rule/way_rule.hpp"
#include "nav/survey/goal_places.hpp"

namespace denizen::nav {
namespace {

// A floor is flooded once its pairs of stops and mouths would take longer than that.
constexpr std::size_t pairs_on_any_floor = 1024;
constexpr std::size_t squares_a_pair = 16;

}  // namespace

RouteSearch::RouteSearch(Navigator& navigator, const map::Map& map, const map::Physique& body,
                         std::span<const Goal> goals, Ways ways, Walk& last_walk)
    : navigator_(navigator),
      map_(map),
      body_(body),
      goals_(goals),
      ways_(ways),
      last_walk_(last_walk),
      cheapest_(navigator.cheapest_terrain(body)),
      least_last_walk_(least_last_walk()) {}

std::vector<RouteSearch::Stop> RouteSearch::run(Place from, Cost limit, bool or_nearest) {
  limit_ = limit;
  or_nearest_ = or_nearest;
  arrive({from});
  while (!queue_.empty() &&
         queue_.top().cost <= std::min(limit_ - least_last_walk_, dearest_route)) {
    const Hop hop = queue_.top();
    queue_.pop();
    if (hop.task == Task::flood) {
      flood(hop);
    } else if (hop.task == Task::search) {
      search(hop);
    } else if (climbed_.insert(hop.mouth).second) {
      arrive({*landing(map_, body_, hop.mouth.opposite()), hop.cost, hop.from, hop.mouth});
    }
  }
  std::vector<Stop> stops;
  for (int stop = best_.stop; stop >= 0; stop = stops_[stop].before) stops.push_back(stops_[stop]);
  std::reverse(stops.begin(), stops.end());
  return stops;
}

void RouteSearch::arrive(const Stop& stop) {
  const int index = static_cast<int>(stops_.size());
  stops_.push_back(stop);
  try_goals(index);
  const map::Floor& floor = map_.floor(stop.at.floor);
  Crowding& crowding = crowdings_[stop.at.floor];
  if (crowding.pairs > pairs_on_any_floor + (floor.grid.square_count() / squares_a_pair) &&
      !map_.pit_under(body_, stop.at)) {
    join_flood(index, crowding);
    return;
  }
  crowding.pairs += mouths_on(stop.at.floor).size();
  for (const map::Mouth mouth : mouths_on(stop.at.floor)) {
    const Cost walk =
        least_cost({stop.at.point(), stop.at.point()}, Goal::cover(map_.area_of(mouth)));
    if (stop.cost + walk > limit_ - least_last_walk_ || climbed_.contains(mouth)) continue;
    queue_.push({stop.cost + walk + climb_cost(mouth), Task::search, index, mouth});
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
  navigator_.find(rule_on(stop.at.floor), from, here, no_cost_limit, walk_);
  const Goal& goal = here[walk_.goal];
  Ending ending{-1, stop.cost + walk_.cost, 0, 0, index};
  if (walk_.status != PathStatus::reached) {
    const Point end = walk_.points.back();
    ending = {remoteness(rule_on(stop.at.floor).area_at(end), goal), ending.cost, end.y, end.x,
              index};
  }
  if (ending.cost > limit_ || ending > best_) return;
  best_ = ending;
  if (ending.remoteness < 0) limit_ = ending.cost - 1;
  walk_.goal = static_cast<int>(std::find(goals_.begin(), goals_.end(), goal) - goals_.begin());
  std::swap(walk_, last_walk_);
}

void RouteSearch::search(Hop hop) {
  if (climbed_.contains(hop.mouth) || !judge_way(map_, body_, hop.mouth).takes()) return;
  const Stop& stop = stops_[hop.from];
  const StepRule rule = rule_on(stop.at.floor);
  const Goal mouth = Goal::cover(map_.area_of(hop.mouth));
  if (!navigator_.reaches(rule, stop.at.point(), mouth)) return;
  navigator_.find(rule, stop.at.point(), {&mouth, 1}, no_cost_limit, walk_);
  hop.cost = std::min(stop.cost + walk_.cost, dearest_route + 1) + climb_cost(hop.mouth);
  hop.task = Task::climb;
  queue_.push(hop);
}

void RouteSearch::join_flood(int index, Crowding& crowding) {
  const Stop& stop = stops_[index];
  if (!crowding.flood) {
    crowding.flood.emplace().clear(rule_on(stop.at.floor));
    for (const map::Mouth mouth : mouths_on(stop.at.floor)) {
      if (!judge_way(map_, body_, mouth).takes()) continue;
      for (const Point at : anchor_of(Goal::cover(map_.area_of(mouth)), body_.size).points())
        crowding.mouths.emplace(at, std::pair{mouth, Cost{0}});
      std::vector<Brink> brinks;
      add_brinks(rule_on(stop.at.floor), Goal::cover(map_.area_of(mouth)), brinks);
      for (const Brink& brink : brinks)
        crowding.mouths.emplace(brink.at, std::pair{mouth, brink.cost});
    }
  }
  crowding.stops.emplace(stop.at.point(), index);
  crowding.flood->add_start({stop.at.point(), stop.cost});
  crowding.due = stop.cost;
  queue_.push({stop.cost, Task::flood, stop.at.floor});
}

void RouteSearch::flood(const Hop& hop) {
  Crowding& crowding = crowdings_[hop.from];
  if (hop.cost != crowding.due) return;
  crowding.due = no_cost_limit;
  const auto visit = crowding.flood->next();
  if (!visit) return;
  const auto [first, last] = crowding.mouths.equal_range(visit->at);
  for (auto covered = first; covered != last; ++covered) {
    const auto [mouth, last_step] = covered->second;
    if (climbed_.contains(mouth)) continue;
    crowding.flood->trace(visit->at, walk_.points);
    queue_.push({visit->cost + last_step + climb_cost(mouth), Task::climb,
                 crowding.stops[walk_.points[0]], mouth});
  }
  crowding.due = visit->cost;
  queue_.push({visit->cost, Task::flood, hop.from});
}

Cost RouteSearch::least_cost(const Box& from, const Goal& goal) const {
  const Box to = box_of(goal, rule_on(goal.target.at.floor));
  return cheapest_ * Metric(map_.movement()).length(from.nearest_to(to.low), to);
}

/// From any landing to a goal on its floor.
Cost RouteSearch::least_last_walk() const {
  Cost least = dearest_route;
  for (const Goal& goal : goals_) {
    for (const map::Mouth mouth : mouths_on(goal.target.at.floor)) {
      const Box landings = anchor_of(Goal::cover(map_.area_of(mouth)), body_.size);
      least = std::min(least, least_cost(landings, goal));
    }
  }
  return least;
}

}  // namespace denizen::nav
