#include "world/save/update.hpp"

#include "core/names.hpp"
#include "core/text.hpp"
#include "mind/attention/resolve.hpp"
#include "mind/conduct/orders.hpp"
#include "world/save/motion_sections.hpp"

namespace denizen {

std::string_view name_of(ChangeType type) {
  return word_for(type, {"floor_added", "floor_renamed", "floor_changed", "floor_removed",
                         "way_renamed", "way_moved", "way_removed", "kind_renamed", "kind_removed",
                         "edit_dropped", "body_added", "body_moved", "body_resized", "body_removed",
                         "home_moved", "order_ended"});
}

namespace world {
namespace {

std::string subject_of(ChangeType type, const std::string& name) {
  if (type <= ChangeType::floor_removed) return "floor " + in_quotes(name);
  if (type <= ChangeType::way_removed) return "way " + in_quotes(name);
  if (type <= ChangeType::kind_removed) return "kind " + in_quotes(name);
  return in_quotes(name);
}

void adapt_mind(Update& update, const Losses& losses, Actor& actor) {
  mind::Mind& mind = actor.mind;
  const Place& lead = mind.order ? mind.order->target.at : mind.last_known.at;
  const bool way_lost = losses.of(mind.mouth.way) != nullptr;
  const bool lead_lost = losses.floor_of(lead) != nullptr || losses.square_of(lead) != nullptr;
  if (way_lost) mind.mouth = {};
  if (actor.character) {
    mind::Character& character = *actor.character;
    if (losses.of(character.patrol.floor) != nullptr) character.patrol = {};
    character.sightings.clear();
    if (actor.is_sent() && (losses.floor_of(character.goal->target.at) != nullptr ||
                            losses.square_of(character.goal->target.at) != nullptr))
      mind::drop_goal(actor);
  }
  if (mind.hunting() && (way_lost || losses.floor_of(lead) != nullptr))
    mind::search_at(actor, actor.area());
  if ((mind.mode == mind::Mode::ordered && lead_lost) ||
      (mind.mode == mind::Mode::ordered_to_climb && way_lost))
    update.lost_orders.push_back(actor.id());
  if (losses.of(mind.refused_way) != nullptr) mind.refusal = Refusal::no_trail;
  if (const auto* off = losses.square_of(mind.home)) update.homeless[actor.id()] = off->square;
  if (losses.floor_of(mind.home) != nullptr) {
    update.homeless[actor.id()].reset();
    mind.home = actor.at;
    if (mind.mode == mind::Mode::calm) mind.mouth = {};
  }
}

}  // namespace

Change& Update::note(ChangeType type, const std::string& name, const std::string& what) {
  return changes.emplace_back(
      Change{.type = type, .name = name, .text = subject_of(type, name) + ' ' + what});
}

Change& Update::note(ChangeType type, const Actor& actor, const std::string& what) {
  Change& change = note(type, actor.name, what);
  change.who = actor.id();
  return change;
}

void Update::note_resized(const Actor& actor) {
  note(ChangeType::body_resized, actor, "is now " + to_text(actor.physique.size));
}

void Update::note_moved(const State& state, const Actor& actor, Place from, bool was_climbing) {
  const std::string origin =
      from.floor == actor.at.floor ? to_text(from.point()) : place_text(state, from);
  const std::string how =
      was_climbing ? "stops climbing, and is put at " : "moves from " + origin + " to ";
  Change& change = note(ChangeType::body_moved, actor, how + place_text(state, actor.at));
  change.from = from;
  change.at = actor.at;
}

void Update::note_home(const State& state, const Actor& monster, std::optional<Place> old) {
  const Place home = monster.mind.home;
  Change& change =
      note(ChangeType::home_moved, monster, "has a new home at " + place_text(state, home));
  change.from = old;
  change.at = home;
}

void Update::note_reshaped(const State& state, int floor) {
  reshaped.insert(floor);
  note(ChangeType::floor_changed, state.map.floor(floor).id, "has other walls");
}

void Update::note_dropped_edit(const State& state, Place place, const std::string& why) {
  changes.push_back({.type = ChangeType::edit_dropped,
                     .name = state.map.floor(place.floor).id,
                     .from = place,
                     .text = "the edit at " + place_text(state, place) + " is dropped: " + why});
}

std::string place_text(const State& state, Place place) {
  return to_text(place.point()) + " on floor " + in_quotes(state.map.floor(place.floor).id);
}

void adapt_body(Archive& archive, State& state, Actor& actor) {
  Update& update = *archive.update;
  const Losses losses = archive.take_losses();
  if (!losses.any() && !update.reshaped.contains(actor.at.floor)) return;
  // A party member whose kind is gone is a plain walker again.
  if (const auto* kind = losses.of(actor.kind); kind != nullptr && actor.role == Role::monster)
    update.doomed[actor.id()] = "its kind " + in_quotes(update.kind_ids[kind->number]);
  if (const auto* floor = losses.floor_of(actor.at)) {
    const std::string id = in_quotes(update.floor_ids[floor->number]);
    if (actor.role == Role::party && actor.alive())
      return archive.fail(unsuited("the party is on floor " + id + ", which is gone"));
    update.doomed[actor.id()] = "its floor " + id;
  }
  const auto* off = losses.square_of(actor.at);
  const bool grounded = off != nullptr || update.doomed.contains(actor.id()) ||
                        losses.of(actor.way_in().way) != nullptr;
  if (off != nullptr || (grounded && actor.in_shaft()))
    update.strays[actor.id()] = off != nullptr ? off->square : actor.at.point();
  drop_plans(state, actor, grounded);
  actor.mind.sighted = false;
  adapt_mind(update, losses, actor);
}

bool edit_is_off_the_map(Archive& archive, const State& state, const Place& place) {
  const Losses losses = archive.take_losses();
  if (const auto* off = losses.square_of(place);
      off != nullptr && losses.floor_of(place) == nullptr)
    archive.update->note_dropped_edit(state, on_floor(place.floor, off->square),
                                      "it is off the map");
  return losses.any();
}

void end_lost_orders(State& state, Update& update) {
  for (const BodyId id : update.lost_orders) {
    Actor* actor = state.roster.find(id);
    if (actor == nullptr || !actor->mind.under_orders()) continue;
    mind::finish_order(state, *actor, PathStatus::partial);
    update.note(ChangeType::order_ended, *actor, "ends its order, whose goal is gone");
  }
}

}  // namespace world
}  // namespace denizen
