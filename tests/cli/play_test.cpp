// The game without a terminal. tools/tests/test_terminal.py plays it in real ones.
#include "cli/play/keys.hpp"
#include "cli/play/screen.hpp"
#include "cli/program.hpp"
#include "support/patterns.hpp"

namespace denizen::cli::play {
namespace {

using testing::HasSubstr;
using testing::Not;

World cellar() {
  World world = must(World::create(must(parse_dungeon(R"({
    "kinds": {"rat": {"speed_mps": 2}},
    "floors": [{"id": "hall", "rows": ["...+.#", "...#.#", "####.#", "#####."], "spawn_points": []},
               {"id": "cellar", "rows": [".......", ".#....."], "spawn_points": [],
                "monsters": [{"id": "rat", "kind": "rat", "at": [6, 0]}]}],
    "ways": [{"id": "ladder", "kind": "ladder", "ends": [["cellar", 0, 0], ["hall", 0, 0]]}]})"))));
  must(world.add_party_member({.at = {1, 2, 0}, .driver = Driver::library}));
  return world;
}

class PlayGame : public InScratchFolder {
 protected:
  /// Gives the last line of the log.
  std::string press(std::string_view keys) {
    for (const char key : keys) {
      game.press(key);
      while (game.travelling()) game.tick();
    }
    return game.log().back();
  }
  std::string shown(Size size = {80, 24}) const { return draw_game(game, size).plain(); }
  Body rat() const { return must(game.world().body(game.world().find_body("rat"))); }

  Game game{cellar(), "game.save"};
};

TEST(PlayGround, ThinWallsAreDrawnBetweenSquaresAndStopTheParty) {
  World world = must(World::create(must(parse_dungeon(R"({"floors": [
    {"id": "a", "rows": ["...", "..."], "spawn_points": [],
     "edges": [{"at": [0, 0], "side": "east"}, {"at": [0, 1], "side": "east", "glyph": "+"}]},
    {"id": "b", "rows": ["..."], "spawn_points": []}],
    "ways": [{"id": "hole", "kind": "pit", "ends": [["a", 2, 1], ["b", 2, 0]]}]})"))));
  must(world.add_party_member({.driver = Driver::library}));
  Game game(std::move(world), "game.save");
  EXPECT_THAT(draw_game(game, {80, 24}).plain(), HasPattern(" @#\\. \\. *\n  # *\n \\.\\+\\. \\^"));
  game.press('l');
  EXPECT_THAT(game.log().back(), HasSubstr("The way is blocked"));
  for (const char key : {'j', 'l', 'l'}) game.press(key);
  while (game.travelling()) game.tick();
  EXPECT_EQ(game.party().at, (Place{1, 2, 0}));
}

TEST_F(PlayGame, AMonsterIsSeenInTheShaftAndThenOnThePartysFloor) {
  press("<");
  EXPECT_EQ(game.party().at, (Place{0, 0, 0}));
  press("ll..");
  EXPECT_THAT(shown(), HasPattern("ladder  hall \\[=+R=+\\] cellar\n cellar +below"));
  press(".....");
  EXPECT_EQ(rat().at.floor, 0);
  EXPECT_THAT(shown(), HasPattern("\n> R @ \\+"));
}

TEST_F(PlayGame, ThePartyIsShownInTheShaftToo) {
  game.press('<');
  for (int tick = 0; tick < 25; ++tick) game.tick();
  EXPECT_THAT(shown(), HasPattern("\\[=+@=+\\]"));
}

TEST_F(PlayGame, StrikesLootsAndRests) {
  EXPECT_THAT(press("f"), HasSubstr("No monster is in reach"));
  EXPECT_THAT(press("....r"), HasSubstr("cannot rest with rat"));
  EXPECT_THAT(press("g"), HasSubstr("nothing here to loot"));
  EXPECT_THAT(press("l"), HasSubstr("strikes rat dead"));
  EXPECT_THAT(press("g"), HasSubstr("loots rat"));
  EXPECT_TRUE(rat().looted);
  EXPECT_THAT(press("r"), HasSubstr("rests an hour"));
  EXPECT_GT(game.world().hours(), 1);
}

TEST_F(PlayGame, WallsStopThePartyAndTakeNoTime) {
  press("<lll");
  EXPECT_EQ(game.world().terrain({0, 3, 0}).name, "open_door");
  press("ljj");
  const GameTime before = game.world().now();
  for (const char* key : {"h", "l", "n", "j"}) EXPECT_THAT(press(key), HasSubstr("blocked"));
  EXPECT_EQ(game.party().at, (Place{0, 4, 2}));
  EXPECT_EQ(game.world().now(), before);
  EXPECT_THAT(press("<"), HasSubstr("No way leads up"));
}

TEST_F(PlayGame, ALoadResumesAClimbExactly) {
  press("<ll..S");
  ASSERT_TRUE(rat().climb);
  press("......");
  const std::uint64_t hash = game.world().hash();
  press("fL......");
  EXPECT_EQ(game.world().hash(), hash);
}

TEST_F(PlayGame, ABadSaveFileIsNeitherLoadedNorWrittenOver) {
  EXPECT_THAT(press("L"), HasSubstr("game.save"));
  put("game.save", "my notes");
  const std::uint64_t hash = game.world().hash();
  EXPECT_THAT(press("S"), HasSubstr("not written over"));
  EXPECT_EQ(contents_of("game.save"), "my notes");
  press("L");
  must(write_save("game.save", must(World::create(game.world().dungeon()))));
  EXPECT_THAT(press("L"), HasSubstr("no party"));
  EXPECT_EQ(game.world().hash(), hash);
}

TEST_F(PlayGame, FitsAnyScreen) {
  press("<l");
  for (const int width : {1, 5, 14, 80}) {
    for (int height = 1; height < 26; ++height) {
      const std::string text = shown({width, height});
      EXPECT_EQ(lines_in(text).size(), height);
      for (const std::string& line : lines_in(text)) EXPECT_LE(line.size(), width);
      EXPECT_THAT(text, HasSubstr(height >= 4 ? "@" : ""));
    }
  }
}

TEST_F(PlayGame, NoColourLeavesOnlyEmphasis) {
  EXPECT_THAT(draw_game(game, {80, 24}).ansi(true), HasPattern(";3[0-7]m"));
  EXPECT_THAT(draw_game(game, {80, 24}).ansi(false), Not(HasPattern(";3[0-7]m")));
}

TEST(PlayKeys, SequencesMayComeInPieces) {
  std::string bytes;
  std::string keys;
  for (const char byte : std::string("\x1b[A\x1bOD\x1b[1;5C\x1b[6~\x1b[15~\x1bq")) {
    bytes += byte;
    while (const auto key = take_key(bytes)) keys += *key;
  }
  EXPECT_EQ(keys, std::string("8463\0\x1bq", 7));
}

}  // namespace
}  // namespace denizen::cli::play
