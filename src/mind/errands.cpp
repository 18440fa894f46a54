#include "mind/errands.hpp"

#include "motion/planning.hpp"
#include "motion/travel.hpp"
#include "nav/route/route.hpp"
#include "nav/rule/goal.hpp"
#include "nav/rule/way_rule.hpp"

namespace denizen::mind {
namespace {

using motion::Progress;
using motion::Urgency;

/// Whether it can get where it is now heading.
bool head_to(State& state, Actor& actor, const Goal& goal, Urgency urgency, bool passing = false) {
  motion::travel(state, actor, {.goal = goal, .urgency = urgency, .passing = passing});
  return actor.route.reaches || actor.aside();
}

bool head_to_mouth(State& state, Actor& actor, Urgency urgency) {
  const map::Mouth mouth = actor.mind.mouth;
  if (mouth && nav::judge_way(state.map, actor.physique, mouth).takes() &&
      head_to(state, actor, Goal::cover(state.map.area_of(mouth)), urgency, true)) {
    return true;
  }
  actor.mind.mouth = {};
  return false;
}

/// Going home must not be a fall.
void move_home_off_pit(const State& state, Actor& monster) {
  Place& home = monster.mind.home;
  if (!state.map.pit_under(monster.physique, home)) return;
  nav::Flood& flood = state.tools.flood;
  flood.start({state.map, home.floor, monster.physique}, home.point());
  flood.next();
  const auto brink = flood.next();
  home = brink ? on_floor(home.floor, brink->at) : monster.at;
}

/// False if there is no way home.
bool find_way_home(State& state, Actor& monster) {
  Mind& mind = monster.mind;
  if (monster.at != mind.home) move_home_off_pit(state, monster);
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
  return monster.progress == Progress::crowded_out && monster.blocked_since != never &&
         state.now - monster.blocked_since >= seconds(state.rules().patience_s) * patiences &&
         (home.floor != monster.at.floor || monster.mind.mouth ||
          distance(monster.area(), {home, monster.physique.size}) > limits::body_side);
}

constexpr Urgency under_orders = Urgency::hunting;

/// How long a body that others bar waits for them to go. It outlasts most stuns, and leaves room
/// within the minute that is promised.
constexpr GameTime order_patience = std::chrono::seconds(45);

/// One that waits in a queue that moves is not.
bool is_stuck(const Actor& actor) { return actor.progress == Progress::crowded_out; }

/// Only traffic sends it back, by giving it a rank. If the host moves it, its post moves too.
void keep_post(State& state, Actor& actor) {
  if (actor.role != Role::monster) return motion::head_for(state, actor, {});
  Goal& post = actor.mind.lead;
  if (actor.seniority == never || post.target.at.floor != actor.at.floor) post = Goal::at(actor.at);
  head_to(state, actor, post, under_orders);
}

/// False if there is no route, on this floor or by others.
bool head_for_order(State& state, Actor& actor) {
  Mind& mind = actor.mind;
  const bool fresh = actor.intent.urgency == Urgency::none;
  const bool was_on_its_way = mind.mouth || actor.route.reaches;
  if (head_to_mouth(state, actor, under_orders)) return true;
  if (mind.mode == Mode::ordered_to_climb) return false;
  const bool here = mind.lead.target.at.floor == actor.at.floor;
  if (here) {
    const bool reaches = head_to(state, actor, mind.lead, under_orders);
    // A monster takes a short cut by another floor. The party, as its player expects, does not.
    const bool look_further =
        reaches ? fresh && actor.role == Role::monster : fresh || was_on_its_way;
    if (!look_further || mind.lead.type == GoalType::away ||
        state.map.floor(actor.at.floor).mouths.empty())
      return true;
  }
  const auto leg = nav::quickest_route(state.tools.navigator, state.map, actor.physique, actor.at,
                                       mind.lead, no_cost_limit);
  mind.mouth = leg ? leg->mouth : map::Mouth{};
  return head_to_mouth(state, actor, under_orders) || here;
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
  if (mind.mode == Mode::order_done) return keep_post(state, actor);
  if (is_stuck(actor)) {
    mind.stalled_since = std::min(mind.stalled_since, state.now);
  } else if (actor.bar == motion::Bar::none) {
    mind.stalled_since = never;
  }
  if (!head_for_order(state, actor)) {
    const bool met = mind.mode == Mode::ordered && nav::meets(state.map, actor.area(), mind.lead);
    return finish_order(state, actor, met ? PathStatus::reached : PathStatus::partial);
  }
  if (actor.at_end() && actor.progress == Progress::arrived && !mind.mouth)
    return finish_order(state, actor, PathStatus::reached);
  if (actor.progress == Progress::no_nearer ||
      (mind.stalled_since != never && state.now - mind.stalled_since >= order_patience))
    finish_order(state, actor, PathStatus::partial);
}

void review_orders_in_shaft(State& state, const Actor& first) {
  if (!is_stuck(first) || state.now - first.blocked_since < order_patience) return;
  for (const motion::Climber& climber : state.lanes[first.mouth]) {
    Actor& actor = actor_of(*climber.mover);
    if (actor.mind.under_orders() && actor.mind.mode != Mode::order_done)
      finish_order(state, actor, PathStatus::partial);
  }
}

void review_order_in_fall(State& state, Actor& actor) {
  const Mind& mind = actor.mind;
  if (mind.mode == Mode::ordered && nav::meets(state.map, actor.area(), mind.lead))
    finish_order(state, actor, PathStatus::reached);
  if (mind.mode == Mode::order_done) actor.seniority = never;
}

void finish_order(State& state, Actor& actor, PathStatus status) {
  actor.mind.mode = Mode::order_done;
  actor.mind.mouth = {};
  actor.mind.stalled_since = actor.seniority = never;
  if (!actor.in_shaft()) keep_post(state, actor);
  Event& event = state.emit(EventType::arrived, &actor);
  event.at = actor.at;
  event.status = status;
}

}  // namespace denizen::mind
