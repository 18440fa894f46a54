#include <set>

#include "author/spawn_rule.hpp"
#include "core/random.hpp"
#include "core/text.hpp"

namespace denizen {
namespace {

Size size_of(const Dungeon& dungeon, const MonsterDef& monster) {
  return dungeon.def().kinds[dungeon.find_kind(monster.kind).value_or(0)].size;
}

bool has_text(const FloorDef& floor, std::string_view text) {
  return std::any_of(floor.rows.begin(), floor.rows.end(),
                     [&](const std::string& row) { return row.find(text) != std::string::npos; });
}

/// The widths of the floor's doors.
std::set<int> door_widths(const FloorDef& floor) {
  std::set<int> widths;
  const auto door = [&](std::size_t x, std::size_t y) { return floor.rows[y][x] == '+' ? 1 : 0; };
  for (std::size_t y = 1; y + 1 < floor.rows.size(); ++y) {
    for (std::size_t x = 1; x + 1 < floor.rows[y].size(); ++x) {
      if (door(x, y) == 1)
        widths.insert(1 + door(x - 1, y) + door(x + 1, y) + door(x, y - 1) + door(x, y + 1));
    }
  }
  return widths;
}

/// Without ducts and round furniture, and every large monster from every wide stair.
void expect_connected(const Dungeon& dungeon, int index) {
  const FloorDef& floor = dungeon.def().floors[index];
  const PlainWalker small(floor, PlainWalker::open_glyphs);
  const auto steps = small.steps({plain_ways_in(dungeon.def(), index).at(0)});
  int cut_off = 0;
  for (int y = 0; y < dungeon.floor_size(index).h; ++y) {
    for (int x = 0; x < dungeon.floor_size(index).w; ++x)
      cut_off += small.fits(x, y) && steps[y][x] < 0 ? 1 : 0;
  }
  EXPECT_EQ(cut_off, 0);
  for (const Way& way : dungeon.def().ways) {
    for (const Place end : way.ends) {
      if (end.floor != index || way.kind != WayKind::stair) continue;
      const auto wide = PlainWalker(floor, PlainWalker::open_glyphs, {2, 2}).steps({end.point()});
      for (const MonsterDef& monster : floor.monsters) {
        EXPECT_TRUE(size_of(dungeon, monster) == Size{} || wide[monster.at.y][monster.at.x] > 0)
            << monster.id;
      }
    }
  }
}

TEST(Generate, EveryFloorHasItsFullCountOfSpawnPointsEightSquaresFromEveryWayIn) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    SCOPED_TRACE(seed);
    const Dungeon dungeon = must(generate({.seed = seed}));
    for (int floor = 0; floor < 3; ++floor) {
      const auto points = dungeon.def().floors[floor].spawn_points.value_or(std::vector<Point>{});
      const PlainSpawnRule rule(dungeon, floor);
      EXPECT_EQ(points.size(), rule.full_count());
      rule.expect_followed(points, 8);
    }
  }
}

TEST(Generate, ADefaultDungeonHasEveryFeature) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    SCOPED_TRACE(seed);
    const Dungeon dungeon = must(generate({.seed = seed}));
    std::set<WayKind> kinds;
    for (const Way& way : dungeon.def().ways) kinds.insert(way.kind);
    EXPECT_EQ(kinds.size(), 6U);
    for (int index = 0; index < 3; ++index) {
      const FloorDef& floor = dungeon.def().floors[index];
      expect_connected(dungeon, index);
      std::set<Size> sizes;
      for (const MonsterDef& monster : floor.monsters) sizes.insert(size_of(dungeon, monster));
      EXPECT_EQ(sizes, (std::set<Size>{{1, 1}, {2, 2}}));
      EXPECT_EQ(door_widths(floor), (std::set<int>{1, 2}));
      EXPECT_TRUE(has_text(floor, "="));
      EXPECT_FALSE(floor.furniture.empty());
      EXPECT_TRUE(std::any_of(floor.rooms.begin(), floor.rooms.end(),
                              [](const Room& room) { return room.id.starts_with("nook"); }));
    }
  }
}

TEST(Generate, CheckFindsNoProblemInAThousandDungeons) {
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    Random random(seed, "test");
    GenerateOptions options{.seed = random.next()};
    if (seed % 10 != 0) {
      options.floors = random.between(1, 3);
      options.size = {random.between(10, 44), random.between(10, 30)};
    }
    SCOPED_TRACE(seed);
    const Dungeon dungeon = must(generate(options));
    const CheckReport report = check(dungeon);
    ASSERT_TRUE(report.problems.empty()) << report.problems[0].message;
    ASSERT_EQ(dungeon.floor_size(options.floors - 1), options.size);
    for (const ReachNote& note : report.reach) ASSERT_NE(note.kind, "") << note.room << note.way;
    if (seed % 7 == 0) expect_connected(dungeon, options.floors - 1);
  }
}

TEST(Generate, MakesAThousandFloorsAndLongThinOnes) {
  for (const GenerateOptions& options :
       {GenerateOptions{.floors = 1000, .size = {12, 10}}, GenerateOptions{.size = {10, 500}}}) {
    const CheckReport report = check(must(generate(options)));
    EXPECT_EQ(static_cast<int>(report.floors.size()), options.floors);
    EXPECT_TRUE(report.problems.empty());
  }
}

TEST(Generate, GivesTheSameDungeonOnEveryPlatform) {
  const Dungeon dungeon = must(generate({.seed = 7}));
  std::string text;
  for (const FloorDef& floor : dungeon.def().floors) {
    for (const std::string& row : floor.rows) text += row;
    for (const Room& room : floor.rooms) text += room.id + to_text(room.at) + to_text(room.size);
    for (const FurnitureDef& piece : floor.furniture) text += piece.id + to_text(piece.at);
    for (const MonsterDef& monster : floor.monsters) text += monster.id + to_text(monster.at);
    for (const Point point : floor.spawn_points.value_or(std::vector<Point>{}))
      text += to_text(point);
  }
  for (const Way& way : dungeon.def().ways)
    text += way.id + to_text(way.ends[0].point()) + to_text(way.ends[1].point());
  EXPECT_EQ(hash_bytes(text), 10971745311925673224U);
  EXPECT_NE(must(generate({.seed = 8})).def().floors, dungeon.def().floors);
}

TEST(Generate, RefusesSizesPastItsLimits) {
  EXPECT_EQ(generate({.floors = 0}).error().code, ErrorCode::invalid);
  EXPECT_EQ(generate({.size = {9, 40}}).error().code, ErrorCode::invalid);
  EXPECT_EQ(generate({.size = {INT_MIN, INT_MAX}}).error().code, ErrorCode::limit);
  EXPECT_EQ(generate({.floors = INT_MAX}).error().code, ErrorCode::limit);
  EXPECT_EQ(generate({.size = {5000, 5000}}).error().code, ErrorCode::limit);
  EXPECT_EQ(generate({.floors = 9, .size = {4096, 4096}}).error().code, ErrorCode::limit);
}

TEST(Prefabs, AUsersOwnAppearWithTheirGlyphsFurnitureAndData) {
  const FloorDef well{.id = "well",
                      .rows = {"#######", "#.....#", "#.ooo.+", "#.*...#", "###+###"},
                      .furniture = {{.id = "bucket", .at = {1, 1}, .size = {2, 1}}},
                      .user = R"({"echo":true})"};
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const Dungeon dungeon = must(generate({.seed = seed,
                                           .floors = 1,
                                           .prefabs = {well},
                                           .legend = {{.glyph = U'o', .name = "mud", .cost = 3}}}));
    EXPECT_TRUE(check(dungeon).problems.empty());
    const FloorDef& floor = dungeon.def().floors[0];
    const auto room = std::find_if(floor.rooms.begin(), floor.rooms.end(),
                                   [](const Room& r) { return r.id.starts_with("well#"); });
    ASSERT_NE(room, floor.rooms.end());
    EXPECT_EQ(room->user, well.user);
    EXPECT_TRUE(std::any_of(floor.furniture.begin(), floor.furniture.end(), [&](const auto& piece) {
      return piece.id.starts_with("bucket#") && inside(piece.at, room->at, room->size);
    }));
    EXPECT_TRUE(has_text(floor, "o"));
    EXPECT_FALSE(has_text(floor, "*"));
  }
}

TEST(Prefabs, RandomOnesNeverSpoilTheDungeon) {
  int accepted = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Random random(seed, "test");
    const int width = random.between(1, 9);
    auto rows = open_rows(width, random.between(1, 9));
    for (std::string& row : rows) {
      for (char& glyph : row) glyph = random.chance(0.3) ? "## +'=~|_\""[random.below(10)] : '.';
    }
    const auto dungeon = generate(
        {.seed = seed, .floors = 2, .size = {40, 24}, .prefabs = {{.id = "p", .rows = rows}}});
    if (!dungeon) continue;
    ++accepted;
    EXPECT_TRUE(check(*dungeon).problems.empty()) << seed;
  }
  EXPECT_GT(accepted, 90);
}

TEST(Prefabs, OnesThatCannotBeUsedAreRefusedByName) {
  const auto fault = [](FloorDef prefab) {
    prefab.id = "p";
    return generate({.size = {40, 20}, .prefabs = {prefab}}).error().message;
  };
  EXPECT_EQ(fault({.rows = {"~~~", "~.~", "~~~"}}),
            R"(prefab "p" has no floor or door on its edge for a corridor to meet)");
  EXPECT_EQ(fault({.rows = open_rows(33, 3)}),
            R"(prefab "p" is 33x3, past the limit of 32 a side)");
  EXPECT_EQ(fault({.rows = open_rows(19, 19)}), R"(prefab "p" does not fit on a floor of 40x20)");
  EXPECT_EQ(fault({.rows = {".?"}}), R"(prefab "p" has a fault: unknown glyph "?" at square 1,0)");
  EXPECT_EQ(fault({.rows = {".."}, .monsters = {{.kind = "rat"}}}),
            R"(prefab "p" has monsters, but the generator places them)");
  EXPECT_EQ(fault({.rows = {".."}, .layers = {{.name = "fire"}}}),
            R"(prefab "p" has layers, but the generator paints none)");
  EXPECT_NE(fault({.rows = {".#"}, .furniture = {{.at = {1, 0}}}}).find("does not fit"),
            std::string::npos);
  EXPECT_EQ(generate({.legend = {{.glyph = U'#'}}}).error().pointer, "/legend");
}

}  // namespace
}  // namespace denizen
