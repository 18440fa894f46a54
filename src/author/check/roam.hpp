// Everywhere that one body can get to, over all floors.
#pragma once

#include <map>
#include <vector>

#include "author/plane.hpp"
#include "map/map.hpp"

namespace denizen::author {

class Roam {
 public:
  enum class OneWays : std::uint8_t { obeyed, ignored };

  /// Starts at which the body does not fit are passed over.
  Roam(const map::Map& map, const map::Physique& body, std::vector<Place> starts,
       OneWays one_ways = OneWays::obeyed);

  const map::Map& map() const { return *map_; }
  const map::Physique& body() const { return body_; }
  bool enters(int floor) const { return floors_[floor].entered; }
  /// Whether it can cover the square with any part of itself.
  bool covers(Place square) const;
  bool touches(map::Mouth mouth) const { return touched_[mouth.way][mouth.end]; }

 private:
  struct Floor {
    bool entered = false;
    Flags flags;
    std::multimap<Point, map::Mouth> mouths;  // Those not yet touched, by their place.
  };

  void prepare(int floor);
  void walk_from(Place start);
  void try_mouths(Place square);

  const map::Map* map_;
  map::Physique body_;
  OneWays one_ways_;
  std::vector<Place> starts_;
  std::vector<Floor> floors_;
  std::vector<std::array<bool, 2>> touched_;
};

}  // namespace denizen::author
