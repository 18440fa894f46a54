// Who is in which pack, from its making to its clearing.
#pragma once

#include "packs/wilds.hpp"

namespace denizen::packs {

/// With no members yet. If the name is empty, one is made up.
Group& add_group(Wilds& wilds, std::string name, int floor, bool wanderer);
/// Enters a group that is filled in, and has its id, in the indices.
Group& index_group(Wilds& wilds, Group group);
void join(Group& group, mind::Actor& monster);

bool any_alive(const Wilds& wilds, const Group& group);

/// After a member has died or been looted, or the clock or the rules have changed: sets the timer
/// of a wanderer pack that is all dead to its clearing.
void review_dead(Wilds& wilds, Group& group);
void clear(Wilds& wilds, Group& group);

/// Takes a body out of its pack and out of the world. A pack with no members is gone.
void remove_body(Wilds& wilds, mind::Actor& actor);

/// Alerts the calm pack mates of those in `roused`.
void spread_alarm(Wilds& wilds);

}  // namespace denizen::packs
