// Following between floors: the window, the mouth, staying behind and going round.
#pragma once

#include "mind/state.hpp"

namespace denizen::mind {

/// For a hunter whose quarry is on another floor: sets it on the last crossing from its own.
void take_up_trail(State& state, Actor& monster, const Quarry& quarry);

/// Sends it over other floors toward a place. False, with no change, if no route is quick enough.
bool route_to(State& state, Actor& monster, const Area& target);

/// For a hunter that has come out of a way, or been put on another floor.
void resume_hunt(State& state, Actor& monster);

/// The last instant at which it may reach the mouth, with its time in queues allowed for.
GameTime window_shuts(const State& state, const Actor& monster);

/// For a follower, or one that routes: heads for the mouth, or else changes its mode.
void review_following(State& state, Actor& monster);
void review_routing(State& state, Actor& monster);

motion::Intent left_behind_intent(const State& state, const Actor& monster);

/// For a quarry that has left the mouth of a way that it is inside: goes in after it, or keeps
/// clear if it cannot. False for any other quarry.
bool climb_after(State& state, Actor& monster, const Actor& quarry);

}  // namespace denizen::mind
