// Beginning and ending a hunt or a flight.
#pragma once

#include "mind/state.hpp"

namespace denizen::mind {

/// The only place where a hunter's quarry changes, so that each quarry's count stays right.
void aim_at(State& state, Actor& monster, BodyId quarry);

/// Sets it on that quarry, and reports it if it was hunting none, or if that is `news` anyway.
void notice(State& state, Actor& monster, Actor& quarry, bool news = false);

/// Sends a hunter to look there, and stops its give-up timer.
void search_at(Actor& monster, const Area& area);

/// Tells it where the threat is, and has it flee.
void take_fright(State& state, Actor& monster, Actor& threat);

/// Provokes it and tells it where the quarry is, on whichever floor. It flees one that it fears.
void alert(State& state, Actor& monster, Quarry& quarry);

/// Whom an alert that names nobody sets it on; null if there is nobody.
Actor* usual_quarry(const State& state, const Actor& monster);

/// Whether it would still see its quarry if it had not moved itself.
bool recalls(const State& state, const Actor& monster, const Actor& quarry);
/// Its quarry, if it knows where that is now: it has kept track of it, touches it or is told.
Quarry* known_quarry(State& state, const Actor& monster);
/// Whether it is where it could strike or shoot at that body.
bool is_in_reach(const State& state, const Actor& monster, const Actor& body);

/// The same from another place of its floor.
bool is_in_reach(const State& state, const Actor& attacker, Point place, const Actor& body);

/// Ends whatever it had in mind, its orders too, so that it goes home.
void calm_down(State& state, Actor& actor);
/// The same for a hunt or a flight, with its event.
void give_up(State& state, Actor& monster);
/// Ends the goal, if any, that the host has set it.
void drop_goal(Actor& actor);
/// Gives up a hunt or a flight whose `grounds` no longer hold, or that its stance no longer allows,
/// and gives whether it has.
bool end_if_baseless(State& state, Actor& monster);

}  // namespace denizen::mind
