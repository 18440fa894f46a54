#include "nav/jump_search.hpp"

namespace denizen::nav {
namespace {

// A bucket spans a third of a square. Nodes within one come in no order, so one may be expanded
// again, and the search ends only when no bucket can hold a shorter walk.
constexpr int bucket_bits = 16;

/// The quadrants, edges included, that hold an offset.
unsigned quadrants_of(Point offset) {
  const unsigned across = (offset.x <= 0 ? 0b0101U : 0U) | (offset.x >= 0 ? 0b1010U : 0U);
  const unsigned down = (offset.y <= 0 ? 0b0011U : 0U) | (offset.y >= 0 ? 0b1100U : 0U);
  return across & down;
}

Point sign_of(Point offset) { return {std::clamp(offset.x, -1, 1), std::clamp(offset.y, -1, 1)}; }

/// Writes the places after `from`, diagonal steps first, and gives the end of what it wrote.
Point* write_leg(Point from, Point to, Movement movement, Point* out) {
  Point at = from;
  const Point diagonal = sign_of(to - from);
  for (int left = std::min(std::abs(to.x - at.x), std::abs(to.y - at.y)); left > 0; --left) {
    if (movement == Movement::cardinal) *out++ = {at.x + diagonal.x, at.y};
    *out++ = at = at + diagonal;
  }
  const Point straight = sign_of(to - at);
  for (int left = std::abs(to.x - at.x) + std::abs(to.y - at.y); left > 0; --left)
    *out++ = at = at + straight;
  return out;
}

}  // namespace

std::optional<Cost> JumpSearch::find(const BitGrid& rows, JumpGraph& graph, Point from,
                                     std::span<const Point> targets, Ending ending,
                                     std::vector<Point>& points) {
  rows_ = &rows;
  graph_ = &graph;
  search_ = graph.begin_search();
  targets_ = targets;
  aim_ = Box::round(targets);
  ending_ = targets.size() > 1 ? ending : Ending::any;
  best_.length = cutoff_ = no_cost_limit;
  open_.restart(metric_.length(from, aim_) >> bucket_bits);
  leave_start(from);
  for (Open open; open_.pop(open) && (open_.bucket() << bucket_bits) < cutoff_;) expand(open);
  if (best_.length == no_cost_limit) return std::nullopt;
  trace(from, points);
  return best_.length;
}

inline void JumpSearch::relax(const Origin& from, JumpGraph::Edge edge) {
  JumpGraph::Node& node = (*graph_)[edge.node()];
  const Cost length = from.length + metric_.length(node.at.point() - from.at);
  unsigned turns = edge.turns();
  if (node.search == search_ && length >= node.length) {
    // An equally short way in may go on into another quadrant.
    turns &= length == node.length ? ~unsigned{node.quadrants} : 0U;
    if (turns == 0) return;
    node.quadrants |= turns;
  } else {
    node.length = length;
    node.parent = from.node;
    node.search = search_;
    node.quadrants = static_cast<std::uint8_t>(turns);
  }
  open_.push((length + metric_.length(node.at.point(), aim_)) >> bucket_bits,
             {{edge.node(), turns}, static_cast<std::uint32_t>(length)});
}

void JumpSearch::leave_start(Point from) {
  const Origin start{JumpGraph::none, from, 0};
  Box seen{from, from};
  for (int quadrant = 0; quadrant < 4; ++quadrant) {
    graph_->scanner(*rows_).scan(from, quadrant, seen, [&](Point to, unsigned turns) {
      relax(start, {graph_->node_at(to), turns});
    });
  }
  try_targets(start, seen, all_quadrants);
}

inline void JumpSearch::expand(Open open) {
  const JumpGraph::Node& node = (*graph_)[open.edge.node()];
  if (static_cast<std::uint32_t>(node.length) != open.length) return;
  const Origin from{open.edge.node(), node.at.point(), node.length};
  if (cutoff_ != no_cost_limit && from.length + metric_.length(from.at, aim_) >= cutoff_) return;
  const JumpGraph::Fan& fan = graph_->fan_of(*rows_, from.node, open.edge.turns());
  if (!fan.seen().within(aim_).empty()) try_targets(from, fan.seen(), open.edge.turns());
  for (unsigned turns = open.edge.turns(); turns != 0; turns &= turns - 1) {
    for (const JumpGraph::Edge edge : graph_->edges(fan, std::countr_zero(turns)))
      relax(from, edge);
  }
}

void JumpSearch::try_targets(const Origin& from, const Box& seen, unsigned turns) {
  for (const Point target : targets_) {
    if (!seen.contains(target) || (quadrants_of(target - from.at) & turns) == 0) continue;
    const Cost length = from.length + metric_.length(target - from.at);
    if (length >= cutoff_ || (length == best_.length && !reads_before(target, best_.at))) continue;
    if (!graph_->scanner(*rows_).connects(from.at, target)) continue;
    best_ = {from.node, target, length};
    cutoff_ = ending_ == Ending::any ? length : length + 1;
  }
}

void JumpSearch::trace(Point from, std::vector<Point>& points) {
  turns_.assign(1, best_.at);
  for (Id node = best_.node; node != JumpGraph::none; node = (*graph_)[node].parent)
    turns_.push_back((*graph_)[node].at.point());
  points.resize(static_cast<std::size_t>(best_.length / straight_length) + 1);
  Point* out = points.data();
  *out++ = from;
  for (auto turn = turns_.rbegin(); turn != turns_.rend(); ++turn)
    out = write_leg(out[-1], *turn, movement_, out);
  points.resize(out - points.data());
}

}  // namespace denizen::nav
