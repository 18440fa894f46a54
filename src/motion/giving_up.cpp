#include "motion/giving_up.hpp"

#include <algorithm>

#include "motion/owner.hpp"
#include "motion/planning.hpp"

namespace denizen::motion {
namespace {

/// A try may take a long walk or wait, and a world has two minutes in which to come to rest. So
/// when nobody on a floor has made a first try for this long, those that jostle there have one
/// more.
constexpr GameTime longest_jostle = std::chrono::seconds(25);

}  // namespace

void spend_try(State& state, Mover& mover) {
  Errand& errand = errand_of(mover);
  if (!mover.aside()) errand.least_left = std::min(errand.least_left, steps_left(state, mover));
  GameTime& first_try_at = state.floors[mover.at.floor].first_try_at;
  if (errand.tries_spent == 0) first_try_at = state.now;
  const bool is_last = is_jostling(mover) && state.now - first_try_at > longest_jostle;
  errand.tries_spent = is_last || !has_tries(mover) ? most_tries : errand.tries_spent + 1;
}

void review_tries(State& state, Mover& mover) {
  Errand& errand = errand_of(mover);
  if (errand.tries_spent == 0 || mover.aside()) return;
  if (const std::int32_t left = steps_left(state, mover); left < errand.least_left) {
    errand.least_left = left;
    errand.tries_spent = 0;
  }
}

void inherit_tries(Mover& mover, const Mover& by) {
  Errand& errand = errand_of(mover);
  if (mover.at_end()) errand.least_left = 0;
  errand.tries_spent = by.tries_spent();
}

bool is_gridlocked(const State& state, const Mover& mover, int floor) {
  return has_waited_long(state, mover) &&
         state.now - state.floors[floor].queue_moved_at >= long_wait(state);
}

bool is_stuck(const State& state, const Mover& mover) {
  if (mover.aside() || mover.progress() == Progress::arrived) return false;
  if (mover.progress() == Progress::no_nearer) return true;
  if (mover.settled()) return mover.blocked_since() == never || has_waited_long(state, mover);
  // The library's own go on until one of them gives up. A host may leave its own for ever.
  return mover.driver != Driver::library && is_gridlocked(state, mover, mover.at.floor);
}

}  // namespace denizen::motion
