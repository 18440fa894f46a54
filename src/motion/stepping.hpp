// The timed step.
#pragma once

#include "motion/state.hpp"

namespace denizen::motion {

/// Its next step is no longer blocked.
void get_on(State& state, Mover& mover);

/// Reserves what the stride sweeps, and wakes those that wait for the squares that it leaves.
void begin_step(State& state, Mover& mover, Stride stride, GameTime duration);
/// The part of that which a loaded body needs.
void reserve_stride(State& state, Mover& mover);
void end_step(State& state, Mover& mover);
/// A hint that it will soon end a step or begin one. It changes nothing. `again` is for a second
/// hint, which follows what the first has fetched.
void prefetch_ground(const State& state, const Mover& mover, bool again);

/// Undoes a step under way, with those of the bodies that were stepping into its place, or the
/// party's climb.
void halt(State& state, Mover& mover);

/// The centre of a body that is in mid-step.
Position position_in_step(const State& state, const Mover& mover);

// Time lost to other monsters.
void start_queueing(const State& state, Mover& mover);
void stop_queueing(const State& state, Mover& mover);

}  // namespace denizen::motion
