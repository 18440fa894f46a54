// A* over the landings of ways.
#pragma once

#include <map>
#include <queue>
#include <span>
#include <vector>

#include "nav/route/route_bounds.hpp"

namespace denizen::nav {

/// A walk is searched for only when a bound on the routes by it comes to the front of the queue. It
/// goes on until it has seen all the cheapest routes, and chooses among them by a fixed order, so
/// the bounds have no say. Where there are very many ways it hands over to a RouteSweep. One object
/// answers one query.
class RouteSearch {
 public:
  /// The last walk of the best route goes into `last_walk`. With weights it never hands over.
  RouteSearch(Navigator& navigator, const map::Map& map, const map::Physique& body,
              std::span<const Goal> goals, Ways ways, Walk& last_walk,
              const Weights* weights = nullptr);

  /// The stops, from the start on, of the cheapest route to a goal within `limit`. Failing that, if
  /// `or_nearest`, those of the route that ends nearest to one on its floor. Otherwise none.
  std::vector<Stop> run(Place from, Cost limit, bool or_nearest);

 private:
  /// A walk from a stop into a mouth or, with none, to the goals.
  struct Hop {
    Cost bound = 0;  ///< On the whole of any route by it.
    int from = 0;
    map::Mouth mouth{};
    Cost so_far = 0;  ///< What the stop cost then.
    bool is_close = false;
    auto operator<=>(const Hop&) const = default;
  };

  void leave(int index);
  void offer(Hop hop);
  void take(const Hop& hop);
  void arrive(const Stop& stop);
  void try_goals(int index);
  void sweep();
  void count_work(std::span<const Stop> route);
  StepRule rule_on(int floor) const { return {map_, floor, body_, nullptr, weights_}; }

  Navigator& navigator_;
  const map::Map& map_;
  map::Physique body_;
  std::span<const Goal> goals_;
  Ways ways_;
  Walk& last_walk_;
  const Weights* weights_;
  Cost most_gain_ = 0;  // An ending costs this less its own gain, so that no cost is negative.
  RouteBounds bounds_;
  Cost limit_ = no_cost_limit;
  bool or_nearest_ = false;
  std::vector<Stop> stops_;
  std::map<map::Mouth, int> stop_after_;
  std::priority_queue<Hop, std::vector<Hop>, std::greater<>> queue_;
  RouteEnd best_;
  Walk walk_;
};

}  // namespace denizen::nav
