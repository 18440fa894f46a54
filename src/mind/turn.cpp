#include "mind/turn.hpp"

#include <algorithm>

#include "mind/errands.hpp"
#include "mind/follow.hpp"
#include "mind/hunt.hpp"
#include "mind/senses.hpp"
#include "mind/trail.hpp"
#include "motion/climbing.hpp"
#include "motion/placing.hpp"
#include "motion/planning.hpp"
#include "motion/stepping.hpp"
#include "motion/traffic.hpp"

namespace denizen::mind {
namespace {

using motion::Doing;
using motion::Phase;

/// Nothing wakes a hunter when a quarry that it knows of, but does not see, moves off.
constexpr GameTime blind_look = std::chrono::milliseconds(500);

void hunt(Scene& scene, Actor& monster) {
  const Mind& mind = monster.mind;
  if (mind.mode == Mode::following) review_following(scene, monster);
  if (mind.mode == Mode::routing) review_routing(scene, monster);
  if (mind.mode == Mode::searching) motion::head_for(scene, monster, search_intent(scene, monster));
  if (mind.mode == Mode::left_behind)
    motion::head_for(scene, monster, left_behind_intent(scene, monster));
  if (scene.now < review_search(scene, monster)) return;
  scene.emit(EventType::gave_up, &monster).at = monster.at;
  calm_down(scene, monster);
}

/// One that tracks its quarry needs no sight of it to set off.
void rejoin(Scene& scene, Actor& monster) {
  const Quarry* quarry = scene.find_quarry(monster.mind.assigned);
  if (quarry == nullptr || quarry->body->at.floor != monster.at.floor || quarry->body->in_shaft())
    return;
  notice(scene, monster, quarry->body->id());
}

void decide(Scene& scene, Actor& actor) {
  const Mind& mind = actor.mind;
  if (mind.under_orders()) return carry_out_order(scene, actor);
  if (actor.role != Role::monster) return motion::head_for(scene, actor, {});
  sense(scene, actor);
  if (mind.tracks && !mind.hunting()) rejoin(scene, actor);
  if (mind.hunting()) hunt(scene, actor);
  if (!mind.hunting()) head_home(scene, actor);
}

bool ready_to_climb(const Scene& scene, const Actor& actor) {
  const Mind& mind = actor.mind;
  return mind.mouth && mind.mode != Mode::left_behind && !actor.held &&
         motion::at_mouth(scene, actor, mind.mouth);
}

/// When its mind next has something to look at, if nothing wakes it before.
GameTime next_review(Scene& scene, Actor& actor) {
  const Mind& mind = actor.mind;
  if (!mind.hunting()) return never;
  GameTime next = review_search(scene, actor);
  if (mind.mode == Mode::following && actor.queueing_since == never)
    next = std::min(next, window_shuts(scene, actor) + GameTime{1});
  if (!mind.sees && actor.intent.quarry != BodyId::none &&
      actor.progress == motion::Progress::arrived)
    next = std::min(next, scene.now + blind_look);
  return std::max(next, scene.now + GameTime{1});
}

void stand_turn(Scene& scene, Actor& actor) {
  const bool library = actor.driver == Driver::library;
  const Phase first_phase = motion::first_phase(actor);
  motion::stop_queueing(scene, actor);
  if (actor.stunned(scene.now)) return scene.agenda.set(actor, actor.stunned_until, first_phase);
  decide(scene, actor);

  const bool climbs = ready_to_climb(scene, actor);
  const bool walks = library && !actor.held && actor.progress != motion::Progress::arrived;
  if (actor.phase == Phase::decide && (climbs || walks))
    return scene.agenda.set(actor, scene.now, Phase::act);
  if (climbs) {
    motion::begin_climb(scene, actor, actor.mind.mouth);
    if (actor.hunted) sense_around(scene, actor.area());
    return;
  }
  GameTime next = never;
  if (!actor.held) next = library ? motion::walk(scene, actor) : motion::watch(scene, actor);
  if (actor.doing == Doing::standing)
    scene.agenda.set(actor, std::min(next, next_review(scene, actor)), first_phase);
}

void arrive(Scene& scene, Actor& actor) {
  const Area from = actor.area();
  if (actor.doing == Doing::stepping) {
    motion::end_step(scene, actor);
    return moved(scene, actor, from);
  }
  if (motion::end_climb(scene, actor)) came_through(scene, actor, from);
}

}  // namespace

void take_turn(Scene& scene, Actor& actor) {
  if (actor.doing == Doing::standing) {
    stand_turn(scene, actor);
  } else {
    arrive(scene, actor);
  }
}

void came_through(Scene& scene, Actor& actor, const Area& from) {
  if (actor.mind.hunting())
    actor.mind.provoked_until = scene.now + seconds(scene.rules().provoked_s);
  if (actor.mind.mode == Mode::ordered_to_climb) {
    finish_order(scene, actor,
                 actor.at.floor != from.at.floor ? PathStatus::reached : PathStatus::partial);
  }
  changed_floor(scene, actor);
  moved(scene, actor, from, actor.mouth);
}

void changed_floor(Scene& scene, Actor& actor) {
  actor.mind.mouth = {};
  actor.intent = {};
  if (actor.mind.hunting()) resume_hunt(scene, actor);
}

}  // namespace denizen::mind
