// Terrains by glyph, and which bodies each admits.
#pragma once

#include <array>
#include <cstdint>
#include <denizen/dungeon.hpp>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "core/units.hpp"
#include "map/physique.hpp"

namespace denizen::map {

using TerrainId = std::uint8_t;
inline constexpr TerrainId wall_id = 0;
inline constexpr TerrainId bare_floor_id = 2;
inline constexpr Glyph spawn_mark = U'*';
inline constexpr Glyph no_edge = U'.';
inline constexpr std::string_view other_terrains = "*";

inline bool is_door(const Terrain& terrain) {
  return terrain.opens_to || terrain.name.ends_with("door");
}

/// A terrain in the simulation's integers.
struct Ground {
  Cost cost = plain_terrain;  ///< In thousandths.
  Millimetres max_width = 0;
  Millimetres max_height = 0;
  bool walkable = false;
  bool flyable = false;
  bool blocks_sight = true;
  bool door = false;
  std::optional<TerrainId> opens_to;

  /// Its own costs aside: `Terrains::admits` is the whole rule.
  bool admits(const Physique& body) const {
    const bool is_shut = (!walkable && !(flyable && body.flies)) || (opens_to && !body.opens_doors);
    if (is_shut && !(door && body.has_keys)) return false;
    return body.party || (body.width <= max_width && body.height <= max_height);
  }
  /// Wall or locked door: nothing stands in it and nothing sees through it.
  bool solid() const { return !walkable && !flyable && blocks_sight; }
  bool stops_missiles() const { return solid() || opens_to; }
};

/// What one terrain is to a kind with costs of its own.
struct Fare {
  enum class Entry : std::uint8_t { never, usual, always };
  Entry entry = Entry::usual;
  std::int32_t cost = plain_terrain;  ///< In thousandths.
  auto operator<=>(const Fare&) const = default;
};
using CostTable = std::vector<Fare>;  ///< By terrain.

/// The built-in terrains with a dungeon's legend laid over them.
class Terrains {
 public:
  /// The legend has been checked.
  explicit Terrains(std::span<const Terrain> legend);

  std::optional<TerrainId> find(Glyph glyph) const;
  const Terrain& def(TerrainId id) const { return defs_[id]; }
  const Ground& operator[](TerrainId id) const { return grounds_[id]; }
  int size() const { return static_cast<int>(defs_.size()); }

  bool admits(TerrainId id, const Physique& body) const {
    if (body.costs == 0) return grounds_[id].admits(body);
    const Fare::Entry entry = tables_[body.costs - 1][id].entry;
    return entry == Fare::Entry::usual ? grounds_[id].admits(body) : entry == Fare::Entry::always;
  }
  /// In thousandths, and above 0 even if it does not admit the body.
  Cost cost(TerrainId id, const Physique& body) const {
    return body.costs == 0 ? grounds_[id].cost : tables_[body.costs - 1][id].cost;
  }
  /// What a closed door becomes when the body passes. Unset if it is no door, or if the body's own
  /// costs let it through a door that it leaves shut.
  std::optional<TerrainId> opened_by(TerrainId id, const Physique& body) const {
    const auto open = grounds_[id].opens_to;
    return open && body.opens_doors && admits(*open, body) ? open : std::nullopt;
  }

  // Each gives a number for `Physique::costs`. The costs have been checked.
  int add_costs(std::span<const TerrainCost> costs);
  /// 0 unless they have been added.
  int find_costs(std::span<const TerrainCost> costs) const;
  /// For ground that suits both, at the dearer of their costs.
  int join_costs(int a, int b);
  void forget_costs() {
    tables_.clear();
    table_numbers_.clear();
  }
  const std::vector<CostTable>& cost_tables() const { return tables_; }

 private:
  CostTable table_of(std::span<const TerrainCost> costs) const;
  int add_table(const CostTable& table);

  std::vector<CostTable> tables_;
  std::map<CostTable, int> table_numbers_;
  std::vector<Terrain> defs_;
  std::vector<Ground> grounds_;
  std::array<std::optional<TerrainId>, 128> ascii_{};
};

}  // namespace denizen::map
