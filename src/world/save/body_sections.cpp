// Bodies, and those of them that are in shafts.
#include <algorithm>

#include "mind/actors.hpp"
#include "motion/right_of_way.hpp"
#include "world/retune.hpp"
#include "world/save/character_sections.hpp"
#include "world/save/layer_sections.hpp"
#include "world/save/motion_sections.hpp"
#include "world/save/sections.hpp"
#include "world/save/update.hpp"

namespace denizen::world {
namespace {

using mind::Mode;
using motion::Life;
using motion::Phase;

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
  bool resized = actor.resized;
  for (bool* flag : {&resized, &actor.solid, &actor.screens, &actor.held}) archive.flag(*flag);
  if (archive.reading()) actor.resized = resized;
  archive.time(actor.stunned_until);
}

/// An area takes the room of an order in the format.
void transfer_as_goal(Archive& archive, Area& area) {
  int unused = 0;
  archive.number(unused, 0, UINT8_MAX);
  archive.area(area);
  archive.number(unused, 0, limits::floor_side);
}

void transfer_mind(Archive& archive, mind::Mind& mind, map::LayerNames& layers) {
  archive.choice(mind.mode, {Mode::calm, Mode::searching, Mode::following, Mode::left_behind,
                             Mode::routing, Mode::ordered, Mode::ordered_to_climb, Mode::order_done,
                             Mode::suspicious, Mode::fleeing});
  archive.word(mind.refusal);
  for (bool* flag : {&mind.sees, &mind.tracks, &mind.strayed, &mind.searched}) archive.flag(*flag);
  archive.id(mind.quarry);
  archive.id(mind.assigned);
  archive.place(mind.home);
  if (archive.reading() && mind.under_orders()) mind.order.emplace();
  mind.order ? transfer_goal(archive, *mind.order, &layers)
             : transfer_as_goal(archive, mind.last_known);
  archive.mouth(mind.mouth);
  archive.id(mind.crossing);
  archive.way_or_none(mind.refused_way);
  std::int64_t excess = mind.excess;
  archive.number(excess, 0, INT64_MAX);
  mind.set_excess(excess);
  skip_time(archive);
  archive.time(mind.provoked_until);
  archive.time_or_never(mind.stalled_since);
}

bool mind_is_sound(const State& state, const Actor& actor) {
  const mind::Mind& mind = actor.mind;
  const bool needs_mouth = mind.mode == Mode::following || mind.mode == Mode::left_behind;
  return (mind.mouth ? on_its_floor(state, actor, mind.mouth) : !needs_mouth) &&
         (actor.has_mind() || !mind.hunting()) &&
         (mind.mode != Mode::following || mind.quarry != BodyId::none) &&
         (mind.hunting() || mind.quarry == BodyId::none) &&
         (!mind.order || mind.order->type != GoalType::on || mind.mode == Mode::ordered) &&
         (mind.mode != Mode::searching || mind.last_known.at.floor == actor.at.floor);
}

void transfer_due(Archive& archive, Actor& actor) {
  Phase phase = actor.due == never ? Phase::act : actor.phase;
  archive.choice(phase, {Phase::arrive, Phase::hour, Phase::pack, Phase::decide, Phase::act});
  archive.expect(phase != Phase::hour && phase != Phase::pack, "a body is due as something else");
  if (archive.reading()) actor.phase = phase;
  archive.time_or_never(actor.due);
}

void transfer_fields(Archive& archive, State& state, Actor& actor) {
  transfer_nature(archive, actor);
  transfer_motion(archive, actor);
  transfer_mind(archive, actor.mind, state.map.layer_names());
  transfer_due(archive, actor);
  archive.extras([&] {
    if (actor.role == Role::party && archive.extra("kind", actor.kind >= 0))
      archive.kind(actor.kind);
    if (archive.extra("quarry_gone", actor.mind.quarry_gone)) actor.mind.quarry_gone = true;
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
  if (!archive.since(2)) undo_long_step(state, read);
  if (archive.update != nullptr) adapt_body(archive, state, read);
  const bool is_doomed = archive.update != nullptr && archive.update->doomed.contains(read.id());
  if (!archive.expect((is_doomed || state.map.has_floor(read.at.floor)) && read.due >= state.now &&
                          motion_is_sound(state, read) && mind_is_sound(state, read) &&
                          character_is_sound(state, read),
                      "a body is in an impossible state"))
    return previous;
  Actor& actor = state.roster.add(read.id(), read.name);
  actor = std::move(read);
  // One whose kind is gone is about to be removed.
  if (actor.role != Role::monster || actor.kind >= 0)
    actor.physique = mind::physique_for(state.map, actor);
  resume_motion(state, actor);
  return actor.key;
}

/// Nobody is climbing a way that is gone. The doomed stay where they are.
void revise_body(Archive& archive, State& state, Actor& actor) {
  if (archive.numbering.floors[actor.at.floor] < 0) {
    archive.update->doomed[actor.id()] = "its floor";
    return;
  }
  archive.take_losses();
  transfer_fields(archive, state, actor);
  if (archive.has_losses()) restart(state, actor);
  adapt_body(archive, state, actor);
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
  } else if (archive.revising()) {
    archive.update->each_body(state, [&](Actor& actor) { revise_body(archive, state, actor); });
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
      if (archive.extra("first_try_at", counts.first_try_at != GameTime{}))
        archive.time(counts.first_try_at);
      if (archive.extra("last_try_at", counts.last_try_at != GameTime{}))
        archive.time(counts.last_try_at);
      if (archive.extra("queue_moved_at", counts.queue_moved_at != GameTime{}))
        archive.time(counts.queue_moved_at);
    });
  });
  archive.extras([&] { transfer_counted_enemies(archive, state); });
}

void transfer_shafts(Archive& archive, State& state) {
  constexpr auto longest = static_cast<std::int64_t>(limits::metres * 1e6);
  std::vector<motion::Climber> climbers;
  for (const auto& shaft : state.shafts)
    climbers.insert(climbers.end(), shaft.second.begin(), shaft.second.end());
  archive.list(climbers, [&](motion::Climber& climber) {
    BodyId id = archive.reading() ? BodyId::none : climber.mover->id();
    archive.id(id);
    archive.number(climber.from, 0, longest);
    archive.number(climber.limit, 0, longest);
    for (GameTime* time : {&climber.since, &climber.until}) archive.time(*time);
    for (bool* flag : {&climber.hanging, &climber.waiting}) archive.flag(*flag);
    archive.extras();
    if (!archive.reading()) return;
    climber.mover = state.roster.find(id);
    if (archive.update != nullptr && archive.update->strays.contains(id)) return;
    const bool sound = climber.mover != nullptr && climber.mover->in_shaft() &&
                       climber.since <= state.now &&
                       (!climber.waiting || climber.mover->blocked_since() != never);
    if (archive.expect(sound, "a shaft holds what is not climbing"))
      state.shafts[climber.mover->way_in()].push_back(climber);
  });
}

}  // namespace denizen::world
