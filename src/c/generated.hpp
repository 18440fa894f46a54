// Written by tools/bindings from the public headers. Do not edit.
// clang-format off
#pragma once

#include "c/conversions.hpp"

namespace denizen::c {

inline int word_count(ProblemType /*of*/, What /*what*/) { return 9; }
inline int word_count(Role /*of*/, What /*what*/) { return 3; }
inline int word_count(Driver /*of*/, What /*what*/) { return 3; }
inline int word_count(BodyState /*of*/, What /*what*/) { return 5; }
inline int word_count(Pose /*of*/, What /*what*/) { return 8; }
inline int word_count(Activity /*of*/, What /*what*/) { return 24; }
inline int word_count(Refusal /*of*/, What /*what*/) { return 14; }
inline int word_count(Unnoticed /*of*/, What /*what*/) { return 13; }
inline int word_count(Movement /*of*/, What /*what*/) { return 3; }
inline int word_count(Stance /*of*/, What /*what*/) { return 3; }
inline int word_count(Side /*of*/, What /*what*/) { return 4; }
inline int word_count(WayKind /*of*/, What /*what*/) { return 8; }
inline int word_count(EventType /*of*/, What /*what*/) { return 20; }
inline int word_count(RollLoss /*of*/, What /*what*/) { return 8; }
inline int word_count(GoalType /*of*/, What /*what*/) { return 6; }
inline int word_count(PathStatus /*of*/, What /*what*/) { return 4; }
inline int word_count(ErrorCode /*of*/, What /*what*/) { return 6; }
inline int word_count(RuleType /*of*/, What /*what*/) { return 4; }
inline int word_count(Report /*of*/, What /*what*/) { return 3; }
inline int word_count(LoadMode /*of*/, What /*what*/) { return 2; }
inline int word_count(ChangeType /*of*/, What /*what*/) { return 16; }
void put(denizen_point& c, const Point& it, Loans& loans);
void get(Point& it, const denizen_point& c, What /*what*/);
void put(denizen_place& c, const Place& it, Loans& loans);
void get(Place& it, const denizen_place& c, What /*what*/);
void put(denizen_size& c, const Size& it, Loans& loans);
void get(Size& it, const denizen_size& c, What /*what*/);
void put(denizen_area& c, const Area& it, Loans& loans);
void get(Area& it, const denizen_area& c, What /*what*/);
void put(denizen_position& c, const Position& it, Loans& loans);
void get(Position& it, const denizen_position& c, What /*what*/);
void put(denizen_rule_value& c, const RuleValue& it, Loans& loans);
void put(denizen_rule_info& c, const RuleInfo& it, Loans& loans);
void put(denizen_terrain& c, const Terrain& it, Loans& loans);
void get(Terrain& it, const denizen_terrain& c, What /*what*/);
void put(denizen_terrain_cost& c, const TerrainCost& it, Loans& loans);
void get(TerrainCost& it, const denizen_terrain_cost& c, What /*what*/);
void put(denizen_step_range& c, const StepRange& it, Loans& loans);
void get(StepRange& it, const denizen_step_range& c, What /*what*/);
void put(denizen_layer_weight& c, const LayerWeight& it, Loans& loans);
void get(LayerWeight& it, const denizen_layer_weight& c, What /*what*/);
void put(denizen_traits& c, const Traits& it, Loans& loans);
void get(Traits& it, const denizen_traits& c, What /*what*/);
void put(denizen_faction& c, const Faction& it, Loans& loans);
void get(Faction& it, const denizen_faction& c, What /*what*/);
void put(denizen_light& c, const Light& it, Loans& loans);
void get(Light& it, const denizen_light& c, What /*what*/);
void put(denizen_kind& c, const Kind& it, Loans& loans);
void get(Kind& it, const denizen_kind& c, What /*what*/);
void put(denizen_room& c, const Room& it, Loans& loans);
void put(denizen_furniture_def& c, const FurnitureDef& it, Loans& loans);
void get(FurnitureDef& it, const denizen_furniture_def& c, What /*what*/);
void put(denizen_monster_def& c, const MonsterDef& it, Loans& loans);
void get(MonsterDef& it, const denizen_monster_def& c, What /*what*/);
void put(denizen_edge& c, const Edge& it, Loans& loans);
void get(Edge& it, const denizen_edge& c, What /*what*/);
void put(denizen_patch& c, const Patch& it, Loans& loans);
void get(Patch& it, const denizen_patch& c, What /*what*/);
void put(denizen_layer_def& c, const LayerDef& it, Loans& loans);
void get(LayerDef& it, const denizen_layer_def& c, What /*what*/);
void put(denizen_floor_def& c, const FloorDef& it, Loans& loans);
void get(FloorDef& it, const denizen_floor_def& c, What /*what*/);
void put(denizen_way& c, const Way& it, Loans& loans);
void get(Way& it, const denizen_way& c, What /*what*/);
void put(denizen_dungeon_def& c, const DungeonDef& it, Loans& loans);
void get(DungeonDef& it, const denizen_dungeon_def& c, What /*what*/);
void put(denizen_goal& c, const Goal& it, Loans& loans);
void put(denizen_path& c, const Path& it, Loans& loans);
void get(Path& it, const denizen_path& c, What /*what*/);
void put(denizen_path& c, const Move& it, Loans& loans);
void put(denizen_reachable& c, const Reachable& it, Loans& loans);
void put(denizen_path_options& c, const PathOptions& it, Loans& loans);
void get(PathOptions& it, const denizen_path_options& c, What /*what*/);
void put(denizen_body& c, const Body& it, Loans& loans);
void put(denizen_event& c, const Event& it, Loans& loans);
void put(denizen_steering& c, const Steering& it, Loans& loans);
void put(denizen_explanation& c, const Explanation& it, Loans& loans);
void put(denizen_crossing& c, const Crossing& it, Loans& loans);
void put(denizen_pack& c, const Pack& it, Loans& loans);
void put(denizen_world_options& c, const WorldOptions& it, Loans& loans);
void get(WorldOptions& it, const denizen_world_options& c, What /*what*/);
void put(denizen_party_member_def& c, const PartyMemberDef& it, Loans& loans);
void get(PartyMemberDef& it, const denizen_party_member_def& c, What /*what*/);
void put(denizen_move_options& c, const MoveOptions& it, Loans& loans);
void get(MoveOptions& it, const denizen_move_options& c, What /*what*/);
void put(denizen_reach_options& c, const ReachOptions& it, Loans& loans);
void get(ReachOptions& it, const denizen_reach_options& c, What /*what*/);
void put(denizen_passing& c, const Passing& it, Loans& loans);
void put(denizen_steerings& c, const Steerings& it, Loans& loans);
void put(denizen_turn_options& c, const TurnOptions& it, Loans& loans);
void get(TurnOptions& it, const denizen_turn_options& c, What /*what*/);
void put(denizen_change& c, const Change& it, Loans& loans);
void put(denizen_save_info& c, const SaveInfo& it, Loans& loans);
void put(denizen_named_file& c, const NamedFile& it, Loans& loans);
void get(NamedFile& it, const denizen_named_file& c, What /*what*/);
void put(denizen_read_options& c, const ReadOptions& it, Loans& loans);
void put(denizen_picture_options& c, const PictureOptions& it, Loans& loans);
void get(PictureOptions& it, const denizen_picture_options& c, What /*what*/);
void put(denizen_simulation_options& c, const SimulationOptions& it, Loans& loans);
void get(SimulationOptions& it, const denizen_simulation_options& c, What /*what*/);
void put(denizen_problem& c, const Problem& it, Loans& loans);
void put(denizen_reach_note& c, const ReachNote& it, Loans& loans);
void put(denizen_generate_options& c, const GenerateOptions& it, Loans& loans);
void get(GenerateOptions& it, const denizen_generate_options& c, What /*what*/);

}  // namespace denizen::c
