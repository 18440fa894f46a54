// The route of a turn, round bodies that stand still. `Route::swerving` counts the steps that have
// been planned so, and a turn that is taken in parts keeps to them.
#pragma once

#include "motion/detours.hpp"
#include "motion/turn_step.hpp"

namespace denizen::motion {

/// Changes its route where bodies are in the way. It goes round them if that adds no more than
/// `flank_m`, and otherwise to the free place from which least is left to go.
void plan_turn(Turn& turn, Detours& detours);
/// For a plan from an earlier turn: drops it if a body has come into its way, and shortens it if
/// one has gone.
void review_plan(Turn& turn);

/// Whether its route gets in this turn to a place that `suits`, meeting nobody.
bool leads_to(const Turn& turn, const std::function<bool(Point)>& suits);
/// Calls `visit(Point)` until it gives true, for the places that a turn move could get to for
/// `range`, the cheapest first. Those outside `box` may be left out.
void each_place_in_range(const Turn& turn, Cost range, const nav::Box& box,
                         const std::function<bool(Point)>& visit);
/// Makes its plan as much of its route as it can walk now.
void keep_to_route(Turn& turn);
/// Makes the walk its route and its plan, and for one that chooses its own place the end its
/// station.
void follow(Turn& turn, std::span<const Point> walk);

}  // namespace denizen::motion
