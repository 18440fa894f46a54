#include <algorithm>
#include <cmath>
#include <denizen/sweep.hpp>

#include "support/files.hpp"

namespace denizen {
namespace {

using testing::HasSubstr;
using Trials = InScratchFolder;

/// The monsters are blind, so that only the script starts a chase.
Scenario chase(const std::string& script) {
  return must(parse_scenario(R"({"dungeon": {
    "rules": {"sight_m": 0}, "kinds": {"rat": {}, "ogre": {"size": [2, 2]}},
    "floors": [{"id": "top", "rows": ["......#."]},
               {"id": "low", "rows": ["........", "........", "........"], "monsters": [
                 {"id": "a", "kind": "rat", "at": [4, 0], "pack": "rats"},
                 {"id": "b", "kind": "rat", "at": [5, 0], "pack": "rats"},
                 {"id": "ogre", "kind": "ogre", "at": [6, 1]}]}],
    "ways": [{"id": "ladder", "kind": "ladder", "ends": [["low", 0, 0], ["top", 0, 0]]}],
    "entrance": ["low", 1, 0]}, "script": [)" +
                             script + "]}"));
}

const char* const flight = R"({"do": "alert", "who": "*"}, {"do": "take", "way": "ladder"},
                              {"do": "walk", "to": [5, 0]}, {"do": "wait", "s": 90})";

TEST_F(Trials, APackIsOneChaseAndALoneMonsterAnother) {
  const Trial trial = must(run_trial(chase(flight), 1));
  EXPECT_EQ(trial.chases, 2);
  EXPECT_EQ(trial.chases_crossed, 1);
  EXPECT_EQ(trial.rests, 0);
}

TEST_F(Trials, RuleValuesChangeTheOutcome) {
  const auto crossed = [](const std::string& name, double value) {
    return must(run_trial(chase(flight), 1, std::vector<RuleValue>{{name, value}})).chases_crossed;
  };
  EXPECT_EQ(crossed("trail_length", 0), 0);
  EXPECT_EQ(crossed("rat.speed_mps", 0.1), 0);
  EXPECT_EQ(crossed("ogre.speed_mps", 0.1), 1);
}

TEST_F(Trials, ThePartyGetsAwayOnlyWhenTheLastHunterGivesUp) {
  const std::string vanish =
      R"({"do": "alert", "who": "a"}, {"do": "teleport", "to": ["top", 7, 0]},)";
  const auto escaped = [](const std::string& script) {
    const Trial trial = must(run_trial(chase(script), 1));
    EXPECT_EQ(trial.chases, 1);
    return trial.chases_escaped;
  };
  EXPECT_EQ(escaped(vanish + R"({"do": "wait", "s": 200})"), 1);
  EXPECT_EQ(escaped(vanish + R"({"do": "wait", "s": 5})"), 0);
  EXPECT_EQ(escaped(vanish + R"({"do": "kill", "who": "*"}, {"do": "wait", "s": 200})"), 0);
  EXPECT_EQ(escaped(vanish + R"({"do": "kill", "who": "a"}, {"do": "wait", "s": 200})"), 1);
  EXPECT_EQ(escaped(vanish + R"({"do": "remove", "who": "*"}, {"do": "wait", "s": 200})"), 0);
}

TEST_F(Trials, ARestIsBrokenByAHunterThatComesOrStays) {
  const std::string rests = R"({"do": "rest", "hours": 1}, {"do": "rest", "hours": 0.5})";
  EXPECT_EQ(must(run_trial(chase(rests), 1)), (Trial{.rests = 2, .hours = 1.5}));
  const std::vector<RuleValue> sighted{{"sight_m", 16}};
  EXPECT_EQ(must(run_trial(chase(rests), 1, sighted)).rests_broken, 2);
  const std::string cleared = R"({"do": "rest", "hours": 1}, {"do": "kill", "who": "*"},)" + rests;
  const Trial trial = must(run_trial(chase(cleared), 1, sighted));
  EXPECT_EQ(trial.rests, 3);
  EXPECT_EQ(trial.rests_broken, 1);
}

TEST_F(Trials, ALoadTakesNoTimeAndASaveWritesNoFile) {
  const Trial trial = must(run_trial(chase(R"({"do": "save", "file": "s"}, {"do": "wait", "s": 180},
      {"do": "load", "file": "s"}, {"do": "clock", "running": false}, {"do": "wait", "s": 180})"),
                                     1));
  EXPECT_EQ(trial.hours, 1);
  EXPECT_FALSE(std::filesystem::exists("s"));
}

TEST_F(Trials, BadRulesAreNamed) {
  const auto fault = [](const std::string& name, double value) {
    return message_of(run_trial(chase(flight), 1, std::vector<RuleValue>{{name, value}}));
  };
  EXPECT_THAT(fault("give_up", 1), HasSubstr("give_up_s"));
  EXPECT_THAT(fault("rta.speed_mps", 1), HasSubstr("rat.speed_mps"));
  EXPECT_THAT(fault("give_up_s", -1), HasSubstr("give_up_s"));
  EXPECT_THAT(fault("wandering", 2), HasSubstr("wandering"));
  EXPECT_THAT(fault("rat.sight_m", std::nan("")), HasSubstr("sight_m"));
}

TEST(Summary, OneChaseASeedGivesTheIntervalOfAgrestiAndCoull) {
  std::vector<Trial> trials(96, {.chases = 1});
  std::fill_n(trials.begin(), 18, Trial{.chases = 1, .chases_crossed = 1});
  const Estimate crossed = *must(summarize(trials)).crossed;
  EXPECT_DOUBLE_EQ(crossed.value, 18.0 / 96);
  EXPECT_NEAR(crossed.low, 0.2 - (1.96 * 0.04), 1e-5);
  EXPECT_NEAR(crossed.high, 0.2 + (1.96 * 0.04), 1e-5);
}

TEST(Summary, MoreChasesThatGoAlikeInEachSeedNarrowNothing) {
  const auto crossed = [](std::int64_t chases) {
    std::vector<Trial> trials(20, {.chases = chases});
    std::fill_n(trials.begin(), 7, Trial{.chases = chases, .chases_crossed = chases});
    return *must(summarize(trials)).crossed;
  };
  EXPECT_NEAR(crossed(1000).low, crossed(1).low, 1e-12);
  EXPECT_NEAR(crossed(1000).high, crossed(1).high, 1e-12);
}

TEST(Summary, WhatNeverHappenedStillHasAnUpperBound) {
  const TrialSummary summary = must(summarize(std::vector<Trial>(50, {.rests = 1, .hours = 2})));
  EXPECT_FALSE(summary.crossed);
  EXPECT_EQ(summary.rest_broken->low, 0);
  EXPECT_GT(summary.rest_broken->high, 3.0 / 50);
  EXPECT_GT(summary.encounters_per_hour->high, 3.0 / 100);
  EXPECT_EQ(must(summarize({})), TrialSummary{});
}

TEST(Summary, RefusesImpossibleCounts) {
  for (const Trial& bad : {Trial{.chases = -1}, Trial{.chases_escaped = 1},
                           Trial{.rests_broken = 1}, Trial{.hours = std::nan("")}})
    EXPECT_THAT(message_of(summarize(std::vector{Trial{}, bad})), HasSubstr("trial 1"));
}

/// A seed is quiet or busy, and its chases are all but alike.
Trial clustered(std::mt19937& random) {
  const bool busy = random() % 4 == 0;
  Trial trial{.hours = 1 + (0.1 * static_cast<double>(random() % 11))};
  trial.chases = static_cast<std::int64_t>(random() % (busy ? 21 : 3));
  for (int i = 0; i < trial.chases; ++i) trial.chases_crossed += random() % 10 < (busy ? 9U : 2U);
  return trial;
}

TEST(Summary, IntervalsHoldTheTruthNineteenTimesInTwenty) {
  constexpr double chases = (0.25 * 10) + (0.75 * 1);
  constexpr double share = ((0.25 * 10 * 0.9) + (0.75 * 1 * 0.2)) / chases;
  constexpr double rate = chases / 1.5;
  constexpr int repeats = 1000;
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the test must repeat.
  for (const int seeds : {30, 100}) {
    int shares = 0;
    int rates = 0;
    for (int repeat = 0; repeat < repeats; ++repeat) {
      std::vector<Trial> trials(seeds);
      for (Trial& trial : trials) trial = clustered(random);
      const TrialSummary summary = must(summarize(trials));
      shares += summary.crossed->low <= share && share <= summary.crossed->high;
      rates +=
          summary.encounters_per_hour->low <= rate && rate <= summary.encounters_per_hour->high;
    }
    // Three standard errors below 950, and not so wide as never to miss.
    for (const int held : {shares, rates}) {
      EXPECT_GE(held, 930) << seeds;
      EXPECT_LT(held, 995) << seeds;
    }
  }
}

TEST(Summary, TheOrderOfTrialsPlaysNoPart) {
  std::mt19937 random(2);  // NOLINT(bugprone-random-generator-seed): the test must repeat.
  std::vector<Trial> trials(200);
  for (Trial& trial : trials) trial = clustered(random);
  const TrialSummary first = must(summarize(trials));
  std::shuffle(trials.begin(), trials.end(), random);
  EXPECT_EQ(must(summarize(trials)), first);
}

}  // namespace
}  // namespace denizen
