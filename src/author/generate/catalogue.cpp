#include "author/generate/catalogue.hpp"

#include "author/check/problems.hpp"
#include "author/generate/shapes.hpp"
#include "author/walk.hpp"
#include "core/text.hpp"
#include "core/try.hpp"
#include "map/validate.hpp"

namespace denizen::author {
namespace {

constexpr int orientations = 8;
constexpr double own_prefab_share = 0.25;
constexpr double builtin_prefab_share = 0.25;

Error refuse(const std::string& id, const std::string& fault) {
  return {ErrorCode::invalid, "prefab " + in_quotes(id) + ' ' + fault};
}

Result<> check_legend(const std::vector<Terrain>& legend) {
  const map::Terrains builtin(std::span<const Terrain>{});
  for (const Terrain& terrain : legend) {
    if (!builtin.find(terrain.glyph)) continue;
    return Error{ErrorCode::invalid, "the legend of the prefabs gives the built-in glyph " +
                                         in_quotes(to_utf8(terrain.glyph)) + " another meaning"};
  }
  return {};
}

/// All of the floor but any rings of plain wall round it.
Area inside_walls(const map::Map& map) {
  Area inside = rect({}, map.floor_size(0));
  const TerrainTest wall(map, 0, is_wall);
  for (; std::min(inside.size.w, inside.size.h) > 2; inside = grown(inside, -1)) {
    for (Flank side = 0; side < 4; ++side) {
      for (const Point square : Squares(beyond(beyond(inside, side), opposite(side)))) {
        if (!wall(square)) return inside;
      }
    }
  }
  return inside;
}

Result<Drawing> drawing_of(const Dungeon& alone, Size floor_size) {
  const FloorDef& def = alone.def().floors[0];
  Problems problems;
  check_bodies(alone, 0, problems);
  if (!problems.kept.empty()) return refuse(def.id, "has a fault: " + problems.kept[0].message);
  const Area inside = inside_walls(map_of(alone));
  const auto [shorter, longer] = std::minmax(inside.size.w, inside.size.h);
  if (longer > longest_room_side) {
    return refuse(def.id, "is " + to_text(inside.size) + ", past the limit of " +
                              std::to_string(longest_room_side) + " a side");
  }
  if (shorter + 2 > std::min(floor_size.w, floor_size.h) ||
      longer + 2 > std::max(floor_size.w, floor_size.h))
    return refuse(def.id, "does not fit on a floor of " + to_text(floor_size));

  Drawing drawing{def.id, Plane<Glyph>(inside.size), def.furniture, def.user};
  for (const Point square : drawing.glyphs.squares()) {
    const Terrain& terrain = alone.terrain(on_floor(0, square + inside.at.point()));
    // A mark would take the place of all the floor's spawn points.
    drawing.glyphs[square] = terrain.glyph == map::spawn_mark ? floor_glyph : terrain.glyph;
  }
  for (FurnitureDef& piece : drawing.furniture) {
    piece.at = piece.at - inside.at.point();
    piece.id = piece.id.substr(0, piece.id.find('#'));
  }
  return drawing;
}

bool has_port(const Stamp& stamp) {
  const auto& ports = stamp.access(1).ports;
  return std::any_of(ports.begin(), ports.end(), [](const auto& side) { return !side.empty(); });
}

}  // namespace

Catalogue::Catalogue(const std::vector<Terrain>& legend)
    : surveyor_(legend), prefabs_(builtin_prefabs()), builtin_count_(prefabs_.size()) {}

Result<Catalogue> Catalogue::create(const GenerateOptions& options) {
  DENIZEN_TRY(map::under("/legend", check_legend(options.legend)));
  DENIZEN_TRY(map::check_settings({.legend = options.legend}));
  Catalogue catalogue(options.legend);
  for (const FloorDef& def : options.prefabs) {
    if (!def.monsters.empty()) return refuse(def.id, "has monsters, but the generator places them");
    if (!def.edges.empty()) return refuse(def.id, "has edges, but the generator digs only squares");
    if (!def.layers.empty()) return refuse(def.id, "has layers, but the generator paints none");
    // Each by itself, so that two prefabs may both have an "altar".
    const auto alone = Dungeon::create(
        {.legend = options.legend,
         .floors = {
             {.id = def.id, .rows = def.rows, .furniture = def.furniture, .user = def.user}}});
    if (!alone) return refuse(def.id, "has a fault: " + alone.error().message);
    auto drawing = drawing_of(*alone, options.size);
    DENIZEN_TRY(drawing);
    if (!has_port(catalogue.surveyor_.survey(*drawing)))
      return refuse(def.id, "has no floor or door on its edge for a corridor to meet");
    catalogue.unused_.push_back(catalogue.prefabs_.size());
    catalogue.prefabs_.push_back(std::move(*drawing));
  }
  return catalogue;
}

const Stamp& Catalogue::any_room(Random& random) {
  const std::size_t own_count = prefabs_.size() - builtin_count_;
  if (own_count > 0 && random.chance(own_prefab_share))
    return prefab(builtin_count_ + random.below(own_count), random);
  if (random.chance(builtin_prefab_share)) return prefab(random.below(builtin_count_), random);
  int total = 0;
  for (const Shape& sort : shapes()) total += sort.weight;
  int index = 0;
  for (int left = random.between(1, total); left > shapes()[index].weight; ++index)
    left -= shapes()[index].weight;
  const Shape& sort = shapes()[index];
  const int odd = sort.odd_sides ? 1 : 0;
  const int width = random.between(sort.smallest.w, sort.largest.w) | odd;
  const int height = random.between(sort.smallest.h, sort.largest.h) | odd;
  return shape(index, {width, height}, random.between(0, orientations - 1));
}

const Stamp& Catalogue::bare(Size size) { return shape(0, size, 0); }

bool Catalogue::is_door(Glyph glyph) const {
  const map::Terrains& terrains = surveyor_.terrains();
  return author::is_door(terrains.def(terrains.find(glyph).value_or(map::wall_id)));
}

const Stamp& Catalogue::shape(int index, Size size, int orientation) {
  const auto [entry, is_new] = shape_stamps_.try_emplace({index, size, orientation});
  if (is_new)
    entry->second = surveyor_.survey(oriented(draw_shape(shapes()[index], size), orientation));
  return entry->second;
}

const Stamp& Catalogue::prefab(std::size_t index, Random& random) {
  const int orientation = random.between(0, orientations - 1);
  const auto [entry, is_new] = prefab_stamps_.try_emplace({index, orientation});
  if (is_new) entry->second = surveyor_.survey(oriented(prefabs_[index], orientation));
  return entry->second;
}

}  // namespace denizen::author
