#include <denizen/pathfinder.hpp>

#include "core/area.hpp"
#include "heap.hpp"
#include "topics.hpp"

namespace denizen::bench {
namespace {

/// What a Pathfinder holds after the queries, scratch included, beyond what a new one does.
double bytes_a_square(const Level& level, const std::vector<Query>& queries) {
  Pathfinder finder(level.dungeon());
  const double before = heap_bytes();
  for (const Query query : queries)
    must(finder.path({}, on_floor(0, query.from), Goal::at(on_floor(0, query.to))));
  return (heap_bytes() - before) / (level.size().w * level.size().h);
}

}  // namespace

void add_memory(Suite& suite, const Options& options) {
  std::vector<std::string> names = game_maps;
  names.insert(names.end(), synthetic_maps.begin(), synthetic_maps.end());
  for (const std::string& name : names) {
    suite.measure("memory/plain/" + name, [=] {
      const Level level = Level::read(options.maps, name);
      return bytes_a_square(level, level.queries);
    });
    suite.measure("memory/water/" + name, [=] {
      Level level = Level::read(options.maps, name);
      level.add_water();
      return bytes_a_square(level, level.sample(300));
    });
  }
  suite.row("bytes a square, all nine maps", "16 or less", "memory/plain", "", names);
  suite.row("the same with water", "16 or less", "memory/water", "", names);
}

}  // namespace denizen::bench
