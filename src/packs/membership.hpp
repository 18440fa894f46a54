// Who is in which pack, from its making to its clearing.
#pragma once

#include "packs/state.hpp"

namespace denizen::packs {

/// With no members yet. If the name is empty, one is made up.
Group& add_group(State& state, std::string name, int floor, bool wanderer);
/// Enters a group that is filled in, and has its id, in the indices.
Group& index_group(State& state, Group group);
void join(Group& group, mind::Actor& monster);
void leave(State& state, mind::Actor& monster);

bool any_alive(const State& state, const Group& group);

/// After a member has died or been looted, or the clock or the rules have changed: sets the timer
/// of a wanderer pack that is all dead to its clearing.
void review_dead(State& state, Group& group);
void clear(State& state, Group& group);

/// Takes a body out of its pack and out of the world. A pack with no members is gone.
void remove_body(State& state, mind::Actor& actor);

/// Alerts the calm pack mates of those in `roused`.
void spread_alarm(State& state);

}  // namespace denizen::packs
