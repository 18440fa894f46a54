// What a body's mind adds to its steering: whom it hunts, whom it follows and how near it must get.
#pragma once

#include "mind/state.hpp"
#include "motion/party_climb.hpp"
#include "motion/steering.hpp"

namespace denizen::mind {

motion::Company company_of(const State& state, const Actor& actor);

/// For a body that has thought, or whose position has been reported when its review is due.
void review_course(State& state, Actor& actor);

/// Whether a hunter could strike its quarry where the two really are, off the grid too.
bool can_strike(const State& state, const Actor& monster, const Actor& quarry);

/// For a party member that the host says is inside a way.
void climb_within(State& state, Actor& member, motion::Inside inside);
/// For one that was, and has been put down.
void left_way(State& state, const Actor& member, motion::Inside was);

}  // namespace denizen::mind
