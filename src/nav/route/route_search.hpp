// Dijkstra's search over the landings of ways.
#pragma once

#include <map>
#include <queue>
#include <set>
#include <span>
#include <vector>

#include "nav/local/flood.hpp"
#include "nav/route/route.hpp"
#include "nav/rule/way_rule.hpp"

namespace denizen::nav {

/// A walk between two landings is searched for only when a bound on its cost comes to the front of
/// the queue. One object answers one query.
class RouteSearch {
 public:
  /// Where a route starts, or comes out of a way.
  struct Stop {
    Place at;
    Cost cost = 0;
    int before = -1;
    map::Mouth entered{};
  };

  /// The last walk of the best route goes into `last_walk`.
  RouteSearch(Navigator& navigator, const map::Map& map, const map::Physique& body,
              std::span<const Goal> goals, Ways ways, Walk& last_walk);

  /// The stops, from the start on, of the cheapest route to a goal within `limit`. Failing that, if
  /// `or_nearest`, those of the route that ends nearest to one on its floor. Otherwise none.
  std::vector<Stop> run(Place from, Cost limit, bool or_nearest);

 private:
  enum class Task : std::uint8_t { climb, search, flood };
  struct Hop {
    Cost cost = 0;  ///< At the far end of the way. Exact for `climb`, and otherwise a lower bound.
    Task task = Task::search;
    int from = 0;  ///< A stop, or the floor for `flood`.
    map::Mouth mouth{};
    auto operator<=>(const Hop&) const = default;
  };
  struct Ending {
    std::int64_t remoteness = no_cost_limit;  ///< -1 if it reaches a goal.
    Cost cost = no_cost_limit;
    int y = 0;
    int x = 0;
    int stop = -1;
    auto operator<=>(const Ending&) const = default;
  };
  /// On a floor with very many ways, one flood from all its stops replaces a search for each pair.
  struct Crowding {
    std::size_t pairs = 0;
    std::optional<Flood> flood;
    /// By the places that cover them, or that one more step of that cost leads into them from.
    std::multimap<Point, std::pair<map::Mouth, Cost>> mouths;
    std::map<Point, int> stops;
    Cost due = no_cost_limit;  ///< Of the hop that goes on with the flood.
  };

  void arrive(const Stop& stop);
  void try_goals(int index);
  void search(Hop hop);
  void join_flood(int index, Crowding& crowding);
  void flood(const Hop& hop);
  Cost climb_cost(map::Mouth mouth) const { return way_cost(map_, body_, mouth.way); }
  Cost least_cost(const Box& from, const Goal& goal) const;
  Cost least_last_walk() const;
  std::span<const map::Mouth> mouths_on(int floor) const {
    return ways_ == Ways::all ? map_.floor(floor).mouths : map_.floor(floor).inner_mouths;
  }
  StepRule rule_on(int floor) const { return {map_, floor, body_}; }

  Navigator& navigator_;
  const map::Map& map_;
  map::Physique body_;
  std::span<const Goal> goals_;
  Ways ways_;
  Walk& last_walk_;
  Cost cheapest_;
  Cost least_last_walk_;
  Cost limit_ = no_cost_limit;
  bool or_nearest_ = false;
  std::vector<Stop> stops_;
  std::set<map::Mouth> climbed_;
  std::map<int, Crowding> crowdings_;
  std::priority_queue<Hop, std::vector<Hop>, std::greater<>> queue_;
  Ending best_;
  Walk walk_;
};

}  // namespace denizen::nav
