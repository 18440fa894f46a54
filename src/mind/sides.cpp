#include "mind/sides.hpp"

#include "map/sight.hpp"
#include "mind/actors.hpp"
#include "mind/senses.hpp"

namespace denizen::mind {
namespace {

bool is_with_party(const State& state, const Actor& actor) {
  const Actor* leader = actor.mind.tracks ? state.roster.find(actor.mind.assigned) : &actor;
  return leader != nullptr && leader->role == Role::party;
}

bool preys_on(const Actor& hunter, const Actor& other) {
  const Mind& mind = hunter.mind;
  return mind.assigned == other.id() ? !mind.tracks : mind.quarry == other.id();
}

bool has_in_view(State& state, const Actor& watcher, const Area& area) {
  if (watcher.role == Role::party) return in_view(state, *state.find_quarry(watcher.id()), area);
  return squared_length(gap(watcher.area(), area)) <= state.squared_sight[watcher.kind] &&
         map::sees(state.map, area, watcher.area());
}

}  // namespace

bool are_allies(const State& state, const Actor& one, const Actor& other) {
  return one.role != Role::furniture && other.role != Role::furniture &&
         is_with_party(state, one) == is_with_party(state, other) && !preys_on(one, other) &&
         !preys_on(other, one);
}

Sighting first_sighting(State& state, const Actor& actor, std::span<const Place> path) {
  std::vector<Actor*> watchers;
  for (motion::Mover* mover : state.floors[actor.at.floor].bodies) {
    Actor& other = actor_of(*mover);
    if (&other != &actor && other.role != Role::furniture && other.alive() && !other.in_shaft() &&
        !other.stunned(state.now) && !are_allies(state, actor, other) &&
        !has_in_view(state, other, actor.area()))
      watchers.push_back(&other);
  }
  sort_by_id(watchers);
  for (std::size_t place = 1; place < path.size(); ++place) {
    for (const Actor* watcher : watchers) {
      if (has_in_view(state, *watcher, {path[place], actor.physique.size})) return {place, watcher};
    }
  }
  return {};
}

}  // namespace denizen::mind
