#include "program.hpp"
#include "support/patterns.hpp"

namespace denizen::cli {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;
using Saves = InScratchFolder;

std::string shared_case(const std::string& name) {
  return output_of(
      {"simulate", (shared_dir() / "cases" / (name + ".scenario.json")).string(), "--json"});
}

/// For each line of this event, the values of these keys with spaces between.
std::vector<std::string> events(const std::string& lines, const std::string& event,
                                const std::vector<std::string>& keys) {
  std::vector<std::string> found;
  for (const std::string& line : lines_in(lines)) {
    if (field(line, "event") != event) continue;
    std::string& values = found.emplace_back();
    for (const std::string& key : keys) values += (values.empty() ? "" : " ") + field(line, key);
  }
  return found;
}

double first_time(const std::string& lines, const std::string& event) {
  return std::stod(events(lines, event, {"t"}).at(0));
}

TEST(Cases, TheSackFollowsThroughTheDuctBothWaysAndTheSpitterNever) {
  SKIP_WITHOUT_SHARED();
  const std::string lines = shared_case("film");
  EXPECT_NEAR(first_time(lines, "party_crossed"), 5.606, 0.001);
  EXPECT_THAT(events(lines, "climb_end", {"who", "way", "from", "to"}),
              ElementsAre("sack duct cellar crawl", "sack duct crawl cellar"));
  EXPECT_EQ(events(lines, "climb_start", {"who"}).size(), 2U);
  EXPECT_NEAR(first_time(lines, "climb_end") - first_time(lines, "climb_start"), 5, 1e-6);
  EXPECT_THAT(events(lines, "snapshot", {"bodies"}).at(0),
              HasPattern(R"("meat_sack", "at": ."crawl"[^}]*"hunting")"));
}

TEST(Cases, TheSpiderPassesOnceTheBarsAreGone) {
  SKIP_WITHOUT_SHARED();
  const std::string lines = shared_case("spider");
  EXPECT_THAT(events(lines, "moved", {"at", "status"}),
              ElementsAre(R"(["hall", 5, 2] partial)", R"(["hall", 10, 2] reached)"));
  EXPECT_THAT(events(lines, "picked", {"who"}), ElementsAre("spider", "table"));
}

TEST(Cases, OnRealLevelsOnlyTheRatFollowsAndItGoesHome) {
  SKIP_WITHOUT_SHARED();
  const std::string lines = shared_case("dragon-age");
  const auto climbs = events(lines, "climb_end", {"who", "way", "to"});
  ASSERT_GE(climbs.size(), 4U);
  EXPECT_THAT(
      std::vector(climbs.begin(), climbs.begin() + 4),
      ElementsAre("rat spiral halls", "rat ladder arena", "rat ladder halls", "rat spiral cellar"));
  EXPECT_THAT(events(lines, "home", {"who"}), testing::Contains("rat"));
  EXPECT_THAT(events(lines, "pack_spawned", {}), Not(IsEmpty()));
  EXPECT_THAT(events(lines, "pack_arrived", {}), Not(IsEmpty()));
}

TEST(Demo, ShowsAChaseOverThreeWaysGoingHomeAndPacks) {
  const std::string lines = output_of({"demo", "--json"});
  EXPECT_THAT(events(lines, "climb_end", {"who", "way"}),
              IsSupersetOf({"ghoul ladder", "goblin spiral", "rat duct"}));
  EXPECT_THAT(events(lines, "stayed_behind", {"who", "refusal"}),
              IsSupersetOf({"spider too_large", "bat flyer", "ghoul too_wide", "goblin too_tall"}));
  EXPECT_THAT(events(lines, "home", {"who"}), IsSupersetOf({"rat", "goblin", "ghoul"}));
  EXPECT_THAT(events(lines, "pack_spawned", {}), Not(IsEmpty()));
  EXPECT_THAT(output_of({"demo"}),
              HasSubstr("ghoul stays behind: too wide for the spiral by 0.2 m."));
}

TEST(Demo, StepsOnlyAddLinesAndTheSeedChangesTheCourse) {
  const std::string lines = output_of({"demo", "--json"});
  std::vector<std::string> watched = lines_in(output_of({"demo", "--json", "--steps"}));
  EXPECT_GT(std::erase_if(watched,
                          [](const std::string& line) { return field(line, "event") == "step"; }),
            0U);
  EXPECT_EQ(watched, lines_in(lines));
  EXPECT_EQ(output_of({"demo", "--json", "--seed", "1"}), lines);
  EXPECT_NE(output_of({"demo", "--json", "--seed", "2"}), lines);
}

TEST_F(Saves, EveryTruncationAndEveryChangedBitIsRefused) {
  const std::string start =
      R"({"dungeon": {"kinds": {"rat": {}}, "floors": [{"id": "a", "rows": ["...."],
    "monsters": [{"kind": "rat", "at": [3, 0]}]}], "entrance": ["a", 0, 0]}, "script": [)";
  put("save.json", start + R"({"do": "wait", "s": 0.1}, {"do": "save", "file": "a.save"}]})");
  put("load.json", start + R"({"do": "load", "file": "a.save"}]})");
  output_of({"simulate", "save.json"});
  output_of({"simulate", "load.json"});
  const std::string whole = contents_of("a.save");
  const auto refusal = [](const std::string& bytes) {
    put("a.save", bytes);
    return refusal_of({"simulate", "load.json"});
  };
  for (std::size_t at = 0; at < whole.size(); ++at) {
    ASSERT_THAT(refusal(whole.substr(0, at)), HasSubstr("a.save: ")) << at;
    refusal_of({"check", "a.save"});
    for (int bit = 0; bit < 8; ++bit) {
      std::string changed = whole;
      changed[at] = static_cast<char>(changed[at] ^ (1 << bit));
      ASSERT_THAT(refusal(changed), HasSubstr("a.save: ")) << at;
    }
  }
}

}  // namespace
}  // namespace denizen::cli
