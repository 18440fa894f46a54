// The questions that a Pathfinder and a World both answer. Each checks its caller's arguments.
#pragma once

#include "nav/navigator.hpp"

namespace denizen::nav {

class Wave;

/// A caller may make up a kind with new costs for every query, and the map takes in each.
bool has_too_many_strangers(const map::Map& map);

/// A kind's own, with those of a call laid over them.
Result<Weights> weights_for(const map::Map& map, const Kind& kind, const PathOptions& options);

Result<Path> answer_path(Navigator& navigator, const map::Map& map, const map::Physique& body,
                         const Weights& weights, Place from, std::span<const Goal> goals,
                         double range, Walk& walk);
Result<Field> answer_field(Navigator& navigator, const map::Map& map, const map::Physique& body,
                           std::span<const Goal> asked, Wave& wave);

/// For a body of that size at each place. `answer_layer` is for a square, and counts no enemies.
Result<Field> answer_layer_for(const map::Map& map, std::string_view name, int floor, Size size,
                               const Weights& weights);
inline Result<Field> answer_layer(const map::Map& map, std::string_view name, int floor) {
  return answer_layer_for(map, name, floor, {}, {});
}

/// The squares under a body at any of the places, each at its least cost, in the order of these.
std::vector<Reachable> squares_covered(std::span<const Reachable> places, Size size);

}  // namespace denizen::nav
