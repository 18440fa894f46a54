// The timed step.
#pragma once

#include "motion/stage.hpp"

namespace denizen::motion {

/// What its present step has reserved beside its own squares.
Area swept(const Mover& mover);

/// Reserves what the step sweeps. `to` is a step away, or farther for a body that squeezes past.
void begin_step(Stage& stage, Mover& mover, Point to, GameTime duration);
/// Two 1x1 neighbours trade places, at the pace of the slower. False if the terrain forbids it.
bool begin_swap(Stage& stage, Mover& mover, Mover& other);
void end_step(Stage& stage, Mover& mover);
/// A hint that it will soon end a step or begin one. It changes nothing.
void prefetch_ground(const Stage& stage, const Mover& mover);

/// Undoes a step under way, with its partner's, or the party's climb.
void halt(Stage& stage, Mover& mover);

/// Its index in `nav::directions`, for an offset of any length.
std::uint8_t direction_of(Point offset);

// Time lost to other monsters.
void start_queueing(const Stage& stage, Mover& mover);
void stop_queueing(const Stage& stage, Mover& mover);

}  // namespace denizen::motion
