// Very many hunters after one quarry share fields in place of a search each.
#pragma once

#include "mind/state.hpp"

namespace denizen::mind {

bool is_crowd(const Quarry& quarry);

/// For a hunter that knows where its quarry is.
motion::Intent chase_intent(State& state, const Actor& monster, Quarry& quarry);

/// Wakes one that has just been told of its quarry. The members of a horde set off over the time of
/// a step, or all their steps would end in the same frames ever after.
void rouse(State& state, Actor& monster, const Quarry& quarry);

/// For a quarry that has jumped, so that no hunter heads for where it was.
void reset_beacon(const State& state, Quarry& quarry);

/// Does the share of the coming fields' work that belongs to `elapsed`. It changes only caches.
void prepare_fields(State& state, GameTime elapsed);

}  // namespace denizen::mind
