#include "nav/local/flood.hpp"

#include <algorithm>

namespace denizen::nav {
namespace {

// Of two with the same bound, the one that has come farther has less left to go.
constexpr auto later = [](const auto& a, const auto& b) {
  if (a.bound != b.bound) return a.bound > b.bound;
  return a.cost != b.cost ? a.cost < b.cost : reads_before(b.at, a.at);
};

}  // namespace

void Flood::start(const StepRule& rule, Point from, Cost range) {
  clear(rule, range);
  add_start({from, 0});
}

void Flood::clear(const StepRule& rule, Cost range) {
  rule_ = rule;
  range_ = range;
  metric_ = Metric(rule.map().movement());
  cheapest_ = 0;
  nodes_.clear();
  open_.clear();
}

void Flood::add_start(Visit start) { offer(nodes_[start.at], start, start.at); }

void Flood::offer(Node& node, Visit visit, Point parent) {
  if (visit.cost >= node.cost || visit.cost > range_) return;
  node.cost = visit.cost;
  node.parent = SmallPoint::of(parent);
  open_.push_back({bound(visit), visit.cost, visit.at});
  std::push_heap(open_.begin(), open_.end(), later);
}

void Flood::aim(const Box& box, Cost cheapest) {
  aim_ = box;
  cheapest_ = cheapest;
}

std::optional<Flood::Visit> Flood::next() {
  while (!open_.empty()) {
    std::pop_heap(open_.begin(), open_.end(), later);
    const Visit visit{open_.back().at, open_.back().cost};
    open_.pop_back();
    if (nodes_[visit.at].cost != visit.cost) continue;
    expand(visit);
    return visit;
  }
  return std::nullopt;
}

void Flood::expand(Visit visit) {
  const StepRule& rule = *rule_;
  unsigned fitting = 0;
#pragma GCC unroll 8
  for (std::size_t index = 0; index < directions.size(); ++index) {
    if (index == rule.moves().size()) return;
    const Point move = directions[index];
    const auto fits_after = [fitting](Point first) { return (fitting & bit_of(first)) != 0; };
    // The straight moves come first, and the diagonals need to know even those that an edge stops.
    const bool clears = rule.clears(visit.at, move, fits_after);
    if (!clears && is_diagonal(move)) continue;
    const Point to = visit.at + move;
    Node& node = nodes_[to];
    if (node.terrain_cost == unknown)
      node.terrain_cost = rule.fits(to) ? static_cast<std::int32_t>(rule.dearest(to)) : unfit;
    if (node.terrain_cost == unfit) continue;
    fitting |= bit_of(move);
    if (clears) offer(node, {to, visit.cost + (rule.length(move) * node.terrain_cost)}, visit.at);
  }
}

bool Flood::has_reached(Point at) const {
  const Node* node = nodes_.find(at);
  return node != nullptr && node->cost != no_cost_limit;
}

void Flood::trace(Point to, std::vector<Point>& points) const {
  points.assign(1, to);
  while (nodes_.find(to)->parent.point() != to) {
    to = nodes_.find(to)->parent.point();
    points.push_back(to);
  }
  std::reverse(points.begin(), points.end());
}

}  // namespace denizen::nav
