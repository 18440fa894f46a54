#include "c/conversions.hpp"

namespace denizen::c {
namespace {

/// The same array, for the caller to read as plain C values.
template <class C, class T>
const C* lent(const std::vector<T>& values) {
  static_assert(sizeof(C) == sizeof(T));
  static_assert(alignof(C) == alignof(T));
  return reinterpret_cast<const C*>(values.data());
}

}  // namespace

denizen_terrain to_c(const Terrain& terrain) {
  denizen_terrain c{};
  c.glyph = terrain.glyph;
  c.name = to_c(terrain.name);
  c.walkable = terrain.walkable;
  c.flyable = terrain.flyable;
  c.blocks_sight = terrain.blocks_sight;
  c.opens_to = terrain.opens_to.value_or(0);
  c.cost = terrain.cost;
  c.max_width_m = terrain.max_width_m.value_or(DENIZEN_UNSET);
  c.max_height_m = terrain.max_height_m.value_or(DENIZEN_UNSET);
  c.user = to_c(terrain.user);
  return c;
}

denizen_kind to_c(const Kind& kind) {
  denizen_kind c{};
  c.flies = kind.flies;
  c.boss = kind.boss;
  c.opens_doors = kind.opens_doors;
  c.id = to_c(kind.id);
  c.size = to_c(kind.size);
  c.width_m = kind.width_m.value_or(DENIZEN_UNSET);
  c.height_m = kind.height_m;
  c.speed_mps = kind.speed_mps.value_or(DENIZEN_UNSET);
  c.sight_m = kind.sight_m.value_or(DENIZEN_UNSET);
  c.user = to_c(kind.user);
  return c;
}

denizen_room to_c(const Room& room) {
  denizen_room c{};
  c.at = to_c(room.at);
  c.size = to_c(room.size);
  static_assert(sizeof c.id > limits::name_bytes);
  room.id.copy(c.id, limits::name_bytes);
  return c;
}

denizen_way to_c(const Way& way) {
  denizen_way c{};
  c.kind = to_c(way.kind);
  c.ends[0] = to_c(way.ends[0]);
  c.ends[1] = to_c(way.ends[1]);
  c.size = to_c(way.size);
  c.length_m = way.length_m;
  c.max_width_m = way.max_width_m.value_or(DENIZEN_UNSET);
  c.max_height_m = way.max_height_m.value_or(DENIZEN_UNSET);
  c.speed_mps = way.speed_mps.value_or(DENIZEN_UNSET);
  c.monsters = way.monsters ? static_cast<int>(*way.monsters) : -1;
  c.flyers = way.flyers;
  c.one_way = way.one_way;
  c.closed = way.closed;
  c.id = to_c(way.id);
  c.line = lent<denizen_position>(way.line);
  c.line_count = way.line.size();
  c.user = to_c(way.user);
  return c;
}

denizen_path to_c(const Move& move) {
  denizen_path c{};
  c.status = to_c(move.path.status);
  c.cost = move.path.cost;
  c.places = lent<denizen_place>(move.path.places);
  c.place_count = move.path.places.size();
  c.ways = lent<int32_t>(move.path.ways);
  c.way_count = move.path.ways.size();
  c.goal = move.path.goal;
  c.blocker = to_c(move.blocker);
  return c;
}

denizen_body to_c(const Body& body) {
  denizen_body c{};
  c.id = to_c(body.id);
  c.handle = body.handle;
  c.position = to_c(body.position);
  c.role = to_c(body.role);
  c.kind = body.kind;
  c.driver = to_c(body.driver);
  c.state = to_c(body.state);
  c.pose = to_c(body.pose);
  c.at = to_c(body.at);
  c.size = to_c(body.size);
  c.facing = to_c(body.facing);
  c.home = to_c(body.home);
  c.pack = to_c(body.pack);
  c.quarry = to_c(body.quarry);
  c.provoked = body.provoked;
  c.stunned = body.stunned;
  c.held = body.held;
  c.looted = body.looted;
  c.name = to_c(body.name);
  const Climb climb = body.climb.value_or(Climb{.way = no_way});
  c.climb_way = climb.way;
  c.climb_to = to_c(climb.to);
  c.climb_waiting = climb.waiting;
  c.climb_progress = climb.progress;
  return c;
}

denizen_event to_c(const Event& event) {
  denizen_event c{};
  c.type = to_c(event.type);
  c.time = to_c(event.time);
  c.handle = event.handle;
  c.who = to_c(event.who);
  c.other = to_c(event.other);
  c.pack = to_c(event.pack);
  c.way = event.way;
  c.from = to_c(event.from);
  c.at = to_c(event.at);
  c.excess = event.excess;
  c.refusal = to_c(event.refusal);
  c.status = to_c(event.status);
  c.loss = to_c(event.loss);
  return c;
}

denizen_steering to_c(const Steering& steering) {
  denizen_steering c{};
  c.has_goal = steering.goal.has_value();
  c.next = to_c(steering.next);
  c.position = to_c(steering.position);
  c.speed_mps = steering.speed_mps;
  const Goal goal = steering.goal.value_or(Goal{});
  c.goal = {to_c(goal.type), {to_c(goal.target.at), to_c(goal.target.size)}, goal.distance};
  return c;
}

denizen_explanation to_c(const Explanation& explanation) {
  denizen_explanation c{};
  c.activity = to_c(explanation.activity);
  c.refusal = to_c(explanation.refusal);
  c.way = explanation.way;
  c.excess = explanation.excess;
  c.blocker = to_c(explanation.blocker);
  c.has_deadline = explanation.deadline.has_value();
  c.deadline = to_c(explanation.deadline.value_or(GameTime{}));
  c.text = to_c(explanation.text);
  return c;
}

denizen_crossing to_c(const Crossing& crossing) {
  denizen_crossing c{};
  c.way = crossing.way;
  c.from = to_c(crossing.from);
  c.to = to_c(crossing.to);
  c.arrived = to_c(crossing.arrived);
  return c;
}

denizen_pack to_c(const Pack& pack) {
  denizen_pack c{};
  c.id = to_c(pack.id);
  c.floor = pack.floor;
  c.wanderer = pack.wanderer;
  c.name = to_c(pack.name);
  c.members = lent<denizen_body_id>(pack.members);
  c.member_count = pack.members.size();
  c.route = lent<denizen_place>(pack.route);
  c.route_count = pack.route.size();
  return c;
}

denizen_problem to_c(const Problem& problem) {
  denizen_problem c{};
  c.type = to_c(problem.type);
  c.at = to_c(problem.at);
  c.message = to_c(problem.message);
  c.body = to_c(problem.body);
  c.kind = to_c(problem.kind);
  c.way = to_c(problem.way);
  return c;
}

denizen_reach_note to_c(const ReachNote& note) {
  denizen_reach_note c{};
  c.floor = note.floor;
  c.has_at = note.at.has_value();
  c.at = to_c(note.at.value_or(Place{}));
  c.kind = to_c(note.kind);
  c.room = to_c(note.room);
  c.way = to_c(note.way);
  c.cause = to_c(note.cause);
  return c;
}

denizen_furniture_def to_c(const FurnitureDef& def) {
  denizen_furniture_def c{};
  c.size = to_c(def.size);
  c.blocks_movement = def.blocks_movement;
  c.blocks_sight = def.blocks_sight;
  return c;
}

denizen_monster_def to_c(const MonsterDef& /*def*/) { return {}; }

denizen_floor_def to_c(const FloorDef& def) {
  denizen_floor_def c{};
  c.elevation_m = def.elevation_m.value_or(DENIZEN_UNSET);
  c.wandering = def.wandering.value_or(DENIZEN_UNSET);
  return c;
}

denizen_dungeon_def to_c(const DungeonDef& def) {
  denizen_dungeon_def c{};
  c.movement = to_c(def.movement);
  c.seed = def.seed;
  c.square_m = def.square_m;
  c.wandering = def.wandering;
  return c;
}

denizen_world_options to_c(const WorldOptions& options) {
  denizen_world_options c{};
  c.driver = to_c(options.driver);
  c.step_events = options.step_events;
  return c;
}

denizen_party_member_def to_c(const PartyMemberDef& def) {
  denizen_party_member_def c{};
  c.size = to_c(def.size);
  c.driver = to_c(def.driver);
  c.speed_mps = def.speed_mps.value_or(DENIZEN_UNSET);
  return c;
}

denizen_read_options to_c(const ReadOptions& /*options*/) { return {}; }

denizen_simulation_options to_c(const SimulationOptions& options) {
  denizen_simulation_options c{};
  c.report = to_c(options.report);
  c.step_events = options.step_events;
  c.saves_in_memory = options.saves_in_memory;
  return c;
}

denizen_generate_options to_c(const GenerateOptions& options) {
  denizen_generate_options c{};
  c.floors = options.floors;
  c.seed = options.seed;
  c.size = to_c(options.size);
  return c;
}

}  // namespace denizen::c
