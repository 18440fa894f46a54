#include "mind/conduct/horde.hpp"

#include <algorithm>

#include "mind/attention/resolve.hpp"
#include "motion/control.hpp"
#include "motion/planning.hpp"
#include "motion/setting_off.hpp"
#include "motion/weighing.hpp"

namespace denizen::mind {
namespace {

using nav::ChaseFields;

/// Of a horde's first field, worked out in each second of game time.
constexpr std::int64_t places_a_second = 2'000'000;
constexpr std::size_t most_wanted = 16;
constexpr GameTime beacon_period = std::chrono::seconds(3);
constexpr Cost near_beacon = 28 * one_square;
constexpr std::size_t most_hints = 4;

void move_beacon(const State& state, Quarry& quarry) {
  Beacon& beacon = quarry.beacon;
  if (state.now < beacon.moves_at) return;
  if (state.now >= beacon.moves_at + beacon_period) {
    reset_beacon(state, quarry);
  } else {
    beacon = {beacon.next, quarry.body->area(), beacon.moves_at + beacon_period};
  }
}

void hint(Quarry& quarry, map::Physique physique) {
  physique.speed = 1;
  if (quarry.horde.size() < most_hints &&
      std::find(quarry.horde.begin(), quarry.horde.end(), physique) == quarry.horde.end()) {
    quarry.horde.push_back(physique);
  }
}

/// One of a crowd keeps its route while the quarry has moved only a little for the way still to go.
/// The larger the crowd the more that is, so that together they search about as often at any size.
bool keeps_its_route(const State& state, const Actor& monster, const Quarry& quarry) {
  constexpr std::int64_t last_steps = 12;
  constexpr std::int64_t steps_a_square = 8;
  const motion::Intent& intent = monster.intent();
  const std::int64_t crowd = state.rules().crowd_size;
  if (quarry.hunters < crowd || intent.quarry != quarry.body->id() || intent.passing ||
      !monster.route().planned || monster.aside() || motion::on_field(monster))
    return false;
  const std::int64_t drift = distance({intent.goal.target.at}, {quarry.body->at});
  return drift * steps_a_square <= std::ssize(monster.route().steps) - last_steps &&
         drift < quarry.hunters * (1024 + motion::lot_of(monster)) / (1024 * crowd);
}

/// Time for the field to be worked out as far as the hunter, a little in each frame.
GameTime wait_for_field(State& state, const Actor& monster, Quarry& quarry) {
  constexpr std::int64_t places_a_square_step = 16;
  const std::int64_t off = distance(monster.area(), quarry.body->area());
  if (off * one_square <= near_beacon) return {};
  const auto squares = static_cast<std::int64_t>(state.map.grid(monster.at.floor).square_count());
  const GameTime wait = std::min(
      seconds(state.rules().plan_wait_s),
      GameTime{std::min(squares, places_a_square_step * off * off) * 1'000'000 / places_a_second});
  motion::WantedField field{monster.physique, Goal::cover(monster.mind.last_known),
                            state.now + wait};
  field.physique.speed = 1;
  if (known_quarry(state, monster) != nullptr) {
    move_beacon(state, quarry);
    field.goal = Goal::next_to(quarry.beacon.now);
  }
  std::vector<motion::WantedField>& wanted = state.tools.wanted_fields;
  const auto same = std::find_if(wanted.begin(), wanted.end(), [&](const auto& other) {
    return other.physique == field.physique && other.goal == field.goal;
  });
  if (same != wanted.end()) {
    same->until = std::max(same->until, field.until);
  } else if (wanted.size() < most_wanted) {
    wanted.push_back(field);
  }
  return wait;
}

int squares_to_goal(const State& state, const Actor& actor) {
  const Mind& mind = actor.mind;
  if (mind.mouth) return motion::squares_to(state, actor, state.map.area_of(mind.mouth));
  return motion::squares_to(state, actor, mind.order ? mind.order->target : mind.last_known);
}

}  // namespace

bool is_horde(const State& state, const Quarry& quarry) {
  const Rules& rules = state.rules();
  return quarry.hunters >= rules.crowd_size &&
         static_cast<std::size_t>(quarry.hunters) >=
             state.map.grid(quarry.body->at.floor).square_count() / rules.squares_per_hunter;
}

motion::Intent chase_intent(State& state, const Actor& monster, Quarry& quarry) {
  if (keeps_its_route(state, monster, quarry)) return monster.intent();
  motion::Intent intent{Goal::next_to(quarry.body->area()), quarry.body->id(),
                        motion::Urgency::hunting,
                        is_horde(state, quarry) && !motion::is_swayable(state, monster)};
  if (!intent.shared || monster.mind.sees) return intent;
  move_beacon(state, quarry);
  const Goal beacon = Goal::next_to(quarry.beacon.now);
  const nav::StepRule rule = state.rule_for(monster);
  const Cost cost = ChaseFields::cost(state.tools.fields.to(rule, beacon), monster.at.point());
  if (cost > near_beacon && cost != no_cost_limit) {
    intent.goal = beacon;
    hint(quarry, monster.physique);
  }
  return intent;
}

[[gnu::flatten]] bool march_on(State& state, Actor& monster) {
  const Mind& mind = monster.mind;
  const motion::Intent& intent = monster.intent();
  const Temper& temper = state.temper_of(monster);
  if (!intent.shared || intent.quarry != mind.quarry || monster.character || monster.weighs ||
      monster.held || mind.sees || mind.mouth || mind.stalled_since != never || temper.leash ||
      temper.keep_range)
    return false;
  Quarry* quarry = known_quarry(state, monster);
  if (quarry == nullptr) return false;
  const Area prey = quarry->body->area();
  const auto is_far = [&](const Area& area) {
    const Point apart = gap(monster.area(), area);
    return std::max(apart.x, apart.y) > motion::near_target;
  };
  if (state.now >= quarry->beacon.moves_at || intent.goal != Goal::next_to(quarry->beacon.now) ||
      !is_far(prey) || !is_far(intent.goal.target) ||
      quarry->body->doing() == motion::Doing::climbing || !is_horde(state, *quarry) ||
      !motion::go_down_field(state, monster, near_beacon))
    return false;
  if (quarry->horde.empty()) hint(*quarry, monster.physique);
  if (mind.last_known != prey) search_at(monster, prey);
  motion::set_objective(monster, prey);
  return true;
}

void rouse(State& state, Actor& actor) {
  motion::ask_for_route(state, actor, squares_to_goal(state, actor));
}

GameTime wait_to_set_off(State& state, Actor& actor) {
  if (!actor.is_planning()) return {};
  GameTime wait = motion::wait_for_route(state, actor, squares_to_goal(state, actor));
  if (wait == GameTime{} && motion::leave_route_queue(actor)) {
    Quarry* quarry = state.find_quarry(actor.mind.quarry);
    if (quarry != nullptr && state.planners >= state.rules().crowd_size &&
        actor.driver == Driver::library && actor.mind.mode == Mode::searching &&
        quarry->body->at.floor == actor.at.floor && is_horde(state, *quarry))
      wait = wait_for_field(state, actor, *quarry);
  }
  return wait;
}

void reset_beacon(const State& state, Quarry& quarry) {
  quarry.beacon = {quarry.body->area(), quarry.body->area(), state.now + beacon_period};
}

void prepare_fields(State& state, GameTime elapsed) {
  std::vector<motion::WantedField>& wanted = state.tools.wanted_fields;
  std::erase_if(wanted, [&](const motion::WantedField& field) { return field.until <= state.now; });
  for (const motion::WantedField& field : wanted) {
    const nav::StepRule rule(state.map, field.goal.target.at.floor, field.physique);
    ChaseFields::grow(state.tools.fields.to(rule, field.goal),
                      static_cast<std::size_t>(to_seconds(elapsed) * places_a_second));
  }
  // Somewhat ahead of time, as the next field may have to reach farther than this one.
  const double share =
      1.2 * to_seconds(std::min(elapsed, beacon_period)) / to_seconds(beacon_period);
  for (const auto& entry : state.quarries) {
    const Quarry& quarry = entry.second;
    if (!is_horde(state, quarry) || quarry.beacon.next == quarry.beacon.now ||
        quarry.beacon.moves_at < state.now)
      continue;
    for (const map::Physique& physique : quarry.horde) {
      const nav::StepRule rule(state.map, quarry.beacon.now.at.floor, physique);
      const auto needed = static_cast<double>(
          ChaseFields::grown(state.tools.fields.to(rule, Goal::next_to(quarry.beacon.now))));
      ChaseFields::grow(state.tools.fields.to(rule, Goal::next_to(quarry.beacon.next)),
                        static_cast<std::size_t>(needed * share));
    }
  }
}

}  // namespace denizen::mind
