#include "packs/membership.hpp"

#include <algorithm>

#include "core/names.hpp"
#include "mind/actors.hpp"
#include "mind/hunt.hpp"

namespace denizen::packs {
namespace {

bool all_members(const Wilds& wilds, const Group& group, motion::Life at_least) {
  return std::all_of(group.members.begin(), group.members.end(),
                     [&](BodyId id) { return wilds.roster.find(id)->life >= at_least; });
}

}  // namespace

Group& add_group(Wilds& wilds, std::string name, int floor, bool wanderer) {
  Group group;
  group.key = ++wilds.last_pack;
  const auto taken = [&](std::string_view candidate) {
    return wilds.group_names.contains(candidate);
  };
  group.name = name.empty() ? unused_name("pack", group.key, taken) : std::move(name);
  group.origin = group.floor = floor;
  group.wanderer = wanderer;
  return index_group(wilds, std::move(group));
}

Group& index_group(Wilds& wilds, Group group) {
  const PackId id = group.id();
  Group& added = wilds.groups[id] = std::move(group);
  wilds.group_names[added.name] = id;
  if (added.wanderer) wilds.ranges[added.origin].wanderers.push_back(&added);
  return added;
}

void join(Group& group, mind::Actor& monster) {
  monster.pack = group.id();
  group.members.push_back(monster.id());
}

bool any_alive(const Wilds& wilds, const Group& group) {
  return !all_members(wilds, group, motion::Life::dead);
}

void review_dead(Wilds& wilds, Group& group) {
  if (!group.wanderer || any_alive(wilds, group)) return;
  group.route.clear();
  group.head = 0;
  const GameTime wait = std::min(seconds(wilds.rules().hour_s) * wilds.rules().clear_after_hours,
                                 seconds(limits::game_time_s));
  const GameTime reading =
      all_members(wilds, group, motion::Life::looted) ? GameTime{} : group.last_death + wait;
  wilds.agenda.set(group, wilds.clock.when(reading, wilds.now), motion::Phase::pack);
}

void clear(Wilds& wilds, Group& group) {
  for (const BodyId id : group.members) mind::remove(wilds, *wilds.roster.find(id));
  if (group.wanderer) {
    Event& event = wilds.emit(EventType::pack_cleared);
    event.pack = group.id();
    event.at.floor = group.origin;
  }
  wilds.agenda.cancel(group);
  std::erase(wilds.ranges[group.origin].wanderers, &group);
  wilds.group_names.erase(group.name);
  wilds.groups.erase(group.id());
}

void remove_body(Wilds& wilds, mind::Actor& actor) {
  Group* group = wilds.find_group(actor.pack);
  if (group != nullptr) {
    std::erase(group->members, actor.id());
    if (actor.alive()) group->last_death = wilds.clock.reading(wilds.now);
  }
  mind::remove(wilds, actor);
  if (group == nullptr) return;
  if (group->members.empty()) {
    clear(wilds, *group);
  } else {
    review_dead(wilds, *group);
  }
}

void spread_alarm(Wilds& wilds) {
  // Mates that are alerted here join the list, but have nobody new to tell.
  const std::size_t count = wilds.rules().pack_alerts ? wilds.roused.size() : 0;
  for (std::size_t i = 0; i < count; ++i) {
    const mind::Actor& crier = *wilds.roused[i];
    mind::Quarry* quarry = wilds.find_quarry(crier.mind.quarry);
    if (quarry == nullptr || (i > 0 && wilds.roused[i - 1]->pack == crier.pack &&
                              wilds.roused[i - 1]->at.floor == crier.at.floor))
      continue;
    for (const BodyId id : wilds.find_group(crier.pack)->members) {
      mind::Actor& mate = *wilds.roster.find(id);
      const bool listens = mate.alive() && mate.mind.mode == mind::Mode::calm &&
                           !mate.stunned(wilds.now) && !mate.in_shaft();
      if (listens && mate.at.floor == crier.at.floor && mate.mind.assigned == crier.mind.assigned)
        mind::alert(wilds, mate, *quarry);
    }
  }
  wilds.roused.clear();
}

}  // namespace denizen::packs
