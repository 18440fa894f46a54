#include <denizen/author.hpp>

#include "author/layout.hpp"
#include "support/maps.hpp"

namespace denizen {
namespace {

using Rects = std::vector<std::array<int, 4>>;

Rects rooms_in(std::vector<std::string> rows) {
  Rects rects;
  for (const Room& room : must(find_rooms(floor_from(std::move(rows)), 0)))
    rects.push_back({room.at.x, room.at.y, room.size.w, room.size.h});
  return rects;
}

TEST(Rooms, CorridorsOneAndTwoWideBelongToNoRoom) {
  EXPECT_EQ(rooms_in({"#####################",  //
                      "#....####...####....#",  //
                      "#...................#",  //
                      "#....####...........#",  //
                      "#####################"}),
            (Rects{{1, 1, 4, 3}, {9, 1, 3, 3}, {16, 1, 4, 3}}));
}

TEST(Rooms, DoorsOfAnyWidthDivideRooms) {
  EXPECT_EQ(rooms_in({"...+...", "...'...", "...+..."}), (Rects{{0, 0, 3, 3}, {4, 0, 3, 3}}));
}

TEST(Rooms, PillarsPoolsAndPitsArePartOfTheirRoom) {
  EXPECT_EQ(rooms_in({"..........",  //
                      ".#.~~.##..",  //
                      "...__.##..",  //
                      ".#........",  //
                      ".........."}),
            (Rects{{0, 0, 10, 5}}));
}

TEST(Rooms, ABroadPassageBetweenTwoHallsIsACorridor) {
  EXPECT_EQ(rooms_in({"......####......",  //
                      "................",  //
                      "................",  //
                      "................",  //
                      "......####......"}),
            (Rects{{0, 0, 6, 5}, {10, 0, 6, 5}}));
  EXPECT_EQ(rooms_in(open_rows(40, 3)), Rects{});
}

TEST(Rooms, AHallStaysWholeUnlessItIsAllThereIs) {
  auto rows = open_rows(20, 10);
  EXPECT_EQ(rooms_in(rows), (Rects{{0, 0, 10, 10}, {10, 0, 10, 10}}));
  rows[4] += std::string(15, '.');
  EXPECT_EQ(rooms_in(rows), (Rects{{0, 0, 20, 10}}));
}

TEST(Rooms, AnOpenCaveIsCoveredByPieces) {
  int squares = 0;
  for (const auto& [x, y, w, h] : rooms_in(open_rows(100, 70))) {
    EXPECT_LE(std::max(w, h), 12);
    squares += w * h;
  }
  EXPECT_EQ(squares, 100 * 70);
}

TEST(Rooms, NamedRoomsAreKeptAndTheirMiddlesCanBeStoodOn) {
  const FloorDef floor{.id = "main",
                       .rows = {".....##", "..#..##", ".....##"},
                       .rooms = {{"hall", {0, 0}, {5, 3}}, {"rock", {5, 0}, {2, 3}}},
                       .furniture = {{.at = {2, 0}}}};
  const Dungeon dungeon = must(Dungeon::create({.floors = {floor}}));
  EXPECT_EQ(must(find_rooms(dungeon, 0)), floor.rooms);
  EXPECT_EQ(author::find_haunts(map_of(dungeon), 0, floor, dungeon.def()).room_middles,
            (std::vector<Point>{{1, 1}}));
  EXPECT_EQ(find_rooms(dungeon, 1).error().code, ErrorCode::not_found);
}

}  // namespace
}  // namespace denizen
