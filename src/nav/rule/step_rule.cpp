#include "nav/rule/step_rule.hpp"

namespace denizen::nav {

bool StepRule::crosses_edges(Point from, Point direction) const {
  for (const Point square : Squares(from, body_.size)) {
    if (!map::can_cross(map_->terrains(), grid_->border(square, direction), body_)) return false;
  }
  return true;
}

unsigned StepRule::list_stops(Point from) const {
  unsigned stopped = 0;
  for (const Point square : Squares(from, body_.size)) {
#pragma GCC unroll 4
    for (const Point move : map::side_moves) {
      if (!map::can_cross(map_->terrains(), grid_->border(square, move), body_))
        stopped |= bit_of(move);
    }
  }
  return stopped;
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

bool StepRule::may_toll_round(Point at) const {
  const Point corner = at - Point{1, 1};
  return weights_ != nullptr &&
         (weights_->counts_enemies() ||
          weights_->any_toll(*map_, floor_, {body_.size.w + 2, body_.size.h + 2}, {&corner, 1}));
}

Cost StepRule::corner_toll(Point from, Point direction) const {
  if (weights_ == nullptr || !weights_->drifts || !is_diagonal(direction)) return 0;
  const Cost most =
      std::max(toll(from + Point{direction.x, 0}), toll(from + Point{0, direction.y}));
  // Enough to send it round the corner, and yet it gets wherever a body that does not drift gets.
  return std::min(most, 2 * straight_length * dearest(from + direction));
}

bool StepRule::minds_weighed(std::span<const Point> walk) const {
  if (walk.empty()) return false;
  if (shuns(walk.front()) || weights_->any_toll(*map_, floor_, body_.size, walk.subspan(1)))
    return true;
  for (std::size_t i = 1; weights_->drifts && i < walk.size(); ++i) {
    if (corner_toll(walk[i - 1], walk[i] - walk[i - 1]) > 0) return true;
  }
  return false;
}

}  // namespace denizen::nav
