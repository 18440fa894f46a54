// The steps of a turn, which take no game time and are paid for from the turn's.
#pragma once

#include <vector>

#include "motion/state.hpp"

namespace denizen::motion {

struct TurnStep {
  PathStatus status = PathStatus::reached;  ///< Otherwise no step was taken, and this is why.
  Cost cost = 0;
  /// Each body that has moved, and where from. The mover is the last.
  std::vector<std::pair<Mover*, Point>> moved{};
};

void begin_turn(Mover& mover, GameTime time);
/// Takes the next step of its route, and adds its places to the path.
TurnStep take_turn_step(State& state, Mover& mover, Path& path);
/// Waiting earns it no time.
void forfeit_turn(Mover& mover);
/// For one that has stepped out of another's way. Whatever the order of turns, that one must have
/// had its own before it goes back.
void stay_aside(const State& state, Mover& mover, GameTime turn);

}  // namespace denizen::motion
