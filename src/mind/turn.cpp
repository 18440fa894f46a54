#include "mind/turn.hpp"

#include "mind/perception/trail.hpp"
#include "mind/think.hpp"
#include "motion/placing.hpp"
#include "motion/stepping.hpp"
#include "motion/traffic.hpp"
#include "motion/turn_step.hpp"

namespace denizen::mind {
namespace {

/// Steps until it has to stop, and gives why.
PathStatus walk_turn(State& state, Actor& actor, Path& path, Cost& cost) {
  for (;;) {
    motion::stop_queueing(state, actor);
    decide(state, actor);
    const bool climbs = ready_to_climb(state, actor);
    if (climbs || actor.route().steps.empty()) {
      motion::forfeit_turn(actor);
      return climbs || actor.progress() == motion::Progress::arrived ? PathStatus::reached
                                                                     : PathStatus::partial;
    }
    const motion::TurnStep step = motion::take_turn_step(state, actor, path);
    if (step.status != PathStatus::reached) return step.status;
    cost += step.cost;
    for (const auto& [body, from] : step.moved) moved(state, actor_of(*body), body->area_at(from));
  }
}

}  // namespace

Move take_turn(State& state, Actor& actor, GameTime time) {
  Move move{{.status = PathStatus::out_of_range, .places = {actor.at}}};
  if (actor.doing() != motion::Doing::standing || actor.frozen(state.now)) return move;
  motion::begin_turn(actor, time);
  Cost cost = 0;
  move.path.status = walk_turn(state, actor, move.path, cost);
  move.path.cost = to_squares(cost);
  if (const motion::Mover* blocker = motion::next_blocker(state, actor);
      blocker != nullptr && move.path.status == PathStatus::partial)
    move.blocker = blocker->id();
  if (actor.aside() && cost > 0) motion::stay_aside(state, actor, time);
  motion::wake(state, actor);
  return move;
}

}  // namespace denizen::mind
