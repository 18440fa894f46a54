// Whether a body, at its width, can walk along a line that is not bound to the grid.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include "motion/vec.hpp"
#include "nav/rule/step_rule.hpp"

namespace denizen::motion {

/// Where a body's low corner is. At a place it is that place times the side of a square.
struct Spot {
  Millimetres x = 0;
  Millimetres y = 0;
  bool operator==(const Spot&) const = default;
};

/// The spots, its rim aside, at which a body touches something.
struct Snag {
  Spot low;
  Spot high;
  Cost cost = no_cost_limit;  ///< The hardship of dear ground, in thousandths.
  bool one_way = false;       ///< It may not be there for a body with another heading.

  bool holds(Spot at) const {
    return at.x > low.x && at.x < high.x && at.y > low.y && at.y < high.y;
  }
  bool catches(Spot from, Spot to) const {
    if (std::max(from.x, to.x) <= low.x || std::min(from.x, to.x) >= high.x ||
        std::max(from.y, to.y) <= low.y || std::min(from.y, to.y) >= high.y)
      return false;
    // It does unless the two corners that lie most across the line are on one side of it.
    const Spot along{to.x - from.x, to.y - from.y};
    const auto side = [&](Millimetres x, Millimetres y) {
      return (along.x * (y - from.y)) - (along.y * (x - from.x));
    };
    return from == to || (side(along.y > 0 ? low.x : high.x, along.x > 0 ? high.y : low.y) > 0 &&
                          side(along.y > 0 ? high.x : low.x, along.x > 0 ? low.y : high.y) < 0);
  }
};

/// How far a body can stand off a place and touch no other square.
Millimetres slack_of(const map::Physique& body, Millimetres square);

/// Whether a diagonal step can be taken as two straight ones, of which that is the first.
inline bool goes_round(const nav::StepRule& rule, Point from, Point diagonal, Point first) {
  return rule.step(from, first) && rule.crosses(from + first, diagonal - first);
}

/// The body is its footprint, less on every side what its width leaves free. Between places it
/// then covers just the squares of the places round it, so the step rule can say what it touches.
class StraightWalk {
 public:
  /// For ground of any cost.
  static constexpr Cost any_ground = no_cost_limit - 1;

  explicit StraightWalk(const nav::StepRule& rule);

  const nav::StepRule& rule() const { return rule_; }
  Spot spot_of(Point place) const { return {place.x * square_, place.y * square_}; }
  Spot spot_under(Point centre_mm) const;
  Position centre_at(Spot spot) const;
  /// How far a body may be from its place along each axis, and have no nearer one.
  Millimetres half_square() const { return (square_ + 1) / 2; }
  Millimetres slack() const { return slack_; }
  /// Of another body.
  Snag snag_of(const Area& other) const;

  /// The first that it would meet of walls, edges and ground dearer than `dearest`. `heading` says
  /// which way it takes one-way edges.
  std::optional<Snag> first_snag(Spot from, Spot to, Point heading, Cost dearest) const;
  /// How much of a line from a centre it can walk before a wall, from 0 to 1.
  double share_free(Vec centre, Vec line) const;
  /// The spot itself or, for a body that the host has put a little into a wall,
  /// the nearest that is clear.
  Spot off_walls(Spot spot, Cost dearest = any_ground) const;
  /// The squares that it touches.
  Area squares_under(Spot spot) const;
  /// All that it might meet from anywhere within half a square of the place.
  void list_snags(Point place, Spot to, Point heading, Cost dearest, std::vector<Snag>& out) const;

 private:
  template <class Visit>
  bool any_place_along(Spot from, Spot to, Millimetres margin, const Visit& visit) const;
  template <class Visit>
  bool any_snag_at(Point place, Point heading, Cost dearest, const Visit& visit) const;

  nav::StepRule rule_;
  Millimetres square_;
  Millimetres slack_;
};

}  // namespace denizen::motion
