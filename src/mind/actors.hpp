// How bodies come to be, change and go.
#pragma once

#include <string_view>

#include "mind/state.hpp"

namespace denizen::mind {

/// What its kind, size and pace make of it under the present rules.
map::Physique physique_for(const map::Map& map, const Actor& actor);

Actor new_monster(const map::Map& map, int kind, Place at, Driver driver);

/// Whether that many more bodies are within the limits.
bool has_ids_for(const State& state, std::size_t count);

/// Gives a body that is filled in, and has room, an id and a name, and puts it at its place.
/// If it has no name, one is made from `stem`.
Actor& admit(State& state, Actor actor, std::string_view stem);

/// Starts to keep a trail for it, unless one is kept already.
Quarry& make_quarry(State& state, Actor& actor);

/// Leaves a corpse at `at`.
void kill(State& state, Actor& actor, Place at);
void remove(State& state, Actor& actor);

/// On the nearest floor, and then in a straight line. Null if there are none.
Actor* nearest_of(std::span<Actor* const> bodies, const Actor& to);

/// Drops repeats too.
void sort_by_id(std::vector<Actor*>& actors);

/// The monsters on a floor for which `wanted(const Actor&)` holds, climbers aside, by id.
template <class Wanted>
std::vector<Actor*> monsters_on(const State& state, int floor, const Wanted& wanted) {
  std::vector<Actor*> monsters;
  for (motion::Mover* mover : state.floors[floor].bodies) {
    Actor& actor = actor_of(*mover);
    if (actor.has_mind() && !actor.in_shaft() && wanted(actor)) monsters.push_back(&actor);
  }
  sort_by_id(monsters);
  return monsters;
}

}  // namespace denizen::mind
