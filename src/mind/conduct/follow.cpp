#include "mind/conduct/follow.hpp"

#include "mind/attention/leash.hpp"
#include "mind/attention/resolve.hpp"
#include "mind/conduct/going.hpp"
#include "motion/budget.hpp"
#include "motion/climbing.hpp"
#include "motion/party_climb.hpp"
#include "motion/planning.hpp"
#include "motion/travel.hpp"
#include "nav/route/route.hpp"

namespace denizen::mind {
namespace {

using motion::Urgency;

constexpr int clear_of_mouth = 2;

void record_refusal(State& state, Actor& monster, Refusal refusal, std::int64_t excess) {
  Mind& mind = monster.mind;
  mind.refusal = refusal;
  mind.refused_way = mind.mouth.way;
  mind.set_excess(excess);
  Event& event = state.emit(EventType::stayed_behind, &monster);
  event.other = mind.quarry;
  event.way = mind.mouth.way;
  event.at = monster.at;
  event.refusal = refusal;
  event.excess = from_thousandths(excess);
}

bool go_round(State& state, Actor& monster, const Quarry& quarry) {
  return state.rules().pursuit == Pursuit::route && route_to(state, monster, quarry.body->area());
}

/// The same outside a thought, where a whole crowd may ask at once. When the budget is spent it is
/// routing with no mouth, until it thinks.
bool go_round_on_budget(State& state, Actor& monster, const Quarry& quarry) {
  if (state.rules().pursuit != Pursuit::route || leash_of(state, monster)) return false;
  if (monster.driver == Driver::turn) return go_round(state, monster, quarry);
  if (motion::must_wait(state, monster)) {
    search_at(monster, quarry.body->area());
    monster.mind.mode = Mode::routing;
    return true;
  }
  bool goes = false;
  motion::on_budget(state, [&] { goes = go_round(state, monster, quarry); });
  return goes;
}

void stay_behind(State& state, Actor& monster, Refusal refusal, std::int64_t excess = 0) {
  record_refusal(state, monster, refusal, excess);
  monster.mind.mode = Mode::left_behind;
}

void head_for_mouth(State& state, Actor& monster) {
  motion::travel(state, monster,
                 {.goal = Goal::cover(state.map.area_of(monster.mind.mouth)),
                  .urgency = Urgency::following,
                  .passing = true});
}

/// By how much it misses the window, once that is certain.
GameTime lateness(const State& state, const Actor& monster) {
  const GameTime over = state.now - window_shuts(state, monster);
  if (motion::at_mouth(state, monster, monster.mind.mouth)) return over;
  if (monster.aside()) return std::min(over, GameTime{});
  // It must not take the last step, onto the mouth, if that would end too late.
  const bool last_step = monster.driver == Driver::library && monster.route().reaches &&
                         monster.route().steps.size() == 1;
  return over > GameTime{} || last_step ? over + motion::time_to_go(state, monster) : over;
}

}  // namespace

void take_up_trail(State& state, Actor& monster, const Quarry& quarry) {
  Mind& mind = monster.mind;
  const bool knows_a_place = mind.last_known.at.floor == monster.at.floor;
  search_at(monster, knows_a_place ? mind.last_known : monster.area());
  // The last one, so that a quarry's trips away and back are not walked again.
  std::size_t count = quarry.trail.size();
  while (count > 0 && quarry.trail[count - 1].from.floor != monster.at.floor) --count;
  if (count == 0 || !quarry.trail[count - 1].mouth) {
    if (count > 0 || !go_round_on_budget(state, monster, quarry))
      record_refusal(state, monster, Refusal::no_trail, 0);
    return;
  }
  const TrailEntry& crossing = quarry.trail[count - 1];
  mind.mode = Mode::following;
  mind.refusal = Refusal::none;
  mind.mouth = crossing.mouth;
  mind.crossing = quarry.crossings - static_cast<std::uint32_t>(quarry.trail.size() - count);
}

bool route_to(State& state, Actor& monster, const Area& target) {
  if (leash_of(state, monster)) return false;
  const Cost limit =
      walk_cost(seconds(state.rules().route_limit_s), state.map.square(), monster.physique.speed);
  const auto leg =
      nav::quickest_route(state.tools.navigator, state.map, monster.physique, monster.at,
                          Goal::next_to(target), limit, nav::Ways::all, state.weights_of(monster));
  if (!leg) return false;
  search_at(monster, target);
  monster.mind.mouth = leg->mouth;
  if (leg->mouth) monster.mind.mode = Mode::routing;
  return true;
}

void resume_hunt(State& state, Actor& monster) {
  Mind& mind = monster.mind;
  const Quarry* quarry = state.find_quarry(mind.quarry);
  const Area target = quarry != nullptr ? quarry->body->area() : mind.last_known;
  mind.sees = false;
  if (mind.mode == Mode::routing && route_to(state, monster, target)) return;
  if (target.at.floor == monster.at.floor) {
    search_at(monster, target);
  } else if (quarry != nullptr && !monster.is_sent()) {
    take_up_trail(state, monster, *quarry);
  } else {
    search_at(monster, monster.area());
  }
}

GameTime window_shuts(const State& state, const Actor& monster) {
  const Quarry& quarry = state.quarries.find(monster.mind.quarry)->second;
  const std::size_t later = quarry.crossings - monster.mind.crossing;
  if (later >= quarry.trail.size()) return state.now;
  // The window runs from the quarry's arrival, so a long shaft does not use it up.
  return quarry.trail[quarry.trail.size() - 1 - later].arrived +
         seconds(state.rules().follow_window_s) + monster.time_queued(state.now);
}

void review_following(State& state, Actor& monster) {
  const Mind& mind = monster.mind;
  const Quarry& quarry = *state.find_quarry(mind.quarry);
  if (quarry.crossings - mind.crossing >= quarry.trail.size())
    return stay_behind(state, monster, Refusal::no_trail);
  if (leash_of(state, monster)) return stay_behind(state, monster, Refusal::leashed);
  if (const nav::Verdict verdict = judge_way(state, monster, mind.mouth); !verdict.takes()) {
    stay_behind(state, monster, verdict.refusal, verdict.excess);
    go_round(state, monster, quarry);
    return;
  }
  head_for_mouth(state, monster);
  const GameTime late = lateness(state, monster);
  const bool hopeless =
      !monster.route().reaches && !monster.aside() && !motion::at_mouth(state, monster, mind.mouth);
  if (hopeless && go_round(state, monster, quarry)) return;
  if (late <= GameTime{}) return;
  if (hopeless) return stay_behind(state, monster, Refusal::unreachable);
  stay_behind(state, monster, Refusal::too_late,
              std::chrono::ceil<std::chrono::milliseconds>(late).count());
}

void review_routing(State& state, Actor& monster) {
  Mind& mind = monster.mind;
  const bool had_route = static_cast<bool>(mind.mouth);
  if (had_route && judge_way(state, monster, mind.mouth).takes()) {
    head_for_mouth(state, monster);
    if (monster.route().reaches || monster.aside()) return;
  }
  if (!had_route && motion::put_off(state, monster, {})) return;
  if (!route_to(state, monster, mind.last_known)) {
    search_at(monster, monster.area());
    if (!had_route) record_refusal(state, monster, Refusal::no_trail, 0);
  }
  if (mind.mode == Mode::routing) head_for_mouth(state, monster);
}

bool climb_after(State& state, Actor& monster, const Actor& quarry) {
  const auto inside = motion::inside_of(quarry);
  if (!inside || quarry.blocks()) return false;
  monster.mind.mouth = inside->mouth;
  if (leash_of(state, monster) ||
      !nav::judge_way(state.map, monster.physique, inside->mouth).takes()) {
    head_on_leash(state, monster, left_behind_intent(state, monster));
    monster.mind.mouth = {};
  } else {
    head_for_mouth(state, monster);
  }
  return true;
}

motion::Intent left_behind_intent(const State& state, const Actor& monster) {
  const Area mouth = state.map.area_of(monster.mind.mouth);
  if (overlap(mouth, monster.area()))
    return {.goal = Goal::away(mouth, clear_of_mouth), .urgency = Urgency::searching};
  if (monster.mind.searched) return {};
  // Or its layers might have it choose the mouth itself.
  return {.goal = Goal::within(mouth, clear_of_mouth),
          .urgency = Urgency::searching,
          .passing = monster.weighs};
}

}  // namespace denizen::mind
