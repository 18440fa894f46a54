// The calls of a world that concern its bodies.
#include "c/arguments.hpp"
#include "c/handles.hpp"

using namespace denizen;
using namespace denizen::c;

namespace {

/// For the calls that C++ answers with nothing when the id is stale.
BodyId known(const denizen_world* world, denizen_body_id who) {
  return must(self(world).body(BodyId{who})).id;
}

}  // namespace

denizen_error_code denizen_world_set_party(denizen_world* world, denizen_place at, int32_t way) {
  return guard([&] { must(self(world).set_party(from_c(at), way)); });
}

denizen_error_code denizen_world_add_party_member(denizen_world* world,
                                                  const denizen_party_member_def* def,
                                                  denizen_body_id* out) {
  return guard([&] { give_optional(out, must(self(world).add_party_member(take(def, "def")))); });
}

denizen_error_code denizen_world_party(const denizen_world* world, denizen_body_id* out,
                                       size_t capacity, size_t* count) {
  return guard([&] { give_all(out, capacity, count, self(world).party()); });
}

denizen_error_code denizen_world_set_seen(denizen_world* world, denizen_body_id member,
                                          const denizen_point* squares, size_t square_count) {
  return guard([&] {
    must(self(world).set_seen(BodyId{member}, take_all(squares, square_count, "squares")));
  });
}

denizen_error_code denizen_world_clear_seen(denizen_world* world, denizen_body_id member) {
  return guard([&] { must(self(world).clear_seen(BodyId{member})); });
}

denizen_error_code denizen_world_trail(const denizen_world* world, denizen_body_id who,
                                       denizen_crossing* out, size_t capacity, size_t* count) {
  return guard([&] { give_all(out, capacity, count, self(world).trail(known(world, who))); });
}

denizen_error_code denizen_world_body(const denizen_world* world, denizen_body_id who,
                                      denizen_body* out) {
  return guard([&] { give(out, must(self(world).body(BodyId{who}))); });
}

denizen_error_code denizen_world_find_body(const denizen_world* world, const char* name,
                                           denizen_body_id* out) {
  return guard([&] {
    const BodyId who = self(world).find_body(text(name, "name"));
    if (who == BodyId::none) fail_unknown("body", name);
    give(out, who);
  });
}

denizen_error_code denizen_world_bodies(const denizen_world* world, denizen_body* out,
                                        size_t capacity, size_t* count) {
  return guard([&] { give_all(out, capacity, count, self(world).bodies()); });
}

denizen_error_code denizen_world_bodies_on(const denizen_world* world, int32_t floor,
                                           denizen_body* out, size_t capacity, size_t* count) {
  return guard([&] {
    check_floor(floor, self(world).floor_count());
    self(world).bodies_on(floor, world->bodies);
    give_all(out, capacity, count, world->bodies);
  });
}

denizen_error_code denizen_world_bodies_in(const denizen_world* world, denizen_area area,
                                           denizen_body_id* out, size_t capacity, size_t* count) {
  return guard([&] { give_all(out, capacity, count, self(world).bodies_in(from_c(area))); });
}

denizen_error_code denizen_world_pick(const denizen_world* world, denizen_place place,
                                      denizen_body_id* out) {
  return guard([&] { give(out, self(world).pick(from_c(place))); });
}

denizen_error_code denizen_world_explain(const denizen_world* world, denizen_body_id who,
                                         denizen_explanation* out) {
  return guard([&] {
    check_out(out);
    world->explanation = must(self(world).explain(BodyId{who}));
    give(out, world->explanation);
  });
}

denizen_error_code denizen_world_steering(const denizen_world* world, denizen_body_id who,
                                          denizen_steering* out) {
  return guard([&] { give(out, must(self(world).steering(BodyId{who}))); });
}

denizen_error_code denizen_world_fits(const denizen_world* world, denizen_body_id who,
                                      denizen_place place, denizen_bool* out) {
  return guard([&] { give(out, self(world).fits(known(world, who), from_c(place))); });
}

denizen_error_code denizen_world_visible(const denizen_world* world, denizen_area viewer,
                                         double radius, denizen_point* out, size_t capacity,
                                         size_t* count) {
  return guard(
      [&] { give_all(out, capacity, count, must(self(world).visible(from_c(viewer), radius))); });
}

denizen_error_code denizen_world_sees(const denizen_world* world, denizen_area a, denizen_area b,
                                      denizen_bool* out) {
  return guard([&] { give(out, self(world).sees(from_c(a), from_c(b))); });
}

denizen_error_code denizen_world_line_of_fire(const denizen_world* world, denizen_area a,
                                              denizen_area b, denizen_bool* out) {
  return guard([&] { give(out, self(world).line_of_fire(from_c(a), from_c(b))); });
}

denizen_error_code denizen_world_move(denizen_world* world, denizen_body_id who,
                                      const denizen_goal* goals, size_t goal_count, double range,
                                      denizen_path* out) {
  return guard([&] {
    check_optional(out);
    world->move = must(self(world).move(BodyId{who}, take_all(goals, goal_count, "goals"), range));
    give_optional(out, world->move);
  });
}

denizen_error_code denizen_world_preview(const denizen_world* world, denizen_body_id who,
                                         const denizen_goal* goals, size_t goal_count, double range,
                                         denizen_path* out) {
  return guard([&] {
    check_out(out);
    world->move =
        must(self(world).preview(BodyId{who}, take_all(goals, goal_count, "goals"), range));
    give(out, world->move);
  });
}

denizen_error_code denizen_world_reachable(const denizen_world* world, denizen_body_id who,
                                           double range, denizen_reachable* out, size_t capacity,
                                           size_t* count) {
  return guard(
      [&] { give_all(out, capacity, count, must(self(world).reachable(BodyId{who}, range))); });
}

denizen_error_code denizen_world_report_position(denizen_world* world, denizen_body_id who,
                                                 int32_t floor, denizen_position position,
                                                 int32_t way) {
  return guard(
      [&] { must(self(world).report_position(BodyId{who}, floor, from_c(position), way)); });
}

denizen_error_code denizen_world_teleport(denizen_world* world, denizen_body_id who,
                                          denizen_place to, int32_t way) {
  return guard([&] { must(self(world).teleport(BodyId{who}, from_c(to), way)); });
}

denizen_error_code denizen_world_push(denizen_world* world, denizen_body_id who,
                                      denizen_point offset, denizen_path* out) {
  return guard([&] {
    check_optional(out);
    world->move = must(self(world).push(BodyId{who}, from_c(offset)));
    give_optional(out, world->move);
  });
}

denizen_error_code denizen_world_resize(denizen_world* world, denizen_body_id who,
                                        denizen_size size) {
  return guard([&] { must(self(world).resize(BodyId{who}, from_c(size))); });
}

denizen_error_code denizen_world_turn(denizen_world* world, denizen_body_id who) {
  return guard([&] { must(self(world).turn(BodyId{who})); });
}

denizen_error_code denizen_world_set_kind(denizen_world* world, denizen_body_id who,
                                          const char* kind) {
  return guard([&] { must(self(world).set_kind(BodyId{who}, text(kind, "kind"))); });
}

denizen_error_code denizen_world_set_driver(denizen_world* world, denizen_body_id who,
                                            denizen_driver driver) {
  return guard(
      [&] { must(self(world).set_driver(BodyId{who}, to_enum<Driver>(driver, "driver"))); });
}

denizen_error_code denizen_world_set_handle(denizen_world* world, denizen_body_id who,
                                            uint64_t handle) {
  return guard([&] { must(self(world).set_handle(BodyId{who}, handle)); });
}

denizen_error_code denizen_world_alert(denizen_world* world, denizen_body_id who,
                                       denizen_body_id quarry) {
  return guard([&] { must(self(world).alert(BodyId{who}, BodyId{quarry})); });
}

denizen_error_code denizen_world_make_noise(denizen_world* world, denizen_place at, double radius_m,
                                            denizen_body_id* out, size_t capacity, size_t* count) {
  return guard([&] {
    check_all(out, capacity);
    size_t unwanted = 0;
    give_all(out, capacity, count != nullptr ? count : &unwanted,
             must(self(world).make_noise(from_c(at), radius_m)));
  });
}

denizen_error_code denizen_world_set_quarry(denizen_world* world, denizen_body_id who,
                                            denizen_body_id quarry, denizen_bool tracks) {
  return guard([&] { must(self(world).set_quarry(BodyId{who}, BodyId{quarry}, tracks != 0)); });
}

denizen_error_code denizen_world_set_home(denizen_world* world, denizen_body_id who,
                                          denizen_place home) {
  return guard([&] { must(self(world).set_home(BodyId{who}, from_c(home))); });
}

denizen_error_code denizen_world_order(denizen_world* world, denizen_body_id who,
                                       const denizen_goal* goal) {
  return guard([&] { must(self(world).order(BodyId{who}, take(goal, "goal"))); });
}

denizen_error_code denizen_world_order_climb(denizen_world* world, denizen_body_id who,
                                             int32_t way) {
  return guard([&] { must(self(world).order_climb(BodyId{who}, way)); });
}

denizen_error_code denizen_world_clear_order(denizen_world* world, denizen_body_id who) {
  return guard([&] { must(self(world).clear_order(BodyId{who})); });
}

denizen_error_code denizen_world_add_monster(denizen_world* world, int32_t floor,
                                             const denizen_monster_def* def, denizen_body_id* out) {
  return guard([&] { give_optional(out, must(self(world).add_monster(floor, take(def, "def")))); });
}

denizen_error_code denizen_world_add_furniture(denizen_world* world, int32_t floor,
                                               const denizen_furniture_def* def,
                                               denizen_body_id* out) {
  return guard(
      [&] { give_optional(out, must(self(world).add_furniture(floor, take(def, "def")))); });
}

denizen_error_code denizen_world_stun(denizen_world* world, denizen_body_id who,
                                      denizen_time duration) {
  return guard([&] { must(self(world).stun(BodyId{who}, GameTime(duration))); });
}

denizen_error_code denizen_world_set_held(denizen_world* world, denizen_body_id who,
                                          denizen_bool held) {
  return guard([&] { must(self(world).set_held(BodyId{who}, held != 0)); });
}

denizen_error_code denizen_world_set_pace(denizen_world* world, denizen_body_id who, double pace) {
  return guard([&] { must(self(world).set_pace(BodyId{who}, pace)); });
}

denizen_error_code denizen_world_kill(denizen_world* world, denizen_body_id who) {
  return guard([&] { must(self(world).kill(BodyId{who})); });
}

denizen_error_code denizen_world_loot(denizen_world* world, denizen_body_id who) {
  return guard([&] { must(self(world).loot(BodyId{who})); });
}

denizen_error_code denizen_world_remove(denizen_world* world, denizen_body_id who) {
  return guard([&] { must(self(world).remove(BodyId{who})); });
}
