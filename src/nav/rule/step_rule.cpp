#include "nav/rule/step_rule.hpp"

namespace denizen::nav {

bool StepRule::crosses_edges(Point from, Point direction) const {
  for (const Point square : Squares(from, body_.size)) {
    if (!map::can_cross(map_->terrains(), grid_->border(square, direction), body_)) return false;
  }
  return true;
}

/// A diagonal sweeps just two squares that the body covers at neither of its ends.
bool StepRule::brushes_obstacle(Point from, Point direction) const {
  if (obstacles_ == nullptr || obstacles_->cuttable || !is_diagonal(direction)) return false;
  const Point far{body_.size.w - 1, body_.size.h - 1};
  const Point leading = from + Point{direction.x > 0 ? far.x : 0, direction.y > 0 ? far.y : 0};
  const Point trailing = from + from + far - leading;
  const auto blocks = [&](Point square) {
    return !(*grid_)[square].blocked && obstacles_->blocks(square);
  };
  return blocks({leading.x + direction.x, trailing.y}) ||
         blocks({trailing.x, leading.y + direction.y});
}

}  // namespace denizen::nav
