// No command writes over a file that it reads.
#include <denizen/import.hpp>
#include <denizen/scenario.hpp>

#include "cli/program.hpp"

namespace denizen::cli {
namespace {

using Words = std::vector<std::string>;

class KeptInputs : public InScratchFolder {
 protected:
  KeptInputs() {
    put("hall.txt", std::string(30, '.') + "\n");
    put("walls.tsj", R"({"name": "walls", "tilecount": 2, "tiles": [{"id": 1, "type": "wall"}]})");
    put("cave.tmj", R"({"orientation": "orthogonal", "width": 3, "height": 1, "tilewidth": 8,
      "tileheight": 8, "tilesets": [{"firstgid": 1, "source": "walls.tsj"}], "layers": [
      {"type": "tilelayer", "name": "ground", "width": 3, "height": 1, "data": [1, 1, 2]}]})");
    put("d.json",
        R"({"floors": [{"id": "a", "map": "hall.txt"}, {"id": "b", "map": "cave.tmj"}]})");
    script("first.json", "", R"({"do": "save", "file": "start.save"},
                                {"do": "save", "file": "later.save"})");
    output_of({"simulate", "first.json"});
    script("s.json", R"("save": "start.save",)", R"({"do": "load", "file": "later.save"})");
  }

  static void script(const std::string& name, const std::string& keys, const std::string& steps) {
    put(name, R"({"dungeon": "d.json", "party": {"at": ["a", 1, 0]}, )" + keys + R"("script": [)" +
                  steps + "]}");
  }

  /// Some end in `.svg`, which a picture's name must.
  static Words other_names(const std::string& file) {
    namespace fs = std::filesystem;
    Words names{file, "./" + file, fs::absolute(file).generic_string(), "nowhere/../" + file};
#ifndef _WIN32  // Only an administrator may make links there.
    for (const char* name : {"soft.svg", "hard.svg", "here"}) fs::remove(name);
    fs::create_symlink(file, "soft.svg");
    fs::create_hard_link(file, "hard.svg");
    fs::create_directory_symlink(".", "here");
    names.insert(names.end(), {"soft.svg", "hard.svg", "here/" + file});
#endif
    return names;
  }

  const Words of_dungeon{"hall.txt", "cave.tmj", "walls.tsj"};
  const Words of_scenario{"hall.txt", "walls.tsj", "d.json", "s.json", "start.save"};
};

TEST_F(KeptInputs, EveryOutputOptionRefusesEveryNameOfEveryFileThatWasRead) {
  const std::vector<std::pair<Words, Words>> commands{
      {{"import", "d.json", "-o"}, {"d.json", "hall.txt", "cave.tmj", "walls.tsj"}},
      {{"import", "cave.tmj", "-o"}, {"cave.tmj", "walls.tsj"}},
      {{"spawn-points", "d.json", "-o"}, of_dungeon},
      {{"spawn-points", "cave.tmj", "-o"}, {"walls.tsj"}},
      {{"generate", "--seed", "1", "--floors", "1", "--prefabs", "p.json", "-o"},
       {"p.json", "p.txt"}},
      {{"render", "d.json", "-o"}, of_dungeon},
      {{"render", "s.json", "-o"}, of_scenario},
      {{"sweep", "s.json", "--seeds", "2", "--plot"}, of_scenario},
      {{"sweep", "s.json", "--seeds", "2", "--threads", "2", "--csv"}, {"d.json", "later.save"}}};
  put("p.txt", ".....\n.#.#.\n.....\n");
  put("p.json", R"({"floors": [{"id": "vault", "map": "p.txt"}]})");
  for (auto [words, inputs] : commands) {
    words.emplace_back("new.svg");
    if (words[words.size() - 2] == "--plot")
      words.insert(words.begin() + 2, {"--rule", "sight_m=1,2"});
    output_of(words);
    for (const std::string& input : inputs) {
      const std::string before = contents_of(input);
      for (const std::string& name : other_names(input)) {
        words.back() = name;
        const Ran ran = denizen(words);
        EXPECT_EQ(ran.status, 2) << words[0] << ' ' << name;
        if (name.ends_with(".svg")) {
          EXPECT_THAT(ran.err, testing::HasSubstr("will not write over the input")) << words[0];
        }
        ASSERT_EQ(contents_of(input), before) << words[0] << ' ' << name;
      }
    }
  }
}

TEST_F(KeptInputs, ASaveStepRefusesThemTooInTheProgramAndInTheLibrary) {
  Words inputs = of_scenario;
  inputs.emplace_back("later.save");
  for (const std::string& input : inputs) {
    for (const std::string& name : other_names(input)) {
      script("s.json", R"("save": "start.save",)",
             R"({"do": "load", "file": "later.save"}, {"do": "wait", "s": 1},
                {"do": "save", "file": ")" +
                 name + R"("})");
      const std::string before = contents_of(input);
      EXPECT_THAT(refusal_of({"simulate", "s.json"}), testing::HasSubstr("will not write over"));
      EXPECT_THAT(
          message_of(simulate(must(read_scenario("s.json", {.formats = import_formats()})))),
          testing::HasSubstr("will not write over"));
      ASSERT_EQ(contents_of(input), before) << name;
    }
  }
}

TEST_F(KeptInputs, WhatIsMeantToBeWrittenAgainStillIs) {
  const std::string before = contents_of("d.json");
  output_of({"spawn-points", "d.json", "-o", "./d.json"});
  EXPECT_NE(contents_of("d.json"), before);

  script("again.json", "", R"({"do": "save", "file": "start.save"},
      {"do": "load", "file": "./start.save"}, {"do": "save", "file": "start.save"})");
  put("maps/a.txt", "...\n");
  for (int run = 0; run < 2; ++run) {
    output_of({"simulate", "again.json"});
    output_of({"import", "maps", "-o", "maps/all.json"});
  }
}

TEST_F(KeptInputs, TwoOutputsMayNotBeOneFile) {
  EXPECT_THAT(refusal_of({"sweep", "s.json", "--csv", "out.svg", "--plot", "./out.svg"}),
              testing::HasSubstr("the same file"));
}

}  // namespace
}  // namespace denizen::cli
