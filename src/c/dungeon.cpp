// The calls of a dungeon.
#include "c/arguments.hpp"
#include "c/handles.hpp"

using namespace denizen;
using namespace denizen::c;

namespace {

int floor_count(const denizen_dungeon* dungeon) {
  return static_cast<int>(self(dungeon).def().floors.size());
}

}  // namespace

denizen_error_code denizen_dungeon_create(const denizen_dungeon_def* def, denizen_dungeon** out) {
  return guard([&] { hand_over(out, must(Dungeon::create(take(def, "def")))); });
}

void denizen_dungeon_destroy(denizen_dungeon* dungeon) { delete dungeon; }

denizen_error_code denizen_dungeon_floor_count(const denizen_dungeon* dungeon, int32_t* out) {
  return guard([&] { give(out, floor_count(dungeon)); });
}

denizen_error_code denizen_dungeon_floor_id(const denizen_dungeon* dungeon, int32_t floor,
                                            const char** out) {
  return guard([&] {
    check_floor(floor, floor_count(dungeon));
    give(out, self(dungeon).def().floors[floor].id);
  });
}

denizen_error_code denizen_dungeon_floor_size(const denizen_dungeon* dungeon, int32_t floor,
                                              denizen_size* out) {
  return guard([&] {
    check_floor(floor, floor_count(dungeon));
    give(out, self(dungeon).floor_size(floor));
  });
}

denizen_error_code denizen_dungeon_elevation_m(const denizen_dungeon* dungeon, int32_t floor,
                                               double* out) {
  return guard([&] {
    check_floor(floor, floor_count(dungeon));
    give(out, self(dungeon).elevation_m(floor));
  });
}

denizen_error_code denizen_dungeon_square_m(const denizen_dungeon* dungeon, double* out) {
  return guard([&] { give(out, self(dungeon).def().square_m); });
}

denizen_error_code denizen_dungeon_entrance(const denizen_dungeon* dungeon, denizen_place* out) {
  return guard([&] {
    const std::optional<Place>& entrance = self(dungeon).def().entrance;
    if (!entrance) fail({ErrorCode::not_found, "the dungeon has no entrance"});
    give(out, *entrance);
  });
}

denizen_error_code denizen_dungeon_find_floor(const denizen_dungeon* dungeon, const char* id,
                                              int32_t* out) {
  return guard([&] { give(out, found(self(dungeon).find_floor(text(id, "id")), "floor", id)); });
}

denizen_error_code denizen_dungeon_find_way(const denizen_dungeon* dungeon, const char* id,
                                            int32_t* out) {
  return guard([&] { give(out, found(self(dungeon).find_way(text(id, "id")), "way", id)); });
}

denizen_error_code denizen_dungeon_find_kind(const denizen_dungeon* dungeon, const char* id,
                                             int32_t* out) {
  return guard([&] { give(out, found(self(dungeon).find_kind(text(id, "id")), "kind", id)); });
}

denizen_error_code denizen_dungeon_terrain(const denizen_dungeon* dungeon, denizen_place place,
                                           denizen_terrain* out) {
  return guard([&] { give(out, self(dungeon).terrain(from_c(place))); });
}

denizen_error_code denizen_dungeon_kinds(const denizen_dungeon* dungeon, denizen_kind* out,
                                         size_t capacity, size_t* count) {
  return guard([&] { give_all(out, capacity, count, self(dungeon).def().kinds); });
}

denizen_error_code denizen_dungeon_ways(const denizen_dungeon* dungeon, denizen_way* out,
                                        size_t capacity, size_t* count) {
  return guard([&] { give_all(out, capacity, count, self(dungeon).def().ways); });
}
