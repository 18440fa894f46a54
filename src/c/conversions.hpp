// Each C value from its C++ twin, and back. What `to_c` gives points into its argument, and its
// `struct_size` is left for the writer.
#pragma once

#include <denizen/denizen.h>

#include <denizen/author.hpp>
#include <denizen/scenario.hpp>

namespace denizen::c {

inline Point from_c(denizen_point c) { return {c.x, c.y}; }
inline Place from_c(denizen_place c) { return {c.floor, c.x, c.y}; }
inline Size from_c(denizen_size c) { return {c.w, c.h}; }
inline Area from_c(denizen_area c) { return {from_c(c.at), from_c(c.size)}; }
inline Position from_c(denizen_position c) { return {c.x, c.y, c.z}; }
inline std::string from_c(const char* c) { return c != nullptr ? c : ""; }
Goal from_c(const denizen_goal& c);
Terrain from_c(const denizen_terrain& c);
Kind from_c(const denizen_kind& c);
Room from_c(const denizen_room& c);
FurnitureDef from_c(const denizen_furniture_def& c);
MonsterDef from_c(const denizen_monster_def& c);
FloorDef from_c(const denizen_floor_def& c);
Way from_c(const denizen_way& c);
DungeonDef from_c(const denizen_dungeon_def& c);
WorldOptions from_c(const denizen_world_options& c);
PartyMemberDef from_c(const denizen_party_member_def& c);
ReadOptions from_c(const denizen_read_options& c);
SimulationOptions from_c(const denizen_simulation_options& c);
GenerateOptions from_c(const denizen_generate_options& c);

Rules with_rules(Rules rules, const denizen_rule_value* values, std::size_t count);

template <class T>
requires std::is_arithmetic_v<T> T to_c(T number) { return number; }
template <class T>
requires std::is_enum_v<T>
auto to_c(T value) { return static_cast<std::underlying_type_t<T>>(value); }
inline denizen_time to_c(GameTime time) { return time.count(); }
/// The library's views are each of a whole string, so a NUL follows.
inline const char* to_c(std::string_view text) { return text.empty() ? "" : text.data(); }
inline denizen_point to_c(Point point) { return {point.x, point.y}; }
inline denizen_place to_c(Place place) { return {place.floor, place.x, place.y}; }
inline denizen_size to_c(Size size) { return {size.w, size.h}; }
inline denizen_position to_c(Position at) { return {at.x, at.y, at.z}; }
inline denizen_reachable to_c(const Reachable& it) { return {to_c(it.at), it.cost}; }
denizen_terrain to_c(const Terrain& terrain);
denizen_kind to_c(const Kind& kind);
denizen_room to_c(const Room& room);
denizen_way to_c(const Way& way);
denizen_path to_c(const Move& move);
denizen_body to_c(const Body& body);
denizen_event to_c(const Event& event);
denizen_steering to_c(const Steering& steering);
denizen_explanation to_c(const Explanation& explanation);
denizen_crossing to_c(const Crossing& crossing);
denizen_pack to_c(const Pack& pack);
denizen_problem to_c(const Problem& problem);
denizen_reach_note to_c(const ReachNote& note);

// These are only ever converted to learn their defaults, so their lists and texts are left out.
denizen_furniture_def to_c(const FurnitureDef& def);
denizen_monster_def to_c(const MonsterDef& def);
denizen_floor_def to_c(const FloorDef& def);
denizen_dungeon_def to_c(const DungeonDef& def);
denizen_world_options to_c(const WorldOptions& options);
denizen_party_member_def to_c(const PartyMemberDef& def);
denizen_read_options to_c(const ReadOptions& options);
denizen_simulation_options to_c(const SimulationOptions& options);
denizen_generate_options to_c(const GenerateOptions& options);

/// The C++ type of a C one.
template <class C>
using Twin = decltype(from_c(std::declval<const C&>()));

/// Its texts are empty or null, so it points into nothing that dies.
template <class C>
C defaults() {
  return to_c(Twin<C>{});
}

}  // namespace denizen::c
