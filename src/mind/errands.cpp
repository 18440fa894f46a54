#include "mind/errands.hpp"

#include "motion/planning.hpp"
#include "nav/route/route.hpp"
#include "nav/rule/way_rule.hpp"

namespace denizen::mind {
namespace {

using motion::Progress;
using motion::Urgency;

/// Whether it can get where it is now heading.
bool head_to(State& state, Actor& actor, const Goal& goal, Urgency urgency) {
  motion::head_for(state, actor, {.goal = goal, .urgency = urgency});
  return actor.route.reaches || actor.aside();
}

bool head_to_mouth(State& state, Actor& actor, Urgency urgency) {
  const map::Mouth mouth = actor.mind.mouth;
  if (mouth && nav::judge_way(state.map, actor.physique, mouth).takes() &&
      head_to(state, actor, Goal::cover(state.map.area_of(mouth)), urgency)) {
    return true;
  }
  actor.mind.mouth = {};
  return false;
}

/// False if there is no way home.
bool find_way_home(State& state, Actor& monster) {
  Mind& mind = monster.mind;
  if (head_to_mouth(state, monster, Urgency::calm)) return true;
  if (mind.home.floor == monster.at.floor) {
    if (head_to(state, monster, Goal::at(mind.home), Urgency::calm)) return true;
    // Something has been built on its home, so the nearest place will do.
    if (!state.rule_for(monster).fits(mind.home.point()))
      return monster.progress != Progress::no_nearer;
  }
  mind.mouth =
      nav::way_home(state.tools.navigator, state.map, monster.physique, monster.at, mind.home)
          .value_or(map::Mouth{});
  return head_to_mouth(state, monster, Urgency::calm);
}

/// Behind a body that cannot get out of the way, such as one wedged on a mouth. One that only waits
/// for its own place to come free loses nothing by waiting on.
bool jammed_for_good(const State& state, const Actor& monster) {
  constexpr int patiences = 150;
  const Place home = monster.mind.home;
  return monster.blocked_since != never &&
         state.now - monster.blocked_since >= seconds(state.rules().patience_s) * patiences &&
         (home.floor != monster.at.floor || monster.mind.mouth ||
          distance(monster.area(), {home, monster.physique.size}) > limits::body_side);
}

}  // namespace

void head_home(State& state, Actor& monster) {
  Mind& mind = monster.mind;
  if (!find_way_home(state, monster) || jammed_for_good(state, monster)) {
    mind.mouth = {};
    mind.home = monster.at;
    head_to(state, monster, Goal::at(mind.home), Urgency::calm);
  }
  if (mind.strayed && monster.at == mind.home) {
    mind.strayed = false;
    state.emit(EventType::home, &monster).at = monster.at;
  }
}

void carry_out_order(State& state, Actor& actor) {
  Mind& mind = actor.mind;
  constexpr Urgency urgency = Urgency::hunting;
  if (mind.mode == Mode::order_done) return motion::head_for(state, actor, {});
  if (head_to_mouth(state, actor, urgency)) return;
  if (mind.mode == Mode::ordered_to_climb) return finish_order(state, actor, PathStatus::partial);
  if (mind.lead.target.at.floor == actor.at.floor) {
    head_to(state, actor, mind.lead, urgency);
    if (actor.aside()) return;
    if (actor.progress == Progress::arrived) finish_order(state, actor, PathStatus::reached);
    if (actor.progress == Progress::no_nearer) finish_order(state, actor, PathStatus::partial);
    return;
  }
  const auto leg = nav::quickest_route(state.tools.navigator, state.map, actor.physique, actor.at,
                                       mind.lead, no_cost_limit);
  mind.mouth = leg ? leg->mouth : map::Mouth{};
  if (!head_to_mouth(state, actor, urgency)) finish_order(state, actor, PathStatus::partial);
}

void finish_order(State& state, Actor& actor, PathStatus status) {
  actor.mind.mode = Mode::order_done;
  actor.mind.mouth = {};
  motion::head_for(state, actor, {});
  Event& event = state.emit(EventType::arrived, &actor);
  event.at = actor.at;
  event.status = status;
}

}  // namespace denizen::mind
