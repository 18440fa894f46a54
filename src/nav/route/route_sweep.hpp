// A* over the places of all floors, for dungeons with too many ways to search between each two.
#pragma once

#include <deque>
#include <map>
#include <span>
#include <vector>

#include "nav/route/stop.hpp"
#include "nav/survey/places.hpp"
#include "nav/wave/bucket_queue.hpp"

namespace denizen::nav {

/// Its work depends on the places that it covers, and hardly on the ways. One object answers one
/// query.
class RouteSweep {
 public:
  RouteSweep(Navigator& navigator, const map::Map& map, const map::Physique& body,
             std::span<const Goal> goals, Ways ways);

  /// As `RouteSearch::run`, but no `away` goal counts.
  std::vector<Stop> run(Place from, Cost limit, bool or_nearest);

 private:
  static constexpr int tile_side = 16;
  using Tile = std::array<Cost, std::size_t{tile_side} * tile_side>;

  /// From a place, into a mouth or else into a pit that a goal means.
  struct Exit {
    Point at;
    map::Mouth mouth;
    Cost last_step = 0;
    auto operator<=>(const Exit&) const = default;
  };
  struct Storey {
    Places places;  ///< A copy, since the Navigator may drop its own for another floor's.
    Cost least_climb = 0;
    BitGrid has_exit{};
    std::vector<Exit> exits{};  ///< Sorted.
    std::vector<Goal> goals{};
    std::vector<Tile*> tiles{};
  };
  struct Open {
    Cost cost = 0;
    SmallPoint at;
    std::uint32_t stop : 28 = 0;
    std::uint32_t came_by : 4 = 0;
  };

  void bound_climbs();
  Storey& storey(int floor);
  Cost& cost_at(Storey& storey, Point at);
  void offer(Storey& storey, const Open& open);
  void arrive(const Stop& stop);
  void climb(map::Mouth mouth, Cost cost, int stop);
  void fall(const Storey& storey, const Open& open);
  void expand(const Open& open);
  void try_goals(const Storey& storey, const Open& open);
  void take_exits(const Storey& storey, const Open& open);

  Navigator& navigator_;
  const map::Map& map_;
  map::Physique body_;
  std::span<const Goal> goals_;
  Ways ways_;
  Metric metric_;
  // Seen from above, no walk or climb costs less than `haste_` times its length. What the climbs
  // from each floor to a goal's must cost beyond that is in `least_climbs_`.
  Cost haste_;
  std::vector<Cost> least_climbs_;
  Box aim_{};
  int bucket_bits_ = 0;
  bool or_nearest_ = false;
  std::map<int, Storey> storeys_;
  std::deque<Tile> tiles_;
  std::vector<Stop> stops_;
  std::vector<Storey*> stop_storeys_;
  BucketQueue<Open> open_;
  RouteEnd best_;
};

}  // namespace denizen::nav
