#include <denizen/sweep.hpp>

#include "cli/program.hpp"
#include "support/patterns.hpp"

namespace denizen::cli {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class SweepCommand : public InScratchFolder {
 protected:
  SweepCommand() {
    put("s.json",
        R"({"seed": 5, "dungeon": {"wandering": "mid", "kinds": {"rat": {}, "=1+1,\"": {}},
      "floors": [{"id": "hall", "pool": ["rat"],
                  "rows": ["*.......................*", "############.############", "############.############"]}],
      "entrance": ["hall", 12, 2]},
      "script": [{"do": "rest", "hours": 1.5}, {"do": "kill", "who": "*"}, {"do": "rest", "hours": 1}]})");
  }

  static std::vector<std::string> sweep(std::vector<std::string> more) {
    more.insert(more.begin(), {"sweep", "s.json"});
    return more;
  }
};

TEST_F(SweepCommand, TheResultDoesNotDependOnTheThreads) {
  const auto with = [](const std::string& threads) {
    const std::string json =
        output_of(sweep({"--rule", "wandering=low,1", "--rule", "sight_m=0,16", "--seeds", "12",
                         "--threads", threads, "--json", "--csv", "t.csv", "--plot", "p.svg"}));
    return json + contents_of("t.csv") + contents_of("p.svg");
  };
  const std::string alone = with("1");
  EXPECT_EQ(with("2"), alone);
  EXPECT_EQ(with("7"), alone);
}

TEST_F(SweepCommand, GivesTheNumbersOfTheLibrary) {
  const Scenario scenario = must(read_scenario("s.json"));
  std::vector<Trial> trials;
  for (std::uint64_t seed = 5; seed < 25; ++seed)
    trials.push_back(must(run_trial(scenario, seed, std::vector<RuleValue>{{"wandering", 0.34}})));
  const TrialSummary summary = must(summarize(trials));
  ASSERT_GT(summary.total.rests_broken, 0);
  ASSERT_LT(summary.total.rests_broken, summary.total.rests);
  const std::string rows =
      field(output_of(sweep({"--rule", "wandering=low", "--seeds", "20", "--json"})), "rows");
  const std::string row = rows.substr(1, rows.size() - 2);
  EXPECT_EQ(std::stod(field(field(row, "rest_broken"), "low")), summary.rest_broken->low);
  EXPECT_EQ(std::stod(field(field(row, "encounters_per_hour"), "high")),
            summary.encounters_per_hour->high);
  EXPECT_EQ(std::stoll(field(field(row, "total"), "chases")), summary.total.chases);
}

TEST_F(SweepCommand, RowsAreEveryCombinationInOrder) {
  output_of(sweep({"--rule", "give_up_s=0.1:0.3:0.1", "--rule", "pursuit = route, trail", "--rule",
                   "pack_alerts=false", "--seeds", "1", "--csv", "t.csv"}));
  EXPECT_THAT(
      lines_in(contents_of("t.csv")),
      testing::ElementsAre(StartsWith("give_up_s,pursuit,pack_alerts,trials,crossed,crossed_low,"),
                           StartsWith("0.1,route,false,1,"), StartsWith("0.1,trail,"),
                           StartsWith("0.2,route,"), StartsWith("0.2,trail,"),
                           StartsWith("0.3,route,"), StartsWith("0.3,trail,")));
}

TEST_F(SweepCommand, AKindsNameStaysTextInASpreadsheet) {
  output_of(sweep({"--rule", "=1+1,\".sight_m=4", "--seeds", "1", "--csv", "t.csv"}));
  EXPECT_THAT(contents_of("t.csv"), StartsWith("\"'=1+1,\"\".sight_m\",trials,"));
}

TEST_F(SweepCommand, TheTableSaysWhenThereIsNothingToMeasure) {
  const Ran ran = denizen(sweep({"--rule", "wandering=none", "--seeds", "10"}));
  EXPECT_THAT(lines_in(ran.out)[1], HasPattern("^ +0 +- +- +0.00 \\(0.00-0.13\\) +0% \\(0-33\\)$"));
  EXPECT_THAT(ran.out, HasSubstr("10 seeds a row, from 5"));
  EXPECT_THAT(ran.out, HasSubstr("Every seed went the same way"));
  EXPECT_EQ(ran.err, "");
}

TEST_F(SweepCommand, BadArgumentsAreRefusedBeforeAnyTrial) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"--rule", "give_up=1"}, "did you mean \"give_up_s\""},
      {{"--rule", "give_up_s"}, "expected NAME=VALUES"},
      {{"--rule", "give_up_s="}, "expected a number"},
      {{"--rule", "give_up_s=1,-1"}, "give_up_s"},
      {{"--rule", "give_up_s=5:1:1"}, "FROM:TO:STEP"},
      {{"--rule", "give_up_s=1:5:0"}, "FROM:TO:STEP"},
      {{"--rule", "give_up_s=0:1e300:1e-300"}, "limit"},
      {{"--rule", "max_packs=1.5"}, "whole number"},
      {{"--rule", "pursuit=rout"}, "did you mean \"route\""},
      {{"--rule", "sight_m=1", "--rule", "sight_m=2"}, "twice"},
      {{"--rule", "sight_m=1:200:1", "--rule", "unseen_m=1:200:1"}, "limit"},
      {{"--rule", "sight_m=1:200:1", "--seeds", "1000000"}, "limit"},
      {{"--rule", "sight_m=1", "--rule", "unseen_m=1:9:1", "--plot", "p.svg"}, "9 lines"},
      {{"--seeds", "0"}, "--seeds"},
      {{"--threads", "0"}, "--threads"},
      {{"--plot", "p.jpg"}, "p.jpg"},
      {{"--csv", "nowhere/t.csv"}, "no such folder"},
      {{"--csv", "./s.json"}, "over the input"}};
  for (const auto& [arguments, cause] : cases)
    EXPECT_THAT(refusal_of(sweep(arguments)), HasSubstr(cause));
}

TEST_F(SweepCommand, TheFirstTrialThatFailsIsNamedAndNothingIsWritten) {
  put("s.json", replaced(contents_of("s.json"), R"("who": "*")", R"("who": "nobody")"));
  put("t.csv", "old");
  const std::string message =
      refusal_of(sweep({"--rule", "sight_m=3,4", "--threads", "4", "--csv", "t.csv"}));
  EXPECT_THAT(message, HasSubstr("(with seed 5, sight_m=3)"));
  EXPECT_EQ(contents_of("t.csv"), "old");
}

}  // namespace
}  // namespace denizen::cli
