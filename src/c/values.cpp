// The calls that need no dungeon: times, words, buffers and defaults.
#include "c/arguments.hpp"
#include "c/handles.hpp"

using namespace denizen;
using namespace denizen::c;

namespace {

template <class Enum>
const char* word(int32_t value) {
  return value >= 0 && value <= UINT8_MAX ? to_c(name_of(static_cast<Enum>(value))) : "";
}

template <class C>
denizen_error_code init(C* out, size_t struct_size) {
  return guard([&] {
    write_sized(&need(out, "out"), checked_size(struct_size, "struct_size"), defaults<C>());
  });
}

}  // namespace

const char* denizen_version() { return DENIZEN_VERSION; }

denizen_time denizen_seconds(double s) { return seconds(s).count(); }
double denizen_to_seconds(denizen_time time) { return to_seconds(GameTime(time)); }

denizen_error_code denizen_distance(denizen_area a, denizen_area b, int32_t* out) {
  return guard([&] { give(out, distance(from_c(a), from_c(b))); });
}

const char* denizen_buffer_data(const denizen_buffer* buffer) {
  return buffer != nullptr ? buffer->value.c_str() : "";
}
size_t denizen_buffer_size(const denizen_buffer* buffer) {
  return buffer != nullptr ? buffer->value.size() : 0;
}
void denizen_buffer_destroy(denizen_buffer* buffer) { delete buffer; }

const char* denizen_name_of_movement(denizen_movement value) { return word<Movement>(value); }
const char* denizen_name_of_way_kind(denizen_way_kind value) { return word<WayKind>(value); }
const char* denizen_name_of_path_status(denizen_path_status value) {
  return word<PathStatus>(value);
}
const char* denizen_name_of_role(denizen_role value) { return word<Role>(value); }
const char* denizen_name_of_driver(denizen_driver value) { return word<Driver>(value); }
const char* denizen_name_of_body_state(denizen_body_state value) { return word<BodyState>(value); }
const char* denizen_name_of_pose(denizen_pose value) { return word<Pose>(value); }
const char* denizen_name_of_activity(denizen_activity value) { return word<Activity>(value); }
const char* denizen_name_of_refusal(denizen_refusal value) { return word<Refusal>(value); }
const char* denizen_name_of_event_type(denizen_event_type value) { return word<EventType>(value); }
const char* denizen_name_of_roll_loss(denizen_roll_loss value) { return word<RollLoss>(value); }
const char* denizen_name_of_problem_type(denizen_problem_type value) {
  return word<ProblemType>(value);
}

denizen_error_code denizen_terrain_init(denizen_terrain* out, size_t struct_size) {
  return init(out, struct_size);
}

denizen_error_code denizen_kind_init(denizen_kind* out, size_t struct_size) {
  return init(out, struct_size);
}

denizen_error_code denizen_room_init(denizen_room* out, size_t struct_size) {
  return init(out, struct_size);
}

denizen_error_code denizen_furniture_def_init(denizen_furniture_def* out, size_t struct_size) {
  return init(out, struct_size);
}

denizen_error_code denizen_monster_def_init(denizen_monster_def* out, size_t struct_size) {
  return init(out, struct_size);
}

denizen_error_code denizen_floor_def_init(denizen_floor_def* out, size_t struct_size) {
  return init(out, struct_size);
}

denizen_error_code denizen_way_init(denizen_way* out, size_t struct_size) {
  return init(out, struct_size);
}

denizen_error_code denizen_dungeon_def_init(denizen_dungeon_def* out, size_t struct_size) {
  return init(out, struct_size);
}

denizen_error_code denizen_world_options_init(denizen_world_options* out, size_t struct_size) {
  return init(out, struct_size);
}

denizen_error_code denizen_party_member_def_init(denizen_party_member_def* out,
                                                 size_t struct_size) {
  return init(out, struct_size);
}

denizen_error_code denizen_read_options_init(denizen_read_options* out, size_t struct_size) {
  return init(out, struct_size);
}

denizen_error_code denizen_simulation_options_init(denizen_simulation_options* out,
                                                   size_t struct_size) {
  return init(out, struct_size);
}

denizen_error_code denizen_generate_options_init(denizen_generate_options* out,
                                                 size_t struct_size) {
  return init(out, struct_size);
}
