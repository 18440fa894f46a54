// The timed step.
#pragma once

#include "motion/state.hpp"

namespace denizen::motion {

/// What its present step has reserved beside its own squares.
Area swept(const Mover& mover);

/// Reserves what the step sweeps. `to` is a step away, or farther for a body that squeezes past.
void begin_step(State& state, Mover& mover, Point to, GameTime duration);
/// Two 1x1 neighbours trade places, at the pace of the slower. False if the terrain forbids it.
bool begin_swap(State& state, Mover& mover, Mover& other);
void end_step(State& state, Mover& mover);
/// A hint that it will soon end a step or begin one. It changes nothing.
void prefetch_ground(const State& state, const Mover& mover);

/// Undoes a step under way, with its partner's, or the party's climb.
void halt(State& state, Mover& mover);

/// Its index in `nav::directions`, for an offset of any length.
std::uint8_t direction_of(Point offset);

// Time lost to other monsters.
void start_queueing(const State& state, Mover& mover);
void stop_queueing(const State& state, Mover& mover);

}  // namespace denizen::motion
