// Companions and their leaders, whose faction they share.
#pragma once

#include "mind/state.hpp"

namespace denizen::mind {

/// Null if it has none, or follows a party that has no member.
Actor* leader_of(const State& state, const Actor& monster);

/// Whether the enemy is in reach of the companion's leader.
bool threatens_leader(const State& state, const Actor& companion, const Actor& enemy);

/// Whether `monster` is `other`, or leads it at any remove.
bool leads(const State& state, const Actor& monster, const Actor& other);

/// A null leader means none or, `with_party`, the first member. That would make no ring.
void set_leader(State& state, Actor& monster, const Actor* leader, bool with_party);

/// Puts it and all that follow it in the faction that its traits or its leader now give.
void join_faction(State& state, Actor& monster);
/// Works out the followers and factions of a state that has been loaded or retuned. False if a
/// leader is not there, or the leaders make a ring.
bool derive_sides(State& state);

/// For a leader that has moved. If it has `jumped`, their routes to it are void.
void wake_companions(State& state, const Actor& leader, bool jumped);
/// For a body that is about to die or go.
void release_companions(State& state, Actor& leader);

}  // namespace denizen::mind
