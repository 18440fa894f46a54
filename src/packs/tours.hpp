// On a small quiet floor a pack stays off the grid from one leg to the next. It then needs only the
// length of each walk, and has a route only while it is shown.
#pragma once

#include <optional>

#include "packs/state.hpp"

namespace denizen::packs {

/// Makes a drawn goal the present round of its tour, and gives how long that takes. Unset, with no
/// change, if it cannot reach one or the start is no goal's.
std::optional<GameTime> begin_round(State& state, Group& group, Point from);
/// Opens the doors of its present round, and gives the place where that ends.
Point end_round(State& state, Group& group);

/// Gives it the route of its last two rounds, with its head at the start of the present one.
void unfold_tour(State& state, Group& group);

}  // namespace denizen::packs
