// The commands `check`, `spawn-points` and `generate`, as a user runs them.
#include <denizen/author.hpp>
#include <denizen/io.hpp>
#include <fstream>
#include <sstream>

#include "cli/run.hpp"
#include "core/random.hpp"
#include "io/file/file.hpp"
#include "support/maps.hpp"

namespace denizen {
namespace {

namespace fs = std::filesystem;

class Authoring : public testing::Test {
 protected:
  void SetUp() override {
    folder_ = fs::path(testing::TempDir()) /
              (std::string("denizen authoring ") +
               testing::UnitTest::GetInstance()->current_test_info()->name());
    fs::create_directories(folder_ / "out");
  }
  void TearDown() override { fs::remove_all(folder_); }

  std::string path(const std::string& name) const { return (folder_ / name).string(); }
  std::string write(const std::string& name, std::string_view text) const {
    std::ofstream(path(name), std::ios::binary) << text;
    return path(name);
  }
  std::string read(const std::string& name) const { return must(io::read_file(path(name))); }

  int run(const std::vector<std::string>& arguments) {
    std::ostringstream out;
    std::ostringstream err;
    const int status = cli::run(arguments, out, err);
    out_ = out.str();
    err_ = err.str();
    return status;
  }
  const std::string& out() const { return out_; }
  bool complains(std::string_view text) const {
    return out_.empty() && err_.find(text) != std::string::npos;
  }

 private:
  fs::path folder_;
  std::string out_;
  std::string err_;
};

constexpr std::string_view lair = R"({"format": 1, "kinds": {"ogre": {"size": [2, 2]}},
  "floors": [{"id": "a", "rows": ["...#...", "...+...", "...#..."],
              "monsters": [{"id": "og", "kind": "ogre", "at": [0, 0]}]}]})";

TEST_F(Authoring, CheckNotesANarrowDoorAndStillPasses) {
  EXPECT_EQ(run({"check", write("lair.json", lair)}), 0);
  EXPECT_EQ(out(),
            "a: 7x3, 19 open squares\n\nOut of reach (these are notes, not problems):\n  ogre\n"
            "    a:3,1: the door is too narrow (room \"room_2\")\n\nNo problems.\n");
  EXPECT_EQ(run({"check", path("lair.json"), "--json"}), 0);
  EXPECT_EQ(
      out(),
      R"({"floors": [{"id": "a", "width": 7, "height": 3, "open_squares": 19}], "problems": [], )"
      R"("reach": [{"kind": "ogre", "floor": "a", "room": "room_2", "at": ["a", 3, 1], )"
      R"("cause": "the door is too narrow"}], "problems_left_out": 0, "kinds_left_out": 0})"
      "\n");
}

TEST_F(Authoring, CheckExitsWithOneForProblemsAndShowsNamesAsText) {
  write("bad.json",
        R"({"format": 1, "kinds": {"r\u001b": {}}, "floors": [{"id": "a\u001b", "rows": ["#."],
    "monsters": [{"id": "m\u001b", "kind": "r\u001b", "at": [0, 0]}]}]})");
  EXPECT_EQ(run({"check", path("bad.json")}), 1);
  EXPECT_NE(out().find("1 problem:"), std::string::npos);
  EXPECT_EQ(out().find('\x1b'), std::string::npos);
  EXPECT_EQ(run({"check", path("bad.json"), "--json"}), 1);
  EXPECT_NE(out().find(R"("type": "no_fit")"), std::string::npos);
}

TEST_F(Authoring, CheckTakesTheDungeonOfAScenario) {
  run({"check", write("lair.json", lair)});
  const std::string direct = out();
  for (const std::string& dungeon : {std::string("\"lair.json\""), std::string(lair)}) {
    write("s.json", R"({"format": 1, "party": {"at": ["a", 6, 0]}, "script": [], "dungeon": )" +
                        dungeon + '}');
    EXPECT_EQ(run({"check", path("s.json")}), 0);
    EXPECT_EQ(out(), direct);
  }
}

TEST_F(Authoring, CheckRefusesWhatItCannotUnderstand) {
  for (const std::string_view text : {"", "{", R"({"dungeon": 3})"}) {
    EXPECT_EQ(run({"check", write("odd.json", text), "--json"}), 2);
    EXPECT_TRUE(complains("odd.json"));
  }
}

TEST_F(Authoring, CheckSaysWhatASaveHoldsAndRefusesAnyDamage) {
  const World world = must(World::create(must(parse_dungeon(lair))));
  must(write_save(path("game.save"), world));
  EXPECT_EQ(run({"check", path("game.save")}), 0);
  EXPECT_NE(out().find("1 monster (0 dead, 0 climbing)"), std::string::npos);
  EXPECT_EQ(run({"check", path("game.save"), "--json"}), 0);
  EXPECT_NE(out().find(R"("monsters": 1,)"), std::string::npos);

  // The first bytes decide whether it is taken for a save at all.
  const std::string save = read("game.save");
  constexpr std::size_t head = 16;
  for (std::size_t length = 0; length < save.size(); length += length < head ? 1 : 37)
    EXPECT_EQ(run({"check", write("cut.save", save.substr(0, length))}), 2) << length;
  for (std::size_t bit = 0; bit < 8 * save.size(); bit += bit < 8 * head ? 1 : 301) {
    std::string damaged = save;
    damaged[bit / 8] = static_cast<char>(damaged[bit / 8] ^ (1 << (bit % 8)));
    EXPECT_EQ(run({"check", write("flipped.save", damaged)}), 2) << bit;
  }
}

TEST_F(Authoring, CheckSaysWhatLoadingASaveInAnotherEditionWouldChange) {
  World world =
      must(World::create(must(parse_dungeon(R"({"floors": [{"id": "a", "rows": ["..."]}]})"))));
  must(world.set_party({0, 2, 0}));
  must(write_save(path("game.save"), world));
  const auto check = [&](const std::string& floor) {
    return run({"check", path("game.save"), "--json", "--dungeon",
                write("new.json", R"({"floors": [)" + floor + "]}")});
  };
  EXPECT_EQ(check(R"({"id": "a", "rows": ["..."]})"), 0);
  EXPECT_NE(out().find(R"("plain_load": true, "changes": [], "problems": [])"), std::string::npos);
  EXPECT_EQ(check(R"({"id": "b", "was": "a", "rows": ["..#"]})"), 0);
  EXPECT_NE(out().find(R"("from": ["b", 2, 0], "at": ["b", 1, 0])"), std::string::npos);
  EXPECT_EQ(check(R"({"id": "b", "rows": ["..."]})"), 1);
  EXPECT_NE(out().find(R"("type": "save_refused")"), std::string::npos);
  EXPECT_EQ(run({"check", path("new.json"), "--dungeon", path("new.json")}), 2);
}

TEST_F(Authoring, CheckAndAWorldAgreeOnWhichMonstersFit) {
  int refused = 0;
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    Random random(seed, "test");
    DungeonDef def{.kinds = {{.id = "ogre", .size = {2, 2}},
                             {.id = "bat", .height_m = 0.3, .flies = true},
                             {.id = "dog", .opens_doors = false}},
                   .floors = {{.id = "a", .rows = open_rows(6, 6)}}};
    const auto anywhere = [&] { return Point{random.between(0, 5), random.between(0, 5)}; };
    for (const char glyph : std::string_view("#+=_|~")) {
      const Point at = anywhere();
      def.floors[0].rows[at.y][at.x] = glyph;
    }
    for (int i = 0; i < 2; ++i) {
      def.floors[0].furniture.push_back(
          {.at = anywhere(), .size = {i + 1, 1}, .blocks_movement = random.chance(0.5)});
      def.floors[0].monsters.push_back({.kind = def.kinds[random.below(3)].id, .at = anywhere()});
    }
    const Dungeon dungeon = must(Dungeon::create(def));
    const auto world = World::create(dungeon);
    refused += world ? 0 : 1;
    // A World takes furniture as it is drawn.
    std::vector<Problem> problems = check(dungeon).problems;
    std::erase_if(problems, [](const Problem& problem) { return problem.kind.empty(); });
    ASSERT_EQ(problems.empty(), static_cast<bool>(world))
        << world.error().message << must(format_dungeon(dungeon));
  }
  EXPECT_GT(refused, 50);
  EXPECT_LT(refused, 480);
}

TEST_F(Authoring, RealLevelsHaveNoProblemsAndGetTheirPoints) {
  SKIP_WITHOUT_SHARED();
  for (const auto& entry : fs::directory_iterator(shared_dir() / "cases"))
    EXPECT_EQ(run({"check", entry.path().string()}), 0) << entry.path();
  for (const auto& entry : fs::directory_iterator(shared_dir() / "maps")) {
    if (entry.path().extension() != ".map") continue;
    const Dungeon dungeon = must(read_dungeon(entry.path()));
    EXPECT_TRUE(check(dungeon).problems.empty()) << entry.path();
    EXPECT_EQ(must(find_spawn_points(dungeon, 0)).points.size(), 4U) << entry.path();
  }
}

TEST_F(Authoring, SpawnPointsAreDrawnOrListed) {
  write("d.json",
        R"({"format": 1, "floors": [{"id": "a", "rows": ["......"]}], "entrance": ["a", 0, 0]})");
  EXPECT_EQ(run({"spawn-points", path("d.json")}), 0);
  EXPECT_TRUE(out().starts_with("a: laid 5,0 (at least 4 squares from any way in)\n@....*\n"));
  EXPECT_EQ(run({"spawn-points", path("d.json"), "--json"}), 0);
  EXPECT_EQ(out(),
            R"({"floors": [{"id": "a", "points": [[5, 0]], "min_walk": 4, "marked": false}]})"
            "\n");
}

TEST_F(Authoring, WritingPointsInPlaceChangesNothingElse) {
  const std::string head =
      "\xEF\xBB\xBF{ // \"rows\": my notes\r\n\"format\": 1, \"entrance\": [\"a\", 0, 0], "
      "\"floors\": [{\r\n"
      "\t\"id\": \"a\", \"user\": {\"rows\": 1.50},\r\n\t";
  const std::string tail =
      "\"rows\": [\".........\"]},\r\n{\"id\": \"b\", \"rows\": [\".\"], \"spawn_points\": [ /* "
      "none */ ]}]}";
  write("d.json", head + tail);
  for (int pass = 0; pass < 2; ++pass) {
    EXPECT_EQ(run({"spawn-points", path("d.json"), "-o", path("d.json")}), 0);
    EXPECT_EQ(read("d.json"), head + "\"spawn_points\": [[8, 0]],\r\n\t" += tail);
  }
}

TEST_F(Authoring, MapsStillResolveFromAnotherFolder) {
  write("hall.txt", ".........\n");
  write("d.json",
        R"({"format": 1, "floors": [{"id": "a", "map": "hall.txt"}], "entrance": ["a", 0, 0]})");
  EXPECT_EQ(run({"spawn-points", path("d.json"), "-o", path("out/d.json")}), 0);
  EXPECT_NE(read("out/d.json").find(R"("spawn_points": [[8, 0]], "map": "../hall.txt")"),
            std::string::npos);
  EXPECT_EQ(run({"check", path("out/d.json")}), 0);
}

TEST_F(Authoring, AFolderOfMapsIsADungeonAndNoneOfThemIsOverwritten) {
  write("out/1.txt", "...>\n");
  write("out/2.txt", "<...\n");
  const std::string scenario =
      write("s.json", R"({"dungeon": "out", "party": {"at": ["1", 0, 0]}, "script": []})");
  for (const std::string& file : {path("out"), scenario}) {
    EXPECT_EQ(run({"check", file, "--json"}), 0);
    EXPECT_NE(out().find(R"("id": "2")"), std::string::npos);
  }
  EXPECT_EQ(run({"spawn-points", path("out"), "-o", path("d.json")}), 0);
  EXPECT_EQ(must(read_dungeon(path("d.json"))).def().ways.size(), 1U);
  EXPECT_EQ(run({"import", path("out"), "-o", path("out/2.txt")}), 2);
  EXPECT_EQ(read("out/2.txt"), "<...\n");
}

TEST_F(Authoring, ABareMapBecomesADungeonFileAndIsNeverOverwritten) {
  write("hall.txt", "...*.....\n");
  EXPECT_EQ(run({"spawn-points", path("hall.txt"), "-o", path("hall.txt")}), 2);
  EXPECT_EQ(read("hall.txt"), "...*.....\n");
  EXPECT_EQ(run({"spawn-points", path("hall.txt"), "-o", path("d.json")}), 0);
  EXPECT_EQ(must(read_dungeon(path("d.json"))).def().floors[0].spawn_points,
            (std::vector<Point>{{3, 0}}));
}

TEST_F(Authoring, GenerateWritesWhatTheLibraryMakes) {
  EXPECT_EQ(run({"generate", "--seed", "18446744073709551615", "--floors", "2", "--size", "40x24"}),
            0);
  EXPECT_EQ(must(parse_dungeon(out())).def(),
            must(generate({.seed = UINT64_MAX, .floors = 2, .size = {40, 24}})).def());
  EXPECT_EQ(run({"generate", "--seed", "1", "--size", "5x5"}), 2);
  EXPECT_TRUE(complains("each side must be from 10"));
  EXPECT_EQ(run({"generate", "--seed", "1", "--floors", "8", "--size", "4096x4096"}), 2);
  EXPECT_TRUE(complains("MiB for a dungeon file"));
}

TEST_F(Authoring, GenerateTakesPrefabsFromMapsAndNamesAFaultyFile) {
  write("pond.txt", ".....\n.~~~.\n.....\n");
  EXPECT_EQ(run({"generate", "--seed", "1", "--prefabs", path("pond.txt"), "-o", path("d.json")}),
            0);
  EXPECT_NE(read("d.json").find("\"pond#"), std::string::npos);
  EXPECT_EQ(run({"generate", "--seed", "1", "--prefabs", write("lair.json", lair)}), 2);
  EXPECT_TRUE(complains("lair.json: prefab \"a\" has monsters"));
}

}  // namespace
}  // namespace denizen
