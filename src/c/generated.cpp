// Written by tools/bindings from the public headers. Do not edit.
// clang-format off
#include "c/handles.hpp"

namespace denizen::c {

void put(denizen_point& c, const Point& it, Loans& loans) {
  put(c.x, it.x, loans);
  put(c.y, it.y, loans);
}
void get(Point& it, const denizen_point& c, What /*what*/) {
  get(it.x, c.x, "x");
  get(it.y, c.y, "y");
}
void put(denizen_place& c, const Place& it, Loans& loans) {
  put(c.floor, it.floor, loans);
  put(c.x, it.x, loans);
  put(c.y, it.y, loans);
}
void get(Place& it, const denizen_place& c, What /*what*/) {
  get(it.floor, c.floor, "floor");
  get(it.x, c.x, "x");
  get(it.y, c.y, "y");
}
void put(denizen_size& c, const Size& it, Loans& loans) {
  put(c.w, it.w, loans);
  put(c.h, it.h, loans);
}
void get(Size& it, const denizen_size& c, What /*what*/) {
  get(it.w, c.w, "w");
  get(it.h, c.h, "h");
}
void put(denizen_area& c, const Area& it, Loans& loans) {
  put(c.at, it.at, loans);
  put(c.size, it.size, loans);
}
void get(Area& it, const denizen_area& c, What /*what*/) {
  get(it.at, c.at, "at");
  get(it.size, c.size, "size");
}
void put(denizen_position& c, const Position& it, Loans& loans) {
  put(c.x, it.x, loans);
  put(c.y, it.y, loans);
  put(c.z, it.z, loans);
}
void get(Position& it, const denizen_position& c, What /*what*/) {
  get(it.x, c.x, "x");
  get(it.y, c.y, "y");
  get(it.z, c.z, "z");
}
void put(denizen_rule_value& c, const RuleValue& it, Loans& loans) {
  put(c.name, it.name, loans);
  put(c.value, it.value, loans);
}
void put(denizen_rule_info& c, const RuleInfo& it, Loans& loans) {
  put(c.name, it.name, loans);
  put(c.type, it.type, loans);
  put(c.min, it.min, loans);
  put(c.max, it.max, loans);
  put(c.unit, it.unit, loans);
  put(c.summary, it.summary, loans);
  put(c.choices, c.choice_count, it.choices, loans);
}
void put(denizen_terrain& c, const Terrain& it, Loans& loans) {
  put(c.glyph, it.glyph, loans);
  put(c.name, it.name, loans);
  put(c.walkable, it.walkable, loans);
  put(c.flyable, it.flyable, loans);
  put(c.blocks_sight, it.blocks_sight, loans);
  put(c.cost, it.cost, loans);
  put(c.max_width_m, it.max_width_m, loans);
  put(c.max_height_m, it.max_height_m, loans);
  put(c.opens_to, it.opens_to, loans);
  put(c.user, it.user, loans);
}
void get(Terrain& it, const denizen_terrain& c, What /*what*/) {
  get(it.glyph, c.glyph, "glyph");
  get(it.name, c.name, "name");
  get(it.walkable, c.walkable, "walkable");
  get(it.flyable, c.flyable, "flyable");
  get(it.blocks_sight, c.blocks_sight, "blocks_sight");
  get(it.cost, c.cost, "cost");
  get(it.max_width_m, c.max_width_m, "max_width_m");
  get(it.max_height_m, c.max_height_m, "max_height_m");
  get(it.opens_to, c.opens_to, "opens_to");
  get(it.user, c.user, "user");
}
void put(denizen_terrain_cost& c, const TerrainCost& it, Loans& loans) {
  put(c.terrain, it.terrain, loans);
  put(c.cost, it.cost, loans);
}
void get(TerrainCost& it, const denizen_terrain_cost& c, What /*what*/) {
  get(it.terrain, c.terrain, "terrain");
  get(it.cost, c.cost, "cost");
}
void put(denizen_step_range& c, const StepRange& it, Loans& loans) {
  put(c.least, it.least, loans);
  put(c.most, it.most, loans);
}
void get(StepRange& it, const denizen_step_range& c, What /*what*/) {
  get(it.least, c.least, "least");
  get(it.most, c.most, "most");
}
void put(denizen_layer_weight& c, const LayerWeight& it, Loans& loans) {
  put(c.layer, it.layer, loans);
  put(c.has_weight, c.weight, it.weight, loans);
}
void get(LayerWeight& it, const denizen_layer_weight& c, What /*what*/) {
  get(it.layer, c.layer, "layer");
  get(it.weight, c.has_weight, c.weight, "weight");
}
void put(denizen_traits& c, const Traits& it, Loans& loans) {
  put(c.fov_deg, it.fov_deg, loans);
  put(c.dark_sight_m, it.dark_sight_m, loans);
  put(c.notice_s, it.notice_s, loans);
  put(c.hearing, it.hearing, loans);
  put(c.faction, it.faction, loans);
  put(c.has_heel, c.heel, it.heel, loans);
  put(c.leash_m, it.leash_m, loans);
  put(c.has_keep_range, c.keep_range, it.keep_range, loans);
  put(c.patrol_wait_s, it.patrol_wait_s, loans);
  put(c.avoids, c.avoid_count, it.avoids, loans);
  put(c.seeks, c.seek_count, it.seeks, loans);
  put(c.has_stance, c.stance, it.stance, loans);
}
void get(Traits& it, const denizen_traits& c, What /*what*/) {
  get(it.fov_deg, c.fov_deg, "fov_deg");
  get(it.dark_sight_m, c.dark_sight_m, "dark_sight_m");
  get(it.notice_s, c.notice_s, "notice_s");
  get(it.hearing, c.hearing, "hearing");
  get(it.faction, c.faction, "faction");
  get(it.heel, c.has_heel, c.heel, "heel");
  get(it.leash_m, c.leash_m, "leash_m");
  get(it.keep_range, c.has_keep_range, c.keep_range, "keep_range");
  get(it.patrol_wait_s, c.patrol_wait_s, "patrol_wait_s");
  get(it.avoids, c.avoids, c.avoid_count, "avoids");
  get(it.seeks, c.seeks, c.seek_count, "seeks");
  get(it.stance, c.has_stance, c.stance, "stance");
}
void put(denizen_faction& c, const Faction& it, Loans& loans) {
  put(c.id, it.id, loans);
  put(c.hunts, c.hunt_count, it.hunts, loans);
  put(c.flees, c.flee_count, it.flees, loans);
  put(c.user, it.user, loans);
}
void get(Faction& it, const denizen_faction& c, What /*what*/) {
  get(it.id, c.id, "id");
  get(it.hunts, c.hunts, c.hunt_count, "hunts");
  get(it.flees, c.flees, c.flee_count, "flees");
  get(it.user, c.user, "user");
}
void put(denizen_light& c, const Light& it, Loans& loans) {
  put(c.at, it.at, loans);
  put(c.radius_m, it.radius_m, loans);
  put(c.user, it.user, loans);
}
void get(Light& it, const denizen_light& c, What /*what*/) {
  get(it.at, c.at, "at");
  get(it.radius_m, c.radius_m, "radius_m");
  get(it.user, c.user, "user");
}
void put(denizen_kind& c, const Kind& it, Loans& loans) {
  put(c.id, it.id, loans);
  put(c.size, it.size, loans);
  put(c.width_m, it.width_m, loans);
  put(c.height_m, it.height_m, loans);
  put(c.speed_mps, it.speed_mps, loans);
  put(c.sight_m, it.sight_m, loans);
  put(c.flies, it.flies, loans);
  put(c.boss, it.boss, loans);
  put(c.opens_doors, it.opens_doors, loans);
  put(c.user, it.user, loans);
  put(c.was, c.was_count, it.was, loans);
  put(c.has_reach_m, c.reach_m, it.reach_m, loans);
  put(c.costs, c.cost_count, it.costs, loans);
  put(c.traits, it.traits, loans);
}
void get(Kind& it, const denizen_kind& c, What /*what*/) {
  get(it.id, c.id, "id");
  get(it.size, c.size, "size");
  get(it.width_m, c.width_m, "width_m");
  get(it.height_m, c.height_m, "height_m");
  get(it.speed_mps, c.speed_mps, "speed_mps");
  get(it.sight_m, c.sight_m, "sight_m");
  get(it.flies, c.flies, "flies");
  get(it.boss, c.boss, "boss");
  get(it.opens_doors, c.opens_doors, "opens_doors");
  get(it.user, c.user, "user");
  get(it.was, c.was, c.was_count, "was");
  get(it.reach_m, c.has_reach_m, c.reach_m, "reach_m");
  get(it.costs, c.costs, c.cost_count, "costs");
  get(it.traits, c.traits, "traits");
}
void put(denizen_room& c, const Room& it, Loans& loans) {
  put(c.id, it.id, loans);
  put(c.at, it.at, loans);
  put(c.size, it.size, loans);
}
void put(denizen_furniture_def& c, const FurnitureDef& it, Loans& loans) {
  put(c.id, it.id, loans);
  put(c.at, it.at, loans);
  put(c.size, it.size, loans);
  put(c.blocks_movement, it.blocks_movement, loans);
  put(c.blocks_sight, it.blocks_sight, loans);
  put(c.user, it.user, loans);
}
void get(FurnitureDef& it, const denizen_furniture_def& c, What /*what*/) {
  get(it.id, c.id, "id");
  get(it.at, c.at, "at");
  get(it.size, c.size, "size");
  get(it.blocks_movement, c.blocks_movement, "blocks_movement");
  get(it.blocks_sight, c.blocks_sight, "blocks_sight");
  get(it.user, c.user, "user");
}
void put(denizen_monster_def& c, const MonsterDef& it, Loans& loans) {
  put(c.id, it.id, loans);
  put(c.kind, it.kind, loans);
  put(c.at, it.at, loans);
  put(c.pack, it.pack, loans);
  put(c.user, it.user, loans);
  put(c.traits, it.traits, loans);
  put(c.has_facing, c.facing, it.facing, loans);
  put(c.asleep, it.asleep, loans);
  put(c.leader, it.leader, loans);
  put(c.patrol, c.patrol_count, it.patrol, loans);
}
void get(MonsterDef& it, const denizen_monster_def& c, What /*what*/) {
  get(it.id, c.id, "id");
  get(it.kind, c.kind, "kind");
  get(it.at, c.at, "at");
  get(it.pack, c.pack, "pack");
  get(it.user, c.user, "user");
  get(it.traits, c.traits, "traits");
  get(it.facing, c.has_facing, c.facing, "facing");
  get(it.asleep, c.asleep, "asleep");
  get(it.leader, c.leader, "leader");
  get(it.patrol, c.patrol, c.patrol_count, "patrol");
}
void put(denizen_edge& c, const Edge& it, Loans& loans) {
  put(c.at, it.at, loans);
  put(c.side, it.side, loans);
  put(c.glyph, it.glyph, loans);
  put(c.one_way, it.one_way, loans);
  put(c.user, it.user, loans);
}
void get(Edge& it, const denizen_edge& c, What /*what*/) {
  get(it.at, c.at, "at");
  get(it.side, c.side, "side");
  get(it.glyph, c.glyph, "glyph");
  get(it.one_way, c.one_way, "one_way");
  get(it.user, c.user, "user");
}
void put(denizen_patch& c, const Patch& it, Loans& loans) {
  put(c.at, it.at, loans);
  put(c.value, it.value, loans);
  put(c.size, it.size, loans);
}
void get(Patch& it, const denizen_patch& c, What /*what*/) {
  get(it.at, c.at, "at");
  get(it.value, c.value, "value");
  get(it.size, c.size, "size");
}
void put(denizen_layer_def& c, const LayerDef& it, Loans& loans) {
  put(c.name, it.name, loans);
  put(c.values, c.value_count, it.values, loans);
  put(c.patches, c.patch_count, it.patches, loans);
}
void get(LayerDef& it, const denizen_layer_def& c, What /*what*/) {
  get(it.name, c.name, "name");
  get(it.values, c.values, c.value_count, "values");
  get(it.patches, c.patches, c.patch_count, "patches");
}
void put(denizen_floor_def& c, const FloorDef& it, Loans& loans) {
  put(c.id, it.id, loans);
  put(c.rows, c.row_count, it.rows, loans);
  put(c.elevation_m, it.elevation_m, loans);
  put(c.wandering, it.wandering, loans);
  put(c.pool, c.pool_count, it.pool, loans);
  put(c.rooms, c.room_count, it.rooms, loans);
  put(c.spawn_points, c.spawn_point_count, it.spawn_points, loans);
  put(c.furniture, c.furniture_count, it.furniture, loans);
  put(c.monsters, c.monster_count, it.monsters, loans);
  put(c.user, it.user, loans);
  put(c.was, c.was_count, it.was, loans);
  put(c.edges, c.edge_count, it.edges, loans);
  put(c.dark, it.dark, loans);
  put(c.lights, c.light_count, it.lights, loans);
  put(c.layers, c.layer_count, it.layers, loans);
  put(c.origin, it.origin, loans);
}
void get(FloorDef& it, const denizen_floor_def& c, What /*what*/) {
  get(it.id, c.id, "id");
  get(it.rows, c.rows, c.row_count, "rows");
  get(it.elevation_m, c.elevation_m, "elevation_m");
  get(it.wandering, c.wandering, "wandering");
  get(it.pool, c.pool, c.pool_count, "pool");
  get(it.rooms, c.rooms, c.room_count, "rooms");
  get(it.spawn_points, c.spawn_points, c.spawn_point_count, "spawn_points");
  get(it.furniture, c.furniture, c.furniture_count, "furniture");
  get(it.monsters, c.monsters, c.monster_count, "monsters");
  get(it.user, c.user, "user");
  get(it.was, c.was, c.was_count, "was");
  get(it.edges, c.edges, c.edge_count, "edges");
  get(it.dark, c.dark, "dark");
  get(it.lights, c.lights, c.light_count, "lights");
  get(it.layers, c.layers, c.layer_count, "layers");
  get(it.origin, c.origin, "origin");
}
void put(denizen_way& c, const Way& it, Loans& loans) {
  put(c.id, it.id, loans);
  put(c.kind, it.kind, loans);
  put(c.ends, it.ends, loans);
  put(c.length_m, it.length_m, loans);
  put(c.size, it.size, loans);
  put(c.line, c.line_count, it.line, loans);
  put(c.max_width_m, it.max_width_m, loans);
  put(c.max_height_m, it.max_height_m, loans);
  put(c.speed_mps, it.speed_mps, loans);
  put(c.monsters, it.monsters, loans);
  put(c.flyers, it.flyers, loans);
  put(c.one_way, it.one_way, loans);
  put(c.closed, it.closed, loans);
  put(c.user, it.user, loans);
  put(c.was, c.was_count, it.was, loans);
}
void get(Way& it, const denizen_way& c, What /*what*/) {
  get(it.id, c.id, "id");
  get(it.kind, c.kind, "kind");
  get(it.ends, c.ends, "ends");
  get(it.length_m, c.length_m, "length_m");
  get(it.size, c.size, "size");
  get(it.line, c.line, c.line_count, "line");
  get(it.max_width_m, c.max_width_m, "max_width_m");
  get(it.max_height_m, c.max_height_m, "max_height_m");
  get(it.speed_mps, c.speed_mps, "speed_mps");
  get(it.monsters, c.monsters, "monsters");
  get(it.flyers, c.flyers, "flyers");
  get(it.one_way, c.one_way, "one_way");
  get(it.closed, c.closed, "closed");
  get(it.user, c.user, "user");
  get(it.was, c.was, c.was_count, "was");
}
void put(denizen_dungeon_def& c, const DungeonDef& it, Loans& loans) {
  put(c.name, it.name, loans);
  put(c.seed, it.seed, loans);
  put(c.square_m, it.square_m, loans);
  put(c.movement, it.movement, loans);
  put(c.wandering, it.wandering, loans);
  put(c.rules, c.rule_count, it.rules, loans);
  put(c.kinds, c.kind_count, it.kinds, loans);
  put(c.legend, c.legend_count, it.legend, loans);
  put(c.floors, c.floor_count, it.floors, loans);
  put(c.ways, c.way_count, it.ways, loans);
  put(c.has_entrance, c.entrance, it.entrance, loans);
  put(c.user, it.user, loans);
  put(c.factions, c.faction_count, it.factions, loans);
  put(c.pack_weights, c.pack_weight_count, it.pack_weights, loans);
}
void get(DungeonDef& it, const denizen_dungeon_def& c, What /*what*/) {
  get(it.name, c.name, "name");
  get(it.seed, c.seed, "seed");
  get(it.square_m, c.square_m, "square_m");
  get(it.movement, c.movement, "movement");
  get(it.wandering, c.wandering, "wandering");
  get(it.rules, c.rules, c.rule_count, "rules");
  get(it.kinds, c.kinds, c.kind_count, "kinds");
  get(it.legend, c.legend, c.legend_count, "legend");
  get(it.floors, c.floors, c.floor_count, "floors");
  get(it.ways, c.ways, c.way_count, "ways");
  get(it.entrance, c.has_entrance, c.entrance, "entrance");
  get(it.user, c.user, "user");
  get(it.factions, c.factions, c.faction_count, "factions");
  get(it.pack_weights, c.pack_weights, c.pack_weight_count, "pack_weights");
}
void put(denizen_goal& c, const Goal& it, Loans& loans) {
  put(c.type, it.type, loans);
  put(c.target, it.target, loans);
  put(c.distance, it.distance, loans);
}
void put(denizen_path& c, const Path& it, Loans& loans) {
  put(c.status, it.status, loans);
  put(c.cost, it.cost, loans);
  put(c.places, c.place_count, it.places, loans);
  put(c.ways, c.way_count, it.ways, loans);
  put(c.goal, it.goal, loans);
  put(c.costs, c.cost_count, it.costs, loans);
}
void get(Path& it, const denizen_path& c, What /*what*/) {
  get(it.status, c.status, "status");
  get(it.cost, c.cost, "cost");
  get(it.places, c.places, c.place_count, "places");
  get(it.ways, c.ways, c.way_count, "ways");
  get(it.goal, c.goal, "goal");
  get(it.costs, c.costs, c.cost_count, "costs");
}
void put(denizen_path& c, const Move& it, Loans& loans) {
  put(c.status, it.path.status, loans);
  put(c.cost, it.path.cost, loans);
  put(c.places, c.place_count, it.path.places, loans);
  put(c.ways, c.way_count, it.path.ways, loans);
  put(c.goal, it.path.goal, loans);
  put(c.costs, c.cost_count, it.path.costs, loans);
  put(c.blocker, it.blocker, loans);
  put(c.swapped, c.swapped_count, it.swapped, loans);
  put(c.seen_by, it.seen_by, loans);
  put(c.unwalked, c.unwalked_count, it.unwalked, loans);
  put(c.time_left, it.time_left, loans);
}
void put(denizen_reachable& c, const Reachable& it, Loans& loans) {
  put(c.at, it.at, loans);
  put(c.cost, it.cost, loans);
}
void put(denizen_path_options& c, const PathOptions& it, Loans& loans) {
  put(c.avoids, c.avoid_count, it.avoids, loans);
  put(c.seeks, c.seek_count, it.seeks, loans);
}
void get(PathOptions& it, const denizen_path_options& c, What /*what*/) {
  get(it.avoids, c.avoids, c.avoid_count, "avoids");
  get(it.seeks, c.seeks, c.seek_count, "seeks");
}
void put(denizen_body& c, const Body& it, Loans& loans) {
  put(c.id, it.id, loans);
  put(c.name, it.name, loans);
  put(c.role, it.role, loans);
  put(c.kind, it.kind, loans);
  put(c.driver, it.driver, loans);
  put(c.state, it.state, loans);
  put(c.at, it.at, loans);
  put(c.size, it.size, loans);
  put(c.position, it.position, loans);
  put(c.facing, it.facing, loans);
  put(c.pose, it.pose, loans);
  put(c.climb_way, or_none(it.climb).way, loans);
  put(c.climb_to, or_none(it.climb).to, loans);
  put(c.climb_progress, or_none(it.climb).progress, loans);
  put(c.climb_waiting, or_none(it.climb).waiting, loans);
  put(c.home, it.home, loans);
  put(c.pack, it.pack, loans);
  put(c.quarry, it.quarry, loans);
  put(c.provoked, it.provoked, loans);
  put(c.stunned, it.stunned, loans);
  put(c.held, it.held, loans);
  put(c.looted, it.looted, loans);
  put(c.handle, it.handle, loans);
  put(c.in_reach, it.in_reach, loans);
  put(c.suspicion, it.suspicion, loans);
  put(c.asleep, it.asleep, loans);
  put(c.threat, it.threat, loans);
  put(c.leader, it.leader, loans);
  put(c.faction, it.faction, loans);
}
void put(denizen_event& c, const Event& it, Loans& loans) {
  put(c.type, it.type, loans);
  put(c.time, it.time, loans);
  put(c.who, it.who, loans);
  put(c.handle, it.handle, loans);
  put(c.other, it.other, loans);
  put(c.pack, it.pack, loans);
  put(c.way, it.way, loans);
  put(c.from, it.from, loans);
  put(c.at, it.at, loans);
  put(c.refusal, it.refusal, loans);
  put(c.excess, it.excess, loans);
  put(c.status, it.status, loans);
  put(c.loss, it.loss, loans);
}
void put(denizen_steering& c, const Steering& it, Loans& loans) {
  put(c.has_goal, c.goal, it.goal, loans);
  put(c.next, it.next, loans);
  put(c.position, it.position, loans);
  put(c.speed_mps, it.speed_mps, loans);
  put(c.aim, it.aim, loans);
  put(c.velocity, it.velocity, loans);
  put(c.passing, c.passing_count, it.passing, loans);
}
void put(denizen_explanation& c, const Explanation& it, Loans& loans) {
  put(c.activity, it.activity, loans);
  put(c.refusal, it.refusal, loans);
  put(c.way, it.way, loans);
  put(c.excess, it.excess, loans);
  put(c.has_deadline, c.deadline, it.deadline, loans);
  put(c.blocker, it.blocker, loans);
  put(c.text, it.text, loans);
  put(c.unnoticed, it.unnoticed, loans);
  put(c.about, it.about, loans);
}
void put(denizen_crossing& c, const Crossing& it, Loans& loans) {
  put(c.way, it.way, loans);
  put(c.from, it.from, loans);
  put(c.to, it.to, loans);
  put(c.arrived, it.arrived, loans);
}
void put(denizen_pack& c, const Pack& it, Loans& loans) {
  put(c.id, it.id, loans);
  put(c.name, it.name, loans);
  put(c.floor, it.floor, loans);
  put(c.wanderer, it.wanderer, loans);
  put(c.members, c.member_count, it.members, loans);
  put(c.route, c.route_count, it.route, loans);
}
void put(denizen_world_options& c, const WorldOptions& it, Loans& loans) {
  put(c.has_seed, c.seed, it.seed, loans);
  put(c.driver, it.driver, loans);
  put(c.step_events, it.step_events, loans);
}
void get(WorldOptions& it, const denizen_world_options& c, What /*what*/) {
  get(it.seed, c.has_seed, c.seed, "seed");
  get(it.driver, c.driver, "driver");
  get(it.step_events, c.step_events, "step_events");
}
void put(denizen_party_member_def& c, const PartyMemberDef& it, Loans& loans) {
  put(c.id, it.id, loans);
  put(c.at, it.at, loans);
  put(c.size, it.size, loans);
  put(c.speed_mps, it.speed_mps, loans);
  put(c.driver, it.driver, loans);
  put(c.light_m, it.light_m, loans);
  put(c.has_visibility, c.visibility, it.visibility, loans);
  put(c.kind, it.kind, loans);
}
void get(PartyMemberDef& it, const denizen_party_member_def& c, What /*what*/) {
  get(it.id, c.id, "id");
  get(it.at, c.at, "at");
  get(it.size, c.size, "size");
  get(it.speed_mps, c.speed_mps, "speed_mps");
  get(it.driver, c.driver, "driver");
  get(it.light_m, c.light_m, "light_m");
  get(it.visibility, c.has_visibility, c.visibility, "visibility");
  get(it.kind, c.kind, "kind");
}
void put(denizen_move_options& c, const MoveOptions& it, Loans& loans) {
  put(c.pass_allies, it.pass_allies, loans);
  put(c.ignore, c.ignore_count, it.ignore, loans);
  put(c.stop_when_seen, it.stop_when_seen, loans);
  put(c.avoids, c.avoid_count, it.avoids, loans);
  put(c.seeks, c.seek_count, it.seeks, loans);
}
void get(MoveOptions& it, const denizen_move_options& c, What /*what*/) {
  get(it.pass_allies, c.pass_allies, "pass_allies");
  get(it.ignore, c.ignore, c.ignore_count, "ignore");
  get(it.stop_when_seen, c.stop_when_seen, "stop_when_seen");
  get(it.avoids, c.avoids, c.avoid_count, "avoids");
  get(it.seeks, c.seeks, c.seek_count, "seeks");
}
void put(denizen_reach_options& c, const ReachOptions& it, Loans& loans) {
  put(c.covered, it.covered, loans);
  put(c.pass_allies, it.pass_allies, loans);
  put(c.ignore, c.ignore_count, it.ignore, loans);
  put(c.avoids, c.avoid_count, it.avoids, loans);
  put(c.seeks, c.seek_count, it.seeks, loans);
}
void get(ReachOptions& it, const denizen_reach_options& c, What /*what*/) {
  get(it.covered, c.covered, "covered");
  get(it.pass_allies, c.pass_allies, "pass_allies");
  get(it.ignore, c.ignore, c.ignore_count, "ignore");
  get(it.avoids, c.avoids, c.avoid_count, "avoids");
  get(it.seeks, c.seeks, c.seek_count, "seeks");
}
void put(denizen_passing& c, const Passing& it, Loans& loans) {
  put(c.who, it.who, loans);
  put(c.other, it.other, loans);
}
void put(denizen_steerings& c, const Steerings& it, Loans& loans) {
  put(c.velocity, c.velocity_count, it.velocity, loans);
  put(c.aim, c.aim_count, it.aim, loans);
  put(c.passing, c.passing_count, it.passing, loans);
}
void put(denizen_turn_options& c, const TurnOptions& it, Loans& loans) {
  put(c.has_steps, c.steps, it.steps, loans);
}
void get(TurnOptions& it, const denizen_turn_options& c, What /*what*/) {
  get(it.steps, c.has_steps, c.steps, "steps");
}
void put(denizen_change& c, const Change& it, Loans& loans) {
  put(c.type, it.type, loans);
  put(c.name, it.name, loans);
  put(c.was, it.was, loans);
  put(c.who, it.who, loans);
  put(c.has_from, c.from, it.from, loans);
  put(c.has_at, c.at, it.at, loans);
  put(c.text, it.text, loans);
}
void put(denizen_save_info& c, const SaveInfo& it, Loans& loans) {
  put(c.format, it.format, loans);
  put(c.dungeon, it.dungeon, loans);
  put(c.seed, it.seed, loans);
  put(c.time, it.time, loans);
  put(c.hour, it.hour, loans);
  put(c.floors, c.floor_count, it.floors, loans);
  put(c.monsters, it.monsters, loans);
  put(c.dead, it.dead, loans);
  put(c.climbers, it.climbers, loans);
  put(c.furniture, it.furniture, loans);
  put(c.party_members, it.party_members, loans);
  put(c.packs, it.packs, loans);
  put(c.terrain_edits, it.terrain_edits, loans);
}
void put(denizen_named_file& c, const NamedFile& it, Loans& loans) {
  put(c.name, it.name, loans);
  put(c.bytes, c.byte_count, it.bytes, loans);
}
void get(NamedFile& it, const denizen_named_file& c, What /*what*/) {
  get(it.name, c.name, "name");
  get(it.bytes, c.bytes, c.byte_count, "bytes");
}
void put(denizen_read_options& c, const ReadOptions& it, Loans& loans) {
  put(c.blocked, c.blocked_count, it.blocked, loans);
  put(c.legend, c.legend_count, it.legend, loans);
  put(c.files, c.file_count, it.files, loans);
}
void put(denizen_picture_options& c, const PictureOptions& it, Loans& loans) {
  put(c.floors, c.floor_count, it.floors, loans);
  put(c.kind, it.kind, loans);
  put(c.paths, c.path_count, it.paths, loans);
  put(c.has_square_px, c.square_px, it.square_px, loans);
}
void get(PictureOptions& it, const denizen_picture_options& c, What /*what*/) {
  get(it.floors, c.floors, c.floor_count, "floors");
  get(it.kind, c.kind, "kind");
  get(it.paths, c.paths, c.path_count, "paths");
  get(it.square_px, c.has_square_px, c.square_px, "square_px");
}
void put(denizen_simulation_options& c, const SimulationOptions& it, Loans& loans) {
  put(c.has_seed, c.seed, it.seed, loans);
  put(c.report, it.report, loans);
  put(c.step_events, it.step_events, loans);
  put(c.saves_in_memory, it.saves_in_memory, loans);
}
void get(SimulationOptions& it, const denizen_simulation_options& c, What /*what*/) {
  get(it.seed, c.has_seed, c.seed, "seed");
  get(it.report, c.report, "report");
  get(it.step_events, c.step_events, "step_events");
  get(it.saves_in_memory, c.saves_in_memory, "saves_in_memory");
}
void put(denizen_problem& c, const Problem& it, Loans& loans) {
  put(c.type, it.type, loans);
  put(c.message, it.message, loans);
  put(c.at, it.at, loans);
  put(c.body, it.body, loans);
  put(c.kind, it.kind, loans);
  put(c.way, it.way, loans);
}
void put(denizen_reach_note& c, const ReachNote& it, Loans& loans) {
  put(c.kind, it.kind, loans);
  put(c.floor, it.floor, loans);
  put(c.room, it.room, loans);
  put(c.way, it.way, loans);
  put(c.has_at, c.at, it.at, loans);
  put(c.cause, it.cause, loans);
}
void put(denizen_generate_options& c, const GenerateOptions& it, Loans& loans) {
  put(c.seed, it.seed, loans);
  put(c.floors, it.floors, loans);
  put(c.size, it.size, loans);
  put(c.prefabs, c.prefab_count, it.prefabs, loans);
  put(c.legend, c.legend_count, it.legend, loans);
  put(c.portals, it.portals, loans);
  put(c.pits, it.pits, loans);
  put(c.pools, it.pools, loans);
}
void get(GenerateOptions& it, const denizen_generate_options& c, What /*what*/) {
  get(it.seed, c.seed, "seed");
  get(it.floors, c.floors, "floors");
  get(it.size, c.size, "size");
  get(it.prefabs, c.prefabs, c.prefab_count, "prefabs");
  get(it.legend, c.legend, c.legend_count, "legend");
  get(it.portals, c.portals, "portals");
  get(it.pits, c.pits, "pits");
  get(it.pools, c.pools, "pools");
}

}  // namespace denizen::c

using namespace denizen;
using namespace denizen::c;

denizen_error_code denizen_distance(denizen_area a, denizen_area b, int32_t* out) {
  return guard([&] {
    const One result(out);
    result.give(distance(from_c<Area>(a, "a"), from_c<Area>(b, "b")), loans_of());
  });
}
denizen_error_code denizen_rule_table(denizen_rule_info* out, size_t capacity, size_t* count) {
  return guard([&] {
    const List result(out, capacity, count);
    result.give(rule_table(), loans_of());
  });
}
void denizen_buffer_destroy(denizen_buffer* buffer) {
  delete buffer;
}
const char* denizen_name_of_stance(denizen_stance value) {
  return word<Stance>(value);
}
denizen_error_code denizen_patch_init(denizen_patch* out, size_t struct_size) {
  return init<Patch>(out, struct_size);
}
denizen_error_code denizen_layer_def_init(denizen_layer_def* out, size_t struct_size) {
  return init<LayerDef>(out, struct_size);
}
denizen_error_code denizen_terrain_init(denizen_terrain* out, size_t struct_size) {
  return init<Terrain>(out, struct_size);
}
denizen_error_code denizen_kind_init(denizen_kind* out, size_t struct_size) {
  return init<Kind>(out, struct_size);
}
denizen_error_code denizen_traits_init(denizen_traits* out, size_t struct_size) {
  return init<Traits>(out, struct_size);
}
denizen_error_code denizen_faction_init(denizen_faction* out, size_t struct_size) {
  return init<Faction>(out, struct_size);
}
denizen_error_code denizen_light_init(denizen_light* out, size_t struct_size) {
  return init<Light>(out, struct_size);
}
denizen_error_code denizen_room_init(denizen_room* out, size_t struct_size) {
  return init<Room>(out, struct_size);
}
denizen_error_code denizen_furniture_def_init(denizen_furniture_def* out, size_t struct_size) {
  return init<FurnitureDef>(out, struct_size);
}
denizen_error_code denizen_monster_def_init(denizen_monster_def* out, size_t struct_size) {
  return init<MonsterDef>(out, struct_size);
}
denizen_error_code denizen_edge_init(denizen_edge* out, size_t struct_size) {
  return init<Edge>(out, struct_size);
}
denizen_error_code denizen_floor_def_init(denizen_floor_def* out, size_t struct_size) {
  return init<FloorDef>(out, struct_size);
}
denizen_error_code denizen_way_init(denizen_way* out, size_t struct_size) {
  return init<Way>(out, struct_size);
}
denizen_error_code denizen_dungeon_def_init(denizen_dungeon_def* out, size_t struct_size) {
  return init<DungeonDef>(out, struct_size);
}
denizen_error_code denizen_builtin_terrains(denizen_terrain* out, size_t capacity, size_t* count) {
  return guard([&] {
    const List result(out, capacity, count);
    result.give(builtin_terrains(), loans_of());
  });
}
denizen_error_code denizen_dungeon_create(const denizen_dungeon_def* def, denizen_dungeon** out) {
  return guard([&] {
    check_out(out);
    hand_over(out, must(Dungeon::create(take<DungeonDef>(def, "def"))));
  });
}
void denizen_dungeon_destroy(denizen_dungeon* dungeon) {
  delete dungeon;
}
denizen_error_code denizen_dungeon_floor_size(const denizen_dungeon* dungeon, int32_t floor, denizen_size* out) {
  return guard([&] {
    check_floor(self(dungeon), floor);
    const One result(out);
    result.give(self(dungeon).floor_size(floor), loans_of(dungeon));
  });
}
denizen_error_code denizen_dungeon_elevation_m(const denizen_dungeon* dungeon, int32_t floor, double* out) {
  return guard([&] {
    check_floor(self(dungeon), floor);
    const One result(out);
    result.give(self(dungeon).elevation_m(floor), loans_of(dungeon));
  });
}
denizen_error_code denizen_dungeon_find_floor(const denizen_dungeon* dungeon, const char* id, int32_t* out) {
  return guard([&] {
    const One result(out);
    result.give(found(self(dungeon).find_floor(text(id, "id")), "floor", id), loans_of(dungeon));
  });
}
denizen_error_code denizen_dungeon_find_way(const denizen_dungeon* dungeon, const char* id, int32_t* out) {
  return guard([&] {
    const One result(out);
    result.give(found(self(dungeon).find_way(text(id, "id")), "way", id), loans_of(dungeon));
  });
}
denizen_error_code denizen_dungeon_find_kind(const denizen_dungeon* dungeon, const char* id, int32_t* out) {
  return guard([&] {
    const One result(out);
    result.give(found(self(dungeon).find_kind(text(id, "id")), "kind", id), loans_of(dungeon));
  });
}
denizen_error_code denizen_dungeon_terrain(const denizen_dungeon* dungeon, denizen_place place, denizen_terrain* out) {
  return guard([&] {
    const One result(out);
    result.give(self(dungeon).terrain(from_c<Place>(place, "place")), loans_of(dungeon));
  });
}
denizen_error_code denizen_dungeon_edge(const denizen_dungeon* dungeon, denizen_place place, denizen_side side, denizen_edge* out) {
  return guard([&] {
    const One result(out);
    result.give(or_none(self(dungeon).edge(from_c<Place>(place, "place"), from_c<Side>(side, "side"))), loans_of(dungeon));
  });
}
void denizen_pathfinder_destroy(denizen_pathfinder* pathfinder) {
  delete pathfinder;
}
denizen_error_code denizen_pathfinder_fits(const denizen_pathfinder* pathfinder, const denizen_kind* kind, denizen_place place, denizen_bool* out) {
  return guard([&] {
    const One result(out);
    result.give(self(pathfinder).fits(take<Kind>(kind, "kind"), from_c<Place>(place, "place")), loans_of(pathfinder));
  });
}
denizen_error_code denizen_path_options_init(denizen_path_options* out, size_t struct_size) {
  return init<PathOptions>(out, struct_size);
}
denizen_error_code denizen_pathfinder_path(denizen_pathfinder* pathfinder, const denizen_kind* kind, denizen_place from, const denizen_goal* goals, size_t goal_count, double range, const denizen_path_options* options, denizen_path* out) {
  return guard([&] {
    const One result(out);
    result.give(loans_of(pathfinder).keep(must(self(pathfinder).path(take<Kind>(kind, "kind"), from_c<Place>(from, "from"), take_all<Goal>(goals, goal_count, "goals"), range, take_optional<PathOptions>(options, "options")))), loans_of(pathfinder));
  });
}
denizen_error_code denizen_pathfinder_reachable(denizen_pathfinder* pathfinder, const denizen_kind* kind, denizen_place from, double range, denizen_bool covered, const denizen_path_options* options, denizen_reachable* out, size_t capacity, size_t* count) {
  return guard([&] {
    const List result(out, capacity, count);
    result.give(must(self(pathfinder).reachable(take<Kind>(kind, "kind"), from_c<Place>(from, "from"), range, from_c<bool>(covered, "covered"), take_optional<PathOptions>(options, "options"))), loans_of(pathfinder));
  });
}
denizen_error_code denizen_pathfinder_field(denizen_pathfinder* pathfinder, const denizen_kind* kind, const denizen_goal* goals, size_t goal_count, double* out, size_t capacity, size_t* count) {
  return guard([&] {
    const List result(out, capacity, count);
    result.give(must(self(pathfinder).field(take<Kind>(kind, "kind"), take_all<Goal>(goals, goal_count, "goals"))).costs, loans_of(pathfinder));
  });
}
denizen_error_code denizen_pathfinder_visible(denizen_pathfinder* pathfinder, denizen_area viewer, double radius, denizen_point* out, size_t capacity, size_t* count) {
  return guard([&] {
    const List result(out, capacity, count);
    result.give(must(self(pathfinder).visible(from_c<Area>(viewer, "viewer"), radius)), loans_of(pathfinder));
  });
}
denizen_error_code denizen_pathfinder_sees(const denizen_pathfinder* pathfinder, denizen_area a, denizen_area b, denizen_bool* out) {
  return guard([&] {
    const One result(out);
    result.give(self(pathfinder).sees(from_c<Area>(a, "a"), from_c<Area>(b, "b")), loans_of(pathfinder));
  });
}
denizen_error_code denizen_pathfinder_line_of_fire(const denizen_pathfinder* pathfinder, denizen_area a, denizen_area b, denizen_bool* out) {
  return guard([&] {
    const One result(out);
    result.give(self(pathfinder).line_of_fire(from_c<Area>(a, "a"), from_c<Area>(b, "b")), loans_of(pathfinder));
  });
}
denizen_error_code denizen_pathfinder_set_terrain(denizen_pathfinder* pathfinder, denizen_place place, denizen_glyph glyph) {
  return guard([&] {
    must(self(pathfinder).set_terrain(from_c<Place>(place, "place"), from_c<Glyph>(glyph, "glyph")));
  });
}
denizen_error_code denizen_pathfinder_set_edge(denizen_pathfinder* pathfinder, int32_t floor, const denizen_edge* edge) {
  return guard([&] {
    must(self(pathfinder).set_edge(floor, take<Edge>(edge, "edge")));
  });
}
denizen_error_code denizen_pathfinder_set_way_closed(denizen_pathfinder* pathfinder, int32_t way, denizen_bool closed) {
  return guard([&] {
    must(self(pathfinder).set_way_closed(way, from_c<bool>(closed, "closed")));
  });
}
denizen_error_code denizen_pathfinder_set_layer(denizen_pathfinder* pathfinder, const char* name, int32_t floor, const double* values, size_t value_count) {
  return guard([&] {
    must(self(pathfinder).set_layer(text(name, "name"), floor, take_all<double>(values, value_count, "values")));
  });
}
denizen_error_code denizen_pathfinder_patch_layer(denizen_pathfinder* pathfinder, const char* name, int32_t floor, const denizen_patch* patches, size_t patch_count) {
  return guard([&] {
    must(self(pathfinder).patch_layer(text(name, "name"), floor, take_all<Patch>(patches, patch_count, "patches")));
  });
}
denizen_error_code denizen_pathfinder_layer(const denizen_pathfinder* pathfinder, const char* name, int32_t floor, double* out, size_t capacity, size_t* count) {
  return guard([&] {
    const List result(out, capacity, count);
    result.give(must(self(pathfinder).layer(text(name, "name"), floor)).costs, loans_of(pathfinder));
  });
}
denizen_error_code denizen_pathfinder_find_layer(const denizen_pathfinder* pathfinder, const char* name, int32_t* out) {
  return guard([&] {
    const One result(out);
    result.give(must(self(pathfinder).find_layer(text(name, "name"))), loans_of(pathfinder));
  });
}
const char* denizen_name_of_movement(denizen_movement value) {
  return word<Movement>(value);
}
const char* denizen_name_of_way_kind(denizen_way_kind value) {
  return word<WayKind>(value);
}
const char* denizen_name_of_side(denizen_side value) {
  return word<Side>(value);
}
const char* denizen_name_of_path_status(denizen_path_status value) {
  return word<PathStatus>(value);
}
const char* denizen_name_of_role(denizen_role value) {
  return word<Role>(value);
}
const char* denizen_name_of_driver(denizen_driver value) {
  return word<Driver>(value);
}
const char* denizen_name_of_body_state(denizen_body_state value) {
  return word<BodyState>(value);
}
const char* denizen_name_of_pose(denizen_pose value) {
  return word<Pose>(value);
}
const char* denizen_name_of_activity(denizen_activity value) {
  return word<Activity>(value);
}
const char* denizen_name_of_refusal(denizen_refusal value) {
  return word<Refusal>(value);
}
const char* denizen_name_of_unnoticed(denizen_unnoticed value) {
  return word<Unnoticed>(value);
}
const char* denizen_name_of_event_type(denizen_event_type value) {
  return word<EventType>(value);
}
const char* denizen_name_of_roll_loss(denizen_roll_loss value) {
  return word<RollLoss>(value);
}
denizen_error_code denizen_move_options_init(denizen_move_options* out, size_t struct_size) {
  return init<MoveOptions>(out, struct_size);
}
denizen_error_code denizen_reach_options_init(denizen_reach_options* out, size_t struct_size) {
  return init<ReachOptions>(out, struct_size);
}
denizen_error_code denizen_world_options_init(denizen_world_options* out, size_t struct_size) {
  return init<WorldOptions>(out, struct_size);
}
denizen_error_code denizen_party_member_def_init(denizen_party_member_def* out, size_t struct_size) {
  return init<PartyMemberDef>(out, struct_size);
}
denizen_error_code denizen_world_create(const denizen_dungeon* dungeon, const denizen_world_options* options, denizen_world** out) {
  return guard([&] {
    check_out(out);
    hand_over(out, must(World::create(self(dungeon), take_optional<WorldOptions>(options, "options"))));
  });
}
void denizen_world_destroy(denizen_world* world) {
  delete world;
}
denizen_error_code denizen_world_advance(denizen_world* world, denizen_time duration) {
  return guard([&] {
    must(self(world).advance(from_c<GameTime>(duration, "duration")));
  });
}
denizen_error_code denizen_world_rest(denizen_world* world, double hours, denizen_bool wake, denizen_time* out) {
  return guard([&] {
    const One result(out, Need::optional);
    result.give(must(self(world).rest(hours, from_c<bool>(wake, "wake"))), loans_of(world));
  });
}
denizen_error_code denizen_world_rest_breakers(const denizen_world* world, denizen_body_id* out, size_t capacity, size_t* count) {
  return guard([&] {
    const List result(out, capacity, count);
    result.give(self(world).rest_breakers(), loans_of(world));
  });
}
denizen_error_code denizen_world_events(const denizen_world* world, denizen_event* out, size_t capacity, size_t* count) {
  return guard([&] {
    const List result(out, capacity, count);
    result.give(self(world).events(), loans_of(world));
  });
}
denizen_error_code denizen_world_set_step_events(denizen_world* world, denizen_bool on) {
  return guard([&] {
    self(world).set_step_events(from_c<bool>(on, "on"));
  });
}
denizen_error_code denizen_world_now(const denizen_world* world, denizen_time* out) {
  return guard([&] {
    const One result(out);
    result.give(self(world).now(), loans_of(world));
  });
}
denizen_error_code denizen_world_prepare(const denizen_world* world) {
  return guard([&] {
    self(world).prepare();
  });
}
denizen_error_code denizen_world_hours(const denizen_world* world, double* out) {
  return guard([&] {
    const One result(out);
    result.give(self(world).hours(), loans_of(world));
  });
}
denizen_error_code denizen_world_clock_running(const denizen_world* world, denizen_bool* out) {
  return guard([&] {
    const One result(out);
    result.give(self(world).clock_running(), loans_of(world));
  });
}
denizen_error_code denizen_world_set_clock_running(denizen_world* world, denizen_bool running) {
  return guard([&] {
    self(world).set_clock_running(from_c<bool>(running, "running"));
  });
}
denizen_error_code denizen_world_set_party(denizen_world* world, denizen_place at, int32_t way) {
  return guard([&] {
    must(self(world).set_party(from_c<Place>(at, "at"), way));
  });
}
denizen_error_code denizen_world_add_party_member(denizen_world* world, const denizen_party_member_def* def, denizen_body_id* out) {
  return guard([&] {
    const One result(out, Need::optional);
    result.give(must(self(world).add_party_member(take<PartyMemberDef>(def, "def"))), loans_of(world));
  });
}
denizen_error_code denizen_world_party(const denizen_world* world, denizen_body_id* out, size_t capacity, size_t* count) {
  return guard([&] {
    const List result(out, capacity, count);
    result.give(self(world).party(), loans_of(world));
  });
}
denizen_error_code denizen_world_set_seen(denizen_world* world, denizen_body_id member, const denizen_point* squares, size_t square_count) {
  return guard([&] {
    must(self(world).set_seen(from_c<BodyId>(member, "member"), take_all<Point>(squares, square_count, "squares")));
  });
}
denizen_error_code denizen_world_clear_seen(denizen_world* world, denizen_body_id member) {
  return guard([&] {
    must(self(world).clear_seen(from_c<BodyId>(member, "member")));
  });
}
denizen_error_code denizen_world_set_light(denizen_world* world, denizen_body_id member, double radius_m) {
  return guard([&] {
    must(self(world).set_light(from_c<BodyId>(member, "member"), radius_m));
  });
}
denizen_error_code denizen_world_set_visibility(denizen_world* world, denizen_body_id member, double factor) {
  return guard([&] {
    must(self(world).set_visibility(from_c<BodyId>(member, "member"), factor));
  });
}
denizen_error_code denizen_world_trail(const denizen_world* world, denizen_body_id who, denizen_crossing* out, size_t capacity, size_t* count) {
  return guard([&] {
    check_body(self(world), who);
    const List result(out, capacity, count);
    result.give(self(world).trail(from_c<BodyId>(who, "who")), loans_of(world));
  });
}
denizen_error_code denizen_world_body(const denizen_world* world, denizen_body_id who, denizen_body* out) {
  return guard([&] {
    const One result(out);
    result.give(must(self(world).body(from_c<BodyId>(who, "who"))), loans_of(world));
  });
}
denizen_error_code denizen_world_bodies_in(const denizen_world* world, denizen_area area, denizen_body_id* out, size_t capacity, size_t* count) {
  return guard([&] {
    const List result(out, capacity, count);
    result.give(self(world).bodies_in(from_c<Area>(area, "area")), loans_of(world));
  });
}
denizen_error_code denizen_world_pick(const denizen_world* world, denizen_place place, denizen_body_id* out) {
  return guard([&] {
    const One result(out);
    result.give(self(world).pick(from_c<Place>(place, "place")), loans_of(world));
  });
}
denizen_error_code denizen_world_explain(const denizen_world* world, denizen_body_id who, denizen_explanation* out) {
  return guard([&] {
    const One result(out);
    result.give(loans_of(world).keep(must(self(world).explain(from_c<BodyId>(who, "who")))), loans_of(world));
  });
}
denizen_error_code denizen_world_steering(const denizen_world* world, denizen_body_id who, denizen_steering* out) {
  return guard([&] {
    const One result(out);
    result.give(loans_of(world).keep(must(self(world).steering(from_c<BodyId>(who, "who")))), loans_of(world));
  });
}
denizen_error_code denizen_world_steerings(const denizen_world* world, const denizen_body_id* who, size_t who_count, denizen_bool aims, denizen_steerings* out) {
  return guard([&] {
    const One result(out);
    result.give(loans_of(world).keep(must(self(world).steerings(take_all<BodyId>(who, who_count, "who"), from_c<bool>(aims, "aims")))), loans_of(world));
  });
}
denizen_error_code denizen_world_fits(const denizen_world* world, denizen_body_id who, denizen_place place, denizen_bool* out) {
  return guard([&] {
    check_body(self(world), who);
    const One result(out);
    result.give(self(world).fits(from_c<BodyId>(who, "who"), from_c<Place>(place, "place")), loans_of(world));
  });
}
denizen_error_code denizen_world_visible(const denizen_world* world, denizen_area viewer, double radius, denizen_point* out, size_t capacity, size_t* count) {
  return guard([&] {
    const List result(out, capacity, count);
    result.give(must(self(world).visible(from_c<Area>(viewer, "viewer"), radius)), loans_of(world));
  });
}
denizen_error_code denizen_world_view(const denizen_world* world, denizen_body_id who, denizen_point* out, size_t capacity, size_t* count) {
  return guard([&] {
    const List result(out, capacity, count);
    result.give(must(self(world).view(from_c<BodyId>(who, "who"))), loans_of(world));
  });
}
denizen_error_code denizen_world_lit(const denizen_world* world, denizen_place place, denizen_bool* out) {
  return guard([&] {
    const One result(out);
    result.give(self(world).lit(from_c<Place>(place, "place")), loans_of(world));
  });
}
denizen_error_code denizen_world_sees(const denizen_world* world, denizen_area a, denizen_area b, denizen_bool* out) {
  return guard([&] {
    const One result(out);
    result.give(self(world).sees(from_c<Area>(a, "a"), from_c<Area>(b, "b")), loans_of(world));
  });
}
denizen_error_code denizen_world_line_of_fire(const denizen_world* world, denizen_area a, denizen_area b, denizen_bool* out) {
  return guard([&] {
    const One result(out);
    result.give(self(world).line_of_fire(from_c<Area>(a, "a"), from_c<Area>(b, "b")), loans_of(world));
  });
}
denizen_error_code denizen_world_move(denizen_world* world, denizen_body_id who, const denizen_goal* goals, size_t goal_count, double range, const denizen_move_options* options, denizen_path* out) {
  return guard([&] {
    const One result(out, Need::optional);
    result.give(loans_of(world).keep(must(self(world).move(from_c<BodyId>(who, "who"), take_all<Goal>(goals, goal_count, "goals"), range, take_optional<MoveOptions>(options, "options")))), loans_of(world));
  });
}
denizen_error_code denizen_world_preview(const denizen_world* world, denizen_body_id who, const denizen_goal* goals, size_t goal_count, double range, const denizen_move_options* options, denizen_path* out) {
  return guard([&] {
    const One result(out);
    result.give(loans_of(world).keep(must(self(world).preview(from_c<BodyId>(who, "who"), take_all<Goal>(goals, goal_count, "goals"), range, take_optional<MoveOptions>(options, "options")))), loans_of(world));
  });
}
denizen_error_code denizen_world_reachable(const denizen_world* world, denizen_body_id who, double range, const denizen_reach_options* options, denizen_reachable* out, size_t capacity, size_t* count) {
  return guard([&] {
    const List result(out, capacity, count);
    result.give(must(self(world).reachable(from_c<BodyId>(who, "who"), range, take_optional<ReachOptions>(options, "options"))), loans_of(world));
  });
}
denizen_error_code denizen_turn_options_init(denizen_turn_options* out, size_t struct_size) {
  return init<TurnOptions>(out, struct_size);
}
denizen_error_code denizen_world_take_turn(denizen_world* world, denizen_body_id who, denizen_time duration, const denizen_turn_options* options, denizen_path* out) {
  return guard([&] {
    const One result(out, Need::optional);
    result.give(loans_of(world).keep(must(self(world).take_turn(from_c<BodyId>(who, "who"), from_c<GameTime>(duration, "duration"), take_optional<TurnOptions>(options, "options")))), loans_of(world));
  });
}
denizen_error_code denizen_world_preview_turn(const denizen_world* world, denizen_body_id who, denizen_time duration, const denizen_turn_options* options, denizen_path* out) {
  return guard([&] {
    const One result(out);
    result.give(loans_of(world).keep(must(self(world).preview_turn(from_c<BodyId>(who, "who"), from_c<GameTime>(duration, "duration"), take_optional<TurnOptions>(options, "options")))), loans_of(world));
  });
}
denizen_error_code denizen_world_report_position(denizen_world* world, denizen_body_id who, int32_t floor, denizen_position position, int32_t way) {
  return guard([&] {
    must(self(world).report_position(from_c<BodyId>(who, "who"), floor, from_c<Position>(position, "position"), way));
  });
}
denizen_error_code denizen_world_report_positions(denizen_world* world, const denizen_body_id* who, size_t who_count, const denizen_position* positions, size_t position_count) {
  return guard([&] {
    must(self(world).report_positions(take_all<BodyId>(who, who_count, "who"), take_all<Position>(positions, position_count, "positions")));
  });
}
denizen_error_code denizen_world_report_climb(denizen_world* world, denizen_body_id member, int32_t way, double progress) {
  return guard([&] {
    must(self(world).report_climb(from_c<BodyId>(member, "member"), way, progress));
  });
}
denizen_error_code denizen_world_teleport(denizen_world* world, denizen_body_id who, denizen_place to, int32_t way) {
  return guard([&] {
    must(self(world).teleport(from_c<BodyId>(who, "who"), from_c<Place>(to, "to"), way));
  });
}
denizen_error_code denizen_world_push(denizen_world* world, denizen_body_id who, denizen_point offset, denizen_path* out) {
  return guard([&] {
    const One result(out, Need::optional);
    result.give(loans_of(world).keep(must(self(world).push(from_c<BodyId>(who, "who"), from_c<Point>(offset, "offset")))), loans_of(world));
  });
}
denizen_error_code denizen_world_resize(denizen_world* world, denizen_body_id who, denizen_size size) {
  return guard([&] {
    must(self(world).resize(from_c<BodyId>(who, "who"), from_c<Size>(size, "size")));
  });
}
denizen_error_code denizen_world_turn(denizen_world* world, denizen_body_id who) {
  return guard([&] {
    must(self(world).turn(from_c<BodyId>(who, "who")));
  });
}
denizen_error_code denizen_world_set_facing(denizen_world* world, denizen_body_id who, denizen_point direction) {
  return guard([&] {
    must(self(world).set_facing(from_c<BodyId>(who, "who"), from_c<Point>(direction, "direction")));
  });
}
denizen_error_code denizen_world_set_kind(denizen_world* world, denizen_body_id who, const char* kind) {
  return guard([&] {
    must(self(world).set_kind(from_c<BodyId>(who, "who"), text(kind, "kind")));
  });
}
denizen_error_code denizen_world_set_driver(denizen_world* world, denizen_body_id who, denizen_driver driver) {
  return guard([&] {
    must(self(world).set_driver(from_c<BodyId>(who, "who"), from_c<Driver>(driver, "driver")));
  });
}
denizen_error_code denizen_world_set_handle(denizen_world* world, denizen_body_id who, uint64_t handle) {
  return guard([&] {
    must(self(world).set_handle(from_c<BodyId>(who, "who"), handle));
  });
}
denizen_error_code denizen_world_alert(denizen_world* world, denizen_body_id who, denizen_body_id quarry) {
  return guard([&] {
    must(self(world).alert(from_c<BodyId>(who, "who"), from_c<BodyId>(quarry, "quarry")));
  });
}
denizen_error_code denizen_world_make_noise(denizen_world* world, denizen_place at, double radius_m, denizen_body_id* out, size_t capacity, size_t* count) {
  return guard([&] {
    const List result(out, capacity, count, Need::optional);
    result.give(must(self(world).make_noise(from_c<Place>(at, "at"), radius_m)), loans_of(world));
  });
}
denizen_error_code denizen_world_set_quarry(denizen_world* world, denizen_body_id who, denizen_body_id quarry, denizen_bool tracks) {
  return guard([&] {
    must(self(world).set_quarry(from_c<BodyId>(who, "who"), from_c<BodyId>(quarry, "quarry"), from_c<bool>(tracks, "tracks")));
  });
}
denizen_error_code denizen_world_flee(denizen_world* world, denizen_body_id who, denizen_body_id threat) {
  return guard([&] {
    must(self(world).flee(from_c<BodyId>(who, "who"), from_c<BodyId>(threat, "threat")));
  });
}
denizen_error_code denizen_world_traits(const denizen_world* world, denizen_body_id who, denizen_traits* out) {
  return guard([&] {
    const One result(out);
    result.give(loans_of(world).keep(must(self(world).traits(from_c<BodyId>(who, "who")))), loans_of(world));
  });
}
denizen_error_code denizen_world_set_traits(denizen_world* world, denizen_body_id who, const denizen_traits* traits) {
  return guard([&] {
    must(self(world).set_traits(from_c<BodyId>(who, "who"), take<Traits>(traits, "traits")));
  });
}
denizen_error_code denizen_world_set_leader(denizen_world* world, denizen_body_id who, denizen_body_id leader) {
  return guard([&] {
    must(self(world).set_leader(from_c<BodyId>(who, "who"), from_c<BodyId>(leader, "leader")));
  });
}
denizen_error_code denizen_world_patrol(const denizen_world* world, denizen_body_id who, denizen_point* out, size_t capacity, size_t* count) {
  return guard([&] {
    const List result(out, capacity, count);
    result.give(must(self(world).patrol(from_c<BodyId>(who, "who"))), loans_of(world));
  });
}
denizen_error_code denizen_world_set_patrol(denizen_world* world, denizen_body_id who, const denizen_point* points, size_t point_count) {
  return guard([&] {
    must(self(world).set_patrol(from_c<BodyId>(who, "who"), take_all<Point>(points, point_count, "points")));
  });
}
denizen_error_code denizen_world_set_asleep(denizen_world* world, denizen_body_id who, denizen_bool asleep) {
  return guard([&] {
    must(self(world).set_asleep(from_c<BodyId>(who, "who"), from_c<bool>(asleep, "asleep")));
  });
}
denizen_error_code denizen_world_factions(const denizen_world* world, denizen_faction* out, size_t capacity, size_t* count) {
  return guard([&] {
    const List result(out, capacity, count);
    result.give(self(world).factions(), loans_of(world));
  });
}
denizen_error_code denizen_world_set_faction(denizen_world* world, const denizen_faction* faction) {
  return guard([&] {
    must(self(world).set_faction(take<Faction>(faction, "faction")));
  });
}
denizen_error_code denizen_world_set_home(denizen_world* world, denizen_body_id who, denizen_place home) {
  return guard([&] {
    must(self(world).set_home(from_c<BodyId>(who, "who"), from_c<Place>(home, "home")));
  });
}
denizen_error_code denizen_world_order(denizen_world* world, denizen_body_id who, const denizen_goal* goal) {
  return guard([&] {
    must(self(world).order(from_c<BodyId>(who, "who"), take<Goal>(goal, "goal")));
  });
}
denizen_error_code denizen_world_order_climb(denizen_world* world, denizen_body_id who, int32_t way) {
  return guard([&] {
    must(self(world).order_climb(from_c<BodyId>(who, "who"), way));
  });
}
denizen_error_code denizen_world_clear_order(denizen_world* world, denizen_body_id who) {
  return guard([&] {
    must(self(world).clear_order(from_c<BodyId>(who, "who")));
  });
}
denizen_error_code denizen_world_set_goal(denizen_world* world, denizen_body_id who, const denizen_goal* goal) {
  return guard([&] {
    must(self(world).set_goal(from_c<BodyId>(who, "who"), take<Goal>(goal, "goal")));
  });
}
denizen_error_code denizen_world_clear_goal(denizen_world* world, denizen_body_id who) {
  return guard([&] {
    must(self(world).clear_goal(from_c<BodyId>(who, "who")));
  });
}
denizen_error_code denizen_world_add_monster(denizen_world* world, int32_t floor, const denizen_monster_def* def, denizen_body_id* out) {
  return guard([&] {
    const One result(out, Need::optional);
    result.give(must(self(world).add_monster(floor, take<MonsterDef>(def, "def"))), loans_of(world));
  });
}
denizen_error_code denizen_world_add_furniture(denizen_world* world, int32_t floor, const denizen_furniture_def* def, denizen_body_id* out) {
  return guard([&] {
    const One result(out, Need::optional);
    result.give(must(self(world).add_furniture(floor, take<FurnitureDef>(def, "def"))), loans_of(world));
  });
}
denizen_error_code denizen_world_stun(denizen_world* world, denizen_body_id who, denizen_time duration) {
  return guard([&] {
    must(self(world).stun(from_c<BodyId>(who, "who"), from_c<GameTime>(duration, "duration")));
  });
}
denizen_error_code denizen_world_set_held(denizen_world* world, denizen_body_id who, denizen_bool held) {
  return guard([&] {
    must(self(world).set_held(from_c<BodyId>(who, "who"), from_c<bool>(held, "held")));
  });
}
denizen_error_code denizen_world_set_pace(denizen_world* world, denizen_body_id who, double pace) {
  return guard([&] {
    must(self(world).set_pace(from_c<BodyId>(who, "who"), pace));
  });
}
denizen_error_code denizen_world_kill(denizen_world* world, denizen_body_id who) {
  return guard([&] {
    must(self(world).kill(from_c<BodyId>(who, "who")));
  });
}
denizen_error_code denizen_world_loot(denizen_world* world, denizen_body_id who) {
  return guard([&] {
    must(self(world).loot(from_c<BodyId>(who, "who")));
  });
}
denizen_error_code denizen_world_remove(denizen_world* world, denizen_body_id who) {
  return guard([&] {
    must(self(world).remove(from_c<BodyId>(who, "who")));
  });
}
denizen_error_code denizen_world_pack(const denizen_world* world, denizen_pack_id id, denizen_pack* out) {
  return guard([&] {
    const One result(out);
    result.give(loans_of(world).keep(must(self(world).pack(from_c<PackId>(id, "id")))), loans_of(world));
  });
}
denizen_error_code denizen_world_spawn_pack(denizen_world* world, int32_t floor, const char* const* kinds, size_t kind_count, denizen_pack_id* out) {
  return guard([&] {
    const One result(out, Need::optional);
    result.give(must(self(world).spawn_pack(floor, take_all<std::string>(kinds, kind_count, "kinds"))), loans_of(world));
  });
}
denizen_error_code denizen_world_set_forbidden_zones(denizen_world* world, const denizen_area* zones, size_t zone_count) {
  return guard([&] {
    must(self(world).set_forbidden_zones(take_all<Area>(zones, zone_count, "zones")));
  });
}
denizen_error_code denizen_world_set_wandering(denizen_world* world, int32_t floor, double chance) {
  return guard([&] {
    must(self(world).set_wandering(floor, chance));
  });
}
denizen_error_code denizen_world_set_pack_weights(denizen_world* world, const double* weights, size_t weight_count) {
  return guard([&] {
    must(self(world).set_pack_weights(take_all<double>(weights, weight_count, "weights")));
  });
}
denizen_error_code denizen_world_spawn_points(const denizen_world* world, int32_t floor, denizen_point* out, size_t capacity, size_t* count) {
  return guard([&] {
    check_floor(self(world), floor);
    const List result(out, capacity, count);
    result.give(self(world).spawn_points(floor), loans_of(world));
  });
}
denizen_error_code denizen_world_dungeon(const denizen_world* world, denizen_dungeon** out) {
  return guard([&] {
    check_out(out);
    hand_over(out, self(world).dungeon());
  });
}
denizen_error_code denizen_world_kinds(const denizen_world* world, denizen_kind* out, size_t capacity, size_t* count) {
  return guard([&] {
    const List result(out, capacity, count);
    result.give(self(world).kinds(), loans_of(world));
  });
}
denizen_error_code denizen_world_ways(const denizen_world* world, denizen_way* out, size_t capacity, size_t* count) {
  return guard([&] {
    const List result(out, capacity, count);
    result.give(self(world).ways(), loans_of(world));
  });
}
denizen_error_code denizen_world_floor_count(const denizen_world* world, int32_t* out) {
  return guard([&] {
    const One result(out);
    result.give(self(world).floor_count(), loans_of(world));
  });
}
denizen_error_code denizen_world_floor_id(const denizen_world* world, int32_t floor, const char** out) {
  return guard([&] {
    check_floor(self(world), floor);
    const One result(out);
    result.give(self(world).floor_id(floor), loans_of(world));
  });
}
denizen_error_code denizen_world_floor_size(const denizen_world* world, int32_t floor, denizen_size* out) {
  return guard([&] {
    check_floor(self(world), floor);
    const One result(out);
    result.give(self(world).floor_size(floor), loans_of(world));
  });
}
denizen_error_code denizen_world_find_floor(const denizen_world* world, const char* id, int32_t* out) {
  return guard([&] {
    const One result(out);
    result.give(found(self(world).find_floor(text(id, "id")), "floor", id), loans_of(world));
  });
}
denizen_error_code denizen_world_find_way(const denizen_world* world, const char* id, int32_t* out) {
  return guard([&] {
    const One result(out);
    result.give(found(self(world).find_way(text(id, "id")), "way", id), loans_of(world));
  });
}
denizen_error_code denizen_world_terrain(const denizen_world* world, denizen_place place, denizen_terrain* out) {
  return guard([&] {
    const One result(out);
    result.give(self(world).terrain(from_c<Place>(place, "place")), loans_of(world));
  });
}
denizen_error_code denizen_world_path(const denizen_world* world, const denizen_kind* kind, denizen_place from, const denizen_goal* goals, size_t goal_count, double range, const denizen_path_options* options, denizen_path* out) {
  return guard([&] {
    const One result(out);
    result.give(loans_of(world).keep(must(self(world).path(take<Kind>(kind, "kind"), from_c<Place>(from, "from"), take_all<Goal>(goals, goal_count, "goals"), range, take_optional<PathOptions>(options, "options")))), loans_of(world));
  });
}
denizen_error_code denizen_world_field(const denizen_world* world, const denizen_kind* kind, const denizen_goal* goals, size_t goal_count, double* out, size_t capacity, size_t* count) {
  return guard([&] {
    const List result(out, capacity, count);
    result.give(must(self(world).field(take<Kind>(kind, "kind"), take_all<Goal>(goals, goal_count, "goals"))).costs, loans_of(world));
  });
}
denizen_error_code denizen_world_set_terrain(denizen_world* world, denizen_place place, denizen_glyph glyph) {
  return guard([&] {
    must(self(world).set_terrain(from_c<Place>(place, "place"), from_c<Glyph>(glyph, "glyph")));
  });
}
denizen_error_code denizen_world_edge(const denizen_world* world, denizen_place place, denizen_side side, denizen_edge* out) {
  return guard([&] {
    const One result(out);
    result.give(loans_of(world).keep(or_none(self(world).edge(from_c<Place>(place, "place"), from_c<Side>(side, "side")))), loans_of(world));
  });
}
denizen_error_code denizen_world_set_edge(denizen_world* world, int32_t floor, const denizen_edge* edge) {
  return guard([&] {
    must(self(world).set_edge(floor, take<Edge>(edge, "edge")));
  });
}
denizen_error_code denizen_world_set_dark(denizen_world* world, int32_t floor, denizen_bool dark) {
  return guard([&] {
    must(self(world).set_dark(floor, from_c<bool>(dark, "dark")));
  });
}
denizen_error_code denizen_world_set_lights(denizen_world* world, int32_t floor, const denizen_light* lights, size_t light_count) {
  return guard([&] {
    must(self(world).set_lights(floor, take_all<Light>(lights, light_count, "lights")));
  });
}
denizen_error_code denizen_world_set_lit(denizen_world* world, int32_t floor, const denizen_point* squares, size_t square_count) {
  return guard([&] {
    must(self(world).set_lit(floor, take_all<Point>(squares, square_count, "squares")));
  });
}
denizen_error_code denizen_world_set_way_closed(denizen_world* world, int32_t way, denizen_bool closed) {
  return guard([&] {
    must(self(world).set_way_closed(way, from_c<bool>(closed, "closed")));
  });
}
denizen_error_code denizen_world_add_kind(denizen_world* world, const denizen_kind* kind, int32_t* out) {
  return guard([&] {
    const One result(out, Need::optional);
    result.give(must(self(world).add_kind(take<Kind>(kind, "kind"))), loans_of(world));
  });
}
denizen_error_code denizen_world_add_floor(denizen_world* world, const denizen_floor_def* floor, int32_t* out) {
  return guard([&] {
    const One result(out, Need::optional);
    result.give(must(self(world).add_floor(take<FloorDef>(floor, "floor"))), loans_of(world));
  });
}
denizen_error_code denizen_world_add_floor_of(denizen_world* world, const denizen_dungeon* source, const char* id, int32_t* out) {
  return guard([&] {
    const One result(out, Need::optional);
    result.give(must(self(world).add_floor_of(self(source), text(id != nullptr ? id : "", "id"))), loans_of(world));
  });
}
denizen_error_code denizen_world_add_way(denizen_world* world, const denizen_way* way, int32_t* out) {
  return guard([&] {
    const One result(out, Need::optional);
    result.give(must(self(world).add_way(take<Way>(way, "way"))), loans_of(world));
  });
}
denizen_error_code denizen_world_remove_floor(denizen_world* world, int32_t floor) {
  return guard([&] {
    must(self(world).remove_floor(floor));
  });
}
denizen_error_code denizen_world_remove_way(denizen_world* world, int32_t way) {
  return guard([&] {
    must(self(world).remove_way(way));
  });
}
denizen_error_code denizen_world_set_layer(denizen_world* world, const char* name, int32_t floor, const double* values, size_t value_count) {
  return guard([&] {
    must(self(world).set_layer(text(name, "name"), floor, take_all<double>(values, value_count, "values")));
  });
}
denizen_error_code denizen_world_patch_layer(denizen_world* world, const char* name, int32_t floor, const denizen_patch* patches, size_t patch_count) {
  return guard([&] {
    must(self(world).patch_layer(text(name, "name"), floor, take_all<Patch>(patches, patch_count, "patches")));
  });
}
denizen_error_code denizen_world_layer(const denizen_world* world, const char* name, int32_t floor, double* out, size_t capacity, size_t* count) {
  return guard([&] {
    const List result(out, capacity, count);
    result.give(must(self(world).layer(text(name, "name"), floor)).costs, loans_of(world));
  });
}
denizen_error_code denizen_world_find_layer(const denizen_world* world, const char* name, int32_t* out) {
  return guard([&] {
    const One result(out);
    result.give(must(self(world).find_layer(text(name, "name"))), loans_of(world));
  });
}
denizen_error_code denizen_world_layer_for(const denizen_world* world, denizen_body_id who, const char* name, double* out, size_t capacity, size_t* count) {
  return guard([&] {
    const List result(out, capacity, count);
    result.give(must(self(world).layer_for(from_c<BodyId>(who, "who"), text(name, "name"))).costs, loans_of(world));
  });
}
denizen_error_code denizen_world_save(const denizen_world* world, denizen_buffer** out) {
  return guard([&] {
    check_out(out);
    hand_over(out, self(world).save());
  });
}
denizen_error_code denizen_world_load(denizen_world* world, const void* save, size_t size, denizen_load_mode mode) {
  return guard([&] {
    must(self(world).load(bytes(save, size, "save"), from_c<LoadMode>(mode, "mode")));
  });
}
denizen_error_code denizen_world_clone(const denizen_world* world, denizen_world** out) {
  return guard([&] {
    check_out(out);
    hand_over(out, self(world).clone());
  });
}
denizen_error_code denizen_world_restore(denizen_world* world, const denizen_world* other) {
  return guard([&] {
    self(world).restore(self(other));
  });
}
denizen_error_code denizen_world_hash(const denizen_world* world, uint64_t* out) {
  return guard([&] {
    const One result(out);
    result.give(self(world).hash(), loans_of(world));
  });
}
const char* denizen_name_of_change_type(denizen_change_type value) {
  return word<ChangeType>(value);
}
denizen_error_code denizen_world_load_adapting(denizen_world* world, const void* save, size_t size, denizen_load_mode mode, denizen_load_report** out) {
  return guard([&] {
    check_out(out);
    hand_over(out, must(self(world).load_adapting(bytes(save, size, "save"), from_c<LoadMode>(mode, "mode"))));
  });
}
void denizen_load_report_destroy(denizen_load_report* report) {
  delete report;
}
denizen_error_code denizen_inspect_save(const void* save, size_t size, denizen_save_report** out) {
  return guard([&] {
    check_out(out);
    hand_over(out, must(inspect_save(bytes(save, size, "save"))));
  });
}
void denizen_save_report_destroy(denizen_save_report* report) {
  delete report;
}
denizen_error_code denizen_read_options_init(denizen_read_options* out, size_t struct_size) {
  return init<ReadOptions>(out, struct_size);
}
denizen_error_code denizen_read_dungeon(const char* path, const denizen_read_options* options, denizen_dungeon** out) {
  return guard([&] {
    check_out(out);
    hand_over(out, must(read_dungeon(from_c<std::filesystem::path>(path, "path"), take_optional<ReadOptions>(options, "options"))));
  });
}
denizen_error_code denizen_read_floors(const char* const* paths, size_t path_count, const denizen_read_options* options, denizen_dungeon** out) {
  return guard([&] {
    check_out(out);
    hand_over(out, must(read_floors(take_all<std::filesystem::path>(paths, path_count, "paths"), take_optional<ReadOptions>(options, "options"))));
  });
}
denizen_error_code denizen_format_dungeon(const denizen_dungeon* dungeon, denizen_buffer** out) {
  return guard([&] {
    check_out(out);
    hand_over(out, must(format_dungeon(self(dungeon))));
  });
}
denizen_error_code denizen_write_dungeon(const char* path, const denizen_dungeon* dungeon) {
  return guard([&] {
    must(write_dungeon(from_c<std::filesystem::path>(path, "path"), self(dungeon)));
  });
}
denizen_error_code denizen_write_save(const char* path, const denizen_world* world) {
  return guard([&] {
    must(write_save(from_c<std::filesystem::path>(path, "path"), self(world)));
  });
}
denizen_error_code denizen_read_save(const char* path, denizen_world* world, denizen_load_mode mode) {
  return guard([&] {
    must(read_save(from_c<std::filesystem::path>(path, "path"), self(world), from_c<LoadMode>(mode, "mode")));
  });
}
denizen_error_code denizen_read_save_adapting(const char* path, denizen_world* world, denizen_load_mode mode, denizen_load_report** out) {
  return guard([&] {
    check_out(out);
    hand_over(out, must(read_save_adapting(from_c<std::filesystem::path>(path, "path"), self(world), from_c<LoadMode>(mode, "mode"))));
  });
}
denizen_error_code denizen_picture_options_init(denizen_picture_options* out, size_t struct_size) {
  return init<PictureOptions>(out, struct_size);
}
denizen_error_code denizen_dungeon_render_svg(const denizen_dungeon* dungeon, const denizen_picture_options* options, denizen_buffer** out) {
  return guard([&] {
    check_out(out);
    hand_over(out, must(render_svg(self(dungeon), take_optional<PictureOptions>(options, "options"))));
  });
}
denizen_error_code denizen_world_render_svg(const denizen_world* world, const denizen_picture_options* options, denizen_buffer** out) {
  return guard([&] {
    check_out(out);
    hand_over(out, must(render_svg(self(world), take_optional<PictureOptions>(options, "options"))));
  });
}
denizen_error_code denizen_simulation_options_init(denizen_simulation_options* out, size_t struct_size) {
  return init<SimulationOptions>(out, struct_size);
}
denizen_error_code denizen_read_scenario(const char* path, const denizen_read_options* options, denizen_scenario** out) {
  return guard([&] {
    check_out(out);
    hand_over(out, must(read_scenario(from_c<std::filesystem::path>(path, "path"), take_optional<ReadOptions>(options, "options"))));
  });
}
void denizen_scenario_destroy(denizen_scenario* scenario) {
  delete scenario;
}
denizen_error_code denizen_simulate(const denizen_scenario* scenario, const denizen_simulation_options* options, denizen_buffer** out) {
  return guard([&] {
    check_out(out);
    hand_over(out, must(simulate(self(scenario), take_optional<SimulationOptions>(options, "options"))));
  });
}
const char* denizen_name_of_problem_type(denizen_problem_type value) {
  return word<ProblemType>(value);
}
denizen_error_code denizen_check(const denizen_dungeon* dungeon, denizen_check_report** out) {
  return guard([&] {
    check_out(out);
    hand_over(out, check(self(dungeon)));
  });
}
void denizen_check_report_destroy(denizen_check_report* report) {
  delete report;
}
denizen_error_code denizen_find_rooms(const denizen_dungeon* dungeon, int32_t floor, denizen_room* out, size_t capacity, size_t* count) {
  return guard([&] {
    const List result(out, capacity, count);
    result.give(must(find_rooms(self(dungeon), floor)), loans_of(dungeon));
  });
}
denizen_error_code denizen_walk_from_ways_in(const denizen_dungeon* dungeon, int32_t floor, const denizen_point* ways_in, size_t way_in_count, double* out, size_t capacity, size_t* count) {
  return guard([&] {
    const List result(out, capacity, count);
    result.give(must(walk_from_ways_in(self(dungeon), floor, take_all<Point>(ways_in, way_in_count, "ways_in"))).costs, loans_of(dungeon));
  });
}
denizen_error_code denizen_generate_options_init(denizen_generate_options* out, size_t struct_size) {
  return init<GenerateOptions>(out, struct_size);
}
denizen_error_code denizen_generate(const denizen_generate_options* options, denizen_dungeon** out) {
  return guard([&] {
    check_out(out);
    hand_over(out, must(generate(take<GenerateOptions>(options, "options"))));
  });
}
