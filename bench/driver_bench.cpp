// What a host pays for moving hunters itself, by steering.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <memory>

#include "chase.hpp"
#include "topics.hpp"

namespace denizen::bench {
namespace {

struct Walks {
  double walked = 0;  ///< Metres, at the aim and by the grid's path.
  double on_grid = 0;
  double in_a_wall = 0;          ///< Frames.
  std::vector<double> readings;  ///< Seconds.
};

bool touches_wall(const Level& level, Position at, double radius) {
  const Point middle{static_cast<int>(at.x / 2), static_cast<int>(at.y / 2)};
  for (const Point square : Squares(middle - Point{1, 1}, {3, 3})) {
    if (level.at(square) == '#' &&
        std::hypot(at.x - std::clamp(at.x, 2.0 * square.x, (2.0 * square.x) + 2),
                   at.y - std::clamp(at.y, 2.0 * square.y, (2.0 * square.y) + 2)) < radius)
      return true;
  }
  return false;
}

Walks steer(const Level& level) {
  constexpr double frame_s = 1.0 / 60;
  constexpr double width_m = 0.8;
  using Clock = std::chrono::steady_clock;
  DungeonDef def = level.dungeon().def();
  def.kinds = {{.id = "walker", .width_m = width_m}};
  World world = must(World::create(must(Dungeon::create(def)), {.driver = Driver::host}));
  Walks walks;
  for (const Query& query : level.sample(8)) {
    const Goal goal = Goal::at(on_floor(0, query.to));
    const BodyId id = must(world.add_monster(0, {.kind = "walker", .at = query.from}));
    walks.on_grid += def.square_m * must(world.preview(id, goal)).path.cost;
    must(world.order(id, goal));
    for (Position at = world.body(id)->position;;) {
      const auto began = Clock::now();
      const Result<Steering> steering = world.steering(id);
      walks.readings.push_back(std::chrono::duration<double>(Clock::now() - began).count());
      const double left = std::hypot(steering->aim.x - at.x, steering->aim.y - at.y);
      if (left == 0) break;
      const double share = std::min(1.0, steering->speed_mps * frame_s / left);
      at = {std::lerp(at.x, steering->aim.x, share), std::lerp(at.y, steering->aim.y, share)};
      walks.walked += left * share;
      walks.in_a_wall += static_cast<double>(touches_wall(level, at, width_m / 2));
      must(world.report_position(id, 0, at));
      must(world.advance(seconds(frame_s)));
    }
    must(world.remove(id));
  }
  std::sort(walks.readings.begin(), walks.readings.end());
  return walks;
}

}  // namespace

void add_drivers(Suite& suite, const Options& options) {
  for (const std::string& map : game_maps) {
    const auto kept = std::make_shared<std::optional<Walks>>();
    const auto add = [&](const std::string& what, double (*pick)(const Walks&)) {
      suite.measure("aim/" + what + '/' + map, [=] {
        return pick(*kept ? **kept : kept->emplace(steer(Level::read(options.maps, map))));
      });
    };
    add("length", [](const Walks& w) { return w.walked / w.on_grid; });
    add("clear",
        [](const Walks& w) { return 1 - (w.in_a_wall / static_cast<double>(w.readings.size())); });
    add("median", [](const Walks& w) { return 1e6 * w.readings[w.readings.size() / 2]; });
    add("ninth", [](const Walks& w) { return 1e6 * w.readings[w.readings.size() * 9 / 10]; });
  }
  suite.row("walking at the aim / the grid's path", "under 1", "aim/length", "", game_maps);
  suite.row("the share of frames clear of walls", "1", "aim/clear", "", game_maps);
  suite.row("microseconds to read steering, in half of frames", "under 1", "aim/median", "",
            game_maps);
  suite.row("the same in nine frames of ten", "", "aim/ninth", "", game_maps);
}

}  // namespace denizen::bench
