// Bodies that touch changing places in one timed step.
#pragma once

#include <functional>

#include "motion/state.hpp"

namespace denizen::motion {

struct SqueezeTerms {
  /// Moves along the mover's route. With 1, nobody goes through a third body.
  int longest = 1;
  std::function<bool(const Mover&)> may_move;
  bool may_push_ahead = false;  ///< Others may be put where the mover will meet them again.
};

/// Takes the mover on, and at the same time the bodies where it lands to free places behind it or
/// beside its route. Those are left in `state.tools.squeezed`. False, with no change, if it cannot
/// be done.
bool squeeze(State& state, Mover& mover, const SqueezeTerms& terms);

}  // namespace denizen::motion
