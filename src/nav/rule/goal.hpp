// What a Goal means.
#pragma once

#include <denizen/pathfinder.hpp>
#include <span>

#include "nav/rule/step_rule.hpp"

namespace denizen::nav {

/// Errors for a caller's arguments: at least one goal, each with a known type, a target on the map
/// and a distance from 0 to the limit for a floor's side; a range or radius that is not negative.
Result<> check_goals(const map::Map& map, std::span<const Goal> goals);
Result<> check_reach(std::string_view what, double squares);

/// Whether a body with this footprint is where the goal wants it. Overlapping the target counts as
/// being within any distance of it.
bool meets(const map::Map& map, const Area& body, const Goal& goal);

/// How far a footprint is from a goal on its floor, for choosing where a partial path ends: less is
/// nearer. It is a squared straight-line distance, except for `away`, which ranks after all others.
std::int64_t remoteness(const Area& body, const Goal& goal);

}  // namespace denizen::nav
