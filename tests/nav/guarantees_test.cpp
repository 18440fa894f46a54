#include <denizen/pathfinder.hpp>

#include "support/maps.hpp"

namespace denizen {
namespace {

// Guarantee 2.
TEST(Path, LargeBodyDoesNotClipACorner) {
  Pathfinder finder(floor_from({"..#", "...", "#.."}));
  EXPECT_EQ(must(finder.path({.size = {2, 2}}, {0, 0, 0}, Goal::at({0, 1, 1}))).status,
            PathStatus::partial);
  EXPECT_EQ(must(finder.path({}, {0, 0, 0}, Goal::at({0, 2, 2}))).places.size(), 3U);
  EXPECT_EQ(must(finder.visible({{0, 1, 1}})).size(), 9U);
}

}  // namespace
}  // namespace denizen
