// The sides that bodies are on, and which hunts or flees which.
#pragma once

#include <bitset>
#include <denizen/dungeon.hpp>
#include <span>
#include <vector>

namespace denizen::map {

using FactionId = std::uint8_t;
using FactionSet = std::bitset<limits::factions>;

class Factions {
 public:
  static constexpr FactionId party = 0;
  static constexpr FactionId monsters = 1;

  struct Relations {
    FactionSet hunts;  ///< Without those that it flees.
    FactionSet flees;
    FactionSet heeded_by;
  };

  Factions();

  /// Adds or replaces each, or on a fault none. A faction keeps its number.
  Result<> define(std::span<const Faction> factions);
  /// No name means `monsters`.
  Result<FactionId> get(std::string_view name) const;

  std::span<const Faction> all() const { return all_; }
  const Relations& operator[](FactionId id) const { return relations_[id]; }

 private:
  Result<> read_list(std::string_view key, const std::vector<std::string>& names,
                     FactionSet& out) const;
  Result<> relate();

  std::vector<Faction> all_;
  std::vector<Relations> relations_;
};

}  // namespace denizen::map
