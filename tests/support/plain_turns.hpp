// A slow search of where a body could get to in a turn, from the public view alone.
#pragma once

#include <cmath>
#include <functional>
#include <map>
#include <set>

#include "map/sight.hpp"
#include "support/game.hpp"
#include "world/state.hpp"

namespace denizen {

/// One body's floor as it is now. It knows nothing of edges or ways.
class PlainGround {
 public:
  /// The bodies for which `blocks` holds are in its way.
  PlainGround(const World& world, const Body& body, const std::function<bool(const Body&)>& blocks)
      : size_(world.floor_size(body.at.floor)),
        movement_(world.dungeon().def().movement),
        cut_(world.rules().cut_corners) {
    const Kind kind = body.kind >= 0 ? world.kinds()[body.kind] : Kind{};
    std::vector<double> squares;
    for (const Point at : Squares({}, size_)) {
      const Terrain& terrain = world.terrain(on_floor(body.at.floor, at));
      const bool admits = terrain.walkable || (terrain.flyable && kind.flies);
      squares.push_back(admits ? terrain.cost : unlimited);
    }
    for (const Body& other : world.bodies()) {
      if (other.id == body.id || other.state == BodyState::dead || !blocks(other)) continue;
      for (const Point at : Squares(other.area())) squares[index(at)] = unlimited;
    }
    for (const Point at : Squares({}, size_)) {
      double& cost = places_.emplace_back(0);
      for (const Point square : Squares(at, body.size))
        cost = std::max(cost, contains(square) ? squares[index(square)] : unlimited);
    }
  }

  /// What a step costs, or `unlimited`.
  double step(Point from, Point to) const {
    const Point move = to - from;
    if (std::max(std::abs(move.x), std::abs(move.y)) != 1) return unlimited;
    if (move.x == 0 || move.y == 0) return cost_of(to);
    const int corners = static_cast<int>(cost_of({from.x, to.y}) == unlimited) +
                        static_cast<int>(cost_of({to.x, from.y}) == unlimited);
    if (movement_ == Movement::cardinal || corners > static_cast<int>(cut_)) return unlimited;
    return cost_of(to) * (movement_ == Movement::octile ? std::sqrt(2.0) : 1);
  }

  /// The least that it costs to get to a place that `suits`, or `unlimited`.
  double cheapest(Point from, const std::function<bool(Point)>& suits,
                  double range = unlimited) const {
    std::vector<bool> done(places_.size());
    for (std::set<std::pair<double, Point>> open{{0, from}}; !open.empty();) {
      const auto [cost, at] = *open.begin();
      open.erase(open.begin());
      if (done[index(at)]) continue;
      done[index(at)] = true;
      if (suits(at)) return cost;
      for (const Point to : Squares(at - Point{1, 1}, {3, 3})) {
        const double more = cost + step(at, to);
        if (more != unlimited && more <= range + 1e-9 && !done[index(to)]) open.emplace(more, to);
      }
    }
    return unlimited;
  }

 private:
  bool contains(Point at) const {
    return at.x >= 0 && at.y >= 0 && at.x < size_.w && at.y < size_.h;
  }
  std::size_t index(Point at) const { return (static_cast<std::size_t>(at.y) * size_.w) + at.x; }
  double cost_of(Point at) const { return contains(at) ? places_[index(at)] : unlimited; }

  Size size_;
  Movement movement_;
  CutCorners cut_;
  std::vector<double> places_;
};

/// Whether a hunter could strike or shoot at a body from a place.
inline bool plainly_in_reach(World& world, const Body& hunter, Point at, const Body& enemy) {
  const Area there{on_floor(hunter.at.floor, at), hunter.size};
  const int steps = distance(there, enemy.area());
  if (const auto& range = world.kinds()[hunter.kind].traits.keep_range)
    return steps <= range->most && world.line_of_fire(there, enemy.area());
  return steps == 0 || (steps == 1 && map::next_to(state_of(world).map, there, enemy.area()));
}

}  // namespace denizen
