// The optimal lengths that the Moving AI benchmarks publish.
#include <denizen/pathfinder.hpp>
#include <fstream>

#include "nav/reference.hpp"

namespace denizen::nav {
namespace {

TEST(Published, EveryTwentiethQueryHasTheOptimalLength) {
  SKIP_WITHOUT_SHARED();
  int checked = 0;
  for (const auto& entry : std::filesystem::directory_iterator(shared_dir() / "maps")) {
    if (entry.path().extension() != ".map") continue;
    const Dungeon dungeon = floor_from(rows_of_map(entry.path()));
    Pathfinder finder(dungeon);
    std::ifstream scen(entry.path().string() + ".scen");
    std::string word;
    std::getline(scen, word);
    Place from;
    Place to;
    double length = 0;
    for (int line = 0;
         scen >> word >> word >> word >> word >> from.x >> from.y >> to.x >> to.y >> length;
         ++line) {
      if (line % 20 != 19) continue;
      SCOPED_TRACE(entry.path().filename().string() + ", query " + std::to_string(line));
      const Path path = must(finder.path({}, from, Goal::at(to)));
      ASSERT_EQ(path.places.back(), to);
      ASSERT_NEAR(path.cost, length, 0.011);
      std::vector<Point> points;
      points.reserve(path.places.size());
      for (const Place place : path.places) points.push_back(place.point());
      ASSERT_EQ(to_squares(cost_of({map_of(dungeon), 0, {}}, points)), path.cost);
      ++checked;
    }
  }
  EXPECT_GT(checked, 0);
}

}  // namespace
}  // namespace denizen::nav
