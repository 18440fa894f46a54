// What stops a body on its way to the places that it cannot reach.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "author/check/roam.hpp"

namespace denizen::author {

struct Stop {
  Place at{};
  std::string cause{};
};

/// "bars on the west side", for the edge that a step from the square meets.
std::string edge_name(const map::Map& map, Place square, Point move);
std::string terrain_name(const map::Map& map, Place square);
/// The terrain's name, or "furniture", for a square that does not admit some body.
std::string obstacle_name(const map::Map& map, Place square);

/// For one floor that the body enters.
class SquareStops {
 public:
  SquareStops(const Roam& roam, int floor);
  /// For a square of the floor that the body cannot cover.
  Stop toward(Point square) const;

 private:
  const Roam* roam_;
  int floor_;
  /// For each square, the one at which the easiest route to it leaves what the body covers.
  Plane<std::uint32_t> gates_;
};

/// Why the body does not go in at a mouth that it touches; unset if it does.
std::optional<Stop> refusal_at(const Roam& roam, map::Mouth mouth);

struct WayStop {
  map::Mouth mouth;
  Stop stop;
};

/// For each floor that the body does not enter, the stop of the way by which it comes nearest.
std::vector<const Stop*> floor_stops(const Roam& roam, const std::vector<WayStop>& ways);

}  // namespace denizen::author
