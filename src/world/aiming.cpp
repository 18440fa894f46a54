#include "world/aiming.hpp"

#include "motion/booking.hpp"

namespace denizen::world {

bool closes_in(const State& state, const Actor& actor) {
  return actor.driver == Driver::host && actor.has_mind() &&
         actor.doing() == motion::Doing::standing && state.map.kinds()[actor.kind].reach_m &&
         actor.intent().quarry != BodyId::none &&
         (actor.engaged() || distance(actor.area(), actor.intent().goal.target) == 1);
}

void take_aim(const State& state, const Actor& actor, std::optional<Position> quarry,
              Steering& steering) {
  steering.aim = steering.position;
  if (actor.driver != Driver::host || actor.doing() != motion::Doing::standing) return;
  const motion::StraightWalk walk(state.rule_for(actor));
  const Position here = walk.centre_at(motion::spot_of(walk, actor));
  if (actor.frozen(state.now)) {
    steering.aim = here;
  } else if (actor.progress() == motion::Progress::waiting &&
             motion::must_keep_off(state, actor, steering.next.point())) {
    // It would only be led off that place again.
    steering.next = actor.at;
    steering.aim = steering.position = walk.centre_at(walk.spot_of(actor.at.point()));
  } else if (steering.next != actor.at) {
    state.aims.keep_to(state.roster.size());
    steering.aim = state.aims.of(state, actor);
  } else if (const auto off = motion::step_off(state, actor)) {
    steering.next = *off;
    steering.goal = Goal::at(*off);
    steering.aim = steering.position = walk.centre_at(walk.spot_of(off->point()));
  } else if (quarry && actor.engaged() && closes_in(state, actor)) {
    const Millimetres reach = thousandths(*state.map.kinds()[actor.kind].reach_m);
    const auto aim = motion::closing_aim(state, actor, *quarry, reach);
    steering.aim = aim.value_or(steering.position);
    if (aim && *aim != here) steering.goal = actor.intent().goal;
  }
}

}  // namespace denizen::world
