// The questions that a Pathfinder and a World both answer. Each checks its caller's arguments.
#pragma once

#include "nav/navigator.hpp"

namespace denizen::nav {

class Wave;

/// A caller may make up a kind with new costs for every query, and the map takes in each.
bool has_too_many_strangers(const map::Map& map);

Result<Path> answer_path(Navigator& navigator, const map::Map& map, const map::Physique& body,
                         Place from, std::span<const Goal> goals, double range, Walk& walk);
Result<Field> answer_field(Navigator& navigator, const map::Map& map, const map::Physique& body,
                           std::span<const Goal> goals, Wave& wave);

/// The squares under a body at any of the places, which come cheapest first, as these do.
std::vector<Reachable> squares_covered(std::span<const Reachable> places, Size size);

}  // namespace denizen::nav
