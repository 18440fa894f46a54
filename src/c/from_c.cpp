#include <cmath>

#include "c/arguments.hpp"

#ifdef DENIZEN_IMPORT
#include <denizen/import.hpp>
#endif

namespace denizen::c {
namespace {

template <class T>
std::optional<T> set_if(bool set, T value) {
  return set ? std::optional(std::move(value)) : std::nullopt;
}

std::optional<double> unless_unset(double number) { return set_if(!std::isnan(number), number); }

/// A null list is unset, which differs from an empty one.
template <class C>
auto unless_null(const C* first, std::size_t count, std::string_view what) {
  return set_if(first != nullptr, take_all(first, count, what));
}

}  // namespace

Goal from_c(const denizen_goal& c) {
  const GoalType type = to_enum(c.type, GoalType::away, "the goal's type");
  return type == GoalType::at ? Goal::at(from_c(c.target.at))
                              : Goal{type, from_c(c.target), c.distance};
}

Terrain from_c(const denizen_terrain& c) {
  return {.glyph = c.glyph,
          .name = from_c(c.name),
          .walkable = c.walkable != 0,
          .flyable = c.flyable != 0,
          .blocks_sight = c.blocks_sight != 0,
          .cost = c.cost,
          .max_width_m = unless_unset(c.max_width_m),
          .max_height_m = unless_unset(c.max_height_m),
          .opens_to = set_if<Glyph>(c.opens_to != 0, c.opens_to),
          .user = from_c(c.user)};
}

Kind from_c(const denizen_kind& c) {
  return {.id = from_c(c.id),
          .size = from_c(c.size),
          .width_m = unless_unset(c.width_m),
          .height_m = c.height_m,
          .speed_mps = unless_unset(c.speed_mps),
          .sight_m = unless_unset(c.sight_m),
          .flies = c.flies != 0,
          .boss = c.boss != 0,
          .opens_doors = c.opens_doors != 0,
          .user = from_c(c.user)};
}

Room from_c(const denizen_room& c) {
  return {.id = std::string(std::begin(c.id), std::find(std::begin(c.id), std::end(c.id), '\0')),
          .at = from_c(c.at),
          .size = from_c(c.size)};
}

FurnitureDef from_c(const denizen_furniture_def& c) {
  return {.id = from_c(c.id),
          .at = from_c(c.at),
          .size = from_c(c.size),
          .blocks_movement = c.blocks_movement != 0,
          .blocks_sight = c.blocks_sight != 0,
          .user = from_c(c.user)};
}

MonsterDef from_c(const denizen_monster_def& c) {
  return {.id = from_c(c.id),
          .kind = from_c(c.kind),
          .at = from_c(c.at),
          .pack = from_c(c.pack),
          .user = from_c(c.user)};
}

FloorDef from_c(const denizen_floor_def& c) {
  // Field by field, because GCC before 13 leaks the earlier members when an initialiser throws.
  FloorDef def;
  def.id = from_c(c.id);
  def.rows = take_all(c.rows, c.row_count, "rows");
  def.elevation_m = unless_unset(c.elevation_m);
  def.wandering = unless_unset(c.wandering);
  def.pool = unless_null(c.pool, c.pool_count, "pool");
  def.rooms = take_all(c.rooms, c.room_count, "rooms");
  def.spawn_points = unless_null(c.spawn_points, c.spawn_point_count, "spawn_points");
  def.furniture = take_all(c.furniture, c.furniture_count, "furniture");
  def.monsters = take_all(c.monsters, c.monster_count, "monsters");
  def.user = from_c(c.user);
  return def;
}

Way from_c(const denizen_way& c) {
  Way way;
  way.id = from_c(c.id);
  way.kind = to_enum<WayKind>(c.kind, "the way's kind");
  way.ends = {from_c(c.ends[0]), from_c(c.ends[1])};
  way.length_m = c.length_m;
  way.size = from_c(c.size);
  way.line = take_all(c.line, c.line_count, "line");
  way.max_width_m = unless_unset(c.max_width_m);
  way.max_height_m = unless_unset(c.max_height_m);
  way.speed_mps = unless_unset(c.speed_mps);
  way.monsters = set_if(c.monsters >= 0, c.monsters != 0);
  way.flyers = c.flyers != 0;
  way.one_way = c.one_way != 0;
  way.closed = c.closed != 0;
  way.user = from_c(c.user);
  return way;
}

DungeonDef from_c(const denizen_dungeon_def& c) {
  DungeonDef def;
  def.name = from_c(c.name);
  def.seed = c.seed;
  def.square_m = c.square_m;
  def.movement = to_enum<Movement>(c.movement, "movement");
  def.wandering = c.wandering;
  def.rules = with_rules({}, c.rules, c.rule_count);
  def.kinds = take_all(c.kinds, c.kind_count, "kinds");
  def.legend = take_all(c.legend, c.legend_count, "legend");
  def.floors = take_all(c.floors, c.floor_count, "floors");
  def.ways = take_all(c.ways, c.way_count, "ways");
  def.entrance = set_if(c.has_entrance != 0, from_c(c.entrance));
  def.user = from_c(c.user);
  return def;
}

WorldOptions from_c(const denizen_world_options& c) {
  return {.seed = set_if(c.has_seed != 0, c.seed),
          .driver = to_enum<Driver>(c.driver, "driver"),
          .step_events = c.step_events != 0};
}

PartyMemberDef from_c(const denizen_party_member_def& c) {
  const auto driver = to_enum<Driver>(c.driver, "driver");
  return {.id = from_c(c.id),
          .at = from_c(c.at),
          .size = from_c(c.size),
          .speed_mps = unless_unset(c.speed_mps),
          .driver = driver};
}

ReadOptions from_c(const denizen_read_options& c) {
  ReadOptions options;
#ifdef DENIZEN_IMPORT
  options.formats = import_formats();
#endif
  options.blocked = take_all(c.blocked, c.blocked_count, "blocked");
  options.legend = take_all(c.legend, c.legend_count, "legend");
  return options;
}

SimulationOptions from_c(const denizen_simulation_options& c) {
  return {.seed = set_if(c.has_seed != 0, c.seed),
          .report = to_enum(c.report, Report::none, "report"),
          .step_events = c.step_events != 0,
          .saves_in_memory = c.saves_in_memory != 0};
}

GenerateOptions from_c(const denizen_generate_options& c) {
  GenerateOptions options{.seed = c.seed, .floors = c.floors, .size = from_c(c.size)};
  options.prefabs = take_all(c.prefabs, c.prefab_count, "prefabs");
  options.legend = take_all(c.legend, c.legend_count, "legend");
  return options;
}

Rules with_rules(Rules rules, const denizen_rule_value* values, std::size_t count) {
  for (const denizen_rule_value& rule : array(values, count, "rules"))
    must(set_rule(rules, text(rule.name, "a rule's name"), rule.value));
  return rules;
}

}  // namespace denizen::c
