// Other people's files, against counts that were made from the formats' documentation.
#include <denizen/author.hpp>
#include <regex>

#include "import/levels.hpp"

namespace denizen {
namespace {

using RealLevels = Importing;

/// The `blocked` rules that say what the table's words do.
Texts rules_for(const std::string& words) {
  const std::vector<std::pair<std::string, Texts>> phrases{
      {"contains '_blocking', or no tile", {"layer:*_blocking*", "empty"}},
      {"contains '_blocking'", {"layer:*_blocking*"}},
      {"property (\\w+)=true", {"property:$1"}},
      {"collision shape", {"shapes"}},
      {"non-zero tile in any tile layer", {"empty"}},
      {"non-zero tile in layer '([^']+)'", {"empty:$1"}},
      {"gid in \\[(\\d+)\\]", {"layer:*=$1"}},
      {"non-zero value in IntGrid layer '([^']+)'", {"layer:$1"}},
      {"value in \\[(\\d+)\\] in IntGrid layer '([^']+)'", {"layer:$2=$1"}},
      {"rotundas square", {"empty"}},
      {"inscribed circle", {"shapes"}}};
  for (auto [pattern, rules] : phrases) {
    std::smatch match;
    if (!std::regex_search(words, match, std::regex(pattern))) continue;
    for (std::string& rule : rules) rule = match.format(rule);
    return rules;
  }
  return {"no rule says: " + words};
}

int open_squares(const Dungeon& dungeon, int floor) {
  int count = 0;
  for (const Point at : Squares({}, dungeon.floor_size(floor)))
    count += static_cast<int>(dungeon.terrain(on_floor(floor, at)).walkable);
  return count;
}

TEST_F(RealLevels, EveryRowOfTheTableMatches) {
  SKIP_WITHOUT_SHARED();
  std::ifstream table(shared_dir() / "levels/EXPECTED.tsv");
  std::string line;
  std::getline(table, line);
  int checked = 0;
  for (; std::getline(table, line); ++checked) {
    SCOPED_TRACE(line);
    std::array<std::string, 6> cells;
    std::istringstream row(line);
    for (std::string& cell : cells) std::getline(row, cell, '\t');
    const auto dungeon =
        read_dungeon(shared_dir() / "levels" / cells[0], options(rules_for(cells[4])));
    ASSERT_TRUE(dungeon) << dungeon.error().message;
    std::string level = cells[1].substr(0, cells[1].find(' '));
    level.erase(0, level.find('/') + 1);
    const int floor = level == "0" ? 0 : dungeon->find_floor(level).value();
    EXPECT_EQ(dungeon->floor_size(floor), (Size{std::stoi(cells[2]), std::stoi(cells[3])}));
    EXPECT_EQ(open_squares(*dungeon, floor), std::stoi(cells[5]));
  }
  EXPECT_GT(checked, 90);
}

TEST_F(RealLevels, TheLedgesOfARealMapAreOneWayEdges) {
  SKIP_WITHOUT_SHARED();
  const Dungeon dungeon =
      must(read_dungeon(shared_dir() / "levels/tiled/grid-engine/one-way.json", options()));
  const std::vector<Edge>& edges = dungeon.def().floors[0].edges;
  EXPECT_THAT(edges, testing::Not(testing::IsEmpty()));
  for (const Edge& edge : edges) EXPECT_EQ(edge, (Edge{edge.at, Side::south, U'#', true}));
}

TEST_F(RealLevels, AMonsterFollowsThePartyDownThreeLinkedFloorsOfARealGame) {
  SKIP_WITHOUT_SHARED();
  const std::filesystem::path maps = shared_dir() / "levels/tiled/community-rpg/maps";
  const std::array files{maps / "graveyard_dungeon.json",
                         maps / "graveyard_dungeon_second_level.json",
                         maps / "dungeon_lvl_three_maze.json"};
  DungeonDef def = must(read_floors(files, options())).def();
  ASSERT_EQ(def.floors.size(), 3U);
  EXPECT_THAT(check(must(Dungeon::create(def))).problems, testing::IsEmpty());
  def.kinds.push_back({.id = "follower"});
  def.rules.provoked_tracks = true;
  def.rules.provoked_s = 3600;
  for (FloorDef& floor : def.floors) floor.monsters.clear();
  World world = must(World::create(must(Dungeon::create(def))));
  const Place start = def.entrance.value();
  const BodyId follower = must(world.add_monster(0, {.kind = "follower", .at = start.point()}));
  const BodyId party = must(world.add_party_member({.at = start, .driver = Driver::library}));
  must(world.alert(follower));
  for (const Way& way : def.ways) {
    for (const Place end : way.ends) {
      if (end.floor == 2) must(world.order(party, Goal::at(end)));
    }
  }
  must(world.advance(seconds(300)));
  EXPECT_EQ(world.body(party)->at.floor, 2);
  EXPECT_EQ(world.body(follower)->at.floor, 2);
}

}  // namespace
}  // namespace denizen
