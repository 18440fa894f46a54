// Who sees whom. Senses run when something moves or changes, never on a tick.
#pragma once

#include "mind/state.hpp"

namespace denizen::mind {

/// Whether there is a line of sight from the quarry to a square of the area, by the host's own
/// sight if it has supplied that.
bool in_view(const State& state, const Quarry& quarry, const Area& area);

/// Whether the monster would see that quarry if it stood there.
bool sees_from(const State& state, const Actor& monster, Point place, const Quarry& quarry);

/// Looks for its quarry or the party, and notices or loses it. True if its mind has changed.
bool sense(State& state, Actor& monster);

/// Runs the senses of every monster that could see any of the area, and wakes those that need it.
void sense_around(State& state, const Area& area);

/// Deals with `state.sight_changes`.
void sense_changes(State& state);

/// As time goes on: gives the library's sight back to each quarry that `awaits_seen`.
void stop_awaiting_sight(State& state);

}  // namespace denizen::mind
