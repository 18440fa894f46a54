// Checks, rooms, spawn points and the generator.
#include "c/arguments.hpp"
#include "c/handles.hpp"

using namespace denizen;
using namespace denizen::c;

denizen_error_code denizen_check(const denizen_dungeon* dungeon, denizen_check_report** out) {
  return guard([&] { hand_over(out, check(self(dungeon))); });
}

denizen_error_code denizen_check_report_problems(const denizen_check_report* report,
                                                 denizen_problem* out, size_t capacity,
                                                 size_t* count) {
  return guard([&] { give_all(out, capacity, count, self(report).problems); });
}

denizen_error_code denizen_check_report_reach(const denizen_check_report* report,
                                              denizen_reach_note* out, size_t capacity,
                                              size_t* count) {
  return guard([&] { give_all(out, capacity, count, self(report).reach); });
}

void denizen_check_report_destroy(denizen_check_report* report) { delete report; }

denizen_error_code denizen_find_rooms(const denizen_dungeon* dungeon, int32_t floor,
                                      denizen_room* out, size_t capacity, size_t* count) {
  return guard([&] { give_all(out, capacity, count, must(find_rooms(self(dungeon), floor))); });
}

denizen_error_code denizen_find_spawn_points(const denizen_dungeon* dungeon, int32_t floor,
                                             const denizen_point* ways_in, size_t way_in_count,
                                             denizen_point* out, size_t capacity, size_t* count,
                                             int32_t* min_walk) {
  return guard([&] {
    const SpawnPoints spawn =
        must(find_spawn_points(self(dungeon), floor, take_all(ways_in, way_in_count, "ways_in")));
    give_all(out, capacity, count, spawn.points);
    give_optional(min_walk, spawn.min_walk);
  });
}

denizen_error_code denizen_generate(const denizen_generate_options* options,
                                    denizen_dungeon** out) {
  return guard([&] { hand_over(out, must(generate(take(options, "options")))); });
}
