// What the sections of a save say of each other.
#include <algorithm>

#include "mind/attention/leaders.hpp"
#include "mind/attention/waiting.hpp"
#include "mind/temper.hpp"
#include "world/save/sections.hpp"

namespace denizen::world {
namespace {

bool distinct(std::vector<BodyId> ids) {
  std::sort(ids.begin(), ids.end());
  return std::adjacent_find(ids.begin(), ids.end()) == ids.end();
}

bool packs_agree(const State& state) {
  std::vector<BodyId> members;
  for (const auto& entry : state.groups) {
    for (const BodyId id : entry.second.members) {
      const Actor* member = state.roster.find(id);
      if (member == nullptr || member->pack != entry.first || member->role != Role::monster)
        return false;
      members.push_back(id);
    }
  }
  std::size_t in_packs = 0;
  state.roster.each([&](const Actor& actor) {
    in_packs += static_cast<std::size_t>(actor.pack != PackId::none);
  });
  return in_packs == members.size() && distinct(std::move(members));
}

bool shafts_agree(const State& state) {
  std::vector<BodyId> listed;
  for (const auto& shaft : state.shafts) {
    for (const motion::Climber& climber : shaft.second) listed.push_back(climber.mover->id());
  }
  std::size_t climbing = 0;
  state.roster.each(
      [&](const Actor& actor) { climbing += static_cast<std::size_t>(actor.in_shaft()); });
  return climbing == listed.size() && distinct(std::move(listed));
}

}  // namespace

void link_up(Archive& archive, State& state) {
  archive.expect(packs_agree(state), "packs and their members disagree");
  archive.expect(shafts_agree(state), "shafts and their climbers disagree");
  state.roster.each([&](Actor& actor) {
    for (const BodyId id : {actor.mind.quarry, actor.mind.assigned}) {
      archive.expect(id == BodyId::none || (id != actor.id() && state.find_quarry(id) != nullptr),
                     "a monster hunts what has no trail");
    }
    const packs::Group* group = state.find_group(actor.pack);
    actor.roams = group != nullptr && group->wanderer;
    mind::await_change(state, actor, actor.mind.awaits);
    if (mind::Quarry* quarry = state.find_quarry(actor.mind.quarry)) ++quarry->hunters;
    if (actor.role == Role::party && actor.alive() &&
        archive.expect(actor.hunted, "a party member has no trail"))
      state.party.push_back(&actor);
  });
  archive.expect(state.party.size() <= limits::party_members, "the party is past its limit");
  state.sight_changes.clear();
  if (!archive.ok()) return;
  mind::derive_tempers(state);
  archive.expect(mind::derive_sides(state), "a companion has no leader");
}

}  // namespace denizen::world
