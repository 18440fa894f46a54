#include "nav/route.hpp"

#include <map>
#include <queue>
#include <set>
#include <tuple>

#include "map/way.hpp"
#include "nav/goal.hpp"
#include "nav/way_rule.hpp"

namespace denizen::nav {
namespace {

Cost climb_cost(const map::Map& map, const map::Physique& body, map::Mouth mouth) {
  const GameTime time = map::climb_time(map.ways()[mouth.way], map.rules(), body.speed);
  return walk_cost(time, map.square(), body.speed);
}

Cost plus(Cost a, Cost b) { return a > no_cost_limit - b ? no_cost_limit : a + b; }

/// Dijkstra's search over the landings of ways. A walk between two of them is searched for only
/// when a bound on its cost comes to the front of the queue.
class RouteSearch {
 public:
  /// Where a route starts, or comes out of a way.
  struct Stop {
    Place at;
    Cost cost = 0;
    int before = -1;
    map::Mouth entered{};
  };
  struct Ending {
    std::int64_t remoteness = no_cost_limit;  ///< -1 if it reaches a goal.
    Cost cost = no_cost_limit;
    int y = 0;
    int x = 0;
    int stop = 0;
    auto operator<=>(const Ending&) const = default;
  };

  RouteSearch(Navigator& navigator, const map::Map& map, const map::Physique& body,
              std::span<const Goal> goals)
      : navigator_(navigator), map_(map), body_(body), goals_(goals) {}

  Ending run(Place from, Cost limit) {
    limit_ = limit;
    arrive({from});
    while (!queue_.empty() && queue_.top().cost <= limit_) {
      Hop hop = queue_.top();
      queue_.pop();
      if (climbed_.contains(hop.mouth)) continue;
      if (hop.exact) {
        climbed_.insert(hop.mouth);
        if (const auto out = landing(map_, body_, hop.mouth.opposite()))
          arrive({*out, hop.cost, hop.stop, hop.mouth});
      } else if (judge_way(map_, body_, hop.mouth).takes() &&
                 walk_to(stops_[hop.stop], hop.mouth).status == PathStatus::reached) {
        hop.cost = plus(stops_[hop.stop].cost, walk_.cost + climb_cost(map_, body_, hop.mouth));
        hop.exact = true;
        queue_.push(hop);
      }
    }
    return best_;
  }

  /// From the start to the stop `last`.
  std::vector<Stop> stops_to(int last) const {
    std::vector<Stop> stops;
    for (int stop = last; stop >= 0; stop = stops_[stop].before) stops.push_back(stops_[stop]);
    std::reverse(stops.begin(), stops.end());
    return stops;
  }

  const Walk& walk_to(const Stop& from, map::Mouth mouth, Cost range = no_cost_limit) {
    const Goal goal = Goal::cover(map_.area_of(mouth));
    navigator_.find({map_, from.at.floor, body_}, from.at.point(), {&goal, 1}, range, walk_);
    return walk_;
  }

  /// Null if no goal is on that floor.
  const Walk* walk_to_goal(const Stop& from, Cost range = no_cost_limit) {
    std::vector<Goal> here;
    std::vector<int> indices;
    for (std::size_t i = 0; i < goals_.size(); ++i) {
      if (goals_[i].target.at.floor != from.at.floor) continue;
      if (goals_[i].type == GoalType::away && from.entered) continue;
      here.push_back(goals_[i]);
      indices.push_back(static_cast<int>(i));
    }
    if (here.empty()) return nullptr;
    navigator_.find({map_, from.at.floor, body_}, from.at.point(), here, range, walk_);
    walk_.goal = indices[walk_.goal];
    return &walk_;
  }

 private:
  struct Hop {
    Cost cost = 0;
    bool exact = false;
    int stop = 0;
    map::Mouth mouth;
    auto operator<=>(const Hop&) const = default;
  };

  void arrive(const Stop& stop) {
    const int index = static_cast<int>(stops_.size());
    stops_.push_back(stop);
    if (const Walk* walk = walk_to_goal(stop)) {
      const Point end = walk->points.back();
      const bool reached = walk->status == PathStatus::reached;
      const Area body{on_floor(stop.at.floor, end), body_.size};
      best_ = std::min(
          best_, {reached ? -1 : remoteness(body, goals_[walk->goal]), plus(stop.cost, walk->cost),
                  reached ? 0 : end.y, reached ? 0 : end.x, index});
      if (reached) limit_ = std::min(limit_, best_.cost - 1);
    }
    for (const map::Mouth mouth : map_.floor(stop.at.floor).mouths) {
      const Cost bound = plus(stop.cost, climb_cost(map_, body_, mouth));
      if (bound <= limit_ && !climbed_.contains(mouth)) queue_.push({bound, false, index, mouth});
    }
  }

  Navigator& navigator_;
  const map::Map& map_;
  map::Physique body_;
  std::span<const Goal> goals_;
  Cost limit_ = no_cost_limit;
  std::vector<Stop> stops_;
  std::set<map::Mouth> climbed_;
  std::priority_queue<Hop, std::vector<Hop>, std::greater<>> queue_;
  Ending best_;
  Walk walk_;
};

}  // namespace

Path route_path(Navigator& navigator, const map::Map& map, const map::Physique& body, Place from,
                std::span<const Goal> goals, Cost range) {
  if (!StepRule(map, from.floor, body).fits(from.point())) return {};
  for (std::size_t i = 0; i < goals.size(); ++i) {
    if (meets(map, {from, body.size}, goals[i]))
      return {PathStatus::reached, 0, {from}, {}, static_cast<int>(i)};
  }
  RouteSearch search(navigator, map, body, goals);
  const auto stops = search.stops_to(search.run(from, no_cost_limit).stop);
  Path path{PathStatus::partial};
  for (std::size_t i = 0; i < stops.size(); ++i) {
    const auto& stop = stops[i];
    if (stop.cost > range) {
      path.status = PathStatus::out_of_range;
      break;
    }
    if (stop.entered) path.ways.push_back(stop.entered.way);
    const Walk* walk = i + 1 < stops.size()
                           ? &search.walk_to(stop, stops[i + 1].entered, range - stop.cost)
                           : search.walk_to_goal(stop, range - stop.cost);
    if (walk == nullptr) return {PathStatus::partial, 0, {from}};
    for (const Point point : walk->points) path.places.push_back(on_floor(stop.at.floor, point));
    path.cost = to_squares(stop.cost + walk->cost);
    path.status = walk->status;
    path.goal = walk->goal;
  }
  return path;
}

std::optional<Leg> quickest_route(Navigator& navigator, const map::Map& map,
                                  const map::Physique& body, Place from, const Goal& goal,
                                  Cost limit) {
  if (!StepRule(map, from.floor, body).fits(from.point())) return std::nullopt;
  RouteSearch search(navigator, map, body, {&goal, 1});
  const auto ending = search.run(from, limit);
  if (ending.remoteness >= 0 || ending.cost > limit) return std::nullopt;
  const auto stops = search.stops_to(ending.stop);
  return Leg{stops.size() > 1 ? stops[1].entered : map::Mouth{}, ending.cost};
}

std::optional<map::Mouth> way_home(Navigator& navigator, const map::Map& map,
                                   const map::Physique& body, Place from, Place home) {
  const auto walks = [&](Place at, const Goal& goal) {
    return at.floor == goal.target.at.floor &&
           navigator.reaches({map, at.floor, body}, at.point(), goal);
  };
  if (walks(from, Goal::at(home))) return map::Mouth{};
  struct Climb {
    Cost walk = 0;  ///< To the first mouth.
    map::Mouth first;
    map::Mouth last;
    auto operator<=>(const Climb&) const = default;
  };
  std::vector<Climb> queue;
  std::set<map::Mouth> queued;
  const auto enters = [&](Place at, map::Mouth mouth) {
    return !queued.contains(mouth) && judge_way(map, body, mouth).takes() &&
           walks(at, Goal::cover(map.area_of(mouth))) && queued.insert(mouth).second;
  };
  Walk walk;
  for (const map::Mouth mouth : map.floor(from.floor).mouths) {
    if (!enters(from, mouth)) continue;
    const Goal goal = Goal::cover(map.area_of(mouth));
    navigator.find({map, from.floor, body}, from.point(), {&goal, 1}, no_cost_limit, walk);
    queue.push_back({walk.cost, mouth, mouth});
  }
  // Breadth first from the nearest mouth on, so that it is the first to claim what they share.
  std::sort(queue.begin(), queue.end());
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const Climb climb = queue[i];
    const Place out = landing(map, body, climb.last.opposite()).value_or(from);
    if (walks(out, Goal::at(home))) return climb.first;
    for (const map::Mouth mouth : map.floor(out.floor).mouths) {
      if (enters(out, mouth)) queue.push_back({climb.walk, climb.first, mouth});
    }
  }
  return std::nullopt;
}

}  // namespace denizen::nav
