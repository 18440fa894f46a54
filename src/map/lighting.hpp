// Which squares of a floor are lit, the lights that bodies carry aside.
#pragma once

#include <denizen/dungeon.hpp>
#include <vector>

#include "core/units.hpp"

namespace denizen::map {

class Map;

/// It keeps no lit squares, so an edit to the floor cannot leave it out of date.
struct Lighting {
  bool dark = false;
  std::vector<Light> lights{};  ///< By x once `arrange` has run.
  std::vector<Point> lit{};     ///< By the host. Likewise sorted.
  Millimetres farthest = 0;     ///< The largest radius.

  void arrange();
  bool operator==(const Lighting&) const = default;
};

/// Whether a light of that radius, anywhere in `source`, falls on the square.
bool lights(const Map& map, const Area& source, Millimetres radius, Place square);

bool is_lit(const Map& map, Place square);

}  // namespace denizen::map
