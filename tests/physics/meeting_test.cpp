// Solid bodies that meet.
#include "physics/solid.hpp"

namespace denizen {
namespace {

std::vector<std::string> two_rooms() {
  return {"...##########...",  //
          "................",  //
          "...##########..."};
}

TEST(SolidMeeting, TwoThatFitPassSideBySideAndLoseNoTime) {
  for (const int rate : frame_rates) {
    for (const auto& [one, other] : {std::pair{0.8, 0.8}, {0.4, 0.4}, {0.4, 1.4}, {0.9, 0.95}}) {
      SCOPED_TRACE(std::to_string(rate) + " " + std::to_string(other));
      Stage stage(open_rows(12, 1));
      stage.sent(one, {0, 2, 0}, {0, 11, 0});
      stage.sent(other, {0, 9, 0}, {0, 0, 0});
      Arena arena = stage.open(rate);
      stage.expect_arrivals(arena, (9 * step_s) + 1);
      EXPECT_EQ(arena.frames_passing, 0);
      EXPECT_EQ(arena.sharp_turns, 0);
    }
  }
}

TEST(SolidMeeting, SoDoALargeAndASmallOneInAWiderCorridor) {
  Stage stage(open_rows(14, 2));
  stage.sent(3.2, {0, 0, 0}, {0, 12, 0}, {.size = {2, 2}});
  stage.sent(0.6, {0, 13, 1}, {0, 0, 1});
  Arena arena = stage.open(60);
  stage.expect_arrivals(arena, 10);
  EXPECT_EQ(arena.frames_passing, 0);
}

TEST(SolidMeeting, OneAtRestMovesOverWithinItsPlaceAndThenBack) {
  for (const int rate : frame_rates) {
    Stage stage(open_rows(12, 1));
    const BodyId idler = stage.solid(0.8, {0, 5, 0});
    stage.sent(0.8, {0, 0, 0}, {0, 11, 0});
    Arena arena = stage.open(rate);
    arena.watch = [&] { ASSERT_EQ(arena.world.body(idler)->at, (Place{0, 5, 0})); };
    stage.expect_arrivals(arena, 8);
    EXPECT_EQ(arena.frames_passing, 0);
    EXPECT_LT(apart(arena.discs[idler].at, {11, 1}), 0.05);
  }
}

TEST(SolidMeeting, OfTwoThatDoNotFitOneWaitsOutsideOrBacksOut) {
  for (const int rate : frame_rates) {
    for (const double width_m : {1.1, 1.4, 1.9}) {
      for (const int start : {0, 4, 7}) {
        SCOPED_TRACE(std::to_string(rate) + " " + std::to_string(width_m));
        Stage stage(two_rooms());
        stage.sent(width_m, {0, start, 1}, {0, 15, 0});
        stage.sent(width_m, {0, 15 - start, 1}, {0, 0, 2});
        Arena arena = stage.open(rate);
        stage.expect_arrivals(arena, 22);
        EXPECT_EQ(arena.frames_passing, 0);
        for (const auto& entry : arena.discs) EXPECT_EQ(entry.second.reversals.doubled, 0);
      }
    }
  }
}

TEST(SolidMeeting, TheOneWithTheRightOfWayGoesOn) {
  for (const bool west_first : {true, false}) {
    Stage stage(two_rooms());
    const BodyId west = stage.solid(1.4, {0, 6, 1});
    const BodyId east = stage.solid(1.4, {0, 9, 1});
    // An order outranks a walk home.
    const BodyId first = west_first ? west : east;
    must(stage.world.order(first, Goal::at({0, west_first ? 15 : 0, 1})));
    must(stage.world.set_home(west_first ? east : west, {0, west_first ? 0 : 15, 1}));
    Arena arena = stage.open(60);
    arena.watch = [&] { ASSERT_GE(arena.discs[first].velocity.x * (west_first ? 1 : -1), -0.1); };
    EXPECT_TRUE(arena.comes_to_rest(30));
    EXPECT_EQ(arena.world.body(west)->at.x, 15);
    EXPECT_EQ(arena.world.body(east)->at.x, 0);
  }
}

TEST(SolidMeeting, OneAtRestThatFillsTheCorridorBacksOutAndComesBack) {
  Stage stage(two_rooms());
  stage.goals[stage.solid(1.4, {0, 10, 1})] = {0, 10, 1};
  stage.sent(1.4, {0, 0, 1}, {0, 15, 1});
  Arena arena = stage.open(60);
  stage.expect_arrivals(arena, 25);
  EXPECT_EQ(arena.frames_passing, 0);
}

TEST(SolidMeeting, WithNowhereToBackOutToEachListsTheOtherUntilTheyAreThrough) {
  for (const int rate : frame_rates) {
    for (const bool rests : {false, true}) {
      Stage stage(open_rows(40, 1));
      const BodyId one = stage.sent(1.6, {0, 15, 0}, {0, 39, 0});
      const BodyId other = stage.sent(1.6, {0, 24, 0}, {0, rests ? 24 : 0, 0});
      Arena arena = stage.open(rate);
      arena.watch = [&] {
        const auto listed = arena.world.steering(one)->passing;
        ASSERT_EQ(listed.size(), arena.world.steering(other)->passing.size());
        ASSERT_TRUE(listed.empty() || listed == std::vector{other});
      };
      stage.expect_arrivals(arena, rests ? 40 : 17);
      EXPECT_GT(arena.frames_passing, 0);
      EXPECT_LT(arena.frames_passing, 4 * rate);
      EXPECT_TRUE(arena.world.steering(one)->passing.empty());
    }
  }
}

TEST(SolidMeeting, TwoPacksOfWideBodiesChangeRooms) {
  for (const int rate : frame_rates) {
    Stage stage(two_rooms());
    for (int y = 0; y < 3; ++y) {
      stage.sent(1.4, {0, 1, y}, {0, 15, y});
      stage.sent(1.4, {0, 14, y}, {0, 0, y});
    }
    Arena arena = stage.open(rate);
    stage.expect_arrivals(arena, 40);
  }
}

TEST(SolidMeeting, ACrowdDoesNotWedgeItselfInADoor) {
  for (const double width_m : {0.8, 1.4, 1.9}) {
    Stage stage({"....#....", "....#....", "....+....", "....#....", "....#...."});
    for (int i = 0; i < 10; ++i)
      stage.sent(width_m, {0, 3 - (i / 5), i % 5}, {0, 8 - (i / 5), i % 5});
    Arena arena = stage.open(60);
    stage.expect_arrivals(arena, 25);
  }
}

TEST(SolidMeeting, NobodyGoesThroughABodyThatCannotMakeWay) {
  Stage stage(open_rows(12, 1));
  const BodyId held = stage.solid(1.4, {0, 6, 0});
  must(stage.world.set_held(held, true));
  const BodyId walker = stage.sent(1.4, {0, 0, 0}, {0, 11, 0});
  Arena arena = stage.open(20);
  arena.play(65);
  EXPECT_EQ(arena.frames_passing + arena.frames_stopped, 0);
  EXPECT_LT(arena.last_moved, 5);
  ASSERT_EQ(arena.log.size(), 1U);
  EXPECT_EQ(arena.log[0].who, walker);
  EXPECT_EQ(arena.log[0].status, PathStatus::partial);
}

TEST(SolidMeeting, ABodyguardHoldsACorridorThoughThereIsRoomBesideIt) {
  for (const double width_m : {0.4, 0.8, 1.6}) {
    Stage stage(open_rows(30, 1));
    stage.party({0, 0, 0});
    const BodyId dog = stage.solid(width_m, {0, 2, 0});
    must(stage.world.set_leader(dog, stage.world.party()[0]));
    const BodyId orc = stage.solid(width_m, {0, 9, 0});
    must(stage.world.alert(orc));
    Arena arena = stage.open(60);
    arena.watch = [&] { ASSERT_GT(arena.discs[orc].at.x, arena.discs[dog].at.x); };
    EXPECT_TRUE(arena.comes_to_rest(30));
    EXPECT_EQ(arena.frames_passing, 0);
  }
}

TEST(SolidMeeting, EnemiesThatAreSentPastEachOtherDoNotGetBy) {
  for (const int rate : frame_rates) {
    for (const double width_m : {0.4, 0.8, 1.6}) {
      // With an odd number of squares between them, both come on to one in the same frame.
      for (const int start : {8, 9}) {
        SCOPED_TRACE(std::to_string(rate) + " " + std::to_string(width_m));
        DungeonDef def = one_floor(open_rows(12, 1));
        def.factions = {{.id = "elves", .hunts = std::vector<std::string>{"monsters"}}};
        Stage stage(def);
        const BodyId orc = stage.sent(width_m, {0, 2, 0}, {0, 11, 0});
        const BodyId elf =
            stage.sent(width_m, {0, start, 0}, {0, 0, 0}, {.traits = {.faction = "elves"}});
        Arena arena = stage.open(rate);
        arena.play(70);
        EXPECT_LT(arena.discs[orc].at.x, arena.discs[elf].at.x);
        EXPECT_EQ(arena.frames_passing + arena.frames_stopped, 0);
        EXPECT_EQ(std::ranges::count(arena.log, EventType::arrived, &Event::type), 2);
      }
    }
  }
}

TEST(SolidCompanion, GetsOutOfTheWayOfALeaderThatWalksAtIt) {
  for (const int rate : frame_rates) {
    for (const double width_m : {0.4, 0.8, 1.6}) {
      for (const auto& rows : {open_rows(16, 3), two_rooms()}) {
        SCOPED_TRACE(std::to_string(rate) + " " + std::to_string(width_m) + rows[0]);
        Stage stage(rows);
        stage.party({0, 4, 1});
        const BodyId hero = stage.world.party()[0];
        must(stage.world.set_leader(stage.solid(width_m, {0, 6, 1}), hero));
        Arena arena = stage.open(rate);
        arena.player = [](BodyId, const Arena::Disc&) { return Position{4, 0}; };
        arena.play(5);
        EXPECT_GT(arena.discs[hero].at.x, 9 + (4 * 5) - 1.5);
        arena.player = {};
        EXPECT_TRUE(arena.comes_to_rest(15));
        EXPECT_EQ(arena::fault_in_ring(arena), "");
      }
    }
  }
}

}  // namespace
}  // namespace denizen
