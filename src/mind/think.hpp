// The think loop: what a body does when its timer is due.
#pragma once

#include "mind/state.hpp"

namespace denizen::mind {

/// For a standing body: looks about, chooses its goal and plans.
void decide(State& state, Actor& actor);
/// The mouth that it is making for, if any: that of a way within its floor comes first.
inline map::Mouth next_mouth(const Actor& actor) {
  if (actor.shortcut()) return actor.shortcut();
  return actor.mind.mode == Mode::left_behind || actor.mind.asleep ? map::Mouth{}
                                                                   : actor.mind.mouth;
}
/// It is at that mouth.
bool ready_to_climb(const State& state, const Actor& actor);

/// Leaves its timer set to a later time or phase, or off the agenda.
void run_timer(State& state, Actor& actor);

/// For a body that has come out of the way that it went into at `from`. A hunter is provoked.
/// It is not `across` if it is back at the end where it went in.
void came_through(State& state, Actor& actor, const Area& from, bool across);

/// For a body that is on another floor, however it got there.
void changed_floor(State& state, Actor& actor);

}  // namespace denizen::mind
