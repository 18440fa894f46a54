// The first and third layers: dungeons, paths, sight and authoring.
#include <array>
#include <denizen/author.hpp>
#include <denizen/io.hpp>

#include "c/support.hpp"

namespace denizen::c {
namespace {

using CDungeon = InCellar;

void parse(const std::string& text, OwnedDungeon& out) {
  EXPECT_OK(denizen_parse_dungeon(text.data(), text.size(), nullptr, nullptr, &out.handle));
}

std::string formatted(const denizen_dungeon* dungeon) {
  OwnedBuffer buffer;
  EXPECT_OK(denizen_format_dungeon(dungeon, &buffer.handle));
  return text_of(buffer);
}

TEST(CAxes, ASevenByThreeMapKeepsItsAxes) {
  OwnedDungeon first;
  parse(".......\n.......\n.....#.\n", first);
  OwnedDungeon dungeon;
  parse(formatted(first), dungeon);
  denizen_size size{};
  EXPECT_OK(denizen_dungeon_floor_size(dungeon, 0, &size));
  EXPECT_EQ(std::pair(size.w, size.h), std::pair(7, 3));
  auto terrain = sized<denizen_terrain>();
  EXPECT_OK(denizen_dungeon_terrain(dungeon, {0, 5, 2}, &terrain));
  EXPECT_EQ(terrain.glyph, uint32_t{'#'});

  OwnedPathfinder pathfinder;
  EXPECT_OK(denizen_pathfinder_create(dungeon, &pathfinder.handle));
  auto kind = made_by(denizen_kind_init);
  const denizen_goal goal{DENIZEN_GOAL_AT, {{0, 6, 0}, {}}, 0};
  const auto field = all_of<double>(denizen_pathfinder_field, pathfinder, &kind, &goal, 1U);
  ASSERT_EQ(field.size(), 21U);
  EXPECT_EQ(field[0], 6);
  EXPECT_EQ(field[6], 0);
  EXPECT_EQ(field[2 * 7 + 5], DENIZEN_UNLIMITED);

  auto path = sized<denizen_path>();
  EXPECT_OK(denizen_pathfinder_path(pathfinder, &kind, {0, 0, 0}, &goal, 1, DENIZEN_UNLIMITED,
                                    nullptr, &path));
  ASSERT_EQ(path.place_count, 7U);
  EXPECT_EQ(std::pair(path.places[6].x, path.places[6].y), std::pair(6, 0));
  const auto seen = all_of<denizen_point>(denizen_pathfinder_visible, pathfinder,
                                          denizen_area{{0, 6, 1}, {1, 1}}, 0.0);
  EXPECT_EQ(std::pair(seen.at(0).x, seen.at(0).y), std::pair(6, 1));

  denizen_bool fits = 0;
  kind.size = {7, 2};
  EXPECT_OK(denizen_pathfinder_fits(pathfinder, &kind, {0, 0, 0}, &fits));
  EXPECT_TRUE(fits);
  kind.size = {2, 7};
  EXPECT_OK(denizen_pathfinder_fits(pathfinder, &kind, {0, 0, 0}, &fits));
  EXPECT_FALSE(fits);
}

TEST(CFiles, TheLegendReachesTheImporters) {
  const std::array legend{"x=wall", "o=water"};
  auto options = made_by(denizen_read_options_init);
  options.legend = legend.data();
  options.legend_count = legend.size();
  OwnedDungeon dungeon;
  EXPECT_OK(denizen_parse_dungeon("xo", 2, nullptr, &options, &dungeon.handle));
  EXPECT_THAT(formatted(dungeon), testing::HasSubstr("#~"));
}

// As in a program of the first release that is compiled again, the fields added since are zero.
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

TEST(CDefinitions, EveryFieldMeansWhatItsKeyDoes) {
  const std::array rows{"..m..", "..+.."};
  const char* const pool = "ogre";
  const denizen_point spawn_point{4, 0};
  const std::array<denizen_position, 2> line{{{1, 1, 2}, {1, 1, -2}}};
  const denizen_rule_value rule{"give_up_s", 3};
  const denizen_kind kind{sizeof kind, 1, 1, 0, "ogre", {2, 1}, 1.5, 2.5, 3.5, 4.5, "1"};
  const denizen_terrain mud{sizeof mud, 'm', "mud", 1, 1, 1, '.', 3, 1.25, 2.25, "2"};
  const denizen_room room{sizeof room, "den", {3, 0}, {2, 1}};
  const denizen_furniture_def rug{sizeof rug, {1, 0}, {1, 2}, 0, 1, 0, "rug", "3"};
  const denizen_monster_def ogre{sizeof ogre, {3, 1}, 0, "og", "ogre", "clan", "4"};
  std::array floors{denizen_floor_def{sizeof(denizen_floor_def), 0, 2, 0.25, "a", rows.data(), 2,
                                      &pool, 1, &room, 1, &spawn_point, 1, &rug, 1, &ogre, 1, "5"},
                    made_by(denizen_floor_def_init)};
  floors[1].id = "b";
  floors[1].rows = rows.data();
  floors[1].row_count = 2;
  const denizen_way way{sizeof way,
                        DENIZEN_WAY_STAIR,
                        {{0, 0, 0}, {1, 1, 0}},
                        {1, 2},
                        5,
                        6,
                        7,
                        8,
                        0,
                        1,
                        1,
                        1,
                        "up",
                        line.data(),
                        2,
                        "6"};
  const denizen_dungeon_def def{sizeof def,
                                DENIZEN_MOVEMENT_CARDINAL,
                                9,
                                1.5,
                                0.5,
                                1,
                                {1, 4, 1},
                                "keep",
                                &rule,
                                1,
                                &kind,
                                1,
                                &mud,
                                1,
                                floors.data(),
                                2,
                                &way,
                                1,
                                "7"};
  OwnedDungeon built;
  EXPECT_OK(denizen_dungeon_create(&def, &built.handle));
  OwnedDungeon read;
  parse(R"({"name": "keep", "seed": 9, "square_m": 1.5, "movement": "cardinal", "wandering": 0.5,
    "rules": {"give_up_s": 3}, "entrance": ["b", 4, 1], "user": 7,
    "kinds": {"ogre": {"size": [2, 1], "width_m": 1.5, "height_m": 2.5, "speed_mps": 3.5,
      "sight_m": 4.5, "flies": true, "boss": true, "opens_doors": false, "user": 1}},
    "legend": {"m": {"name": "mud", "flyable": true, "blocks_sight": true, "opens_to": ".",
      "cost": 3, "max_width_m": 1.25, "max_height_m": 2.25, "user": 2}},
    "floors": [{"id": "a", "rows": ["..m..", "..+.."], "elevation_m": 2, "wandering": 0.25,
      "pool": ["ogre"], "rooms": [{"id": "den", "rect": [3, 0, 2, 1]}], "spawn_points": [[4, 0]],
      "furniture": [{"id": "rug", "at": [1, 0], "size": [1, 2], "blocks_movement": false,
        "blocks_sight": true, "user": 3}], "user": 5,
      "monsters": [{"id": "og", "kind": "ogre", "at": [3, 1], "pack": "clan", "user": 4}]},
      {"id": "b", "rows": ["..m..", "..+.."]}],
    "ways": [{"id": "up", "kind": "stair", "ends": [["a", 0, 0], ["b", 1, 0]], "size": [1, 2],
      "length_m": 5, "max_width_m": 6, "max_height_m": 7, "speed_mps": 8, "monsters": false,
      "flyers": true, "one_way": true, "closed": true, "line": [[1, 1, 2], [1, 1, -2]],
      "user": 6}]})",
        read);
  EXPECT_EQ(formatted(built), formatted(read));

  // What is read out can be put in again.
  const auto kinds = all_of<denizen_kind>(denizen_dungeon_kinds, read);
  const auto ways = all_of<denizen_way>(denizen_dungeon_ways, read);
  auto terrain = sized<denizen_terrain>();
  EXPECT_OK(denizen_dungeon_terrain(read, {0, 2, 0}, &terrain));
  denizen_dungeon_def copy = def;
  copy.kinds = kinds.data();
  copy.ways = ways.data();
  copy.legend = &terrain;
  OwnedDungeon again;
  EXPECT_OK(denizen_dungeon_create(&copy, &again.handle));
  EXPECT_EQ(formatted(again), formatted(read));
}

TEST_F(CDungeon, APathTakesTheWayThatTheBodyFits) {
  OwnedPathfinder pathfinder;
  EXPECT_OK(denizen_pathfinder_create(dungeon, &pathfinder.handle));
  const auto kinds = all_of<denizen_kind>(denizen_dungeon_kinds, dungeon);
  const denizen_goal goal{DENIZEN_GOAL_AT, {{hall, 9, 2}, {}}, 0};
  auto path = sized<denizen_path>();
  for (const auto& [kind_id, way_id] :
       {std::pair("goblin", "ladder"), std::pair("spider", "stair")}) {
    int32_t kind = -1;
    int32_t way = -1;
    EXPECT_OK(denizen_dungeon_find_kind(dungeon, kind_id, &kind));
    EXPECT_OK(denizen_dungeon_find_way(dungeon, way_id, &way));
    EXPECT_OK(denizen_pathfinder_path(pathfinder, &kinds.at(kind), {cellar, 1, 4}, &goal, 1,
                                      DENIZEN_UNLIMITED, nullptr, &path));
    EXPECT_EQ(path.status, DENIZEN_PATH_REACHED);
    EXPECT_EQ(std::vector(path.ways, path.ways + path.way_count), std::vector{way});
  }
  EXPECT_OK(denizen_pathfinder_set_way_closed(pathfinder, 1, 1));
  EXPECT_OK(denizen_pathfinder_path(pathfinder, &kinds.at(1), {cellar, 1, 4}, &goal, 1,
                                    DENIZEN_UNLIMITED, nullptr, &path));
  EXPECT_EQ(path.status, DENIZEN_PATH_PARTIAL);
}

TEST(CGround, CostsAndEdgesGoInAndComeOut) {
  const std::array<denizen_terrain_cost, 2> costs{{{"water", 0.5}, {"*", DENIZEN_UNSET}}};
  auto eel = made_by(denizen_kind_init);
  eel.id = "eel";
  eel.costs = costs.data();
  eel.cost_count = costs.size();
  auto edge = made_by(denizen_edge_init);
  edge.at = {2, 0};
  edge.side = DENIZEN_SIDE_EAST;
  const char* const row = ".~~~";
  auto floor = made_by(denizen_floor_def_init);
  floor.id = "a";
  floor.rows = &row;
  floor.edges = &edge;
  auto def = made_by(denizen_dungeon_def_init);
  def.floors = &floor;
  def.kinds = &eel;
  floor.row_count = floor.edge_count = def.floor_count = def.kind_count = 1;
  OwnedDungeon dungeon;
  OwnedPathfinder pathfinder;
  OwnedWorld world;
  EXPECT_OK(denizen_dungeon_create(&def, &dungeon.handle));
  EXPECT_OK(denizen_pathfinder_create(dungeon, &pathfinder.handle));
  EXPECT_OK(denizen_world_create(dungeon, nullptr, &world.handle));

  eel = all_of<denizen_kind>(denizen_dungeon_kinds, dungeon).at(0);
  const denizen_goal goal{DENIZEN_GOAL_AT, {{0, 1, 0}, {}}, 0};
  const auto field = [&] {
    return all_of<double>(denizen_pathfinder_field, pathfinder, &eel, &goal, 1U);
  };
  EXPECT_THAT(field(), testing::ElementsAre(unlimited, 0, 0.5, unlimited));
  edge.glyph = '.';
  EXPECT_OK(denizen_pathfinder_set_edge(pathfinder, 0, &edge));
  EXPECT_OK(denizen_world_set_edge(world, 0, &edge));
  EXPECT_THAT(field(), testing::ElementsAre(unlimited, 0, 0.5, 1));
  EXPECT_OK(denizen_dungeon_edge(dungeon, {0, 3, 0}, DENIZEN_SIDE_WEST, &edge));
  EXPECT_EQ(edge.glyph, uint32_t{'#'});
  EXPECT_OK(denizen_world_edge(world, {0, 3, 0}, DENIZEN_SIDE_WEST, &edge));
  EXPECT_EQ(edge.glyph, uint32_t{'.'});
  EXPECT_EQ(denizen_world_edge(world, {0, 3, 0}, 4, &edge), DENIZEN_ERROR_INVALID);
}

TEST_F(CDungeon, FoliageHidesButLetsMissilesBy) {
  OwnedPathfinder pathfinder;
  EXPECT_OK(denizen_pathfinder_create(dungeon, &pathfinder.handle));
  EXPECT_OK(denizen_pathfinder_set_terrain(pathfinder, {hall, 2, 1}, '"'));
  const denizen_area a{{hall, 1, 1}, {1, 1}};
  const denizen_area b{{hall, 3, 1}, {1, 1}};
  denizen_bool answer = 1;
  EXPECT_OK(denizen_pathfinder_sees(pathfinder, a, b, &answer));
  EXPECT_FALSE(answer);
  EXPECT_OK(denizen_pathfinder_line_of_fire(pathfinder, a, b, &answer));
  EXPECT_TRUE(answer);
  const auto kind = made_by(denizen_kind_init);
  const auto near = all_of<denizen_reachable>(denizen_pathfinder_reachable, pathfinder, &kind, a.at,
                                              1.0, 0, nullptr);
  ASSERT_EQ(near.size(), 3U);
  EXPECT_EQ(near[2].cost, 1);
}

TEST_F(CDungeon, AuthoringGivesWhatItDoesInCpp) {
  auto options = made_by(denizen_generate_options_init);
  options.seed = 5;
  options.floors = 1;
  options.size = {40, 24};
  OwnedDungeon made;
  EXPECT_OK(denizen_generate(&options, &made.handle));
  const Dungeon twin = *generate({.seed = 5, .floors = 1, .size = {40, 24}});
  EXPECT_OK(denizen_write_dungeon("made.json", made));
  EXPECT_EQ(contents_of("made.json"), *format_dungeon(twin));

  const auto rooms = all_of<denizen_room>(denizen_find_rooms, made, 0);
  ASSERT_EQ(rooms.size(), find_rooms(twin, 0)->size());
  EXPECT_EQ(rooms.back().id, find_rooms(twin, 0)->back().id);
  std::array<denizen_point, 8> points{};
  size_t count = 0;
  int32_t min_walk = 0;
  EXPECT_OK(denizen_find_spawn_points(made, 0, nullptr, 0, points.data(), 8, &count, &min_walk));
  const SpawnPoints spawn = *find_spawn_points(twin, 0);
  EXPECT_EQ(count, spawn.points.size());
  EXPECT_EQ((Point{points[0].x, points[0].y}), spawn.points.at(0));
  EXPECT_EQ(min_walk, spawn.min_walk);
}

TEST_F(CDungeon, ACheckListsProblemsAndWhatKindsCannotReach) {
  OwnedDungeon faulty;
  parse(replaced(contents_of(sample("cellar.json")), "[12, 1]", "[12, 0]"), faulty);
  Owned<denizen_check_report, denizen_check_report_destroy> report;
  EXPECT_OK(denizen_check(faulty, &report.handle));
  const auto problems = all_of<denizen_problem>(denizen_check_report_problems, report);
  ASSERT_EQ(problems.size(), 1U);
  EXPECT_EQ(problems[0].type, DENIZEN_PROBLEM_NO_FIT);
  EXPECT_STREQ(problems[0].body, "goblin");
  EXPECT_EQ(problems[0].at.x, 12);
  EXPECT_THAT(
      all_of<denizen_reach_note>(denizen_check_report_reach, report),
      testing::Contains(testing::Field(&denizen_reach_note::kind, testing::StrEq("spider"))));
}

}  // namespace
}  // namespace denizen::c
