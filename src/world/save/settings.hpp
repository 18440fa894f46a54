// The keys of a dungeon that can also change in play. A save holds the value that each had, and a
// load starts from those. It then makes the call that gives today's value to each that play left
// alone, so an update has the effect that the same change has in play.
#pragma once

#include <span>

#include "world/state.hpp"

namespace denizen::world {

/// What a key is on.
enum class Scope : std::uint8_t { dungeon, rule, faction, floor, way, furniture, monster };

struct Subject {
  int index = 0;  ///< Of the rule, faction, floor or way. For a body, of the floor that places it.
  Actor* body = nullptr;
  const MonsterDef* monster = nullptr;
  const FurnitureDef* furniture = nullptr;
  std::string_view key{};  ///< For rows that share their functions.
};

struct Setting {
  std::string_view key;  ///< Saves hold it, so it never changes.
  Scope scope;
  /// Whether the World has another value than its dungeon.
  bool (*differs)(const State&, const Subject&);
  /// Gives it the dungeon's. If that is refused, nothing changes.
  Result<> (*renew)(World&, const Subject&);
};

/// In the order in which they are renewed.
std::span<const Setting> settings();

}  // namespace denizen::world
