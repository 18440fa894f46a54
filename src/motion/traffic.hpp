// Taking the next step among other bodies: who waits, who goes round and who gives way.
#pragma once

#include "motion/state.hpp"

namespace denizen::motion {

/// For a standing body that the library drives: begins its next step, or gives the time at which to
/// try again, which is `never` if it has arrived.
GameTime walk(State& state, Mover& mover);

/// The same for one that the host moves. It takes no step, but its wait behind others is counted,
/// and an idle monster in its way is asked aside.
GameTime watch(State& state, Mover& mover);

/// The body, if any, that is in the way of its next step.
Mover* next_blocker(const State& state, const Mover& mover);

}  // namespace denizen::motion
