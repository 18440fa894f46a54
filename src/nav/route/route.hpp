// Routes over all floors, by the ways that a body fits.
#pragma once

#include <optional>

#include "nav/navigator.hpp"

namespace denizen::nav {

/// How a route begins.
struct Leg {
  map::Mouth mouth;  ///< The first way to climb; unset if the route stays on this floor.
  Cost cost = 0;     ///< Of the whole route. A climb costs the squares walked in its time.
};

enum class Ways : std::uint8_t { all, within_floor };

/// The quickest route to a goal on any floor, or with weights that of least effort; unset if it
/// does not reach the goal within `limit`.
std::optional<Leg> quickest_route(Navigator& navigator, const map::Map& map,
                                  const map::Physique& body, Place from, const Goal& goal,
                                  Cost limit, Ways ways = Ways::all,
                                  const Weights* weights = nullptr);

/// The same to any of several.
std::optional<Leg> quickest_route(Navigator& navigator, const map::Map& map,
                                  const map::Physique& body, Place from,
                                  std::span<const Goal> goals, Cost limit, Ways ways,
                                  const Weights* weights);

/// The cheapest path to any of the checked goals, or to the nearest place on a goal's floor.
Path route_path(Navigator& navigator, const map::Map& map, const map::Physique& body, Place from,
                std::span<const Goal> goals, Cost range, Walk& scratch,
                const Weights* weights = nullptr);

/// The mouth that is the shortest walk away, of those that leave the fewest climbs to `home`: unset
/// inside if it can walk there, and unset altogether if there is no way home.
std::optional<map::Mouth> way_home(Navigator& navigator, const map::Map& map,
                                   const map::Physique& body, Place from, Place home,
                                   const Weights* weights = nullptr);

}  // namespace denizen::nav
