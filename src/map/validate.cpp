#include "map/validate.hpp"

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "core/try.hpp"
#include "map/rows.hpp"

namespace denizen::map {
namespace {

constexpr std::size_t longest_line = 10'000;
// Of terrain. The dearest possible path must fit in a Cost.
constexpr double least_cost = 0.01;
constexpr double most_cost = 1000;
constexpr double most_factor = 100;  // On the reach of a sense.

Result<> check_key(std::string_view key, std::optional<double> value, double low, double high) {
  if (!value) return {};
  const auto checked = check_range(key, *value, low, high);
  return checked ? checked : under(pointer_to(key), checked);
}

Result<> check_crawl_limits(std::optional<double> width_m, std::optional<double> height_m) {
  DENIZEN_TRY(check_key("max_width_m", width_m, 0, limits::metres));
  return check_key("max_height_m", height_m, 0, limits::metres);
}

Result<> check_terrain(const Terrain& terrain, const std::set<Glyph>& glyphs) {
  if (const std::string text = to_utf8(terrain.glyph);
      terrain.glyph > 0x10FFFF || printable(text) != text) {
    return Error{ErrorCode::invalid, "a glyph must be one printable character"};
  }
  DENIZEN_TRY(under("/name", check_name(terrain.name)));
  DENIZEN_TRY(check_key("cost", terrain.cost, least_cost, most_cost));
  if (terrain.opens_to && !glyphs.contains(*terrain.opens_to)) {
    return Error{ErrorCode::not_found, unknown_glyph(*terrain.opens_to), "/opens_to"};
  }
  return check_crawl_limits(terrain.max_width_m, terrain.max_height_m);
}

/// Whoever opens a door is standing in it, so the open door must admit them.
Result<> check_opens(const Terrains& terrains, const Ground& door) {
  if (!door.opens_to) return {};
  const Ground& open = terrains[*door.opens_to];
  if (open.walkable && !open.opens_to && open.max_width >= door.max_width &&
      open.max_height >= door.max_height)
    return {};
  return Error{ErrorCode::invalid,
               "a door must open to walkable terrain that is no door and no tighter than itself"};
}

Result<> check_legend(const std::vector<Terrain>& legend) {
  const std::size_t room = limits::terrains - builtin_terrains().size();
  if (legend.size() > room)
    return Error{ErrorCode::limit, "a legend may have at most " + std::to_string(room) + " glyphs"};
  std::set<Glyph> glyphs;
  for (const Terrain& terrain : legend) {
    if (!glyphs.insert(terrain.glyph).second) {
      return Error{ErrorCode::invalid,
                   "the legend has " + in_quotes(to_utf8(terrain.glyph)) + " twice"};
    }
  }
  for (const Terrain& terrain : builtin_terrains()) glyphs.insert(terrain.glyph);
  for (const Terrain& terrain : legend) {
    DENIZEN_TRY(under(pointer_to(to_utf8(terrain.glyph)), check_terrain(terrain, glyphs)));
  }
  const Terrains terrains(legend);
  for (const Glyph glyph : glyphs) {
    DENIZEN_TRY(under(pointer_to(to_utf8(glyph)),
                      check_opens(terrains, terrains[terrains.find(glyph).value_or(wall_id)])));
  }
  return {};
}

Result<> check_room(const Room& room, const FloorDef& floor, const Grid& grid) {
  DENIZEN_TRY(under("/id", check_name(room.id)));
  DENIZEN_TRY(under("/rect", check_size(room.size, limits::floor_side)));
  DENIZEN_TRY(under("/rect", check_inside(room.at, grid, floor.id)));
  return under("/rect", check_inside({room.at.x + room.size.w - 1, room.at.y + room.size.h - 1},
                                     grid, floor.id));
}

Result<> check_furniture(const FurnitureDef& piece, const FloorDef& floor, const Grid& grid) {
  DENIZEN_TRY(under("/id", check_name(piece.id)));
  DENIZEN_TRY(under("/size", check_size(piece.size)));
  return under("/at", check_inside(piece.at, grid, floor.id));
}

template <class Items, class Check>
Result<> check_each(std::string_view list, const Items& items, const Check& check) {
  for (std::size_t i = 0; i < items.size(); ++i) {
    DENIZEN_TRY(under(list, i, check(items[i])));
  }
  return {};
}

}  // namespace

std::string pointer_to(std::string_view key) {
  std::string pointer = "/";
  for (const char letter : key) {
    if (letter == '~' || letter == '/') {
      pointer += letter == '~' ? "~0" : "~1";
    } else {
      pointer += letter;
    }
  }
  return pointer;
}

Result<> check_name(std::string_view name) {
  if (name.size() > limits::name_bytes) {
    return Error{ErrorCode::limit, in_quotes(name) + " is longer than the limit of " +
                                       std::to_string(limits::name_bytes) + " bytes for a name"};
  }
  for (std::string_view rest = name; !rest.empty();) {
    if (!take_code_point(rest)) return Error{ErrorCode::invalid, in_quotes(name) + " is not UTF-8"};
  }
  return {};
}

Result<> check_size(Size size, int longest_side) {
  if (std::min(size.w, size.h) >= 1 && std::max(size.w, size.h) <= longest_side) return {};
  return Error{ErrorCode::invalid, "size is " + to_text(size) +
                                       ", but each side must be from 1 to " +
                                       std::to_string(longest_side)};
}

Result<> check_speed(std::optional<double> speed_mps) {
  return check_key("speed_mps", speed_mps, 0.01, 1000);
}

Result<> check_inside(Point at, Size floor, std::string_view floor_id) {
  if (at.x >= 0 && at.y >= 0 && at.x < floor.w && at.y < floor.h) return {};
  return Error{ErrorCode::invalid, to_text(at) + " is outside floor " + in_quotes(floor_id) +
                                       ", which is " + to_text(floor)};
}

Result<> check_rules(const Rules& rules) {
  for (const RuleInfo& info : rule_table()) {
    DENIZEN_TRY(check_key(info.name, *get_rule(rules, info.name), info.min, info.max));
  }
  return {};
}

Result<> check_kind(const Kind& kind) {
  DENIZEN_TRY(check_each("/was", kind.was, check_name));
  DENIZEN_TRY(check_key("reach_m", kind.reach_m, 0, limits::metres));
  DENIZEN_TRY(under("/size", check_size(kind.size)));
  DENIZEN_TRY(check_key("width_m", kind.width_m, 0.001, limits::metres));
  DENIZEN_TRY(check_key("height_m", kind.height_m, 0.001, limits::metres));
  DENIZEN_TRY(check_key("sight_m", kind.sight_m, 0, limits::metres));
  return check_speed(kind.speed_mps);
}

Result<> check_costs(std::span<const TerrainCost> costs, const Terrains& terrains) {
  std::vector<std::string_view> known;
  known.reserve(terrains.size());
  for (int id = 0; id < terrains.size(); ++id) {
    const std::string& name = terrains.def(static_cast<TerrainId>(id)).name;
    if (!name.empty() && (known.empty() || known.back() != name)) known.emplace_back(name);
  }
  for (const TerrainCost& own : costs) {
    const auto fault = [&](ErrorCode code, std::string cause) {
      return Error{code, std::move(cause), pointer_to(own.terrain)};
    };
    if (own.terrain != other_terrains &&
        std::find(known.begin(), known.end(), own.terrain) == known.end())
      return fault(ErrorCode::not_found, unknown("terrain", own.terrain, known));
    const auto is_namesake = [&](const TerrainCost& other) { return other.terrain == own.terrain; };
    if (&*std::find_if(costs.begin(), costs.end(), is_namesake) != &own)
      return fault(ErrorCode::invalid, in_quotes(own.terrain) + " is given two costs");
    if (const auto checked = check_range("cost", own.cost.value_or(1), least_cost, most_cost);
        !checked)
      return fault(checked.error().code, checked.error().message);
  }
  return {};
}

Result<> check_way_settings(const Way& way) {
  if (way.kind > WayKind::pit) return Error{ErrorCode::invalid, "unknown kind of way", "/kind"};
  DENIZEN_TRY(check_each("/was", way.was, check_name));
  DENIZEN_TRY(check_key("length_m", way.length_m, 0.001, limits::metres));
  DENIZEN_TRY(under("/size", check_size(way.size)));
  DENIZEN_TRY(check_crawl_limits(way.max_width_m, way.max_height_m));
  DENIZEN_TRY(check_speed(way.speed_mps));
  if (way.line.size() == 1 || way.line.size() > longest_line) {
    return Error{ErrorCode::invalid,
                 "a line must have from 2 to " + std::to_string(longest_line) + " points", "/line"};
  }
  return check_each("/line", way.line, [](const Position& point) -> Result<> {
    for (const double part : {point.x, point.y, point.z}) {
      DENIZEN_TRY(check_range("a coordinate", part, -limits::metres, limits::metres));
    }
    return {};
  });
}

Result<> check_traits(const Traits& traits, const Factions& factions) {
  DENIZEN_TRY(check_key("fov_deg", traits.fov_deg, 0, 360));
  DENIZEN_TRY(check_key("dark_sight_m", traits.dark_sight_m, 0, limits::metres));
  DENIZEN_TRY(check_key("notice_s", traits.notice_s, 0, limits::duration_s));
  DENIZEN_TRY(check_key("hearing", traits.hearing, 0, most_factor));
  DENIZEN_TRY(under("/faction", factions.get(traits.faction)));
  DENIZEN_TRY(check_key("heel", traits.heel, 1, 1000));
  DENIZEN_TRY(check_key("leash_m", traits.leash_m, 0, limits::metres));
  DENIZEN_TRY(check_key("patrol_wait_s", traits.patrol_wait_s, 0, limits::duration_s));
  DENIZEN_TRY(check_weights(weights_in(traits.avoids), weights_in(traits.seeks)));
  if (traits.stance > Stance::passive)
    return Error{ErrorCode::invalid, "unknown stance", "/stance"};
  if (!traits.keep_range) return {};
  const auto [least, most] = *traits.keep_range;
  DENIZEN_TRY(check_key("keep_range", least, 0, limits::floor_side));
  if (least <= most) return check_key("keep_range", most, 1, limits::floor_side);
  return Error{ErrorCode::invalid,
               "the least of keep_range, " + std::to_string(least) + ", is above its most, " +
                   std::to_string(most),
               "/keep_range"};
}

Result<> check_presence(double light_m, std::optional<double> visibility) {
  DENIZEN_TRY(check_key("light_m", light_m, 0, limits::metres));
  return check_key("visibility", visibility, 0, most_factor);
}

Result<> check_pack_weights(std::span<const double> weights) {
  if (weights.size() > limits::pack_members) {
    return Error{ErrorCode::limit, "more than the limit of " +
                                       std::to_string(limits::pack_members) + " pack weights"};
  }
  DENIZEN_TRY(check_each(
      "", weights, [](double weight) { return check_range("a pack weight", weight, 0, 1000); }));
  if (weights.empty() || std::any_of(weights.begin(), weights.end(),
                                     [](double each) { return thousandths(each) > 0; }))
    return {};
  return Error{ErrorCode::invalid, "at least one pack weight must be above 0"};
}

Result<> check_patrol(std::span<const Point> points, const Grid& grid, std::string_view floor_id) {
  if (points.size() > longest_line) {
    return Error{ErrorCode::limit,
                 "a patrol may have at most " + std::to_string(longest_line) + " points",
                 "/patrol"};
  }
  return check_each("/patrol", points, [&](Point at) { return check_inside(at, grid, floor_id); });
}

Result<> check_lights(std::span<const Light> lights, const Grid& grid, std::string_view floor_id) {
  return check_each("/lights", lights, [&](const Light& light) -> Result<> {
    DENIZEN_TRY(under("/at", check_inside(light.at, grid, floor_id)));
    return check_key("radius_m", light.radius_m, 0, limits::metres);
  });
}

Result<> check_monster(const MonsterDef& monster, const Grid& grid, std::string_view floor_id,
                       const Map& map) {
  DENIZEN_TRY(under("/id", check_name(monster.id)));
  DENIZEN_TRY(under("/kind", map.kind_names().get(monster.kind)));
  DENIZEN_TRY(under("/pack", check_name(monster.pack)));
  DENIZEN_TRY(under("/at", check_inside(monster.at, grid, floor_id)));
  DENIZEN_TRY(under("/leader", check_name(monster.leader)));
  if (monster.facing == Point{})
    return Error{ErrorCode::invalid, "facing is 0,0, which is no direction", "/facing"};
  DENIZEN_TRY(check_patrol(monster.patrol, grid, floor_id));
  return check_traits(monster.traits, map.factions());
}

Result<> check_contents(const FloorDef& def, const Grid& grid, const Map& map) {
  const Names& kinds = map.kind_names();
  DENIZEN_TRY(check_lights(def.lights, grid, def.id));
  DENIZEN_TRY(check_layers(map, def, grid.size()));
  DENIZEN_TRY(check_each("/was", def.was, check_name));
  DENIZEN_TRY(check_key("elevation_m", def.elevation_m, -limits::metres, limits::metres));
  DENIZEN_TRY(check_key("wandering", def.wandering, 0, 1));
  if (def.pool) {
    DENIZEN_TRY(
        check_each("/pool", *def.pool, [&](const std::string& kind) { return kinds.get(kind); }));
  }
  if (def.spawn_points) {
    DENIZEN_TRY(check_each("/spawn_points", *def.spawn_points,
                           [&](Point at) { return check_inside(at, grid, def.id); }));
  }
  DENIZEN_TRY(check_each("/rooms", def.rooms,
                         [&](const Room& room) { return check_room(room, def, grid); }));
  DENIZEN_TRY(check_each("/furniture", def.furniture, [&](const FurnitureDef& piece) {
    return check_furniture(piece, def, grid);
  }));
  return check_each("/monsters", def.monsters, [&](const MonsterDef& monster) {
    return check_monster(monster, grid, def.id, map);
  });
}

Result<> check_settings(const DungeonDef& def) {
  DENIZEN_TRY(under("/name", check_name(def.name)));
  DENIZEN_TRY(check_key("square_m", def.square_m, 0.01, 100));
  DENIZEN_TRY(check_key("wandering", def.wandering, 0, 1));
  if (def.movement > Movement::chebyshev)
    return Error{ErrorCode::invalid, "unknown movement", "/movement"};
  DENIZEN_TRY(under("/rules", check_rules(def.rules)));
  return under("/legend", check_legend(def.legend));
}

}  // namespace denizen::map
