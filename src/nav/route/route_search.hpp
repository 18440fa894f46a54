// Dijkstra's search over the landings of ways.
#pragma once

#include <queue>
#include <set>
#include <span>
#include <vector>

#include "nav/route/stop.hpp"
#include "nav/rule/box.hpp"
#include "nav/rule/way_rule.hpp"

namespace denizen::nav {

/// A walk between two landings is searched for only when a bound on its cost comes to the front of
/// the queue. Where there are very many ways it hands over to a RouteSweep. One object answers one
/// query.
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
  enum class Task : std::uint8_t { climb, search };
  struct Hop {
    Cost cost = 0;  ///< At the far end of the way. Exact for `climb`, and otherwise a lower bound.
    Task task = Task::search;
    int from = 0;  ///< A stop.
    map::Mouth mouth{};
    Cost toll = 0;  ///< The part of the cost that is no time.
    auto operator<=>(const Hop&) const = default;
  };

  void arrive(const Stop& stop);
  void try_goals(int index);
  void search(Hop hop);
  bool is_riddled(int floor) const;
  void sweep();
  Cost climb_cost(map::Mouth mouth) const { return way_cost(map_, body_, mouth.way); }
  Cost least_cost(const Box& from, const Goal& goal) const;
  Cost least_last_walk() const;
  StepRule rule_on(int floor) const { return {map_, floor, body_, nullptr, weights_}; }

  Navigator& navigator_;
  const map::Map& map_;
  map::Physique body_;
  std::span<const Goal> goals_;
  Ways ways_;
  Walk& last_walk_;
  const Weights* weights_;
  Cost most_gain_ = 0;  // An ending costs this less its own gain, so that no cost is negative.
  Cost cheapest_;
  Cost least_last_walk_;
  Cost limit_ = no_cost_limit;
  bool or_nearest_ = false;
  std::vector<Stop> stops_;
  std::set<map::Mouth> climbed_;
  bool needs_sweep_ = false;
  std::priority_queue<Hop, std::vector<Hop>, std::greater<>> queue_;
  RouteEnd best_;
  Walk walk_;
};

}  // namespace denizen::nav
