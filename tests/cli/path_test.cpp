#include "program.hpp"

namespace denizen::cli {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class Commands : public InScratchFolder {
 protected:
  Commands() {
    put(u8"a b é.txt", "...#...\n...#...\n.......\n");
    put("d.json", R"({"kinds": {"ogre": {"size": [2, 2]}},
      "floors": [{"id": "up:stairs", "rows": ["..."]}, {"id": "\u001b[2J", "rows": ["..", ".."]}],
      "ways": [{"id": "stair", "kind": "stair", "ends": [["up:stairs", 2, 0], ["\u001b[2J", 0, 0]]}]})");
  }

  static std::vector<std::string> path(std::vector<std::string> more) {
    more.insert(more.begin(), {"path", "a b é.txt"});
    return more;
  }
};

TEST_F(Commands, PathKeepsTheAxesOfASevenByThreeMap) {
  EXPECT_EQ(
      output_of(path({"--from", "4,2", "--to", "main:6,2", "--json"})),
      R"({"status": "reached", "cost": 2, "path": [["main", 4, 2], ["main", 5, 2], ["main", 6, 2]], "ways": []})"
      "\n");
  EXPECT_THAT(refusal_of(path({"--from", "2,6", "--to", "0,0"})), HasSubstr("which is 7x3"));
  EXPECT_EQ(
      field(output_of(path({"--from", "0,2", "--to", "5,2", "--size", "2x1", "--json"})), "status"),
      "reached");
  EXPECT_EQ(
      field(output_of(path({"--from", "0,2", "--to", "5,2", "--size", "1x2", "--json"})), "status"),
      "no_fit");
}

TEST_F(Commands, PathDrawsTheRouteAndTheGoalThatItMissed) {
  EXPECT_EQ(output_of(path({"--from", "0,2", "--to", "6,2", "--range", "3.5"})),
            R"(out_of_range: cost 3 in 3 steps, short of the goal X

main: from A at 0,2 to B at 3,2
...#...
...#...
AooB..X
)");
}

TEST_F(Commands, PathCrossesFloorsAndShowsNamesAsText) {
  std::vector<std::string> arguments{"path",          "d.json", "--from",
                                     "up:stairs:0,0", "--to",   "\x1b[2J:1,0"};
  EXPECT_THAT(output_of(arguments), HasSubstr("\\u001b[2J, by stair: from A at 0,0"));
  arguments.emplace_back("--json");
  EXPECT_EQ(field(output_of(arguments), "cost"), "5");
  arguments.insert(arguments.end(), {"--kind", "ogre"});
  EXPECT_EQ(field(output_of(arguments), "status"), "no_fit");
}

// Swapped axes would fail this too.
TEST_F(Commands, SightListsAndDrawsWhatIsWithinTheRadius) {
  EXPECT_EQ(output_of({"sight", "a b é.txt", "--from", "6,0", "--radius", "1", "--json"}),
            "{\"visible\": [[5, 0], [6, 0], [6, 1]]}\n");
  EXPECT_EQ(output_of({"sight", "a b é.txt", "--from", "4,0", "--radius", "1"}),
            "@ sees 4 squares\n\n   #@.\n    .\n\n");
}

TEST_F(Commands, WrongUseGetsOneLineThatNamesTheCause) {
  EXPECT_THAT(refusal_of({"pth"}), HasSubstr("did you mean \"path\""));
  EXPECT_THAT(refusal_of(path({"--form", "0,0"})), HasSubstr("did you mean \"--from\""));
  EXPECT_THAT(refusal_of(path({"--from", "0,0"})), HasSubstr("needs --from and --to"));
  EXPECT_THAT(refusal_of({"path", "d.json", "--from", "0,0", "--to", "1,0", "--kind", "orge"}),
              HasSubstr("did you mean \"ogre\""));
  EXPECT_THAT(refusal_of({"sight", "missing", "--from", "0,0"}),
              StartsWith("missing: cannot read"));
  for (const char* place : {"", "1", "1,2,3", "1.5,0", "99999999999,0", "attic:0,0", "\n"})
    EXPECT_THAT(refusal_of(path({"--to", "0,0", "--from", place})), StartsWith("--from: "));
  for (const char* size : {"2", "0x1", "9x1", "1x-1"})
    EXPECT_THAT(refusal_of(path({"--from", "0,0", "--to", "0,0", "--size", size})),
                StartsWith("--size: "));
  for (const char* range : {"-1", "nan", "1,5"})
    EXPECT_THAT(refusal_of(path({"--from", "0,0", "--to", "0,0", "--range", range})),
                StartsWith("--range: "));
  EXPECT_THAT(refusal_of({"demo", "--seed", "-1"}), StartsWith("--seed: "));
}

TEST_F(Commands, HelpAndVersionSucceed) {
  EXPECT_THAT(output_of({"--help"}), HasSubstr("simulate"));
  EXPECT_THAT(output_of({"path", "--help"}), HasSubstr("--scen"));
  EXPECT_THAT(output_of({"--version"}), StartsWith("denizen "));
  EXPECT_EQ(denizen({}).status, 2);
}

TEST_F(Commands, AFailedWriteIsAnError) {
  EXPECT_THAT(refusal_of({"import", "d.json", "-o", "missing/out.json"}),
              HasSubstr("cannot write"));
  std::ostream broken(nullptr);
  std::ostringstream err;
  EXPECT_EQ(run(std::vector<std::string>{"import", "d.json"}, broken, err), 2);
  EXPECT_EQ(err.str(), "cannot write to standard output\n");
}

TEST(PublishedMaps, EveryQueryCostsItsPublishedLength) {
  SKIP_WITHOUT_SHARED();
  for (const char* name : {"arena.map", "den101d.map", "den312d.map"}) {
    const std::string map = (shared_dir() / "maps" / name).string();
    const auto answers = lines_in(output_of({"path", map, "--scen", map + ".scen", "--json"}));
    auto queries = lines_in(contents_of(map + ".scen"));
    std::erase_if(queries,
                  [](const std::string& line) { return line.find('\t') == std::string::npos; });
    ASSERT_EQ(answers.size(), queries.size());
    for (std::size_t i = 0; i < answers.size(); ++i) {
      ASSERT_EQ(field(answers[i], "status"), "reached");
      ASSERT_NEAR(std::stod(field(answers[i], "cost")),
                  std::stod(queries[i].substr(queries[i].rfind('\t'))), 1e-3);
    }
  }
}

}  // namespace
}  // namespace denizen::cli
