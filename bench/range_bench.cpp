#include <denizen/pathfinder.hpp>
#include <memory>

#include "core/area.hpp"
#include "core/random.hpp"
#include "topics.hpp"

namespace denizen::bench {
namespace {

constexpr int tile = 16;

/// The same pillars and pools on every floor, so that only its size differs.
Level hall(int side) {
  Level level{std::vector<std::string>(side, std::string(side, '.')), {}};
  for (const Point at : Squares({}, {side, side})) {
    if (at.x % 8 == 4 && at.y % 8 == 4) level.rows[at.y][at.x] = '#';
    if (at.x % tile < 3 && at.y % tile > 12) level.rows[at.y][at.x] = '~';
  }
  return level;
}

Suite::Job ranges(int side) {
  constexpr std::size_t queries = 256;
  const auto finder = std::make_shared<Pathfinder>(hall(side).dungeon());
  return {queries, [finder, side] {
            Random random(1, "ranges");
            const auto anywhere = [&] { return tile * random.between(1, (side / tile) - 1); };
            for (std::size_t i = 0; i < queries; ++i) {
              auto places = finder->reachable({.size = {2, 2}}, {0, anywhere(), anywhere()}, 8);
              benchmark::DoNotOptimize(places);
            }
          }};
}

}  // namespace

void add_ranges(Suite& suite) {
  suite.time("range/64", [] { return ranges(64); });
  suite.time("range/1024", [] { return ranges(1024); });
  suite.row("range 8: 1024x1024 floor / 64x64", "0.8 to 1.2", "range/1024", "range/64");
}

}  // namespace denizen::bench
