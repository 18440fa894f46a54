// What one body makes of the layers: what it avoids, and what it seeks.
#pragma once

#include <span>
#include <vector>

#include "map/map.hpp"

namespace denizen::nav {

/// The toll of a place that a body never steps into.
inline constexpr Cost forbidden = no_cost_limit;
/// No route is dearer than this, so that a walk can be added to any of them.
inline constexpr Cost dearest_route = no_cost_limit / 4;

/// A toll counts in the choice of a route, and takes no time.
struct Weights {
  struct Term {
    static constexpr std::int32_t never = -1;
    int layer = 0;
    std::int32_t weight = never;  ///< In thousandths.
    bool operator==(const Term&) const = default;
  };

  std::vector<Term> avoids{};
  std::vector<Term> seeks{};
  std::vector<Area> enemies{};  ///< What the built-in layers count.
  /// It does not keep to the middles of squares, so a diagonal takes it over those beside it too.
  bool drifts = false;
  bool operator==(const Weights&) const = default;

  /// Lays checked weights over these. A layer that the map does not have is all 0.
  void add(const map::Map& map, std::span<const LayerWeight> avoided,
           std::span<const LayerWeight> sought);
  void add(const map::Map& map, const Traits& traits) {
    add(map, map::weights_in(traits.avoids), map::weights_in(traits.seeks));
  }
  /// The same for those of a call, which has to name layers that are there.
  Result<> add_asked(const map::Map& map, std::span<const LayerWeight> avoided,
                     std::span<const LayerWeight> sought);

  bool empty() const { return avoids.empty() && seeks.empty(); }
  bool counts_enemies() const;
  /// If not, they change which route is best, but never whether there is one.
  bool forbids() const;
  /// Whether any place of the floor may have a toll or a gain.
  bool bears_on(const map::Map& map, int floor) const;

  map::LayerValue value(const map::Map& map, int layer, const Area& body) const;
  /// For a step to that place.
  Cost toll(const map::Map& map, const Area& body) const;
  /// For ending there.
  Cost gain(const map::Map& map, const Area& body) const;
  Cost most_gain(const map::Map& map, int floor) const;
  /// Whether any of these places, at which a body of that size has room, has a toll.
  bool any_toll(const map::Map& map, int floor, Size size, std::span<const Point> places) const;

 private:
  map::LayerValue greatest(const map::Map& map, int floor, int layer) const;
};

inline bool names_layer(std::span<const Weights::Term> terms, int layer) {
  for (const Weights::Term& term : terms) {
    if (term.layer == layer) return true;
  }
  return false;
}

}  // namespace denizen::nav
