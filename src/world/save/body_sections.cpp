// Bodies, and those of them that are in shafts.
#include <algorithm>

#include "mind/actors.hpp"
#include "motion/booking.hpp"
#include "motion/placing.hpp"
#include "motion/right_of_way.hpp"
#include "motion/stepping.hpp"
#include "nav/rule/goal.hpp"
#include "world/save/character_sections.hpp"
#include "world/save/sections.hpp"
#include "world/save/update.hpp"

namespace denizen::world {
namespace {

using mind::Mode;
using motion::Bar;
using motion::Doing;
using motion::Life;
using motion::Phase;
using motion::Planning;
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

void transfer_square(Archive& archive, nav::SmallPoint& square) {
  for (std::int16_t* part : {&square.x, &square.y})
    archive.number(*part, 0, limits::floor_side - 1);
}

void transfer_mark(Archive& archive, motion::Mark& mark) {
  Place at = mark.area().at;
  Size size = archive.reading() ? Size{} : mark.area().size;
  archive.place(at);
  archive.size(size, limits::body_side + 1);
  mark = motion::Mark::of({at, size});
}

/// The first release kept only where a step ends. One that squeezed in a straight line past several
/// bodies is undone.
void read_first_step(Archive& archive, Actor& actor) {
  archive.point(actor.to);
  const std::array walk{actor.at.point(), actor.to};
  if (archive.ok() && distance({actor.at}, {on_floor(actor.at.floor, actor.to)}) == 1)
    actor.stride = motion::Stride::along(walk);
}

void transfer_traffic(Archive& archive, Actor& actor) {
  if (archive.extra("seniority", actor.seniority != never)) archive.time(actor.seniority);
  if (archive.extra("lent", actor.lent != motion::Rank{})) {
    archive.time_or_never(actor.lent.seniority);
    archive.id(actor.lent.body);
    archive.number(actor.lent.lent, -limits::bodies, 0);
  }
  if (archive.extra("wish", static_cast<bool>(actor.wish))) transfer_mark(archive, actor.wish);
  if (archive.extra("booking", static_cast<bool>(actor.booking)))
    transfer_mark(archive, actor.booking);
  if (archive.extra("bar", actor.bar != Bar::none)) {
    archive.choice(actor.bar, {Bar::none, Bar::fixture, Bar::keeper});
    transfer_square(archive, actor.barred_at);
  }
  if (archive.extra("ripple", actor.ripple != 0))
    archive.number(actor.ripple, 0, motion::last_ripple);
  if (archive.extra("swerving", actor.route.swerving != 0))
    archive.number(actor.route.swerving, 0, UINT8_MAX);
  if (archive.extra("passing", actor.intent.passing)) archive.flag(actor.intent.passing);
  if (archive.extra("credit", actor.credit != never)) {
    const std::int64_t most = seconds(limits::game_time_s).count();
    std::int64_t credit = actor.credit.count();
    archive.number(credit, -most, most);
    actor.credit = GameTime{credit};
  }
  if (archive.extra("shortcut", actor.shortcut.goal != 0)) {
    archive.id(actor.shortcut.goal);
    archive.mouth(actor.shortcut.mouth);
  }
  if (archive.extra("facing_set", actor.facing_set)) actor.facing_set = true;
  if (archive.extra("doors", actor.route.doors != 0)) archive.id(actor.route.doors);
  if (archive.extra("planning", actor.planning != Planning::none)) {
    archive.choice(actor.planning,
                   {Planning::none, Planning::asked, Planning::queued, Planning::awaiting_field});
  }
  if (archive.extra("vantage", actor.mind.sighted)) {
    actor.mind.sighted = true;
    transfer_square(archive, actor.mind.vantage);
  }
}

/// For a field that only the first release had.
void skip_time(Archive& archive) {
  GameTime time{};
  if (!archive.since(2)) archive.time(time);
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
  if (actor.doing == Doing::stepping)
    archive.since(2) ? archive.bits(actor.stride.moves) : read_first_step(archive, actor);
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

  if (int conflicts = 0; !archive.since(2)) archive.number(conflicts, 0, UINT8_MAX);
  for (GameTime* time : {&actor.blocked_since, &actor.aside_until, &actor.queueing_since})
    archive.time_or_never(*time);
  skip_time(archive);
  archive.time(actor.queued);
}

void transfer_mind(Archive& archive, mind::Mind& mind) {
  archive.choice(mind.mode, {Mode::calm, Mode::searching, Mode::following, Mode::left_behind,
                             Mode::routing, Mode::ordered, Mode::ordered_to_climb, Mode::order_done,
                             Mode::suspicious, Mode::fleeing});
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
  skip_time(archive);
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
  bool on_the_floor = true;
  if (actor.doing == Doing::stepping) {
    actor.stride.each(actor.at.point(), [&](Point, Point to) {
      on_the_floor = on_the_floor && state.map.grid(actor.at.floor).contains(to);
    });
  }
  return std::all_of(steps.begin(), steps.end(), is_direction) &&
         steps.size() <= 2 * limits::floor_squares &&
         (active || (actor.doing == Doing::standing && actor.due == never && !actor.wish &&
                     !actor.booking)) &&
         (!actor.booking || actor.booking.floor == actor.at.floor) && actor.began <= state.now &&
         (actor.queueing_since == never || actor.queueing_since <= state.now) &&
         (actor.role == Role::furniture ? actor.alive() : actor.solid && !actor.screens) &&
         (actor.doing != Doing::stepping ||
          (on_the_floor && actor.stride.moves != 0 && actor.due != never)) &&
         (actor.doing != Doing::climbing || on_its_floor(state, actor, actor.mouth)) &&
         (!actor.shortcut.mouth || on_its_floor(state, actor, actor.shortcut.mouth)) &&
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

void transfer_fields(Archive& archive, const State& state, Actor& actor) {
  transfer_nature(archive, actor);
  transfer_motion(archive, actor);
  transfer_mind(archive, actor.mind);
  transfer_due(archive, actor);
  archive.extras([&] {
    transfer_traffic(archive, actor);
    transfer_character(archive, state, actor);
  });
}

/// Gives the id of the body that was read.
std::uint32_t read_body(Archive& archive, State& state, std::uint32_t previous) {
  Actor read;
  archive.take_losses();
  transfer_fields(archive, state, read);
  const bool is_new = read.key > previous && read.key <= state.last_id && !read.name.empty() &&
                      state.roster.find(read.name) == nullptr;
  if (!archive.expect(is_new, "a body's id or name is not its own")) return previous;
  if (!archive.since(2) && read.doing == Doing::stepping && read.stride.moves == 0) {
    stop(state, read);
    read.route.planned = false;
  }
  if (archive.update != nullptr) adapt_body(archive, state, read);
  if (!archive.expect(read.due >= state.now && motion_is_sound(state, read) &&
                          mind_is_sound(state, read) && character_is_sound(state, read),
                      "a body is in an impossible state"))
    return previous;
  Actor& actor = state.roster.add(read.id(), read.name);
  actor = std::move(read);
  state.agenda.set(actor, actor.due, actor.phase);
  if (actor.planning != Planning::none) ++state.planners;
  // One whose kind is gone is about to be removed.
  if (actor.role != Role::monster || actor.kind >= 0)
    actor.physique = mind::physique_for(state.map, actor);
  if (actor.in_shaft()) {
    motion::enlist(state, actor);
  } else {
    motion::put_on(state, actor);
  }
  if (actor.doing == Doing::stepping) motion::reserve_stride(state, actor);
  if (actor.wish) motion::wish_for(state, actor, std::exchange(actor.wish, {}).area());
  if (actor.booking) motion::book(state, actor, std::exchange(actor.booking, {}).area());
  return actor.key;
}

void transfer_log(Archive& archive, motion::EditLog& log) {
  archive.list(log.entries, [&](motion::EditLog::Entry& entry) {
    archive.id(entry.first);
    archive.id(entry.end);
    nav::Box& box = entry.squares;
    for (int* part : {&box.low.x, &box.low.y, &box.high.x, &box.high.y})
      archive.number(*part, -2 * limits::floor_side, 2 * limits::floor_side);
    archive.flag(entry.eases);
  });
  archive.expect(log.entries.size() <= motion::EditLog::most_entries, "a log of edits is too long");
}

/// The first release listed the bodies that were trading places, which their steps now show.
void skip_swaps(Archive& archive) {
  std::vector<std::array<BodyId, 2>> swaps;
  if (archive.since(2)) return;
  archive.list(swaps, [&](auto& ids) {
    for (BodyId& id : ids) archive.id(id);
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
    state.roster.each([&](Actor& actor) { transfer_fields(archive, state, actor); });
  }
  skip_swaps(archive);
  // After the bodies, since putting furniture down counts as an edit.
  each_floor(archive, state, [&](int floor) {
    motion::FloorState gone;
    motion::FloorState& counts = floor < 0 ? gone : state.floors[floor];
    archive.id(counts.edits);
    archive.id(counts.doors_opened);
    if (archive.reading()) counts.edit_log = counts.door_log = {};
    archive.extras([&] {
      if (archive.extra("edit_log", !counts.edit_log.entries.empty()))
        transfer_log(archive, counts.edit_log);
      if (archive.extra("door_log", !counts.door_log.entries.empty()))
        transfer_log(archive, counts.door_log);
    });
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
