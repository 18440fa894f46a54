// The least that the parts of a route can cost, which spares a search most of its walks.
#pragma once

#include <map>
#include <queue>
#include <span>
#include <vector>

#include "nav/route/stop.hpp"

namespace denizen::nav {

/// With so many ways, bounds or searches between each two take longer than a RouteSweep.
bool is_riddled(const map::Map& map, int floor, Ways ways);

/// Dijkstra's search back from the goals, with a lower bound in place of each walk's cost. One
/// object serves one query.
class RouteBounds {
 public:
  RouteBounds(Navigator& navigator, const map::Map& map, const map::Physique& body, Ways ways);

  /// Goes about twice as far back as the start lies, and not past `limit`.
  void spread(std::span<const Goal> goals, Place start, Cost limit);
  /// From where a body that goes into that mouth comes out.
  Cost rest_after(map::Mouth entered) const;

  /// Of a walk on one floor, were nothing in the way.
  Cost straight(Point from, const Goal& goal) const;
  /// The same or more, by what the floor's landmarks know.
  Cost close(Point from, const Goal& goal) const;

 private:
  /// Where routes come on to one floor, sorted by the mouth that they went into. The start has
  /// none.
  struct Landings {
    std::vector<map::Mouth> entered;
    std::vector<Point> places;
    std::vector<Cost> rests;
  };
  struct Open {
    Cost rest = 0;
    const Landings* floor = nullptr;
    std::size_t index = 0;
    bool operator<(const Open& other) const { return rest > other.rest; }
  };

  Landings& landings_on(int floor);
  void lower(const Goal& goal, Cost rest);

  Navigator& navigator_;
  const map::Map& map_;
  map::Physique body_;
  Ways ways_;
  Cost cheapest_;
  // A sweep settles ties in its own way, so no cache may have a say in whether it comes to one.
  bool uses_landmarks_ = true;
  Place start_;
  Cost frontier_ = 0;  // No rest that is unknown is less.
  std::map<int, Landings> floors_;
  std::priority_queue<Open> open_;
  std::vector<Cost> walks_;
};

}  // namespace denizen::nav
