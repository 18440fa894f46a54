#include "nav/rule/line.hpp"

#include <cstdlib>

#include "nav/survey/places.hpp"

namespace denizen::nav {
namespace {

template <class Rule>
Sweep sweep_by(const Rule& rule, Movement movement, Point from, Point to,
               std::vector<Point>& points) {
  const std::int64_t across = std::abs(std::int64_t{to.x} - from.x);
  const std::int64_t down = std::abs(std::int64_t{to.y} - from.y);
  const Point toward{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
  const bool staircase = movement == Movement::cardinal;
  points.assign(1, from);
  Sweep sweep;
  std::int64_t error = across - down;
  for (Point at = from; at != to;) {
    const bool along_x = staircase ? error >= 0 : 2 * error >= -down;
    const bool along_y = staircase ? !along_x : 2 * error <= across;
    const std::int64_t stride = staircase ? 2 : 1;
    error += stride * ((along_y ? across : 0) - (along_x ? down : 0));
    const Point move{along_x ? toward.x : 0, along_y ? toward.y : 0};
    const auto step = rule.step(at, move);
    at = at + move;
    if (!step) {
      sweep.stopped = at;
      return sweep;
    }
    sweep.cost += *step;
    points.push_back(at);
  }
  sweep.clear = true;
  return sweep;
}

/// Steps into a pit, and no farther.
struct Shove {
  std::optional<Cost> step(Point from, Point move) const {
    return rule->pit_under(from) ? std::nullopt : rule->plunge(from, move);
  }
  const StepRule* rule;
};

}  // namespace

Sweep shove_along_line(const StepRule& rule, Point from, Point to, std::vector<Point>& points) {
  return sweep_by(Shove{&rule}, rule.map().movement(), from, to, points);
}

Sweep sweep_line(const StepRule& rule, Point from, Point to, std::vector<Point>& points) {
  return sweep_by(rule, rule.map().movement(), from, to, points);
}

Sweep sweep_line(const Places& places, Point from, Point to, std::vector<Point>& points) {
  return sweep_by(places, places.rule().map().movement(), from, to, points);
}

}  // namespace denizen::nav
