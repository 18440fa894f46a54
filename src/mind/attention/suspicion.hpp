// The time that a monster needs to make out what it sees.
#pragma once

#include "mind/state.hpp"

namespace denizen::mind {

/// From nothing to its time to notice. It grows while the monster sees, and ebbs as fast.
GameTime suspicion_of(const State& state, const Actor& monster);

/// Whether it needs longer before it hunts or flees.
bool is_unsure(const State& state, const Actor& monster);

/// For one that is unsure, with the body that it has in view or null. True if that is news.
bool suspect(State& state, Actor& monster, const Actor* seen);

}  // namespace denizen::mind
