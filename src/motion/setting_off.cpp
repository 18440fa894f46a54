#include "motion/setting_off.hpp"

#include "motion/owner.hpp"
#include "motion/placing.hpp"

namespace denizen::motion {
namespace {

/// Game time allowed for each square of each search.
constexpr GameTime time_a_square{20};
/// Past this many planning, more do not lengthen a wait, so those near their goal set off soon.
constexpr int most_counted = 1250;

}  // namespace

void ask_for_route(State& state, Mover& mover, int squares_off) {
  // Asking again must not put it back in the queue.
  if (errand_of(mover).planning != Planning::none) return;
  wake(state, mover);
  // Steps end at all times, so those in mid-step are spread already.
  if (mover.role != Role::monster || mover.driver != Driver::library ||
      mover.doing() != Doing::standing)
    return;
  ++state.planners;
  errand_of(mover).planning = Planning::asked;
  // Its wait is known already, which spares the next frame from waking a whole horde.
  if (state.planners >= std::max(most_counted, state.rules().crowd_size) &&
      !pit_under(state, mover))
    state.agenda.set(mover, state.now + wait_for_route(state, mover, squares_off), Phase::act);
}

GameTime wait_for_route(const State& state, Mover& mover, int squares_off) {
  if (errand_of(mover).planning != Planning::asked) return {};
  errand_of(mover).planning = Planning::queued;
  if (state.planners < state.rules().crowd_size || mover.driver != Driver::library) return {};
  const GameTime all = time_a_square * squares_off * std::min(state.planners, most_counted);
  return std::min(all, seconds(state.rules().plan_wait_s)) * lot_of(mover) / 1024;
}

bool leave_route_queue(Mover& mover) {
  return std::exchange(errand_of(mover).planning, Planning::awaiting_field) == Planning::queued;
}

void stop_planning(State& state, Mover& mover) {
  if (std::exchange(errand_of(mover).planning, Planning::none) != Planning::none) --state.planners;
}

int squares_to(const State& state, const Mover& mover, const Area& target) {
  if (target.at.floor == mover.at.floor) return distance(mover.area(), target);
  const Size floor = state.map.floor_size(mover.at.floor);
  return floor.w + floor.h;
}

}  // namespace denizen::motion
