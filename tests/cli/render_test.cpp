// What the pixels of PNG and GIF show is tested in tools/tests/test_pictures.py.
#include "cli/pixels/pixels.hpp"
#include "cli/program.hpp"
#include "cli/render/film.hpp"

namespace denizen::cli {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class RenderCommand : public InScratchFolder {
 protected:
  RenderCommand() {
    put("map.txt", "..#.\n..#.\n");
    put("s.json", output_of({"demo", "--scenario"}));
  }
};

TEST_F(RenderCommand, PrintsSvgOrWritesIt) {
  const std::string svg = output_of({"render", "map.txt"});
  EXPECT_THAT(svg, StartsWith("<svg "));
  EXPECT_EQ(output_of({"render", "map.txt", "-o", "map.SVG"}), "");
  EXPECT_EQ(contents_of("map.SVG"), svg);
}

TEST_F(RenderCommand, AStillOfAScenarioIsTakenAtTheTimeAsked) {
  const std::string start = output_of({"render", "s.json", "--floor", "hall"});
  EXPECT_THAT(start, Not(HasSubstr(">crypt<")));
  EXPECT_NE(output_of({"render", "s.json", "--floor", "hall", "--time", "12"}), start);
  EXPECT_THAT(refusal_of({"render", "s.json", "--time", "99999"}), HasSubstr("the script ends at"));
}

TEST_F(RenderCommand, SaysWhenAPathFallsShort) {
  const Ran ran = denizen({"render", "map.txt", "--from", "0,0", "--to", "1,1", "--to", "3,0"});
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out, HasSubstr(">path<"));
  EXPECT_THAT(lines_in(ran.err), testing::ElementsAre(StartsWith("3,0 cannot be reached")));
}

TEST_F(RenderCommand, BadArgumentsLeaveTheOldPicture) {
  put("old.svg", "old");
  put("bad.json", R"({"dungeon": "map.txt", "script": [{"do": "wlak"}]})");
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"map.txt", "--floor", "mian"}, "did you mean \"main\""},
      {{"s.json", "--kind", "gobiln"}, "did you mean \"goblin\""},
      {{"map.txt", "--size", "9x1"}, "--size"},
      {{"map.txt", "--from", "0,0"}, "both --from and --to"},
      {{"map.txt", "--from", "2,0", "--to", "0,0"}, "does not fit"},
      {{"map.txt", "--square-px", "0"}, "--square-px"},
      {{"map.txt", "--time", "1"}, "need a scenario"},
      {{"s.json", "--speed", "1"}, "for a GIF"},
      {{"bad.json"}, "bad.json:1:"},
      {{"gone.json"}, "gone.json"}};
  for (auto [arguments, cause] : cases) {
    arguments.insert(arguments.begin(), {"render", "-o", "old.svg"});
    EXPECT_THAT(refusal_of(arguments), HasSubstr(cause));
  }
  EXPECT_EQ(contents_of("old.svg"), "old");
  EXPECT_THAT(refusal_of({"render", "map.txt", "-o", "map.jpg"}), HasSubstr(".png, .svg or .gif"));
}

TEST_F(RenderCommand, WritesPixelsOrNamesWhatTheBuildLacks) {
  if (pixels::check_built()) {
    output_of({"render", "map.txt", "-o", "map.png"});
    EXPECT_THAT(contents_of("map.png"), StartsWith("\x89PNG"));
    put("wide.txt", std::string(200, '.'));
    EXPECT_THAT(refusal_of({"render", "wide.txt", "-o", "w.png", "--square-px", "100"}),
                HasSubstr("past the limit"));
  } else {
    EXPECT_THAT(refusal_of({"render", "map.txt", "-o", "map.png"}), HasSubstr("built without"));
  }
}

int frames_of(const std::string& script) {
  const Scenario scenario = must(parse_scenario(
      R"({"dungeon": "map.txt", "party": {"at": ["main", 0, 0]}, "script": [)" + script + "]}"));
  int frames = 0;
  must(must(render::film_of(scenario, {.saves_in_memory = true}, {}, 2))([&](const pixels::Frame&) {
    ++frames;
    return Result<>{};
  }));
  return frames;
}

TEST_F(RenderCommand, AFilmHurriesLongStepsAndLongScripts) {
  EXPECT_EQ(frames_of(""), 2);
  EXPECT_EQ(frames_of(R"({"do": "wait", "s": 1.05})"), 12);
  EXPECT_EQ(frames_of(R"({"do": "save", "file": "s"}, {"do": "wait", "s": 0.5},
                         {"do": "load", "file": "s"}, {"do": "wait", "s": 0.55})"),
            12);
  EXPECT_NEAR(frames_of(R"({"do": "rest", "hours": 168})"), 201, 1);
  std::string days = R"({"do": "look"})";
  for (int day = 0; day < 30; ++day) days += R"(, {"do": "rest", "hours": 24})";
  EXPECT_NEAR(frames_of(days), 2001, 1);
}

}  // namespace
}  // namespace denizen::cli
