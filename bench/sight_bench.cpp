#include <denizen/pathfinder.hpp>
#include <memory>

#include "core/area.hpp"
#include "tcod.hpp"
#include "topics.hpp"

namespace denizen::bench {
namespace {

std::vector<Point> eyes_of(const Level& level) {
  std::vector<Point> eyes;
  for (const Query query : level.sample(300)) eyes.push_back(query.from);
  return eyes;
}

Suite::Job views(const Level& level, int radius) {
  const auto finder = std::make_shared<Pathfinder>(level.dungeon());
  const std::vector<Point> eyes = eyes_of(level);
  return {eyes.size(), [finder, eyes, radius] {
            for (const Point eye : eyes) {
              auto squares = finder->visible({on_floor(0, eye)}, radius);
              benchmark::DoNotOptimize(squares);
            }
          }};
}

}  // namespace

void add_sight(Suite& suite, const Options& options) {
  for (const int radius : {10, 20}) {
    const std::string topic = "sight/" + std::to_string(radius);
    for (const std::string& name : game_maps) {
      const auto level = [=] { return Level::read(options.maps, name); };
      const std::string measurement = std::string(topic).append("/").append(name);
      suite.time(measurement, [=] { return views(level(), radius); });
      suite.time("tcod/" + measurement,
                 [=] { return tcod_views(level(), eyes_of(level()), radius); });
    }
    suite.row("field of view, radius " + std::to_string(radius) + ": libtcod / Denizen",
              "2 or more", "tcod/" + topic, topic, game_maps);
  }
}

}  // namespace denizen::bench
