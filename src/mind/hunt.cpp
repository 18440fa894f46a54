#include "mind/hunt.hpp"

#include <algorithm>

#include "mind/follow.hpp"
#include "mind/horde.hpp"
#include "motion/placing.hpp"
#include "nav/rule/goal.hpp"

namespace denizen::mind {

using motion::Intent;
using motion::Progress;
using motion::Urgency;

void aim_at(State& state, Actor& monster, BodyId quarry) {
  Mind& mind = monster.mind;
  if (mind.quarry == quarry) return;
  if (Quarry* old = state.find_quarry(mind.quarry)) --old->hunters;
  if (Quarry* fresh = state.find_quarry(quarry)) ++fresh->hunters;
  mind.quarry = quarry;
  mind.sees = false;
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
  return mind.sees || told ||
                 nav::meets(state.map, monster.area(), Goal::next_to(quarry->body->area()))
             ? quarry
             : nullptr;
}

Intent search_intent(State& state, Actor& monster) {
  Mind& mind = monster.mind;
  if (Quarry* quarry = known_quarry(state, monster)) {
    if (mind.lead.target != quarry->body->area()) search_at(monster, quarry->body->area());
    return chase_intent(state, monster, *quarry);
  }
  if (mind.searched) return {};
  const Quarry* quarry = state.find_quarry(mind.quarry);
  return {
      .goal = mind.lead,
      .urgency = Urgency::searching,
      .shared = quarry != nullptr && is_crowd(*quarry) && quarry->last_told == mind.lead.target};
}

GameTime review_search(State& state, Actor& monster) {
  Mind& mind = monster.mind;
  const bool queueing_to_climb = mind.mode == Mode::following || mind.mode == Mode::routing;
  const bool stalled =
      queueing_to_climb ? monster.progress == Progress::no_nearer : monster.settled();
  const bool chasing = monster.intent.quarry != BodyId::none;
  if (!monster.aside() && !queueing_to_climb && !chasing && monster.progress == Progress::arrived)
    mind.searched = true;
  const bool in_touch = mind.sees || (chasing && mind.tracks);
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
