#include <limits>

#include "support/maps.hpp"

namespace denizen {
namespace {

DungeonDef small() {
  return {.kinds = {{.id = "rat"}},
          .floors = {{.id = "top", .rows = open_rows(7, 3)},
                     {.id = "bottom", .rows = open_rows(7, 3)}}};
}

Error refusal(const DungeonDef& def) {
  const auto dungeon = Dungeon::create(def);
  EXPECT_FALSE(dungeon);
  return dungeon.error();
}

TEST(Dungeon, KeepsItsAxesAndPadsShortRowsWithWall) {
  const Dungeon dungeon = floor_from({"......~", "..", "."});
  EXPECT_EQ(dungeon.floor_size(0), (Size{7, 3}));
  EXPECT_EQ(dungeon.terrain({0, 6, 0}).name, "water");
  EXPECT_EQ(dungeon.terrain({0, 2, 1}).name, "wall");
  EXPECT_EQ(dungeon.terrain({5, -1, 99}).name, "wall");
}

TEST(Dungeon, AGlyphOfSeveralBytesIsOneSquare) {
  const Dungeon dungeon =
      must(Dungeon::create({.legend = {{.glyph = U'≈', .name = "bog", .cost = 3}},
                            .floors = {{.id = "a", .rows = {"≈.≈"}}}}));
  EXPECT_EQ(dungeon.floor_size(0), (Size{3, 1}));
  EXPECT_EQ(dungeon.terrain({0, 2, 0}).cost, 3);
}

TEST(Dungeon, OutsideStaysWallWhenTheLegendRedefinesWall) {
  const Dungeon dungeon = must(
      Dungeon::create({.legend = {{.glyph = U'#'}}, .floors = {{.id = "a", .rows = {"##", "#"}}}}));
  EXPECT_TRUE(dungeon.terrain({0, 0, 0}).walkable);
  EXPECT_FALSE(dungeon.terrain({0, 1, 1}).walkable);
}

TEST(Dungeon, FloorsStackDownwardUnlessToldOtherwise) {
  DungeonDef def = small();
  EXPECT_EQ(must(Dungeon::create(def)).elevation_m(1), -4);
  def.floors[0].elevation_m = 10;
  EXPECT_EQ(must(Dungeon::create(def)).elevation_m(1), 6);
}

TEST(Dungeon, MadeUpIdsAvoidTheGivenOnes) {
  DungeonDef def = small();
  def.floors[0].monsters = {{.kind = "rat"}, {.id = "rat#1", .kind = "rat"}, {.kind = "rat"}};
  const Dungeon dungeon = must(Dungeon::create(def));
  EXPECT_EQ(dungeon.def().floors[0].monsters[0].id, "rat#2");
  EXPECT_EQ(dungeon.def().floors[0].monsters[2].id, "rat#3");
}

TEST(Dungeon, AnErrorPointsToTheValueAndNamesTheNearestKnownOne) {
  DungeonDef def = small();
  def.floors[1].monsters = {{.kind = "rta"}};
  EXPECT_EQ(refusal(def).pointer, "/floors/1/monsters/0/kind");
  EXPECT_EQ(refusal(def).message, R"(unknown kind "rta"; did you mean "rat"?)");
}

TEST(Dungeon, RefusesWhatMakesNoSense) {
  const auto pointer_after = [](auto change) {
    DungeonDef def = small();
    change(def);
    return refusal(def).pointer;
  };
  constexpr double nan = std::numeric_limits<double>::quiet_NaN();
  EXPECT_EQ(pointer_after([](auto& d) { d.square_m = nan; }), "/square_m");
  EXPECT_EQ(pointer_after([](auto& d) { d.rules.give_up_s = -1; }), "/rules/give_up_s");
  EXPECT_EQ(pointer_after([](auto& d) { d.kinds[0].size = {9, 1}; }), "/kinds/rat/size");
  EXPECT_EQ(pointer_after([](auto& d) { d.floors[1].id = "top"; }), "/floors/1/id");
  EXPECT_EQ(pointer_after([](auto& d) { d.floors[0].rows[2][4] = '?'; }), "/floors/0/rows/2/4");
  EXPECT_EQ(pointer_after([](auto& d) { d.entrance = Place{0, 3, 6}; }), "/entrance");
  EXPECT_EQ(pointer_after([](auto& d) { d.legend = {{.glyph = U'~', .cost = 0}}; }),
            "/legend/~0/cost");
  EXPECT_EQ(pointer_after([](auto& d) { d.legend = {{.glyph = U'D', .opens_to = U'#'}}; }),
            "/legend/D");
  EXPECT_EQ(pointer_after([](auto& d) {
              d.ways = {{.id = "w", .ends = {{{0, 0, 0}, {1, 7, 0}}}}};
            }),
            "/ways/0/ends/1");
}

TEST(Dungeon, AFloorPastTheLimitIsRefusedBeforeItIsAllocated) {
  DungeonDef def = small();
  def.floors[0].rows.assign(limits::floor_side, "");
  def.floors[0].rows[0].assign(limits::floor_side, '.');
  EXPECT_EQ(refusal(def).code, ErrorCode::limit);
}

}  // namespace
}  // namespace denizen
