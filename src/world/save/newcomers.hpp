// The bodies that a dungeon places and a save does not have.
#pragma once

#include <vector>

#include "world/save/archive.hpp"
#include "world/state.hpp"

namespace denizen::world {

/// By floor, whether the save that has been read has it.
std::vector<bool> known_floors(const Archive& archive, const State& state);

/// Each has its floor, and an empty id if one has to be made up.
struct Newcomers {
  std::vector<std::pair<int, FurnitureDef>> furniture;
  std::vector<std::pair<int, MonsterDef>> monsters;

  std::size_t size() const { return furniture.size() + monsters.size(); }
};

/// Those of the floors that are not known and, if `adapting`, those with an id on the rest, less
/// any that the game has or has had. Fails if there would be too many bodies.
Result<Newcomers> find_newcomers(const State& state, const std::vector<bool>& known, bool adapting);

/// What a load that does not adapt does for the floors that are not known.
Result<> fill_new_floors(State& state, const std::vector<bool>& known);

/// Ends a load: notes the placed bodies that have still not come in.
void list_unplaced(State& state);

}  // namespace denizen::world
