#include "nav/flood.hpp"

#include <algorithm>

namespace denizen::nav {
namespace {

constexpr auto later = [](const Flood::Visit& a, const Flood::Visit& b) {
  return a.cost != b.cost ? a.cost > b.cost : reads_before(b.at, a.at);
};

}  // namespace

void Flood::start(const StepRule& rule, Point from, Cost range) {
  rule_ = rule;
  range_ = range;
  nodes_.clear();
  nodes_[from] = {0, from};
  open_.assign(1, {from, 0});
}

std::optional<Flood::Visit> Flood::next() {
  while (!open_.empty()) {
    std::pop_heap(open_.begin(), open_.end(), later);
    const Visit visit = open_.back();
    open_.pop_back();
    if (nodes_[visit.at].cost != visit.cost) continue;
    expand(visit);
    return visit;
  }
  return std::nullopt;
}

void Flood::expand(Visit visit) {
  for (const Point move : rule_->moves()) {
    const Point to = visit.at + move;
    const Node* known = nodes_.find(to);
    if (known != nullptr && known->cost <= visit.cost) continue;
    const auto step = rule_->step(visit.at, move);
    if (!step || *step > range_ - visit.cost) continue;
    const Cost cost = visit.cost + *step;
    if (known != nullptr && known->cost <= cost) continue;
    nodes_[to] = {cost, visit.at};
    open_.push_back({to, cost});
    std::push_heap(open_.begin(), open_.end(), later);
  }
}

void Flood::trace(Point to, std::vector<Point>& points) const {
  points.assign(1, to);
  for (const Node* node = nodes_.find(to); node->cost != 0; node = nodes_.find(node->parent))
    points.push_back(node->parent);
  std::reverse(points.begin(), points.end());
}

}  // namespace denizen::nav
