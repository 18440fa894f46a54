// The call of World that does first searches' work ahead of them. It changes only caches.
#include <algorithm>
#include <numeric>

#include "world/state.hpp"

namespace denizen {
namespace {

/// Of the bodies on the floor, and then of every kind, since any may come.
std::vector<map::Physique> physiques_for(const world::State& state, int floor) {
  std::vector<map::Physique> physiques;
  const auto add = [&](map::Physique physique) {
    physique.speed = 1;
    if (std::find(physiques.begin(), physiques.end(), physique) == physiques.end())
      physiques.push_back(physique);
  };
  for (const motion::Mover* body : state.floors[floor].bodies) {
    if (body->role != Role::furniture && body->alive()) add(body->physique);
  }
  for (const Kind& kind : state.map.kinds()) add(state.map.physique_of(kind));
  return physiques;
}

}  // namespace

void World::prepare() const {
  const world::State& state = *state_;
  std::vector<int> floors(floor_count());
  std::iota(floors.begin(), floors.end(), 0);
  std::erase_if(floors, [&](int floor) { return !state.map.has_floor(floor); });
  // The party's floor first, since there may not be room for all.
  const int first = state.party.empty() ? 0 : state.party.front()->at.floor;
  std::stable_sort(floors.begin(), floors.end(),
                   [&](int a, int b) { return std::abs(a - first) < std::abs(b - first); });
  std::vector<nav::StepRule> rules;
  for (const int floor : floors) {
    for (const map::Physique& physique : physiques_for(state, floor))
      rules.emplace_back(state.map, floor, physique);
  }
  state.tools.navigator.prepare(rules);
}

}  // namespace denizen
