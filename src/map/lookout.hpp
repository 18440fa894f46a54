// Fields of view for a caller who wants many on one map.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "core/bit_grid.hpp"
#include "map/sight.hpp"

namespace denizen::map {

/// Once its views of a floor add up to the floor's size, it keeps a bit for each square that lets
/// light through. That changes no answer. It notices edits to the map by itself.
class Lookout {
 public:
  explicit Lookout(const Map& map) : map_(&map) {}

  /// By y and then x.
  std::vector<Point> visible(const Area& viewer, std::int64_t squared_radius);
  void forget(int floor) { floors_.erase(floor); }

 private:
  struct Kept {
    std::size_t squares_seen = 0;
    std::uint64_t revision = 0;
    std::optional<CrossGrid> clear;
  };
  void catch_up(const Grid& grid, Kept& kept) const;

  const Map* map_;
  std::map<int, Kept> floors_;
  View view_;
};

}  // namespace denizen::map
