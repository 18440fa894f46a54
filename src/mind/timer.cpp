#include "mind/timer.hpp"

#include <algorithm>

#include "mind/errands.hpp"
#include "mind/follow.hpp"
#include "mind/hunt.hpp"
#include "mind/senses.hpp"
#include "mind/trail.hpp"
#include "motion/booking.hpp"
#include "motion/climbing.hpp"
#include "motion/placing.hpp"
#include "motion/planning.hpp"
#include "motion/right_of_way.hpp"
#include "motion/stepping.hpp"
#include "motion/traffic.hpp"

namespace denizen::mind {
namespace {

using motion::Doing;
using motion::Phase;

/// Nothing wakes a hunter when a quarry that it knows of, but does not see, moves off.
constexpr GameTime blind_look = std::chrono::milliseconds(500);

void hunt(State& state, Actor& monster) {
  const Mind& mind = monster.mind;
  if (mind.mode == Mode::following) review_following(state, monster);
  if (mind.mode == Mode::routing) review_routing(state, monster);
  if (mind.mode == Mode::searching) search(state, monster);
  if (mind.mode == Mode::left_behind)
    motion::head_for(state, monster, left_behind_intent(state, monster));
  if (state.now < review_search(state, monster)) return;
  state.emit(EventType::gave_up, &monster).at = monster.at;
  calm_down(state, monster);
}

/// One that tracks its quarry needs no sight of it to set off.
void rejoin(State& state, Actor& monster) {
  const Quarry* quarry = state.find_quarry(monster.mind.assigned);
  if (quarry == nullptr || quarry->body->at.floor != monster.at.floor || quarry->body->in_shaft())
    return;
  notice(state, monster, quarry->body->id());
}

/// When its mind next has something to look at, if nothing wakes it before.
GameTime next_review(State& state, Actor& actor) {
  const Mind& mind = actor.mind;
  if (!mind.hunting()) return never;
  GameTime next = review_search(state, actor);
  if (mind.mode == Mode::following && actor.queueing_since == never)
    next = std::min(next, window_shuts(state, actor) + GameTime{1});
  if (!mind.sees && actor.intent.quarry != BodyId::none &&
      actor.progress == motion::Progress::arrived)
    next = std::min(next, state.now + blind_look);
  return std::max(next, state.now + GameTime{1});
}

/// Neither a stun nor a hold keeps it up.
void fall(State& state, Actor& monster, map::Mouth pit) {
  if (monster.mind.mode == Mode::calm) monster.mind.strayed = true;
  motion::begin_climb(state, monster, pit);
  review_order_in_fall(state, monster);
  if (monster.hunted) sense_around(state, monster.area());
}

void think(State& state, Actor& actor) {
  const bool library = actor.driver == Driver::library;
  const Phase first_phase = motion::first_phase(actor);
  motion::stop_queueing(state, actor);
  const motion::Mark wish = actor.wish;
  motion::drop_wish(state, actor);
  if (const map::Mouth pit = motion::pit_under(state, actor)) return fall(state, actor, pit);
  if (actor.stunned(state.now)) {
    motion::drop_booking(state, actor);
    return state.agenda.set(actor, actor.stunned_until, first_phase);
  }
  decide(state, actor);

  const bool climbs = ready_to_climb(state, actor);
  const bool walks = library && !actor.held && actor.progress != motion::Progress::arrived;
  if (actor.phase == Phase::decide && (climbs || walks))
    return state.agenda.set(actor, state.now, Phase::act);
  if (climbs) {
    motion::begin_climb(state, actor, next_mouth(actor));
    if (actor.hunted) sense_around(state, actor.area());
    return;
  }
  GameTime next = never;
  if (actor.takes_turns() && !actor.held) {
    next = motion::await_turn(state, actor);
    if (wish && !actor.settled()) motion::wish_for(state, actor, wish.area());
  } else if (!actor.held) {
    next = motion::walk(state, actor, library ? motion::Gait::timed : motion::Gait::steered);
  }
  if (actor.doing == Doing::standing)
    state.agenda.set(actor, std::min(next, next_review(state, actor)), first_phase);
}

void arrive(State& state, Actor& actor) {
  const Area from = actor.area();
  if (actor.doing == Doing::stepping) {
    motion::end_step(state, actor);
    return moved(state, actor, from);
  }
  if (motion::end_climb(state, actor))
    return came_through(state, actor, from, motion::leads_through(state, actor));
  review_orders_in_shaft(state, actor);
}

}  // namespace

void decide(State& state, Actor& actor) {
  const Mind& mind = actor.mind;
  if (mind.under_orders()) return carry_out_order(state, actor);
  if (actor.role != Role::monster) return motion::head_for(state, actor, {});
  sense(state, actor);
  if (mind.tracks && !mind.hunting()) rejoin(state, actor);
  if (mind.hunting()) hunt(state, actor);
  if (!mind.hunting()) head_home(state, actor);
}

bool ready_to_climb(const State& state, const Actor& actor) {
  const map::Mouth mouth = next_mouth(actor);
  return mouth && actor.mind.mode != Mode::left_behind && !actor.held &&
         motion::at_mouth(state, actor, mouth);
}

void run_timer(State& state, Actor& actor) {
  if (actor.doing == Doing::standing) {
    think(state, actor);
  } else {
    arrive(state, actor);
  }
}

void came_through(State& state, Actor& actor, const Area& from, bool across) {
  Mind& mind = actor.mind;
  if (mind.hunting()) mind.provoked_until = state.now + seconds(state.rules().provoked_s);
  const bool meant = mind.mouth == actor.mouth;
  if (mind.mode == Mode::ordered_to_climb && (meant || actor.at.floor != from.at.floor))
    finish_order(state, actor, meant && across ? PathStatus::reached : PathStatus::partial);
  if (mind.mode != Mode::ordered_to_climb) changed_floor(state, actor);
  moved(state, actor, from, across ? actor.mouth : map::Mouth{});
}

void changed_floor(State& state, Actor& actor) {
  actor.mind.mouth = {};
  actor.intent = {};
  actor.shortcut = {};
  motion::drop_booking(state, actor);
  if (actor.mind.hunting()) resume_hunt(state, actor);
}

}  // namespace denizen::mind
