#include "mind/hunt.hpp"

#include <algorithm>

#include "mind/follow.hpp"
#include "mind/horde.hpp"
#include "mind/senses.hpp"
#include "motion/booking.hpp"
#include "motion/placing.hpp"
#include "motion/planning.hpp"
#include "motion/travel.hpp"
#include "nav/rule/goal.hpp"

namespace denizen::mind {

using motion::Progress;
using motion::Urgency;

namespace {

/// A hunter loses its quarry when that moves or something comes between, and never by its own
/// steps. Otherwise a detour, or a place in a queue, would have it give up and notice by turns.
bool keeps_track(const State& state, const Actor& monster, const Quarry& quarry) {
  const Mind& mind = monster.mind;
  return mind.sees || (mind.sighted && mind.lead.target == quarry.body->area() &&
                       sees_from(state, monster, mind.vantage.point(), quarry));
}

/// For a quarry that it cannot get to.
void keep_in_sight(State& state, Actor& monster, const Quarry& quarry) {
  Mind& mind = monster.mind;
  const Goal vantage = Goal::at(on_floor(monster.at.floor, mind.vantage.point()));
  if (!mind.sees &&
      !state.tools.navigator.reaches(state.rule_for(monster), monster.at.point(), vantage))
    mind.sighted = false;
  if (monster.booking || !mind.sighted) return;
  motion::book_instead(state, monster,
                       [&](Point place) { return sees_from(state, monster, place, quarry); });
}

}  // namespace

void aim_at(State& state, Actor& monster, BodyId quarry) {
  Mind& mind = monster.mind;
  if (mind.quarry == quarry) return;
  if (Quarry* old = state.find_quarry(mind.quarry)) --old->hunters;
  if (Quarry* fresh = state.find_quarry(quarry)) ++fresh->hunters;
  mind.quarry = quarry;
  mind.sees = mind.sighted = false;
}

void notice(State& state, Actor& monster, BodyId quarry) {
  Mind& mind = monster.mind;
  if (!mind.hunting() || mind.quarry == BodyId::none) {
    Event& event = state.emit(EventType::noticed, &monster);
    event.other = quarry;
    event.at = monster.at;
    if (monster.pack != PackId::none) state.roused.push_back(&monster);
    mind.refusal = Refusal::none;
    search_at(monster, monster.area());
  }
  aim_at(state, monster, quarry);
}

void search_at(Actor& monster, const Area& lead) {
  Mind& mind = monster.mind;
  mind.mode = Mode::searching;
  mind.sighted = mind.sighted && mind.lead.target == lead;
  mind.lead = Goal::cover(lead);
  mind.mouth = {};
  mind.searched = false;
  mind.stalled_since = never;
}

void alert(State& state, Actor& monster, Quarry& quarry) {
  Mind& mind = monster.mind;
  const bool was_calm = !mind.hunting();
  const bool on_its_way = mind.quarry == quarry.body->id() &&
                          (mind.mode == Mode::following || mind.mode == Mode::routing);
  notice(state, monster, quarry.body->id());
  mind.provoked_until = state.now + seconds(state.rules().provoked_s);
  quarry.last_told = quarry.body->area();
  // A climber learns where its quarry is when it comes out.
  if (monster.in_shaft()) return;
  if (quarry.body->at.floor == monster.at.floor) {
    search_at(monster, quarry.last_told);
  } else if (!on_its_way) {
    monster.queued = {};
    take_up_trail(state, monster, quarry);
  }
  if (was_calm) return rouse(state, monster, quarry);
  motion::wake(state, monster);
}

Quarry* usual_quarry(State& state, const Actor& monster) {
  if (monster.mind.assigned != BodyId::none) return state.find_quarry(monster.mind.assigned);
  const auto remoteness = [&](const Actor* member) {
    return std::pair(std::abs(member->at.floor - monster.at.floor),
                     squared_length(gap(member->area(), monster.area())));
  };
  const auto nearest = std::min_element(
      state.party.begin(), state.party.end(),
      [&](const Actor* a, const Actor* b) { return remoteness(a) < remoteness(b); });
  return nearest == state.party.end() ? nullptr : state.find_quarry((*nearest)->id());
}

Quarry* known_quarry(State& state, const Actor& monster) {
  const Mind& mind = monster.mind;
  Quarry* quarry = mind.mode == Mode::searching ? state.find_quarry(mind.quarry) : nullptr;
  if (quarry == nullptr || quarry->body->at.floor != monster.at.floor || quarry->body->in_shaft())
    return nullptr;
  const bool told =
      mind.tracks || (state.rules().provoked_tracks && state.now < mind.provoked_until);
  return told || keeps_track(state, monster, *quarry) ||
                 nav::meets(state.map, monster.area(), Goal::next_to(quarry->body->area()))
             ? quarry
             : nullptr;
}

void search(State& state, Actor& monster) {
  Mind& mind = monster.mind;
  if (Quarry* quarry = known_quarry(state, monster)) {
    if (mind.lead.target != quarry->body->area()) search_at(monster, quarry->body->area());
    motion::travel(state, monster, chase_intent(state, monster, *quarry));
    if (!monster.route.reaches && !monster.aside()) keep_in_sight(state, monster, *quarry);
    return;
  }
  const Quarry* quarry = state.find_quarry(mind.quarry);
  // The party can stand over a pit, and a noise can come from one.
  const Area& lead = mind.lead.target;
  const bool over_pit = state.map.grid(lead.at.floor)[lead.at.point()].pit;
  motion::travel(
      state, monster,
      {.goal = over_pit ? Goal::next_to(lead) : mind.lead,
       .urgency = Urgency::searching,
       .shared = quarry != nullptr && is_crowd(*quarry) && quarry->last_told == mind.lead.target});
}

GameTime review_search(State& state, Actor& monster) {
  Mind& mind = monster.mind;
  const bool queueing_to_climb = mind.mode == Mode::following || mind.mode == Mode::routing;
  const bool stalled =
      queueing_to_climb ? monster.progress == Progress::no_nearer : monster.settled();
  const bool chasing = monster.intent.quarry != BodyId::none;
  // Where others have got there first, as near as they let it is near enough.
  if (!monster.aside() && !queueing_to_climb && !chasing &&
      (monster.progress == Progress::arrived || (stalled && monster.bar == motion::Bar::keeper)))
    mind.searched = true;
  const bool in_touch =
      mind.sees ||
      (chasing && (mind.tracks || (mind.sighted && !monster.held &&
                                   keeps_track(state, monster, *state.find_quarry(mind.quarry)))));
  if (!in_touch && (monster.held || (stalled && !monster.aside()))) {
    mind.stalled_since = std::min(mind.stalled_since, state.now);
  } else if (in_touch || (!mind.searched && !monster.aside() && monster.blocked_since == never)) {
    mind.stalled_since = never;
  }
  if (mind.stalled_since == never) return never;
  return std::max(mind.stalled_since, mind.provoked_until) + seconds(state.rules().give_up_s);
}

void calm_down(State& state, Actor& actor) {
  Mind& mind = actor.mind;
  aim_at(state, actor, BodyId::none);
  mind.mode = Mode::calm;
  mind.strayed = actor.role == Role::monster;
  mind.mouth = {};
  mind.provoked_until = {};
  mind.stalled_since = never;
}

}  // namespace denizen::mind
