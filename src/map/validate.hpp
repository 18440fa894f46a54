// Whether definitions make sense. Each error points to the value at fault.
#pragma once

#include <denizen/dungeon.hpp>
#include <string>

#include "map/map.hpp"

namespace denizen::map {

/// The same outcome, with an error's pointer moved under `prefix`.
template <class T>
Result<> under(std::string_view prefix, const Result<T>& result) {
  if (result) return {};
  Error error = result.error();
  error.pointer.insert(0, prefix);
  return error;
}

/// The same for item `index` of the list at `list`.
template <class T>
Result<> under(std::string_view list, std::size_t index, const Result<T>& result) {
  if (result) return {};
  return under(std::string(list) + '/' + std::to_string(index), result);
}

/// `/key`, escaped as a JSON Pointer needs.
std::string pointer_to(std::string_view key);

Result<> check_name(std::string_view name);
Result<> check_size(Size size, int longest_side = limits::body_side);
Result<> check_speed(std::optional<double> speed_mps);
Result<> check_inside(Point at, Size floor, std::string_view floor_id);
inline Result<> check_inside(Point at, const Grid& grid, std::string_view floor_id) {
  return check_inside(at, grid.size(), floor_id);
}
Result<> check_rules(const Rules& rules);
Result<> check_kind(const Kind& kind);
Result<> check_costs(std::span<const TerrainCost> costs, const Terrains& terrains);
Result<> check_way_settings(const Way& way);
/// All of a floor but its id and its rows.
Result<> check_contents(const FloorDef& def, const Grid& grid, const Map& map);
/// All of a monster but its leader, which only the whole dungeon can vouch for.
Result<> check_monster(const MonsterDef& monster, const Grid& grid, std::string_view floor_id,
                       const Map& map);
Result<> check_patrol(std::span<const Point> points, const Grid& grid, std::string_view floor_id);
Result<> check_lights(std::span<const Light> lights, const Grid& grid, std::string_view floor_id);
Result<> check_traits(const Traits& traits, const Factions& factions);
/// What a party member carries, and how easily it is seen.
Result<> check_presence(double light_m, std::optional<double> visibility);
Result<> check_pack_weights(std::span<const double> weights);
/// All of a dungeon that a new Map takes: the scale, the rules and the legend.
Result<> check_settings(const DungeonDef& def);

}  // namespace denizen::map
