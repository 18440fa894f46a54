#include "map/terrain.hpp"

namespace denizen {

std::span<const Terrain> builtin_terrains() {
  static const std::vector<Terrain> terrains{
      {.glyph = U'#', .name = "wall", .walkable = false, .blocks_sight = true},
      {.glyph = U' ', .name = "rock", .walkable = false, .blocks_sight = true},
      {.glyph = U'.', .name = "floor"},
      {.glyph = U'<', .name = "floor"},
      {.glyph = U'>', .name = "floor"},
      {.glyph = map::spawn_mark, .name = "floor"},
      {.glyph = U'+', .name = "closed_door", .blocks_sight = true, .opens_to = U'\''},
      {.glyph = U'\'', .name = "open_door"},
      {.glyph = U'\u00B1', .name = "locked_door", .walkable = false, .blocks_sight = true},
      {.glyph = U'~', .name = "water", .cost = 2},
      {.glyph = U'"', .name = "foliage", .blocks_sight = true},
      {.glyph = U'|', .name = "bars", .walkable = false},
      {.glyph = U'_', .name = "chasm", .walkable = false, .flyable = true},
      {.glyph = U'=', .name = "duct", .max_width_m = 1.5, .max_height_m = 1.2},
  };
  return terrains;
}

namespace map {

Terrains::Terrains(std::span<const Terrain> legend)
    : defs_(builtin_terrains().begin(), builtin_terrains().end()) {
  // Appended, not replaced: `wall_id` must stay a wall even if the legend redefines `#`.
  defs_.insert(defs_.end(), legend.begin(), legend.end());
  for (std::size_t id = 0; id < defs_.size(); ++id) {
    if (defs_[id].glyph < ascii_.size()) ascii_[defs_[id].glyph] = static_cast<TerrainId>(id);
  }
  for (const Terrain& def : defs_) {
    grounds_.push_back({.cost = thousandths(def.cost),
                        .max_width = thousandths(def.max_width_m.value_or(limits::metres)),
                        .max_height = thousandths(def.max_height_m.value_or(limits::metres)),
                        .walkable = def.walkable,
                        .flyable = def.flyable,
                        .blocks_sight = def.blocks_sight,
                        .opens_to = def.opens_to ? find(*def.opens_to) : std::nullopt});
  }
}

std::optional<TerrainId> Terrains::find(Glyph glyph) const {
  if (glyph < ascii_.size()) return ascii_[glyph];
  for (std::size_t id = defs_.size(); id-- > 0;) {
    if (defs_[id].glyph == glyph) return static_cast<TerrainId>(id);
  }
  return std::nullopt;
}

}  // namespace map
}  // namespace denizen
