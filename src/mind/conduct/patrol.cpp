// A home that goes round some points. All else, such as going back there after a hunt, is as for
// any home.
#include <algorithm>

#include "mind/conduct/behaviour.hpp"
#include "mind/conduct/going.hpp"
#include "motion/control.hpp"
#include "motion/giving_up.hpp"

namespace denizen::mind {
namespace {

/// Between two points that it cannot leave, so that time goes on.
constexpr GameTime least_stay = std::chrono::seconds(1);

bool is_on_patrol(const State& /*state*/, const Actor& actor) {
  return actor.patrols() && !actor.mind.asleep && !actor.mind.strayed &&
         actor.character->patrol.floor == actor.at.floor && actor.mind.home.floor == actor.at.floor;
}

/// Gives whether it has got there, or as near as walls and other bodies let it.
bool walk_to_point(State& state, Actor& monster) {
  const Patrol& round = monster.character->patrol;
  // An update may have made the floor smaller.
  const Size floor = state.map.floor_size(round.floor);
  const Place point{round.floor, std::min(round.points[round.next].x, floor.w - 1),
                    std::min(round.points[round.next].y, floor.h - 1)};
  const nav::StepRule rule = state.rule_for(monster);
  const Goal goal = rule.fits(point.point())                         ? Goal::at(point)
                    : state.map.grid(round.floor)[point.point()].pit ? Goal::next_to({point})
                                                                     : Goal::cover({point});
  motion::set_objective(monster, goal.target);
  if (!monster.aside()) monster.mind.home = monster.at;
  head_to(state, monster, {.goal = goal, .urgency = motion::Urgency::calm});
  // Another patrol that pauses there may push it back each time, before it has waited that long.
  const bool is_kept_off = monster.progress() == motion::Progress::crowded_out &&
                           (monster.tries_spent() > 0 || motion::time_blocked(state, monster) >=
                                                             seconds(state.rules().patience_s));
  return monster.at_end() || is_kept_off;
}

GameTime leaves_at(const State& state, const Actor& monster) {
  const GameTime since = monster.character->patrol.waiting_since;
  return since == never ? never : since + state.temper_of(monster).patrol_wait;
}

void go_the_rounds(State& state, Actor& monster) {
  Patrol& round = monster.character->patrol;
  if (round.waiting_since == never) {
    if (!walk_to_point(state, monster)) return;
    round.waiting_since = state.now;
  }
  if (state.now < leaves_at(state, monster)) {
    head_to(state, monster,
            {.goal = Goal::at(monster.mind.home), .urgency = motion::Urgency::calm});
    if (monster.at_end() && monster.mind.home_facing) turn_to(monster, *monster.mind.home_facing);
    return;
  }
  round.waiting_since = never;
  // Each leg is an errand of its own, or one that never pauses would go first for ever.
  motion::end_errand(monster);
  round.next = (round.next + 1) % round.points.size();
  walk_to_point(state, monster);
}

GameTime review_patrol(State& state, Actor& monster) {
  if (monster.character->patrol.waiting_since != never) return leaves_at(state, monster);
  return monster.settled() ? state.now + least_stay : never;
}

}  // namespace

const Behaviour patrol{.applies = is_on_patrol,
                       .steer = go_the_rounds,
                       .activity = [](const State&, const Actor&) { return Activity::patrolling; },
                       .review = review_patrol};

}  // namespace denizen::mind
