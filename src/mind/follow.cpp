#include "mind/follow.hpp"

#include "mind/hunt.hpp"
#include "motion/climbing.hpp"
#include "motion/planning.hpp"
#include "nav/route.hpp"
#include "nav/way_rule.hpp"

namespace denizen::mind {
namespace {

using motion::Urgency;

constexpr int clear_of_mouth = 2;

void record_refusal(Scene& scene, Actor& monster, Refusal refusal, std::int64_t excess) {
  Mind& mind = monster.mind;
  mind.refusal = refusal;
  mind.refused_way = mind.mouth.way;
  mind.excess = excess;
  Event& event = scene.emit(EventType::stayed_behind, &monster);
  event.other = mind.quarry;
  event.way = mind.mouth.way;
  event.at = monster.at;
  event.refusal = refusal;
  event.excess = from_thousandths(excess);
}

bool go_round(Scene& scene, Actor& monster, const Quarry& quarry) {
  return scene.rules().pursuit == Pursuit::route && route_to(scene, monster, quarry.body->area());
}

void stay_behind(Scene& scene, Actor& monster, Refusal refusal, std::int64_t excess = 0) {
  record_refusal(scene, monster, refusal, excess);
  monster.mind.mode = Mode::left_behind;
}

void head_for_mouth(Scene& scene, Actor& monster) {
  motion::head_for(
      scene, monster,
      {.goal = Goal::cover(scene.map.area_of(monster.mind.mouth)), .urgency = Urgency::following});
}

/// By how much it misses the window, once that is certain.
GameTime lateness(const Scene& scene, const Actor& monster) {
  const GameTime over = scene.now - window_shuts(scene, monster);
  if (motion::at_mouth(scene, monster, monster.mind.mouth)) return over;
  if (monster.aside()) return std::min(over, GameTime{});
  // It must not take the last step, onto the mouth, if that would end too late.
  const bool last_step =
      monster.driver == Driver::library && monster.route.reaches && monster.route.steps.size() == 1;
  return over > GameTime{} || last_step ? over + motion::time_to_go(scene, monster) : over;
}

}  // namespace

void take_up_trail(Scene& scene, Actor& monster, const Quarry& quarry) {
  Mind& mind = monster.mind;
  const bool has_lead = mind.lead.target.at.floor == monster.at.floor;
  search_at(monster, has_lead ? mind.lead.target : monster.area());
  // The last one, so that a quarry's trips away and back are not walked again.
  std::size_t count = quarry.trail.size();
  while (count > 0 && quarry.trail[count - 1].from.floor != monster.at.floor) --count;
  if (count == 0 || !quarry.trail[count - 1].mouth) {
    if (count > 0 || !go_round(scene, monster, quarry))
      record_refusal(scene, monster, Refusal::no_trail, 0);
    return;
  }
  const TrailEntry& crossing = quarry.trail[count - 1];
  mind.mode = Mode::following;
  mind.refusal = Refusal::none;
  mind.mouth = crossing.mouth;
  mind.crossing = quarry.crossings - static_cast<std::uint32_t>(quarry.trail.size() - count);
  // The window runs from the quarry's arrival, so a long shaft does not use it up.
  mind.deadline = crossing.arrived + seconds(scene.rules().follow_window_s);
}

bool route_to(Scene& scene, Actor& monster, const Area& target) {
  const Cost limit =
      walk_cost(seconds(scene.rules().route_limit_s), scene.map.square(), monster.physique.speed);
  const auto leg = nav::quickest_route(scene.tools.navigator, scene.map, monster.physique,
                                       monster.at, Goal::next_to(target), limit);
  if (!leg) return false;
  search_at(monster, target);
  monster.mind.mouth = leg->mouth;
  if (leg->mouth) monster.mind.mode = Mode::routing;
  return true;
}

void resume_hunt(Scene& scene, Actor& monster) {
  Mind& mind = monster.mind;
  const Quarry* quarry = scene.find_quarry(mind.quarry);
  const Area target = quarry != nullptr ? quarry->body->area() : mind.lead.target;
  mind.sees = false;
  if (mind.mode == Mode::routing && route_to(scene, monster, target)) return;
  if (target.at.floor == monster.at.floor) {
    search_at(monster, target);
  } else if (quarry != nullptr) {
    take_up_trail(scene, monster, *quarry);
  } else {
    search_at(monster, monster.area());
  }
}

GameTime window_shuts(const Scene& scene, const Actor& monster) {
  const GameTime still_queueing =
      monster.queueing_since == never ? GameTime{} : scene.now - monster.queueing_since;
  return monster.mind.deadline + monster.queued + still_queueing;
}

void review_following(Scene& scene, Actor& monster) {
  const Mind& mind = monster.mind;
  const Quarry& quarry = *scene.find_quarry(mind.quarry);
  if (quarry.crossings - mind.crossing >= quarry.trail.size())
    return stay_behind(scene, monster, Refusal::no_trail);
  if (const nav::Verdict verdict = nav::judge_way(scene.map, monster.physique, mind.mouth);
      !verdict.takes()) {
    stay_behind(scene, monster, verdict.refusal, verdict.excess);
    go_round(scene, monster, quarry);
    return;
  }
  head_for_mouth(scene, monster);
  const GameTime late = lateness(scene, monster);
  const bool hopeless =
      !monster.route.reaches && !monster.aside() && !motion::at_mouth(scene, monster, mind.mouth);
  if (hopeless && go_round(scene, monster, quarry)) return;
  if (late <= GameTime{}) return;
  if (hopeless) return stay_behind(scene, monster, Refusal::unreachable);
  stay_behind(scene, monster, Refusal::too_late,
              std::chrono::ceil<std::chrono::milliseconds>(late).count());
}

void review_routing(Scene& scene, Actor& monster) {
  Mind& mind = monster.mind;
  if (nav::judge_way(scene.map, monster.physique, mind.mouth).takes()) {
    head_for_mouth(scene, monster);
    if (monster.route.reaches || monster.aside()) return;
  }
  if (!route_to(scene, monster, mind.lead.target)) search_at(monster, monster.area());
  if (mind.mode == Mode::routing) head_for_mouth(scene, monster);
}

motion::Intent left_behind_intent(const Scene& scene, const Actor& monster) {
  const Area mouth = scene.map.area_of(monster.mind.mouth);
  if (overlap(mouth, monster.area()))
    return {.goal = Goal::away(mouth, clear_of_mouth), .urgency = Urgency::searching};
  if (monster.mind.searched) return {};
  return {.goal = Goal::within(mouth, clear_of_mouth), .urgency = Urgency::searching};
}

}  // namespace denizen::mind
