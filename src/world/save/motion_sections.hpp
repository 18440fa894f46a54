// How each body is getting on. This is the one part of a save that reaches into motion's own state.
#pragma once

#include "world/save/archive.hpp"
#include "world/state.hpp"

namespace denizen::world {

/// Only with `layers` may it be on one.
void transfer_goal(Archive& archive, Goal& goal, map::LayerNames* layers = nullptr);
/// For a field that only the first release had.
void skip_time(Archive& archive);

void transfer_motion(Archive& archive, Actor& actor);
// Among a body's extras.
void transfer_traffic(Archive& archive, Actor& actor);
void transfer_yields(Archive& archive, Actor& actor);
void transfer_tether(Archive& archive, Actor& actor);

// For a body that has been read, and is not on the grid yet.
/// The first release kept too little of a squeeze past several bodies to go on with it.
void undo_long_step(const State& state, Actor& actor);
/// Ends its step, and its climb if it is `grounded`, and has it plan anew.
void drop_plans(const State& state, Actor& actor, bool grounded);
bool on_its_floor(const State& state, const Actor& actor, map::Mouth mouth);
bool motion_is_sound(const State& state, const Actor& actor);
/// Puts it on the grid and the agenda.
void resume_motion(State& state, Actor& actor);

}  // namespace denizen::world
