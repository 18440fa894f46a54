// The calls of a world that concern its time, packs, dungeon and saves.
#include "c/arguments.hpp"
#include "c/handles.hpp"

using namespace denizen;
using namespace denizen::c;

denizen_error_code denizen_world_create(const denizen_dungeon* dungeon,
                                        const denizen_world_options* options, denizen_world** out) {
  return guard([&] {
    hand_over(out, must(World::create(self(dungeon), take_optional(options, "options"))));
  });
}

void denizen_world_destroy(denizen_world* world) { delete world; }

denizen_error_code denizen_world_advance(denizen_world* world, denizen_time duration) {
  return guard([&] { must(self(world).advance(GameTime(duration))); });
}

denizen_error_code denizen_world_advance_until(denizen_world* world, denizen_time duration,
                                               const denizen_event_type* stop_at,
                                               size_t stop_at_count, denizen_time* out) {
  return guard([&] {
    std::vector<EventType> types;
    for (const auto type : array(stop_at, stop_at_count, "stop_at"))
      types.push_back(to_enum<EventType>(type, "stop_at"));
    give_optional(out, must(self(world).advance(GameTime(duration), types)));
  });
}

denizen_error_code denizen_world_rest(denizen_world* world, double hours, denizen_bool wake,
                                      denizen_time* out) {
  return guard([&] { give_optional(out, must(self(world).rest(hours, wake != 0))); });
}

denizen_error_code denizen_world_events(const denizen_world* world, denizen_event* out,
                                        size_t capacity, size_t* count) {
  return guard([&] { give_all(out, capacity, count, self(world).events()); });
}

denizen_error_code denizen_world_set_step_events(denizen_world* world, denizen_bool on) {
  return guard([&] { self(world).set_step_events(on != 0); });
}

denizen_error_code denizen_world_now(const denizen_world* world, denizen_time* out) {
  return guard([&] { give(out, self(world).now()); });
}

denizen_error_code denizen_world_hours(const denizen_world* world, double* out) {
  return guard([&] { give(out, self(world).hours()); });
}

denizen_error_code denizen_world_clock_running(const denizen_world* world, denizen_bool* out) {
  return guard([&] { give(out, self(world).clock_running()); });
}

denizen_error_code denizen_world_set_clock_running(denizen_world* world, denizen_bool running) {
  return guard([&] { self(world).set_clock_running(running != 0); });
}

denizen_error_code denizen_world_packs(const denizen_world* world, denizen_pack_id* out,
                                       size_t capacity, size_t* count) {
  return guard([&] {
    std::vector<PackId> ids;
    for (const Pack& pack : self(world).packs()) ids.push_back(pack.id);
    give_all(out, capacity, count, ids);
  });
}

denizen_error_code denizen_world_pack(const denizen_world* world, denizen_pack_id id,
                                      denizen_pack* out) {
  return guard([&] {
    check_out(out);
    world->pack = must(self(world).pack(PackId{id}));
    give(out, world->pack);
  });
}

denizen_error_code denizen_world_spawn_pack(denizen_world* world, int32_t floor,
                                            const char* const* kinds, size_t kind_count,
                                            denizen_pack_id* out) {
  return guard([&] {
    give_optional(out, must(self(world).spawn_pack(floor, take_all(kinds, kind_count, "kinds"))));
  });
}

denizen_error_code denizen_world_set_forbidden_zones(denizen_world* world,
                                                     const denizen_area* zones, size_t zone_count) {
  return guard(
      [&] { must(self(world).set_forbidden_zones(take_all(zones, zone_count, "zones"))); });
}

denizen_error_code denizen_world_set_wandering(denizen_world* world, int32_t floor, double chance) {
  return guard([&] { must(self(world).set_wandering(floor, chance)); });
}

denizen_error_code denizen_world_spawn_points(const denizen_world* world, int32_t floor,
                                              denizen_point* out, size_t capacity, size_t* count) {
  return guard([&] {
    check_floor(floor, self(world).floor_count());
    give_all(out, capacity, count, self(world).spawn_points(floor));
  });
}

denizen_error_code denizen_world_get_rule(const denizen_world* world, const char* name,
                                          double* out) {
  return guard([&] { give(out, must(get_rule(self(world).rules(), text(name, "name")))); });
}

denizen_error_code denizen_world_set_rules(denizen_world* world, const denizen_rule_value* rules,
                                           size_t rule_count) {
  return guard(
      [&] { must(self(world).set_rules(with_rules(self(world).rules(), rules, rule_count))); });
}

denizen_error_code denizen_world_kinds(const denizen_world* world, denizen_kind* out,
                                       size_t capacity, size_t* count) {
  return guard([&] { give_all(out, capacity, count, self(world).kinds()); });
}

denizen_error_code denizen_world_ways(const denizen_world* world, denizen_way* out, size_t capacity,
                                      size_t* count) {
  return guard([&] { give_all(out, capacity, count, self(world).ways()); });
}

denizen_error_code denizen_world_floor_count(const denizen_world* world, int32_t* out) {
  return guard([&] { give(out, self(world).floor_count()); });
}

denizen_error_code denizen_world_floor_id(const denizen_world* world, int32_t floor,
                                          const char** out) {
  return guard([&] {
    check_floor(floor, self(world).floor_count());
    give(out, self(world).floor_id(floor));
  });
}

denizen_error_code denizen_world_floor_size(const denizen_world* world, int32_t floor,
                                            denizen_size* out) {
  return guard([&] {
    check_floor(floor, self(world).floor_count());
    give(out, self(world).floor_size(floor));
  });
}

denizen_error_code denizen_world_find_floor(const denizen_world* world, const char* id,
                                            int32_t* out) {
  return guard([&] { give(out, found(self(world).find_floor(text(id, "id")), "floor", id)); });
}

denizen_error_code denizen_world_find_way(const denizen_world* world, const char* id,
                                          int32_t* out) {
  return guard([&] { give(out, found(self(world).find_way(text(id, "id")), "way", id)); });
}

denizen_error_code denizen_world_terrain(const denizen_world* world, denizen_place place,
                                         denizen_terrain* out) {
  return guard([&] { give(out, self(world).terrain(from_c(place))); });
}

denizen_error_code denizen_world_set_terrain(denizen_world* world, denizen_place place,
                                             denizen_glyph glyph) {
  return guard([&] { must(self(world).set_terrain(from_c(place), glyph)); });
}

denizen_error_code denizen_world_set_way_closed(denizen_world* world, int32_t way,
                                                denizen_bool closed) {
  return guard([&] { must(self(world).set_way_closed(way, closed != 0)); });
}

denizen_error_code denizen_world_add_kind(denizen_world* world, const denizen_kind* kind,
                                          int32_t* out) {
  return guard([&] { give_optional(out, must(self(world).add_kind(take(kind, "kind")))); });
}

denizen_error_code denizen_world_add_floor(denizen_world* world, const denizen_floor_def* floor,
                                           int32_t* out) {
  return guard([&] { give_optional(out, must(self(world).add_floor(take(floor, "floor")))); });
}

denizen_error_code denizen_world_add_way(denizen_world* world, const denizen_way* way,
                                         int32_t* out) {
  return guard([&] { give_optional(out, must(self(world).add_way(take(way, "way")))); });
}

denizen_error_code denizen_world_save(const denizen_world* world, denizen_buffer** out) {
  return guard([&] {
    const auto save = self(world).save();
    hand_over(out, std::string(save.begin(), save.end()));
  });
}

denizen_error_code denizen_world_load(denizen_world* world, const void* save, size_t size,
                                      denizen_load_mode mode) {
  return guard([&] {
    must(self(world).load(array(static_cast<const uint8_t*>(save), size, "save"),
                          to_enum(mode, LoadMode::exact, "mode")));
  });
}

denizen_error_code denizen_world_hash(const denizen_world* world, uint64_t* out) {
  return guard([&] { give(out, self(world).hash()); });
}
