// The second layer, with a World in C++ as the reference.
#include <array>
#include <denizen/scenario.hpp>

#include "c/support.hpp"

namespace denizen::c {
namespace {

Place place(denizen_place at) { return {at.floor, at.x, at.y}; }

class CWorld : public InCellar {
 protected:
  /// Takes the outcomes of one call made in both languages.
  template <class T>
  void both(denizen_error_code code, const Result<T>& result) {
    ++calls;
    ASSERT_EQ(code, DENIZEN_OK) << "call " << calls << ": " << denizen_error_message();
    ASSERT_TRUE(result) << "call " << calls << ": " << result.error().message;
    ASSERT_EQ(hash(), twin.hash()) << "call " << calls;
  }

  void pass(double s) {
    both(denizen_world_advance(world, denizen_seconds(s)), twin.advance(seconds(s)));
    std::vector<Event> events;
    for (const auto& c : all_of<denizen_event>(denizen_world_events, world)) {
      events.push_back({EventType(c.type), GameTime(c.time), BodyId{c.who}, c.handle,
                        BodyId{c.other}, PackId{c.pack}, c.way, place(c.from), place(c.at),
                        Refusal(c.refusal), c.excess, PathStatus(c.status), RollLoss(c.loss)});
    }
    EXPECT_EQ(events, std::vector(twin.events().begin(), twin.events().end()));
  }

  World twin = *World::create(*read_dungeon(sample("cellar.json")));
  BodyId twin_goblin{goblin};
  BodyId twin_spider{spider};
  int calls = 0;
};

TEST_F(CWorld, SolidBodiesAreMovedByArrays) {
  both(denizen_world_set_driver(world, goblin, DENIZEN_DRIVER_HOST),
       twin.set_driver(twin_goblin, Driver::host));
  both(denizen_world_set_party(world, {cellar, 3, 4}, DENIZEN_NEAREST_WAY),
       twin.set_party({cellar, 3, 4}));
  both(denizen_world_alert(world, goblin, 0), twin.alert(twin_goblin));
  auto all = sized<denizen_steerings>();
  EXPECT_OK(denizen_world_steerings(world, &goblin, 1, 0, &all));
  ASSERT_EQ(all.velocity_count, 1U);
  EXPECT_LT(all.velocity[0].x, 0);
  EXPECT_EQ(all.velocity[0].x, twin.steering(twin_goblin)->velocity.x);
  const denizen_position at{24.5, 3.5, 0};
  both(denizen_world_report_positions(world, &goblin, 1, &at, 1),
       twin.report_positions(std::array{twin_goblin}, std::array{Position{24.5, 3.5}}));
  EXPECT_EQ(denizen_world_report_positions(world, &goblin, 1, &at, 0), DENIZEN_ERROR_INVALID);
  const BodyId hero = twin.party()[0];
  both(denizen_world_report_climb(world, static_cast<denizen_body_id>(hero), 0, 0.5),
       twin.report_climb(hero, 0, 0.5));
}

TEST_F(CWorld, AScenarioGivesTheSameHashAsInCpp) {
  Owned<denizen_scenario, denizen_scenario_destroy> scenario;
  EXPECT_OK(
      denizen_read_scenario(sample("cellar.scenario.json").c_str(), nullptr, &scenario.handle));
  auto options = made_by(denizen_simulation_options_init);
  options.has_seed = options.step_events = 1;
  options.seed = 3;
  OwnedBuffer lines;
  EXPECT_OK(denizen_simulate(scenario, &options, &lines.handle));
  EXPECT_THAT(text_of(lines), testing::HasSubstr("\"hash\""));
  EXPECT_EQ(text_of(lines), *simulate(*read_scenario(sample("cellar.scenario.json")),
                                      {.seed = 3, .step_events = true}));
}

TEST_F(CWorld, AChaseUpTheLadderReadsAsInCpp) {
  both(denizen_world_set_handle(world, goblin, 42), twin.set_handle(twin_goblin, 42));
  both(denizen_world_set_party(world, {cellar, 3, 4}, DENIZEN_NO_WAY),
       twin.set_party({cellar, 3, 4}));
  for (const auto who : {goblin, spider})
    both(denizen_world_alert(world, who, 0), twin.alert(BodyId{who}));
  pass(1);
  auto steering = sized<denizen_steering>();
  EXPECT_OK(denizen_world_steering(world, goblin, &steering));
  EXPECT_TRUE(steering.has_goal);
  EXPECT_EQ(place(steering.goal.target.at), twin.steering(twin_goblin)->goal->target.at);
  EXPECT_EQ(place(steering.next), twin.steering(twin_goblin)->next);
  both(denizen_world_set_party(world, {hall, 3, 3}, DENIZEN_NEAREST_WAY),
       twin.set_party({hall, 3, 3}));
  pass(0);
  auto why = sized<denizen_explanation>();
  EXPECT_OK(denizen_world_explain(world, goblin, &why));
  EXPECT_EQ(why.activity, DENIZEN_ACTIVITY_FOLLOWING);
  EXPECT_EQ(why.deadline, denizen_seconds(16));
  EXPECT_EQ(why.text, twin.explain(twin_goblin)->text);

  const denizen_event_type stop_at = DENIZEN_EVENT_CLIMB_START;
  denizen_time passed = 0;
  both(denizen_world_advance_until(world, denizen_seconds(60), &stop_at, 1, &passed),
       twin.advance(seconds(60), std::array{EventType::climb_start}));
  EXPECT_EQ(GameTime(passed), twin.now() - seconds(1));
  pass(1);
  const denizen_body climber = body(goblin);
  const Body expected = *twin.body(twin_goblin);
  EXPECT_EQ(climber.state, DENIZEN_STATE_CLIMBING);
  EXPECT_EQ(climber.pose, DENIZEN_POSE_LADDER);
  EXPECT_EQ(climber.climb_way, 0);
  EXPECT_EQ(climber.climb_progress, expected.climb->progress);
  EXPECT_EQ(climber.position.z, expected.position.z);
  EXPECT_EQ(place(climber.climb_to), expected.climb->to);
  EXPECT_EQ(place(climber.home), expected.home);
  EXPECT_EQ(body(spider).climb_way, DENIZEN_NO_WAY);
  const auto trail = all_of<denizen_crossing>(denizen_world_trail, world, climber.quarry);
  EXPECT_EQ(place(trail.at(0).from), (Place{cellar, 3, 4}));

  OwnedBuffer save;
  EXPECT_OK(denizen_world_save(world, &save.handle));
  EXPECT_OK(denizen_write_save("mid.save", world));
  EXPECT_EQ(contents_of("mid.save"), text_of(save));
  const auto twin_save = twin.save();
  pass(5);
  EXPECT_EQ(body(goblin).at.floor, hall);
  both(denizen_read_save("mid.save", world, DENIZEN_LOAD_ORDINARY), twin.load(twin_save));
  both(denizen_world_load(world, denizen_buffer_data(save), denizen_buffer_size(save),
                          DENIZEN_LOAD_EXACT),
       twin.load(twin_save, LoadMode::exact));
  pass(60);
}

TEST_F(CWorld, CallsOnBodiesDoWhatTheyDoInCpp) {
  const denizen_goal goal{DENIZEN_GOAL_WITHIN, {{cellar, 2, 2}, {1, 1}}, 2};
  const Goal twin_goal = Goal::within({{cellar, 2, 2}}, 2);
  auto path = sized<denizen_path>();
  both(denizen_world_preview(world, goblin, &goal, 1, 3, nullptr, &path),
       twin.preview(twin_goblin, twin_goal, 3));
  EXPECT_EQ(path.status, DENIZEN_PATH_OUT_OF_RANGE);
  both(denizen_world_move(world, goblin, &goal, 1, 3, nullptr, nullptr),
       twin.move(twin_goblin, twin_goal, 3));
  both(denizen_world_teleport(world, goblin, {cellar, 14, 6}, DENIZEN_NO_WAY),
       twin.teleport(twin_goblin, {cellar, 14, 6}));
  both(denizen_world_push(world, goblin, {4, 0}, &path), twin.push(twin_goblin, {4, 0}));
  EXPECT_EQ(path.blocker, spider);
  both(denizen_world_resize(world, spider, {2, 1}), twin.resize(twin_spider, {2, 1}));
  both(denizen_world_turn(world, spider), twin.turn(twin_spider));
  both(denizen_world_set_kind(world, spider, "goblin"), twin.set_kind(twin_spider, "goblin"));
  both(denizen_world_set_driver(world, spider, DENIZEN_DRIVER_HOST),
       twin.set_driver(twin_spider, Driver::host));
  both(denizen_world_report_position(world, spider, cellar, {35, 9, 0}, DENIZEN_NO_WAY),
       twin.report_position(twin_spider, cellar, {35, 9, 0}));
  both(denizen_world_set_home(world, goblin, {cellar, 5, 2}),
       twin.set_home(twin_goblin, {cellar, 5, 2}));
  both(denizen_world_set_quarry(world, goblin, spider, 1),
       twin.set_quarry(twin_goblin, twin_spider, true));
  both(denizen_world_order(world, goblin, &goal), twin.order(twin_goblin, twin_goal));
  both(denizen_world_order_climb(world, goblin, 1), twin.order_climb(twin_goblin, 1));
  both(denizen_world_set_pace(world, goblin, 2), twin.set_pace(twin_goblin, 2));
  pass(0.5);
  both(denizen_world_clear_order(world, goblin), twin.clear_order(twin_goblin));
  both(denizen_world_make_noise(world, {cellar, 12, 2}, 30, nullptr, 0, nullptr),
       twin.make_noise({cellar, 12, 2}, 30));
  both(denizen_world_stun(world, goblin, denizen_seconds(2)), twin.stun(twin_goblin, seconds(2)));
  both(denizen_world_set_held(world, spider, 1), twin.set_held(twin_spider, true));
  EXPECT_TRUE(body(goblin).stunned && !body(goblin).held && body(spider).held);
  both(denizen_world_kill(world, goblin), twin.kill(twin_goblin));
  both(denizen_world_loot(world, goblin), twin.loot(twin_goblin));
  both(denizen_world_remove(world, spider), twin.remove(twin_spider));
  pass(1);
}

TEST_F(CWorld, TurnsAndTheOptionsOfAMoveDoWhatTheyDoInCpp) {
  const denizen_goal goal{DENIZEN_GOAL_AT, {{cellar, 17, 5}, {1, 1}}, 0};
  const Goal twin_goal = Goal::at({cellar, 17, 5});
  both(denizen_world_set_driver(world, goblin, DENIZEN_DRIVER_TURN),
       twin.set_driver(twin_goblin, Driver::turn));
  both(denizen_world_order(world, goblin, &goal), twin.order(twin_goblin, twin_goal));
  auto path = sized<denizen_path>();
  auto part = sized<denizen_turn_options>();
  part.has_steps = 1;
  part.steps = 1;
  both(denizen_world_preview_turn(world, goblin, denizen_seconds(9), &part, &path),
       twin.preview_turn(twin_goblin, seconds(9), {.steps = 1}));
  ASSERT_EQ(path.cost_count, 2U);
  EXPECT_EQ(path.costs[1], path.cost);
  EXPECT_GT(path.time_left, denizen_seconds(7));
  both(denizen_world_take_turn(world, goblin, denizen_seconds(1), nullptr, &path),
       twin.take_turn(twin_goblin, seconds(1)));
  EXPECT_EQ(path.place_count, 2U);

  auto options = sized<denizen_move_options>();
  options.ignore = &spider;
  options.ignore_count = 1;
  both(denizen_world_move(world, goblin, &goal, 1, DENIZEN_UNLIMITED, &options, &path),
       twin.move(twin_goblin, twin_goal, unlimited, {.ignore = {twin_spider}}));
  EXPECT_EQ(path.blocker, spider);
  ASSERT_EQ(path.unwalked_count, 1U);
  EXPECT_EQ(place(path.unwalked[0]), twin_goal.target.at);
}

TEST_F(CWorld, CallsOnSensesAndSidesDoWhatTheyDoInCpp) {
  const char* prey = "monsters";
  const denizen_faction wolves{sizeof wolves, 0, "wolves", &prey, 1, nullptr, 0, nullptr};
  both(denizen_world_set_faction(world, &wolves),
       twin.set_faction({.id = "wolves", .hunts = std::vector<std::string>{prey}}));
  denizen_traits traits{};
  ASSERT_EQ(denizen_traits_init(&traits, sizeof traits), DENIZEN_OK);
  traits.faction = "wolves";
  traits.has_keep_range = 1;
  traits.keep_range = {2, 3};
  both(denizen_world_set_traits(world, goblin, &traits),
       twin.set_traits(twin_goblin, {.faction = "wolves", .keep_range = StepRange{2, 3}}));
  EXPECT_STREQ(body(goblin).faction, "wolves");
  both(denizen_world_set_dark(world, cellar, 1), twin.set_dark(cellar, true));
  const denizen_light lamp{sizeof lamp, {17, 5}, 0, 4, nullptr};
  both(denizen_world_set_lights(world, cellar, &lamp, 1),
       twin.set_lights(cellar, std::array{Light{{17, 5}, 4}}));
  const double weight = 2;
  both(denizen_world_set_pack_weights(world, &weight, 1), twin.set_pack_weights({&weight, 1}));
  both(denizen_world_flee(world, spider, goblin), twin.flee(twin_spider, twin_goblin));
  EXPECT_EQ(body(spider).threat, goblin);
  pass(5);
}

TEST_F(CWorld, CallsOnTheDungeonAndItsPacksDoWhatTheyDoInCpp) {
  auto kind = made_by(denizen_kind_init);
  kind.id = "rat";
  int32_t index = 0;
  both(denizen_world_add_kind(world, &kind, &index), twin.add_kind({.id = "rat"}));
  EXPECT_EQ(index, 2);
  const char* const row = ".......";
  auto floor = made_by(denizen_floor_def_init);
  floor.id = "pit";
  floor.rows = &row;
  floor.row_count = 1;
  both(denizen_world_add_floor(world, &floor, &index),
       twin.add_floor({.id = "pit", .rows = {row}}));
  auto way = made_by(denizen_way_init);
  way.id = "rope";
  way.ends[0] = {cellar, 1, 1};
  way.ends[1] = {index, 0, 0};
  both(denizen_world_add_way(world, &way, nullptr),
       twin.add_way({.id = "rope", .ends = {{{cellar, 1, 1}, {2, 0, 0}}}}));
  both(denizen_world_set_way_closed(world, 2, 1), twin.set_way_closed(2, true));
  both(denizen_world_set_terrain(world, {2, 3, 0}, '~'), twin.set_terrain({2, 3, 0}, U'~'));
  auto rat = made_by(denizen_monster_def_init);
  rat.kind = "rat";
  rat.at = {5, 0};
  denizen_body_id added = 0;
  both(denizen_world_add_monster(world, 2, &rat, &added),
       twin.add_monster(2, {.kind = "rat", .at = {5, 0}}));
  const auto crate = made_by(denizen_furniture_def_init);
  both(denizen_world_add_furniture(world, 2, &crate, nullptr), twin.add_furniture(2, {}));
  EXPECT_EQ(all_of<denizen_body>(denizen_world_bodies_on, world, 2).size(), 2U);
  EXPECT_EQ(
      all_of<denizen_body_id>(denizen_world_bodies_in, world, denizen_area{{2, 4, 0}, {3, 1}}),
      std::vector{added});
  auto member = made_by(denizen_party_member_def_init);
  member.at = {2, 2, 0};
  both(denizen_world_add_party_member(world, &member, &added),
       twin.add_party_member({.at = {2, 2, 0}}));
  const denizen_point seen{1, 0};
  both(denizen_world_set_seen(world, added, &seen, 1),
       twin.set_seen(BodyId{added}, std::array{Point{1, 0}}));
  both(denizen_world_clear_seen(world, added), twin.clear_seen(BodyId{added}));

  const denizen_rule_value rule{"hour_s", 10};
  Rules rules = twin.rules();
  rules.hour_s = 10;
  both(denizen_world_set_rules(world, &rule, 1), twin.set_rules(rules));
  const denizen_area zone{{hall, 1, 1}, {3, 2}};
  both(denizen_world_set_forbidden_zones(world, &zone, 1),
       twin.set_forbidden_zones(std::array{Area{{hall, 1, 1}, {3, 2}}}));
  both(denizen_world_set_wandering(world, hall, 1), twin.set_wandering(hall, 1));
  auto pack = sized<denizen_pack>();
  both(denizen_world_spawn_pack(world, hall, &kind.id, 1, &pack.id),
       twin.spawn_pack(hall, std::array{std::string("rat")}));
  EXPECT_THAT(all_of<denizen_pack_id>(denizen_world_packs, world), testing::Contains(pack.id));
  EXPECT_OK(denizen_world_pack(world, pack.id, &pack));
  ASSERT_EQ(pack.member_count, 1U);
  EXPECT_EQ(body(pack.members[0]).pack, pack.id);
  both(denizen_world_rest(world, 2, 0, nullptr), twin.rest(2));
  double hours = 0;
  EXPECT_OK(denizen_world_hours(world, &hours));
  EXPECT_EQ(hours, 2);
}

}  // namespace
}  // namespace denizen::c
