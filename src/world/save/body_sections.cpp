// Bodies, and those of them that are in shafts.
#include <algorithm>

#include "mind/actors.hpp"
#include "motion/placing.hpp"
#include "motion/stepping.hpp"
#include "nav/rule/goal.hpp"
#include "world/save/sections.hpp"
#include "world/save/update.hpp"

namespace denizen::world {
namespace {

using mind::Mode;
using motion::Doing;
using motion::Life;
using motion::Phase;
using motion::Progress;
using motion::Urgency;

void transfer_goal(Archive& archive, Goal& goal) {
  archive.choice(goal.type, {GoalType::at, GoalType::cover, GoalType::within, GoalType::in_sight,
                             GoalType::away});
  archive.area(goal.target);
  archive.number(goal.distance, 0, limits::floor_side);
}

void transfer_nature(Archive& archive, Actor& actor) {
  archive.id(actor.key);
  archive.name(actor.name);
  if (!archive.hashing()) archive.bits(actor.handle);
  archive.word(actor.role);
  if (actor.role == Role::monster) archive.kind(actor.kind);
  archive.word(actor.driver);
  archive.choice(actor.life, {Life::alive, Life::dead, Life::looted});
  archive.id(actor.pack);
  archive.size(actor.physique.size, limits::body_side);
  archive.number(actor.pace, 10, 100'000);
  archive.number(actor.own_speed, 0, 1'000'000);
  for (bool* flag : {&actor.resized, &actor.solid, &actor.screens, &actor.held})
    archive.flag(*flag);
  archive.time(actor.stunned_until);
}

void transfer_motion(Archive& archive, Actor& actor) {
  archive.place(actor.at);
  archive.number(actor.facing, 0, nav::directions.size() - 1);
  archive.flag(actor.reported);
  if (actor.reported) {
    for (int* part : {&actor.centre_mm.x, &actor.centre_mm.y})
      archive.number(*part, INT32_MIN, INT32_MAX);
  }
  archive.choice(actor.doing, {Doing::standing, Doing::stepping, Doing::climbing});
  if (actor.doing == Doing::stepping) archive.point(actor.to);
  if (actor.doing == Doing::climbing) archive.mouth(actor.mouth);
  if (actor.doing != Doing::standing) archive.time(actor.began);

  transfer_goal(archive, actor.intent.goal);
  archive.id(actor.intent.quarry);
  archive.choice(actor.intent.urgency, {Urgency::none, Urgency::calm, Urgency::searching,
                                        Urgency::hunting, Urgency::following});
  archive.choice(actor.progress, {Progress::arrived, Progress::underway, Progress::waiting,
                                  Progress::crowded_out, Progress::no_nearer});
  archive.text(actor.route.steps);
  archive.id(actor.route.edition);
  for (bool* flag :
       {&actor.intent.shared, &actor.route.planned, &actor.route.reaches, &actor.route.wary})
    archive.flag(*flag);

  archive.number(actor.conflicts, 0, UINT8_MAX);
  for (GameTime* time : {&actor.blocked_since, &actor.aside_until, &actor.queueing_since})
    archive.time_or_never(*time);
  for (GameTime* time : {&actor.last_conflict, &actor.queued}) archive.time(*time);
}

void transfer_mind(Archive& archive, mind::Mind& mind) {
  archive.choice(mind.mode,
                 {Mode::calm, Mode::searching, Mode::following, Mode::left_behind, Mode::routing,
                  Mode::ordered, Mode::ordered_to_climb, Mode::order_done});
  archive.word(mind.refusal);
  for (bool* flag : {&mind.sees, &mind.tracks, &mind.strayed, &mind.searched}) archive.flag(*flag);
  archive.id(mind.quarry);
  archive.id(mind.assigned);
  archive.place(mind.home);
  transfer_goal(archive, mind.lead);
  archive.mouth(mind.mouth);
  archive.id(mind.crossing);
  archive.way_or_none(mind.refused_way);
  archive.number(mind.excess, 0, INT64_MAX);
  archive.time(mind.deadline);
  archive.time(mind.provoked_until);
  archive.time_or_never(mind.stalled_since);
}

bool on_its_floor(const State& state, const Actor& actor, map::Mouth mouth) {
  return mouth && state.map.area_of(mouth).at.floor == actor.at.floor;
}

bool motion_is_sound(const State& state, const Actor& actor) {
  const std::string& steps = actor.route.steps;
  const auto is_direction = [](char step) {
    return static_cast<unsigned char>(step) < nav::directions.size();
  };
  const bool active = actor.alive() && actor.role != Role::furniture;
  const motion::Intent& intent = actor.intent;
  return std::all_of(steps.begin(), steps.end(), is_direction) &&
         steps.size() <= 2 * limits::floor_squares &&
         (active || (actor.doing == Doing::standing && actor.due == never)) &&
         actor.began <= state.now &&
         (actor.queueing_since == never || actor.queueing_since <= state.now) &&
         (actor.role == Role::furniture ? actor.alive() : actor.solid && !actor.screens) &&
         (actor.doing != Doing::stepping ||
          (state.map.grid(actor.at.floor).contains(actor.to) && actor.due != never)) &&
         (actor.doing != Doing::climbing || on_its_floor(state, actor, actor.mouth)) &&
         (intent.urgency == motion::Urgency::none ||
          intent.goal.target.at.floor == actor.at.floor) &&
         (!intent.shared || intent.goal.type <= GoalType::within);
}

bool mind_is_sound(const State& state, const Actor& actor) {
  const mind::Mind& mind = actor.mind;
  const bool needs_mouth =
      mind.mode == Mode::following || mind.mode == Mode::left_behind || mind.mode == Mode::routing;
  return (mind.mouth ? on_its_floor(state, actor, mind.mouth) : !needs_mouth) &&
         (actor.has_mind() || !mind.hunting()) &&
         (mind.mode != Mode::following || mind.quarry != BodyId::none) &&
         (mind.hunting() || mind.quarry == BodyId::none) &&
         (mind.mode != Mode::searching ||
          (mind.lead.type == GoalType::cover && mind.lead.target.at.floor == actor.at.floor));
}

void transfer_due(Archive& archive, Actor& actor) {
  Phase phase = actor.due == never ? Phase::act : actor.phase;
  archive.choice(phase, {Phase::arrive, Phase::hour, Phase::pack, Phase::decide, Phase::act});
  archive.expect(phase != Phase::hour && phase != Phase::pack, "a body is due as something else");
  if (archive.reading()) actor.phase = phase;
  archive.time_or_never(actor.due);
}

void transfer_fields(Archive& archive, Actor& actor) {
  transfer_nature(archive, actor);
  transfer_motion(archive, actor);
  transfer_mind(archive, actor.mind);
  transfer_due(archive, actor);
  archive.extras();
}

/// Gives the id of the body that was read.
std::uint32_t read_body(Archive& archive, State& state, std::uint32_t previous) {
  Actor read;
  archive.take_losses();
  transfer_fields(archive, read);
  const bool is_new = read.key > previous && read.key <= state.last_id && !read.name.empty() &&
                      state.roster.find(read.name) == nullptr;
  if (!archive.expect(is_new, "a body's id or name is not its own")) return previous;
  if (archive.update != nullptr) adapt_body(archive, state, read);
  if (!archive.expect(
          read.due >= state.now && motion_is_sound(state, read) && mind_is_sound(state, read),
          "a body is in an impossible state"))
    return previous;
  Actor& actor = state.roster.add(read.id(), read.name);
  actor = std::move(read);
  state.agenda.set(actor, actor.due, actor.phase);
  // One whose kind is gone is about to be removed.
  if (actor.role != Role::monster || actor.kind >= 0)
    actor.physique = mind::physique_for(state.map, actor);
  if (actor.in_shaft()) {
    motion::enlist(state, actor);
  } else {
    motion::put_on(state, actor);
  }
  if (actor.doing == Doing::stepping)
    state.occupancy.claim(actor, motion::swept(actor), actor.area());
  return actor.key;
}

void transfer_swaps(Archive& archive, State& state) {
  std::vector<std::pair<BodyId, BodyId>> swaps;
  state.roster.each([&](const Actor& actor) {
    if (actor.partner != nullptr && actor.key < actor.partner->key)
      swaps.emplace_back(actor.id(), actor.partner->id());
  });
  archive.list(swaps, [&](auto& ids) {
    archive.id(ids.first);
    archive.id(ids.second);
    if (!archive.reading()) return;
    Actor* one = state.roster.find(ids.first);
    Actor* other = state.roster.find(ids.second);
    const auto free = [](const Actor* actor) {
      return actor != nullptr && actor->doing == Doing::stepping && actor->partner == nullptr;
    };
    // An adapting load undoes the steps that an update has spoiled.
    if (archive.update != nullptr && !(free(one) && free(other))) return;
    if (!archive.expect(one != other && free(one) && free(other),
                        "two bodies trade places that cannot"))
      return;
    one->partner = other;
    other->partner = one;
  });
}

}  // namespace

void transfer_bodies(Archive& archive, State& state) {
  archive.id(state.last_id);
  const std::size_t count = archive.count(state.roster.size(), limits::bodies);
  if (archive.reading()) {
    std::uint32_t previous = 0;
    for (std::size_t i = 0; i < count && archive.ok(); ++i)
      previous = read_body(archive, state, previous);
  } else {
    state.roster.each([&](Actor& actor) { transfer_fields(archive, actor); });
  }
  transfer_swaps(archive, state);
  // After the bodies, since putting furniture down counts as an edit.
  each_floor(archive, state, [&](int floor) {
    motion::FloorState gone;
    motion::FloorState& counts = floor < 0 ? gone : state.floors[floor];
    archive.id(counts.edits);
    archive.id(counts.doors_opened);
    archive.extras();
  });
  archive.extras();
}

void transfer_shafts(Archive& archive, State& state) {
  constexpr auto longest = static_cast<std::int64_t>(limits::metres * 1e6);
  std::vector<motion::Climber> climbers;
  for (const auto& lane : state.lanes)
    climbers.insert(climbers.end(), lane.second.begin(), lane.second.end());
  archive.list(climbers, [&](motion::Climber& climber) {
    BodyId id = archive.reading() ? BodyId::none : climber.mover->id();
    archive.id(id);
    archive.number(climber.from, 0, longest);
    archive.number(climber.limit, climber.from, longest);
    for (GameTime* time : {&climber.since, &climber.until}) archive.time(*time);
    for (bool* flag : {&climber.hanging, &climber.waiting}) archive.flag(*flag);
    archive.extras();
    if (!archive.reading()) return;
    climber.mover = state.roster.find(id);
    if (archive.update != nullptr && archive.update->strays.contains(id)) return;
    const bool sound = climber.mover != nullptr && climber.mover->in_shaft() &&
                       climber.since <= state.now &&
                       (!climber.waiting || climber.mover->blocked_since != never);
    if (archive.expect(sound, "a shaft holds what is not climbing"))
      state.lanes[climber.mover->mouth].push_back(climber);
  });
}

}  // namespace denizen::world
