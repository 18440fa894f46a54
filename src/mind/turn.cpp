#include "mind/turn.hpp"

#include <algorithm>

#include "mind/perception/trail.hpp"
#include "mind/timer.hpp"
#include "motion/placing.hpp"
#include "motion/planning.hpp"
#include "motion/right_of_way.hpp"
#include "motion/stepping.hpp"
#include "motion/traffic.hpp"

namespace denizen::mind {
namespace {

/// Ends the step that it has just begun, with those of the bodies that it squeezes past. Each pays
/// for its own part, and one that is moved out of its turn may run into debt.
Cost finish_step(State& state, Actor& actor, Path& path) {
  const nav::StepRule rule = state.rule_for(actor);
  Cost cost = 0;
  actor.stride.each(actor.at.point(), [&](Point from, Point to) {
    cost += rule.length(to - from) * rule.dearest(to);
    path.places.push_back(on_floor(actor.at.floor, to));
  });
  std::vector<motion::Squeezed>& steppers = state.tools.squeezed;
  steppers.push_back({.mover = &actor, .time = state.time_for(actor, cost)});
  for (motion::Squeezed& stepper : steppers) {
    motion::Mover& body = *stepper.mover;
    stepper.to = body.at.point();  // Where it has come from.
    if (body.takes_turns()) body.credit = std::max(body.credit, GameTime{}) - stepper.time;
    motion::end_step(state, body);
  }
  for (const motion::Squeezed& stepper : steppers)
    moved(state, actor_of(*stepper.mover), stepper.mover->area_at(stepper.to));
  return cost;
}

/// Why it takes no further step in this turn, if it does not. Waiting earns it no time.
std::optional<PathStatus> begin_next_step(State& state, Actor& actor) {
  motion::stop_queueing(state, actor);
  decide(state, actor);
  const bool climbs = ready_to_climb(state, actor);
  if (climbs || actor.route.steps.empty()) {
    actor.credit = std::min(actor.credit, GameTime{});
    return climbs || actor.progress == motion::Progress::arrived ? PathStatus::reached
                                                                 : PathStatus::partial;
  }
  const GameTime price = motion::next_step_time(state, actor);
  if (actor.credit < price) return PathStatus::out_of_range;
  motion::drop_wish(state, actor);
  state.tools.squeezed.clear();
  motion::walk(state, actor, motion::Gait::instant);
  if (actor.doing == motion::Doing::stepping) return std::nullopt;
  actor.credit = price - GameTime{1};
  return PathStatus::partial;
}

}  // namespace

Move take_turn(State& state, Actor& actor, GameTime time) {
  Move move{{.status = PathStatus::out_of_range, .places = {actor.at}}};
  if (actor.doing != motion::Doing::standing || actor.frozen(state.now)) return move;
  actor.credit = (actor.takes_turns() ? actor.credit : GameTime{}) + time;
  Cost cost = 0;
  std::optional<PathStatus> status;
  while (!(status = begin_next_step(state, actor))) cost += finish_step(state, actor, move.path);
  move.path.status = *status;
  move.path.cost = to_squares(cost);
  if (const motion::Mover* blocker = motion::next_blocker(state, actor);
      blocker != nullptr && status == PathStatus::partial)
    move.blocker = blocker->id();
  // Whatever the order of turns, the one that it gives way to must have had one before it goes
  // back.
  if (actor.aside() && cost > 0)
    actor.aside_until = std::max(actor.aside_until, state.now + time + GameTime{1});
  motion::wake(state, actor);
  return move;
}

}  // namespace denizen::mind
