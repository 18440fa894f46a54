// Staying at home, and going back there.
#include "mind/attention/leash.hpp"
#include "mind/conduct/behaviour.hpp"
#include "mind/conduct/going.hpp"
#include "motion/control.hpp"
#include "motion/planning.hpp"
#include "nav/route/route.hpp"

namespace denizen::mind {
namespace {

using motion::Progress;
using motion::Urgency;

constexpr int far_from_home = 40;

/// Within its leash if it can, since the shortest walk might not be.
bool head_straight_home(State& state, Actor& monster) {
  motion::Intent intent{.goal = Goal::at(monster.mind.home), .urgency = Urgency::calm};
  const bool has_tried = monster.intent() == intent && monster.route().planned;
  if (monster.at != monster.mind.home && !has_tried && !monster.is_companion())
    intent.tether = tether_of(state, monster);
  // From far outside its leash any walk will do, and one on a tether is slow to find.
  if (intent.tether.squared_length > far_from_home * far_from_home &&
      intent.tether.squared_length > leash_of(state, monster)->squared_length)
    intent.tether = {};
  if (intent.tether) {
    motion::head_for(state, monster, intent);
    if (monster.route().reaches || monster.aside()) return true;
    intent.tether = {};
  }
  return head_to(state, monster, intent);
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
    if (head_straight_home(state, monster)) return true;
    const nav::StepRule rule = state.rule_for(monster);
    // It waits as near as it can get.
    if (rule.shuns(mind.home.point()) &&
        state.tools.navigator.reaches(rule, monster.at.point(), Goal::at(mind.home)))
      return true;
    // Something has been built on its home, so the nearest place will do.
    if (!rule.fits(mind.home.point())) return monster.progress() != Progress::no_nearer;
  }
  if (puts_off_route_to(state, monster, mind.home.floor)) return true;
  mind.mouth = nav::way_home(state.tools.navigator, state.map, monster.physique, monster.at,
                             mind.home, state.weights_of(monster))
                   .value_or(map::Mouth{});
  return head_to_mouth(state, monster, Urgency::calm);
}

/// Whether only doors, closed ways and layers keep it from its home.
bool is_shut_out(const State& state, const Actor& monster) {
  map::Physique with_keys = monster.physique;
  with_keys.has_keys = true;
  return nav::way_home(state.tools.navigator, state.map, with_keys, monster.at, monster.mind.home)
      .has_value();
}

void face_as_at_home(const State& state, Actor& monster) {
  const bool on_guard = state.temper_of(monster).cone && !monster.roams;
  if (monster.mind.home_facing || on_guard)
    turn_to(monster, monster.mind.home_facing.value_or(motion::direction_of({0, 1})));
}

void head_home(State& state, Actor& monster) {
  Mind& mind = monster.mind;
  motion::set_objective(monster, {mind.home});
  if (!find_way_home(state, monster)) {
    mind.stranded = is_shut_out(state, monster);
    if (mind.stranded) return motion::head_for(state, monster, {});
    mind.home = monster.at;
    head_straight_home(state, monster);
  }
  if (mind.strayed && monster.at == mind.home) {
    mind.strayed = false;
    state.emit(EventType::home, &monster).at = monster.at;
  }
  if (monster.at == mind.home && !monster.aside() && !monster.patrols())
    face_as_at_home(state, monster);
}

Activity activity_at_home(const State& /*state*/, const Actor& monster) {
  if (monster.mind.asleep) return Activity::sleeping;
  if (monster.mind.stranded) return Activity::stranded;
  return monster.mind.strayed || monster.at != monster.mind.home ? Activity::going_home
                                                                 : Activity::resting;
}

}  // namespace

const Behaviour home{.applies = [](const State&, const Actor&) { return true; },
                     .steer = head_home,
                     .activity = activity_at_home};

}  // namespace denizen::mind
