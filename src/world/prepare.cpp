// The call of World that does first searches' work ahead of them. It changes only caches.
#include <algorithm>
#include <map>

#include "world/state.hpp"

namespace denizen {

void World::prepare() const {
  world::State& state = *state_;
  nav::Navigator& navigator = state.tools.navigator;
  // One of each class, since the party and any kind may come to any floor.
  std::map<int, map::Physique> of_kinds;
  for (const Kind& kind : state.map.kinds()) {
    const map::Physique physique = state.map.physique_of(kind);
    of_kinds.try_emplace(navigator.class_of(physique), physique);
  }
  for (const motion::Mover* member : state.party)
    of_kinds.try_emplace(navigator.class_of(member->physique), member->physique);
  // The party's floor first, since there may not be room for all.
  const int first = state.party.empty() ? 0 : state.party.front()->at.floor;
  std::vector<int> floors;
  for (int floor = 0; floor < floor_count(); ++floor) {
    if (state.map.has_floor(floor) && (floor == first || !navigator.is_prepared(floor)))
      floors.push_back(floor);
  }
  std::stable_sort(floors.begin(), floors.end(),
                   [&](int a, int b) { return std::abs(a - first) < std::abs(b - first); });
  std::vector<nav::StepRule> rules;
  for (const int floor : floors) {
    std::map<int, map::Physique> of_bodies;
    for (const motion::Mover* body : state.floors[floor].bodies)
      of_bodies.try_emplace(navigator.class_of(body->physique), body->physique);
    for (const auto* physiques : {&of_bodies, &of_kinds}) {
      for (const auto& entry : *physiques) rules.emplace_back(state.map, floor, entry.second);
    }
    // The spawn points of an added floor depend on when they are laid.
    const packs::PackFloor& pack_floor = state.pack_floors[floor];
    if (floor < state.own_floors() && (pack_floor.wandering > 0 || !pack_floor.pool.empty()))
      world::survey(state, floor);
  }
  navigator.prepare(rules);
}

}  // namespace denizen
