#include "mind/think.hpp"

#include <algorithm>

#include "mind/attention/looking.hpp"
#include "mind/attention/resolve.hpp"
#include "mind/attention/waiting.hpp"
#include "mind/conduct/behaviour.hpp"
#include "mind/conduct/follow.hpp"
#include "mind/conduct/horde.hpp"
#include "mind/conduct/orders.hpp"
#include "mind/perception/trail.hpp"
#include "mind/steering.hpp"
#include "motion/booking.hpp"
#include "motion/budget.hpp"
#include "motion/climbing.hpp"
#include "motion/control.hpp"
#include "motion/giving_up.hpp"
#include "motion/placing.hpp"
#include "motion/planning.hpp"
#include "motion/setting_off.hpp"
#include "motion/stepping.hpp"
#include "nav/rule/goal.hpp"

namespace denizen::mind {
namespace {

using motion::Doing;
using motion::Phase;

/// One that tracks its quarry needs no sight of it to set off.
void rejoin(State& state, Actor& monster) {
  const Quarry* quarry = state.find_quarry(monster.mind.assigned);
  if (quarry == nullptr || quarry->body->at.floor != monster.at.floor || quarry->body->in_shaft())
    return;
  notice(state, monster, *quarry->body);
}

/// What a behaviour does may call for another look: a turn shows a cone new ground, and one that
/// gets home may have a patrol to take up, or an enemy that its hunt had made it overlook.
const Behaviour& look_and_steer(State& state, Actor& actor) {
  if (actor.role != Role::monster) return steer(state, actor);
  const Mind& mind = actor.mind;
  // Home, then toward what it sees there, and then nothing changes.
  for (int looks_left = 2;; --looks_left) {
    const std::uint8_t facing = actor.facing;
    const bool had_strayed = mind.strayed || mind.roused();
    sense(state, actor);
    if (mind.tracks && mind.mode == Mode::calm && !mind.asleep) rejoin(state, actor);
    if (mind.mode == Mode::searching && march_on(state, actor)) return hunt;
    const Behaviour& behaviour = steer(state, actor);
    const bool is_back = had_strayed && !mind.strayed && !mind.roused();
    if (looks_left == 0 || (actor.facing == facing && !is_back)) return behaviour;
  }
}

/// Neither a stun nor a hold keeps it up. One whose route leads through the pit has not strayed.
void fall(State& state, Actor& monster, map::Mouth pit) {
  if (monster.mind.mode == Mode::calm && pit != next_mouth(monster)) monster.mind.strayed = true;
  motion::begin_climb(state, monster, pit);
  review_order_in_fall(state, monster);
  // Or it would walk back, and fall again.
  if (monster.is_sent() && nav::meets(state.map, monster.area(), *monster.character->goal))
    drop_goal(monster);
  show(state, monster, monster.area());
}

void think(State& state, Actor& actor) {
  const bool library = actor.driver == Driver::library;
  const Phase first_phase = motion::first_phase(actor);
  motion::stop_waiting(state, actor);
  if (const map::Mouth pit = motion::pit_under(state, actor)) return fall(state, actor, pit);
  if (const GameTime wait = wait_to_set_off(state, actor); wait > GameTime{})
    return state.agenda.set(actor, state.now + wait, Phase::act);
  if (actor.stunned(state.now)) {
    motion::stop_planning(state, actor);
    motion::drop_booking(state, actor);
    return state.agenda.set(actor, actor.stunned_until, first_phase);
  }
  const Behaviour* behaviour = nullptr;
  if (!motion::think_on_budget(state, actor, [&] { behaviour = &look_and_steer(state, actor); }))
    return state.agenda.set(actor, motion::next_try(state, actor), first_phase);
  if (actor.is_planning()) motion::stop_planning(state, actor);

  const bool climbs = ready_to_climb(state, actor);
  const bool walks = library && !actor.held && actor.progress() != motion::Progress::arrived;
  if (actor.phase == Phase::decide && (climbs || walks))
    return state.agenda.set(actor, state.now, Phase::act);
  GameTime next = never;
  if (climbs) {
    motion::begin_climb(state, actor, next_mouth(actor));
    show(state, actor, actor.area());
    if (actor.doing() != Doing::standing || !actor.settled()) return;
  } else {
    next = motion::go_on(state, actor);
    if (actor.doing() != Doing::standing) return;
  }
  Awaits awaits = behaviour->awaits != nullptr ? behaviour->awaits(state, actor) : Awaits::nothing;
  if (climbs || motion::is_stuck(state, actor)) {
    next = never;
    // Another way round may open anywhere.
    awaits =
        std::max(awaits, actor.bar() == motion::Bar::fixture ? Awaits::floor : Awaits::neighbours);
  }
  // One that looks again by itself must not do so sooner for a change that may not concern it.
  if (next == never) await_change(state, actor, actor.mind.stranded ? Awaits::dungeon : awaits);
  if (behaviour->review != nullptr)
    next = std::min(next, std::max(behaviour->review(state, actor), state.now + GameTime{1}));
  state.agenda.set(actor, next, first_phase);
}

/// All that decides whether others can get past it, or have its place.
auto standing_of(const Actor& actor) {
  return std::tuple(actor.in_shaft(), actor.settled(), actor.at_end(), actor.bar(), actor.foe,
                    actor.intent().urgency, actor.intent().quarry, actor.booking());
}

void leave_watched_behind(State& state, Actor& monster) {
  Mind& mind = monster.mind;
  if (mind.mode == Mode::suspicious) return calm_down(state, monster);
  mind.sighted = mind.sighted && mind.last_known.at.floor == monster.at.floor;
  if (!mind.sighted) mind.last_known = monster.area();
  mind.sees = mind.searched = false;
  mind.stalled_since = std::min(mind.stalled_since, state.now);
}

void arrive(State& state, Actor& actor) {
  const Area from = actor.area();
  if (actor.doing() == Doing::stepping) {
    motion::end_step(state, actor);
    return moved(state, actor, from);
  }
  if (motion::end_climb(state, actor))
    return came_through(state, actor, from, motion::leads_through(state, actor));
  if (review_orders_in_shaft(state, actor) && !actor.stunned(state.now)) {
    state.agenda.cancel(actor);
    await_change(state, actor, Awaits::neighbours);
  }
}

}  // namespace

void decide(State& state, Actor& actor) { look_and_steer(state, actor); }

bool ready_to_climb(const State& state, const Actor& actor) {
  const map::Mouth mouth = next_mouth(actor);
  return mouth && !actor.held && motion::at_mouth(state, actor, mouth);
}

void run_timer(State& state, Actor& actor) {
  actor.mind.awaits = Awaits::nothing;
  if (actor.doing() == Doing::stepping) return arrive(state, actor);
  const auto standing = standing_of(actor);
  if (actor.doing() == Doing::standing) {
    think(state, actor);
    review_course(state, actor);
  } else {
    arrive(state, actor);
  }
  if (standing != standing_of(actor) || actor.stunned_until == state.now)
    note_change(state, actor, actor.area());
}

void came_through(State& state, Actor& actor, const Area& from, bool across) {
  Mind& mind = actor.mind;
  // One that has stayed behind learns nothing from a short cut to the mouth.
  if (mind.mode == Mode::left_behind && actor.at.floor == from.at.floor)
    return moved(state, actor, from, across ? actor.way_in() : map::Mouth{});
  const bool meant = mind.mouth == actor.way_in();
  // A short cut within a floor is only part of a walk.
  if (mind.hunting() && (meant || actor.at.floor != from.at.floor))
    mind.provoked_until = state.now + seconds(state.rules().provoked_s);
  if (mind.mode == Mode::ordered_to_climb && (meant || actor.at.floor != from.at.floor))
    finish_order(state, actor, meant && across ? PathStatus::reached : PathStatus::partial);
  if (mind.mode != Mode::ordered_to_climb) changed_floor(state, actor);
  moved(state, actor, from, across ? actor.way_in() : map::Mouth{});
}

void changed_floor(State& state, Actor& actor) {
  actor.mind.mouth = {};
  motion::leave_floor(state, actor);
  if (actor.mind.hunting()) resume_hunt(state, actor);
  if (actor.mind.mode == Mode::fleeing || actor.mind.mode == Mode::suspicious)
    leave_watched_behind(state, actor);
}

}  // namespace denizen::mind
