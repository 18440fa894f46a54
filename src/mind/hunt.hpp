// Hunting on one floor: noticing, closing in, searching and giving up.
#pragma once

#include "mind/state.hpp"

namespace denizen::mind {

/// The only place where a hunter's quarry changes, so that each quarry's count stays right.
void aim_at(State& state, Actor& monster, BodyId quarry);

/// Sets it on that quarry, and reports it if that is news.
void notice(State& state, Actor& monster, BodyId quarry);

/// Sends a hunter to look there, and stops its give-up timer.
void search_at(Actor& monster, const Area& lead);

/// Provokes it and tells it where the quarry is, on whichever floor.
void alert(State& state, Actor& monster, Quarry& quarry);

/// Whom an alert that names nobody sets it on; null if there is nobody.
Quarry* usual_quarry(State& state, const Actor& monster);

/// Its quarry, if it knows where that is now: it has kept track of it, touches it or is told.
Quarry* known_quarry(State& state, const Actor& monster);

/// Heads for its quarry if it knows where that is, and otherwise for its lead.
void search(State& state, Actor& monster);

/// Starts or stops the give-up timer by how its walk is going, and gives the time that it runs out.
GameTime review_search(State& state, Actor& monster);

/// Ends its hunt or its orders, so that it goes home.
void calm_down(State& state, Actor& actor);

}  // namespace denizen::mind
