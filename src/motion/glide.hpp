// Where a body is drawn. A way's line need not begin where a climber stood, nor end where there is
// room for it, so the climber glides between the two.
#pragma once

#include "motion/state.hpp"

namespace denizen::motion {

/// How long before the end of its climb a body begins to make for the place where it will come out.
inline constexpr GameTime glide_out_time = std::chrono::milliseconds(700);

/// Its centre at this instant, in mid-step and mid-climb too.
Position position_of(const State& state, const Mover& mover);

/// For a body that has just gone into a way or come out of it, and was at `was` before.
void glide_from(const State& state, Mover& mover, Position was);

/// For a climber near the end of its way: makes for that room, to be there by `until` if its pace
/// allows.
void glide_to(const State& state, Mover& mover, Place room, GameTime until);

/// Whether a solid climber could be put back in the host's physics where it is drawn.
bool has_glided_to(const State& state, const Mover& mover, Place room);

}  // namespace denizen::motion
