#include "motion/turn_step.hpp"

#include <algorithm>

#include "motion/owner.hpp"
#include "motion/planning.hpp"
#include "motion/right_of_way.hpp"
#include "motion/stepping.hpp"
#include "motion/traffic.hpp"

namespace denizen::motion {

void begin_turn(Mover& mover, GameTime time) {
  errand_of(mover).credit = (mover.takes_turns() ? errand_of(mover).credit : GameTime{}) + time;
}

TurnStep take_turn_step(State& state, Mover& mover, Path& path) {
  Errand& errand = errand_of(mover);
  const GameTime price = next_step_time(state, mover);
  if (errand.credit < price) return {PathStatus::out_of_range};
  drop_request(state, mover);
  std::vector<Shove> steppers = step_at_once(state, mover);
  if (mover.doing() != Doing::stepping) {
    errand.credit = price - GameTime{1};
    return {PathStatus::partial};
  }
  TurnStep step;
  const nav::StepRule rule = state.rule_for(mover);
  errand.stride.each(mover.at.point(), [&](Point from, Point to) {
    step.cost += rule.length(to - from) * rule.dearest(to);
    path.places.push_back(on_floor(mover.at.floor, to));
  });
  // Each pays for its own part, and one that is moved out of its turn may run into debt.
  steppers.push_back({.mover = &mover, .time = state.time_for(mover, step.cost)});
  for (const Shove& stepper : steppers) {
    Mover& body = *stepper.mover;
    step.moved.emplace_back(&body, body.at.point());
    if (body.takes_turns())
      errand_of(body).credit = std::max(errand_of(body).credit, GameTime{}) - stepper.time;
    end_step(state, body);
  }
  return step;
}

void forfeit_turn(Mover& mover) {
  errand_of(mover).credit = std::min(errand_of(mover).credit, GameTime{});
}

void stay_aside(const State& state, Mover& mover, GameTime turn) {
  errand_of(mover).aside_until =
      std::max(errand_of(mover).aside_until, state.now + turn + GameTime{1});
}

}  // namespace denizen::motion
