// What the library says of itself, of saves and in pictures.
#include <array>
#include <denizen/io.hpp>
#include <denizen/picture.hpp>
#include <fstream>

#include "c/support.hpp"

namespace denizen::c {
namespace {

using CReports = InCellar;
using OwnedLoadReport = Owned<denizen_load_report, denizen_load_report_destroy>;

TEST(CTables, EachRuleAndTerrainIsAsInCpp) {
  const auto rules = all_of<denizen_rule_info>(denizen_rule_table);
  ASSERT_EQ(rules.size(), rule_table().size());
  for (std::size_t i = 0; i < rules.size(); ++i) {
    const RuleInfo& rule = rule_table()[i];
    EXPECT_EQ(std::tie(rules[i].name, rules[i].unit, rules[i].summary, rules[i].min, rules[i].max),
              std::tie(rule.name, rule.unit, rule.summary, rule.min, rule.max));
    EXPECT_EQ(rules[i].type, static_cast<int>(rule.type));
    EXPECT_TRUE(
        std::ranges::equal(std::span(rules[i].choices, rules[i].choice_count), rule.choices));
    double usual = -1;
    EXPECT_OK(denizen_rule_default(rules[i].name, &usual));
    EXPECT_EQ(usual, *get_rule({}, rule.name));
  }
  const auto terrains = all_of<denizen_terrain>(denizen_builtin_terrains);
  ASSERT_EQ(terrains.size(), builtin_terrains().size());
  for (std::size_t i = 0; i < terrains.size(); ++i) {
    EXPECT_EQ(terrains[i].glyph, builtin_terrains()[i].glyph);
    EXPECT_EQ(terrains[i].name, builtin_terrains()[i].name);
  }
}

TEST_F(CReports, ASaveSaysWhatItHoldsWithoutItsDungeon) {
  EXPECT_OK(denizen_world_kill(world, goblin));
  EXPECT_OK(denizen_world_advance(world, denizen_seconds(2)));
  Owned<denizen_save_report, denizen_save_report_destroy> report;
  {
    OwnedBuffer save;
    EXPECT_OK(denizen_world_save(world, &save.handle));
    EXPECT_EQ(denizen_inspect_save(denizen_buffer_data(save), 20, &report.handle),
              DENIZEN_ERROR_INVALID);
    EXPECT_OK(
        denizen_inspect_save(denizen_buffer_data(save), denizen_buffer_size(save), &report.handle));
  }
  auto info = sized<denizen_save_info>();
  EXPECT_OK(denizen_save_report_info(report, &info));
  EXPECT_STREQ(info.dungeon, "The cellar");
  EXPECT_EQ(std::tuple(info.time, info.monsters, info.dead), std::tuple(denizen_seconds(2), 2, 1));
  ASSERT_EQ(info.floor_count, 2U);
  EXPECT_STREQ(info.floors[1], "cellar");
}

TEST_F(CReports, AnAdaptingLoadListsItsChanges) {
  const std::array<const char*, 2> rows{"....", "...."};
  const char* const was = "hall";
  auto floor = made_by(denizen_floor_def_init);
  floor.id = "lobby";
  floor.rows = rows.data();
  floor.row_count = rows.size();
  floor.was = &was;
  floor.was_count = 1;
  auto def = made_by(denizen_dungeon_def_init);
  def.floors = &floor;
  def.floor_count = 1;
  OwnedDungeon updated;
  OwnedWorld next;
  EXPECT_OK(denizen_dungeon_create(&def, &updated.handle));
  EXPECT_OK(denizen_world_create(updated, nullptr, &next.handle));
  EXPECT_OK(denizen_write_save("game.save", world));
  EXPECT_EQ(denizen_read_save("game.save", next, DENIZEN_LOAD_ORDINARY), DENIZEN_ERROR_MISMATCH);

  const std::string save = contents_of("game.save");
  std::array<OwnedLoadReport, 2> reports;
  EXPECT_OK(denizen_read_save_adapting("game.save", next, DENIZEN_LOAD_EXACT, &reports[0].handle));
  EXPECT_OK(denizen_world_load_adapting(next, save.data(), save.size(), DENIZEN_LOAD_ORDINARY,
                                        &reports[1].handle));
  for (const auto& report : reports) {
    std::vector<std::string> told;
    for (const auto& change : all_of<denizen_change>(denizen_load_report_changes, report))
      told.push_back(denizen_name_of_change_type(change.type) + (' ' + std::string(change.name)));
    EXPECT_THAT(told, testing::IsSupersetOf({"floor_renamed lobby", "body_removed goblin"}));
  }
}

TEST_F(CReports, ACloneKeepsWhatItsWorldWasAndRestoresIt) {
  const uint64_t before = hash();
  OwnedWorld twin;
  EXPECT_OK(denizen_world_clone(world, &twin.handle));
  EXPECT_OK(denizen_world_kill(world, goblin));
  EXPECT_EQ(denizen_world_restore(world, nullptr), DENIZEN_ERROR_INVALID);
  EXPECT_NE(hash(), before);
  EXPECT_OK(denizen_world_restore(world, twin));
  EXPECT_EQ(hash(), before);
}

TEST_F(CReports, PicturesAreThoseOfCpp) {
  OwnedPathfinder pathfinder;
  EXPECT_OK(denizen_pathfinder_create(dungeon, &pathfinder.handle));
  auto kind = made_by(denizen_kind_init);
  kind.size = {2, 1};
  const denizen_goal goal{DENIZEN_GOAL_AT, {{hall, 5, 2}, {}}, 0};
  auto path = sized<denizen_path>();
  EXPECT_OK(denizen_pathfinder_path(pathfinder, &kind, {hall, 1, 1}, &goal, 1, 99, nullptr, &path));
  auto options = made_by(denizen_picture_options_init);
  options.floors = &hall;
  options.floor_count = 1;
  options.kind = &kind;
  options.paths = &path;
  options.path_count = 1;
  options.has_square_px = 1;
  options.square_px = 9;
  OwnedDungeon same;
  OwnedBuffer plan;
  OwnedBuffer scene;
  EXPECT_OK(denizen_world_dungeon(world, &same.handle));
  EXPECT_OK(denizen_dungeon_render_svg(same, &options, &plan.handle));
  EXPECT_OK(denizen_world_render_svg(world, nullptr, &scene.handle));

  const Dungeon twin = *read_dungeon(sample("cellar.json"));
  const Kind wide{.size = {2, 1}};
  const Path walk = *Pathfinder(twin).path(wide, {hall, 1, 1}, Goal::at({hall, 5, 2}));
  EXPECT_EQ(text_of(plan), *render_svg(twin, {{hall}, wide, {walk}, 9}));
  EXPECT_EQ(text_of(scene), *render_svg(*World::create(twin)));
}

TEST_F(CReports, MapFilesAreStackedAsFloors) {
  std::ofstream("top.txt") << "..>\n";
  std::ofstream("deep.txt") << "<....\n";
  const std::array paths{"top.txt", "deep.txt", "missing.txt"};
  OwnedDungeon stack;
  EXPECT_EQ(denizen_read_floors(paths.data(), 3, nullptr, &stack.handle), DENIZEN_ERROR_IO);
  EXPECT_OK(denizen_read_floors(paths.data(), 2, nullptr, &stack.handle));
  const char* id = nullptr;
  EXPECT_OK(denizen_dungeon_floor_id(stack, 1, &id));
  EXPECT_STREQ(id, "deep");
  EXPECT_THAT(all_of<double>(denizen_walk_from_ways_in, stack, 1, nullptr, 0U),
              testing::ElementsAre(0, 1, 2, 3, 4));
}

TEST_F(CReports, AnArrayInAResultIsTheSameEachTimeAndGoesBackIn) {
  const std::array was{"bug", "beetle"};
  auto kind = made_by(denizen_kind_init);
  kind.id = "scarab";
  kind.was = was.data();
  kind.was_count = was.size();
  kind.has_reach_m = 1;
  kind.reach_m = 1.5;
  EXPECT_OK(denizen_world_add_kind(world, &kind, nullptr));
  kind = all_of<denizen_kind>(denizen_world_kinds, world).back();
  ASSERT_EQ(kind.was_count, 2U);
  EXPECT_STREQ(kind.was[1], "beetle");
  EXPECT_EQ(kind.reach_m, 1.5);
  EXPECT_EQ(all_of<denizen_kind>(denizen_world_kinds, world).back().was, kind.was);
  OwnedWorld other;
  EXPECT_OK(denizen_world_create(dungeon, nullptr, &other.handle));
  EXPECT_OK(denizen_world_add_kind(other, &kind, nullptr));
  EXPECT_STREQ(all_of<denizen_kind>(denizen_world_kinds, other).back().was[0], "bug");
}

}  // namespace
}  // namespace denizen::c
