#include <denizen/pathfinder.hpp>

#include "core/area.hpp"
#include "heap.hpp"
#include "topics.hpp"

namespace denizen::bench {
namespace {

/// What a Pathfinder holds more after the queries. Its scratch serves every class of body, so only
/// the first class pays for that.
double bytes_a_square(const Level& level, const std::vector<Query>& queries, bool first_class) {
  Pathfinder finder(level.dungeon());
  const auto ask = [&](const Kind& kind) {
    for (const Query query : queries)
      must(finder.path(kind, on_floor(0, query.from), Goal::at(on_floor(0, query.to))));
  };
  if (!first_class) ask({.opens_doors = false});
  const double before = heap_bytes();
  ask({});
  return (heap_bytes() - before) / (level.size().w * level.size().h);
}

}  // namespace

void add_memory(Suite& suite, const Options& options) {
  std::vector<std::string> names = game_maps;
  names.insert(names.end(), synthetic_maps.begin(), synthetic_maps.end());
  for (const bool first : {false, true}) {
    const std::string group = first ? "memory/first" : "memory/further";
    for (const std::string& name : names) {
      suite.measure(std::string(group).append("/plain/").append(name), [=] {
        const Level level = Level::read(options.maps, name);
        return bytes_a_square(level, level.queries, first);
      });
      suite.measure(std::string(group).append("/water/").append(name), [=] {
        Level level = Level::read(options.maps, name);
        level.add_water();
        return bytes_a_square(level, level.sample(300), first);
      });
    }
    const std::string target = first ? "" : "16 or less";
    suite.row(first ? "bytes a square for one class with the shared scratch"
                    : "bytes a square a body class, all nine maps",
              target, group + "/plain", "", names);
    suite.row("the same with water", target, group + "/water", "", names);
  }
}

}  // namespace denizen::bench
