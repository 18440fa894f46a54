// Which of the bodies that it sees a monster heeds. It looks when something moves or changes, and
// never on a tick.
#pragma once

#include "mind/state.hpp"

namespace denizen::mind {

/// Looks about, and notices or loses a body. True if its mind has changed.
bool sense(State& state, Actor& monster);

/// Has it hunt a body that it sees. True if that is news.
bool see_prey(State& state, Actor& monster, Actor& prey);

/// Why it does not hunt or flee that body now; none if nothing keeps it from that.
Unnoticed why_unnoticed(const State& state, const Actor& monster, const Actor& body);

/// The nearest first: the bodies in its range, seen or not, that it would flee or else those that
/// it would hunt. They are valid until the next call.
std::span<Actor* const> candidates_for(State& state, const Actor& monster, bool threats);

/// Has the monsters look that a body may have come or gone for, in that area. It wakes those that
/// need it.
void show(State& state, const Actor& body, const Area& area);

/// Deals with `state.sight_changes`, `state.glimpses` and `state.sides_changed`.
void sense_changes(State& state);

/// As time goes on: gives the library's sight back to each quarry that `awaits_seen`.
void stop_awaiting_sight(State& state);

}  // namespace denizen::mind
