// What a body does when its timer is due.
#pragma once

#include "mind/state.hpp"

namespace denizen::mind {

/// For a standing body: looks about, chooses its goal and plans.
void decide(State& state, Actor& actor);
/// It is at the mouth that it was making for.
bool ready_to_climb(const State& state, const Actor& actor);

/// Leaves its timer set to a later time or phase, or off the agenda.
void run_timer(State& state, Actor& actor);

/// For a body that has come out of the way that it went into at `from`. A hunter is provoked.
void came_through(State& state, Actor& actor, const Area& from);

/// For a body that is on another floor, however it got there.
void changed_floor(State& state, Actor& actor);

}  // namespace denizen::mind
