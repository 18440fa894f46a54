#include <denizen/pathfinder.hpp>
#include <memory>

#include "core/area.hpp"
#include "tcod.hpp"
#include "topics.hpp"

namespace denizen::bench {
namespace {

std::vector<Point> roots_of(const Level& level) {
  std::vector<Point> roots;
  for (const Query query : level.sample(8)) roots.push_back(query.to);
  return roots;
}

Suite::Job fields(const Level& level) {
  const auto finder = std::make_shared<Pathfinder>(level.dungeon());
  const std::vector<Point> roots = roots_of(level);
  return {roots.size(), [finder, roots] {
            for (const Point root : roots) {
              const Goal goal = Goal::at(on_floor(0, root));
              auto field = finder->field({}, {&goal, 1});
              benchmark::DoNotOptimize(field);
            }
          }};
}

}  // namespace

void add_fields(Suite& suite, const Options& options) {
  for (const std::string& name : game_maps) {
    const auto level = [=] { return Level::read(options.maps, name); };
    suite.time("field/" + name, [=] { return fields(level()); });
    suite.time("tcod/field/" + name, [=] { return tcod_fields(level(), roots_of(level())); });
  }
  suite.row("distance field: libtcod / Denizen", "5 or more", "tcod/field", "field", game_maps);
}

}  // namespace denizen::bench
