// Terrains by glyph, and which bodies each admits.
#pragma once

#include <array>
#include <cstdint>
#include <denizen/dungeon.hpp>
#include <optional>
#include <span>
#include <vector>

#include "core/units.hpp"
#include "map/physique.hpp"

namespace denizen::map {

using TerrainId = std::uint8_t;
inline constexpr TerrainId wall_id = 0;
inline constexpr Glyph spawn_mark = U'*';

/// A terrain in the simulation's integers.
struct Ground {
  Cost cost = plain_terrain;  ///< In thousandths.
  Millimetres max_width = 0;
  Millimetres max_height = 0;
  bool walkable = false;
  bool flyable = false;
  bool blocks_sight = true;
  std::optional<TerrainId> opens_to;

  bool admits(const Physique& body) const {
    if (!walkable && !(flyable && body.flies)) return false;
    if (opens_to && !body.opens_doors) return false;
    return body.party || (body.width <= max_width && body.height <= max_height);
  }
  /// Wall or locked door: nothing stands in it and nothing sees through it.
  bool solid() const { return !walkable && !flyable && blocks_sight; }
};

/// The built-in terrains with a dungeon's legend laid over them.
class Terrains {
 public:
  /// The legend has been checked.
  explicit Terrains(std::span<const Terrain> legend);

  std::optional<TerrainId> find(Glyph glyph) const;
  const Terrain& def(TerrainId id) const { return defs_[id]; }
  const Ground& operator[](TerrainId id) const { return grounds_[id]; }
  int size() const { return static_cast<int>(defs_.size()); }

 private:
  std::vector<Terrain> defs_;
  std::vector<Ground> grounds_;
  std::array<std::optional<TerrainId>, 128> ascii_{};
};

}  // namespace denizen::map
