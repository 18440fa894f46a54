// The calls of a pathfinder.
#include "c/arguments.hpp"
#include "c/handles.hpp"

using namespace denizen;
using namespace denizen::c;

denizen_error_code denizen_pathfinder_create(const denizen_dungeon* dungeon,
                                             denizen_pathfinder** out) {
  return guard([&] { hand_over(out, Pathfinder(self(dungeon))); });
}

void denizen_pathfinder_destroy(denizen_pathfinder* pathfinder) { delete pathfinder; }

denizen_error_code denizen_pathfinder_fits(const denizen_pathfinder* pathfinder,
                                           const denizen_kind* kind, denizen_place place,
                                           denizen_bool* out) {
  return guard([&] { give(out, self(pathfinder).fits(take(kind, "kind"), from_c(place))); });
}

denizen_error_code denizen_pathfinder_path(denizen_pathfinder* pathfinder, const denizen_kind* kind,
                                           denizen_place from, const denizen_goal* goals,
                                           size_t goal_count, double range, denizen_path* out) {
  return guard([&] {
    check_out(out);
    pathfinder->move.path = must(
        self(pathfinder)
            .path(take(kind, "kind"), from_c(from), take_all(goals, goal_count, "goals"), range));
    give(out, pathfinder->move);
  });
}

denizen_error_code denizen_pathfinder_reachable(denizen_pathfinder* pathfinder,
                                                const denizen_kind* kind, denizen_place from,
                                                double range, denizen_reachable* out,
                                                size_t capacity, size_t* count) {
  return guard([&] {
    give_all(out, capacity, count,
             must(self(pathfinder).reachable(take(kind, "kind"), from_c(from), range)));
  });
}

denizen_error_code denizen_pathfinder_field(denizen_pathfinder* pathfinder,
                                            const denizen_kind* kind, const denizen_goal* goals,
                                            size_t goal_count, double* out, size_t capacity,
                                            size_t* count) {
  return guard([&] {
    give_all(out, capacity, count,
             must(self(pathfinder).field(take(kind, "kind"), take_all(goals, goal_count, "goals")))
                 .costs);
  });
}

denizen_error_code denizen_pathfinder_visible(denizen_pathfinder* pathfinder, denizen_area viewer,
                                              double radius, denizen_point* out, size_t capacity,
                                              size_t* count) {
  return guard([&] {
    give_all(out, capacity, count, must(self(pathfinder).visible(from_c(viewer), radius)));
  });
}

denizen_error_code denizen_pathfinder_sees(const denizen_pathfinder* pathfinder, denizen_area a,
                                           denizen_area b, denizen_bool* out) {
  return guard([&] { give(out, self(pathfinder).sees(from_c(a), from_c(b))); });
}

denizen_error_code denizen_pathfinder_line_of_fire(const denizen_pathfinder* pathfinder,
                                                   denizen_area a, denizen_area b,
                                                   denizen_bool* out) {
  return guard([&] { give(out, self(pathfinder).line_of_fire(from_c(a), from_c(b))); });
}

denizen_error_code denizen_pathfinder_set_terrain(denizen_pathfinder* pathfinder,
                                                  denizen_place place, denizen_glyph glyph) {
  return guard([&] { must(self(pathfinder).set_terrain(from_c(place), glyph)); });
}

denizen_error_code denizen_pathfinder_set_way_closed(denizen_pathfinder* pathfinder, int32_t way,
                                                     denizen_bool closed) {
  return guard([&] { must(self(pathfinder).set_way_closed(way, closed != 0)); });
}
