#include "world/save/character_sections.hpp"

#include <algorithm>

#include "map/validate.hpp"
#include "nav/rule/goal.hpp"
#include "world/save/definitions.hpp"
#include "world/save/layer_sections.hpp"
#include "world/save/motion_sections.hpp"
#include "world/save/sections.hpp"

namespace denizen::world {
namespace {

using mind::Attitude;
using mind::Awaits;

/// For a field that is saved only when it is set.
void transfer_if(Archive& archive, std::string_view name, bool& flag) {
  if (archive.extra(name, flag)) flag = true;
}

void transfer_patrol(Archive& archive, mind::Patrol& patrol) {
  archive.floor(patrol.floor);
  archive.list(patrol.points, [&](Point& point) {
    archive.point(point);
    if (!archive.reading() || !archive.ok()) return;
    // An update may have shrunk the floor.
    const Size size = archive.numbering.map->grid(patrol.floor).size();
    point = point + archive.shift(patrol.floor);
    point = {std::clamp(point.x, 0, size.w - 1), std::clamp(point.y, 0, size.h - 1)};
  });
  archive.id(patrol.next);
  archive.time_or_never(patrol.waiting_since);
  archive.expect(patrol.next < patrol.points.size(), "a patrol has no such point");
}

void transfer_own(Archive& archive, Actor& actor, map::LayerNames& layers) {
  static const mind::Character usual;
  const mind::Character& now = actor.character ? *actor.character : usual;
  const auto own = [&]() -> mind::Character& {
    return actor.character ? *actor.character : actor.character.emplace();
  };
  // Having one counts even with all its defaults: its pack makes no leg, for one thing.
  if (archive.extra("character", static_cast<bool>(actor.character))) own();
  if (archive.extra("traits", now.traits != usual.traits)) transfer(archive, own().traits);
  if (archive.extra("leader", now.leader != BodyId::none)) archive.id(own().leader);
  if (archive.extra("with_party", now.with_party)) own().with_party = true;
  if (archive.extra("patrol", !now.patrol.points.empty())) transfer_patrol(archive, own().patrol);
  if (archive.extra("goal", now.goal.has_value())) {
    if (archive.reading()) own().goal.emplace();
    transfer_goal(archive, *own().goal, &layers);
    archive.flag(own().goal_lapses);
  }
  if (archive.extra("bidden", now.bidden)) own().bidden = true;
  if (archive.extra("watched", now.watched != BodyId::none)) {
    mind::Character& character = own();
    archive.id(character.watched);
    std::optional<Area> unused;
    archive.maybe(unused, [&](Area& area) { archive.area(area); });
    for (GameTime* time : {&character.suspicion, &character.suspicion_at}) archive.time(*time);
    archive.flag(character.cornered);
  }
  if (archive.extra("cut_off", now.cut_off)) own().cut_off = true;
  if (archive.extra("answered", now.answered != 0)) archive.id(own().answered);
  if (archive.extra("sightings", !now.sightings.empty())) {
    archive.list(own().sightings, [&](mind::LastSeen& seen) {
      archive.id(seen.who);
      archive.area(seen.area);
    });
  }
  // Older saves count every chase here too, which the next flight forgets.
  if (archive.extra("spent", now.fled > 0))
    archive.number(own().fled, 1, 2 * thousandths(limits::metres));
}

}  // namespace

void transfer_character(Archive& archive, State& state, Actor& actor) {
  // That of the living follows from their traits and leaders, which a corpse no longer has.
  if (archive.extra("faction", !archive.hashing() && actor.role == Role::monster &&
                                   !actor.alive() && actor.faction != map::Factions::monsters)) {
    std::string id = state.map.factions().all()[actor.faction].id;
    archive.name(id);
    if (const auto faction = state.map.factions().get(id); archive.accept(faction))
      actor.faction = *faction;
  }
  transfer_if(archive, "asleep", actor.mind.asleep);
  transfer_if(archive, "stranded", actor.mind.stranded);
  if (archive.extra("awaits", actor.mind.awaits != Awaits::nothing))
    archive.choice(actor.mind.awaits, {Awaits::neighbours, Awaits::floor, Awaits::dungeon});
  if (auto& grounds = actor.mind.grounds; archive.extra("grounds", grounds.has_value())) {
    if (archive.reading()) grounds = Attitude::ignores;
    archive.choice(*grounds, {Attitude::ignores, Attitude::hunts, Attitude::flees});
  }
  transfer_yields(archive, actor);
  if (archive.extra("home_facing", actor.mind.home_facing.has_value())) {
    if (archive.reading()) actor.mind.home_facing = 0;
    archive.number(*actor.mind.home_facing, 0, nav::directions.size() - 1);
  }
  transfer_tether(archive, actor);
  transfer_own(archive, actor, state.map.layer_names());
}

bool character_is_sound(const State& state, const Actor& actor) {
  const mind::Mind& mind = actor.mind;
  const bool watches = mind.mode == mind::Mode::suspicious || mind.mode == mind::Mode::fleeing;
  if (!actor.character) return !watches;
  const mind::Character& character = *actor.character;
  const auto is_here = [&](const Area& area) {
    return area.at.floor == actor.at.floor && map::check_size(area.size);
  };
  return actor.has_mind() && map::check_traits(character.traits, state.map.factions()) &&
         character.suspicion_at <= state.now &&
         (!character.goal ||
          (!mind.under_orders() && nav::check_goals(state.map, {&*character.goal, 1}))) &&
         (!watches || (character.watched != BodyId::none && is_here(mind.last_known))) &&
         std::all_of(character.sightings.begin(), character.sightings.end(),
                     [&](const mind::LastSeen& seen) {
                       return static_cast<bool>(map::check_size(seen.area.size));
                     });
}

// An older save has the flag only on those that play set, and takes the rest from the dungeon.
void transfer_factions(Archive& archive, State& state) {
  const map::Factions& own = map_of(state.dungeon).factions();
  std::vector<std::pair<Faction, bool>> saved;
  for (const Faction& faction : state.map.factions().all()) saved.emplace_back(faction, true);
  archive.list(saved, [&](auto& entry) {
    transfer(archive, entry.first);
    archive.flag(entry.second);
  });
  archive.extras([&] { transfer_layer_names(archive, state); });
  if (!archive.reading() || !archive.ok()) return;
  std::vector<Faction> kept;
  for (const auto& [faction, holds] : saved) {
    if (holds || !own.get(faction.id)) kept.push_back(faction);
  }
  if (!archive.accept(state.map.define_factions(kept))) return;
  for (const auto& [faction, holds] : saved) {
    if (holds) state.set_in_play.mark("factions", *state.map.factions().get(faction.id));
  }
}

}  // namespace denizen::world
