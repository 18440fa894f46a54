#include "packs/membership.hpp"

#include <algorithm>

#include "core/names.hpp"
#include "mind/actors.hpp"
#include "mind/attention/leash.hpp"
#include "mind/attention/resolve.hpp"
#include "mind/attention/sides.hpp"
#include "mind/attention/stance.hpp"

namespace denizen::packs {
namespace {

bool all_members(const State& state, const Group& group, motion::Life at_least) {
  return std::all_of(group.members.begin(), group.members.end(),
                     [&](BodyId id) { return state.roster.find(id)->life >= at_least; });
}

/// One of another faction, or that is off its leash, may have no reason to join in.
bool shares_cause(const State& state, const mind::Actor& mate, const mind::Actor& crier,
                  const mind::Actor& quarry) {
  return (mate.faction == crier.faction ||
          mind::attitude_of(state, mate, quarry) != mind::Attitude::ignores) &&
         !mind::has_slipped_leash(state, mate) && mind::is_within_leash(state, mate, quarry) &&
         (mind::stance_allows(state, mate, quarry) ||
          mind::attitude_of(state, mate, quarry) == mind::Attitude::flees);
}

}  // namespace

Group& add_group(State& state, std::string name, int floor, bool wanderer) {
  Group group;
  group.key = ++state.last_pack;
  const auto taken = [&](std::string_view candidate) {
    return state.group_names.contains(candidate);
  };
  group.name = name.empty() ? unused_name("pack", group.key, taken) : std::move(name);
  group.origin = group.floor = floor;
  group.wanderer = wanderer;
  return index_group(state, std::move(group));
}

Group& index_group(State& state, Group group) {
  const PackId id = group.id();
  Group& added = state.groups[id] = std::move(group);
  state.group_names[added.name] = id;
  if (added.wanderer) state.pack_floors[added.origin].wanderers.push_back(&added);
  return added;
}

void join(Group& group, mind::Actor& monster) {
  monster.pack = group.id();
  monster.roams = group.wanderer;
  group.members.push_back(monster.id());
}

void leave(State& state, mind::Actor& monster) {
  Group* group = state.find_group(std::exchange(monster.pack, PackId::none));
  monster.roams = false;
  if (group == nullptr) return;
  std::erase(group->members, monster.id());
  group->members.empty() ? clear(state, *group) : review_dead(state, *group);
}

bool any_alive(const State& state, const Group& group) {
  return !all_members(state, group, motion::Life::dead);
}

void review_dead(State& state, Group& group) {
  if (!group.wanderer || any_alive(state, group)) return;
  group.route.clear();
  group.head = 0;
  group.waits = false;
  const GameTime wait = std::min(seconds(state.rules().hour_s) * state.rules().clear_after_hours,
                                 seconds(limits::game_time_s));
  const GameTime reading =
      all_members(state, group, motion::Life::looted) ? GameTime{} : group.last_death + wait;
  state.agenda.set(group, state.clock.when(reading, state.now), motion::Phase::pack);
}

void clear(State& state, Group& group) {
  for (const BodyId id : group.members) mind::remove(state, *state.roster.find(id));
  if (group.wanderer) {
    Event& event = state.emit(EventType::pack_cleared);
    event.pack = group.id();
    event.at.floor = group.origin;
  }
  state.agenda.cancel(group);
  std::erase(state.pack_floors[group.origin].wanderers, &group);
  state.group_names.erase(group.name);
  state.groups.erase(group.id());
}

void remove_body(State& state, mind::Actor& actor) {
  Group* group = state.find_group(actor.pack);
  if (group != nullptr) {
    std::erase(group->members, actor.id());
    if (actor.alive()) group->last_death = state.clock.reading(state.now);
  }
  mind::remove(state, actor);
  if (group == nullptr) return;
  if (group->members.empty()) {
    clear(state, *group);
  } else {
    review_dead(state, *group);
  }
}

void spread_alarm(State& state) {
  // Mates that are alerted here join the list, but have nobody new to tell.
  const std::size_t count = state.rules().pack_alerts ? state.roused.size() : 0;
  for (std::size_t i = 0; i < count; ++i) {
    const mind::Actor& crier = *state.roused[i];
    mind::Quarry* quarry = state.find_quarry(crier.heeded());
    if (quarry == nullptr || (i > 0 && state.roused[i - 1]->pack == crier.pack &&
                              state.roused[i - 1]->at.floor == crier.at.floor))
      continue;
    for (const BodyId id : state.find_group(crier.pack)->members) {
      mind::Actor& mate = *state.roster.find(id);
      const bool listens = mate.alive() && !mate.mind.roused() && !mate.mind.under_orders() &&
                           !mate.stunned(state.now) && !mate.in_shaft() && &mate != quarry->body;
      if (listens && mate.at.floor == crier.at.floor && mate.mind.assigned == crier.mind.assigned &&
          shares_cause(state, mate, crier, *quarry->body))
        mind::alert(state, mate, *quarry);
    }
  }
  state.roused.clear();
}

}  // namespace denizen::packs
