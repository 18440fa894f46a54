// Why monsters that chase and flee each other come to rest: each has only so far to run until the
// world next stirs, which it does when the party moves or the host changes something.
#pragma once

#include "mind/state.hpp"

namespace denizen::mind {

/// For a monster that has moved, for whatever reason.
void spend_on_move(State& state, Actor& monster, const Area& from, bool by_way);
/// For one whose hunt, flight or suspicion is about to end, since many short ones must tire it too.
void spend_on_ending(State& state, Actor& monster);

/// A hunter lasts twice as long, so that it catches up with what it chases.
bool too_tired_to_flee(const State& state, const Actor& monster);
bool too_tired_to_hunt(const State& state, const Actor& monster);

/// Marks a companion that has no route, so that it looks for none until the world stirs.
void strand(State& state, Actor& companion);
void stir(State& state);
/// For a state that has been loaded.
void derive_awaiting(State& state);

}  // namespace denizen::mind
