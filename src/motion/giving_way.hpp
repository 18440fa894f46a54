// The manoeuvres that get bodies past each other. traffic.cpp chooses among them. Each gives false,
// and changes nothing that matters, if it cannot be done. The mover stands and has a next step.
#pragma once

#include "motion/state.hpp"

namespace denizen::motion {

/// Routes it round the bodies just ahead, back to its route or to another place that meets its
/// goal, at no more than `extra` squares' cost.
bool go_round(State& state, Mover& mover, int extra);

/// How far a body may have to go to get out of the way.
enum class Effort : std::uint8_t {
  sidestep,  ///< A few squares, over free floor.
  back_off,  ///< Any distance, sending back those behind it.
  push_out,  ///< Out of a dead end, through the passer, who must give way in turn.
};

/// Sends `yielder` to the nearest place off the passer's route, to stay until it has gone by.
bool give_way(State& state, Mover& yielder, Mover& passer, Effort effort);

/// Asks whoever idles on a landing to get off it, for a climber that has waited long.
void clear_landing(State& state, const Mover& climber, const Area& landing);

/// Trades places with a 1x1 neighbour on its next square.
bool swap_with(State& state, Mover& mover, Mover& other);

/// How many steps along its route the first free place is, if only monsters that could be moved are
/// between; otherwise 0.
std::size_t steps_to_daylight(State& state, Mover& mover);

/// The last resort: one slow move to that place, past those between.
bool squeeze_past(State& state, Mover& mover);

}  // namespace denizen::motion
