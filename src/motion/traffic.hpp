// Taking the next step among other bodies. docs/architecture.md says why everybody gets through.
#pragma once

#include "motion/rearranging.hpp"

namespace denizen::motion {

/// How a body's next step comes about.
enum class Gait : std::uint8_t {
  timed,    ///< It begins now.
  steered,  ///< The host takes it. Only the route is changed, and others are asked aside.
};

/// For a standing body: begins its next step, or gives the time at which to try again, which is
/// `never` if it has arrived.
GameTime walk(State& state, Mover& mover, Gait gait);

/// For one that takes turns, between them. It only counts its wait behind others.
GameTime await_turn(State& state, Mover& mover);

/// For one that is kept from the mouth that it heads for: whether it has waited long enough to
/// squeeze past the body there and into the shaft. That needs no room, so a full landing empties.
bool squeezes_in(const State& state, const Mover& mover, const Area& mouth);

/// The body, if any, that is in the way of its next step.
Mover* next_blocker(const State& state, const Mover& mover);

}  // namespace denizen::motion
