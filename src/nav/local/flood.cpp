#include "nav/local/flood.hpp"

#include <algorithm>
#include <utility>

namespace denizen::nav {

void Flood::start(const StepRule& rule, Point from, Cost range) {
  clear(rule, range);
  add_start({from, 0});
  if (!rule.shuns(from)) return;
  forbidden_start_ = from;
  find_ways_out();
}

void Flood::clear(const StepRule& rule, Cost range) {
  rule_ = rule;
  range_ = range;
  metric_ = Metric(rule.map().movement());
  cheapest_ = 0;
  passed_range_ = false;
  forbidden_start_.reset();
  nodes_.clear();
  tolls_.clear();
  open_.clear();
}

/// Leaves open just the places that are not forbidden and take the least time to get to.
void Flood::find_ways_out() {
  std::vector<Visit> exits;
  while (const auto visit = take()) {
    const bool in_time = exits.empty() || visit->cost == exits.front().cost;
    if (!in_time) {
      nodes_[visit->at].effort = no_cost_limit;
    } else if (rule_->shuns(visit->at)) {
      expand<false>(*visit);
    } else {
      exits.push_back({visit->at, visit->cost, rule_->toll(visit->at)});
    }
  }
  for (const Visit& exit : exits) {
    Node& node = nodes_[exit.at];
    node.effort = no_cost_limit;
    offer(node, exit, node.parent.point());
    tolls_[exit.at].paid = exit.toll;
  }
}

void Flood::add_start(Visit start) {
  if (offer(nodes_[start.at], start, start.at) && rule_->weights() != nullptr)
    tolls_[start.at].paid = start.toll;
}

bool Flood::offer(Node& node, const Visit& visit, Point parent) {
  if (visit.effort() >= node.effort || visit.cost > range_) return false;
  node.effort = visit.effort();
  node.parent = SmallPoint::of(parent);
  const Cost left = cheapest_ == 0 ? 0 : metric_.length(visit.at, aim_);
  open_.push({visit.effort() + (cheapest_ * left), left, visit.at});
  return true;
}

[[gnu::noinline]] void Flood::offer_weighed(Node& node, const Visit& from, Point move) {
  const Point to = from.at + move;
  Tolls& tolls = tolls_[to];
  if (tolls.own == unknown) tolls.own = rule_->toll(to);
  if (tolls.own == forbidden) return;
  const Cost toll = from.toll + tolls.own + rule_->corner_toll(from.at, move);
  const Visit visit{to, from.cost + (rule_->length(move) * node.terrain_cost),
                    std::min(toll, dearest_route / 2)};
  if (offer(node, visit, from.at)) tolls.paid = visit.toll;
}

void Flood::aim(const Box& box, Cost cheapest) {
  aim_ = box;
  cheapest_ = cheapest;
}

inline std::optional<Flood::Visit> Flood::take() {
  while (!open_.all().empty()) {
    const OpenPlace open = open_.pop();
    if (nodes_[open.at()].effort == effort_of(open)) return Visit{open.at(), effort_of(open)};
  }
  return std::nullopt;
}

std::optional<Flood::Visit> Flood::next() {
  if (forbidden_start_) return Visit{*std::exchange(forbidden_start_, std::nullopt)};
  auto visit = take();
  if (!visit) return visit;
  ++work_;
  if (rule_->weights() == nullptr) {
    expand<false>(*visit);
    return visit;
  }
  ++work_;  // Tolls take as long again.
  visit->toll = tolls_[visit->at].paid;
  visit->cost -= visit->toll;
  expand<true>(*visit);
  return visit;
}

std::optional<Flood::Visit> Flood::next_within(Cost range) {
  // Looking at every open place costs as much as this many visits.
  constexpr int visits_a_look = 32;
  const auto is_within = [&](const OpenPlace& open) {
    return nodes_[open.at()].effort == effort_of(open) &&
           effort_of(open) - tolls_[open.at()].paid <= range;
  };
  for (int beyond = 0; const auto visit = next(); ++beyond) {
    if (visit->cost <= range) return visit;
    passed_range_ = true;
    if (rule_->weights() == nullptr ||
        (beyond % visits_a_look == 0 &&
         std::none_of(open_.all().begin(), open_.all().end(), is_within)))
      break;
  }
  return std::nullopt;
}

template <bool Weighed>
void Flood::expand(const Visit& visit) {
  rule_->grid().has_edges() ? offer_moves<Weighed, true>(visit)
                            : offer_moves<Weighed, false>(visit);
}

template <bool Edged>
inline Flood::Node& Flood::look_at(Point at) {
  Node& node = nodes_[at];
  if (node.terrain_cost != unknown) return node;
  node.terrain_cost = rule_->fits(at) ? static_cast<std::int32_t>(rule_->dearest(at)) : unfit;
  if constexpr (Edged) node.stops = rule_->stops(at);
  return node;
}

template <bool Weighed, bool Edged>
[[gnu::flatten]] void Flood::offer_moves(const Visit& visit) {
  const StepRule& rule = *rule_;
  unsigned fitting = 0;
  std::array<std::array<unsigned, 3>, 3> stops{};  // Round it.
  if constexpr (Edged) stops[1][1] = look_at<true>(visit.at).stops;
  const auto fits_after = [&](Point first) { return (fitting & bit_of(first)) != 0; };
  const auto crosses = [&](Point offset, Point move) {
    return !Edged || (stops[offset.y + 1][offset.x + 1] & bit_of(move)) == 0;
  };
#pragma GCC unroll 8
  for (std::size_t index = 0; index < directions.size(); ++index) {
    if (index == rule.moves().size()) return;
    const Point move = directions[index];
    // The straight moves come first, and the diagonals need to know even those that an edge stops.
    const bool clears = rule.clears(visit.at, move, fits_after, crosses);
    if (!clears && is_diagonal(move)) continue;
    const Point to = visit.at + move;
    Node& node = look_at<Edged>(to);
    stops[move.y + 1][move.x + 1] = node.stops;
    if (node.terrain_cost == unfit) continue;
    fitting |= bit_of(move);
    if (!clears) continue;
    if constexpr (Weighed) {
      offer_weighed(node, visit, move);
    } else {
      offer(node, {to, visit.cost + (rule.length(move) * node.terrain_cost)}, visit.at);
    }
  }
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
