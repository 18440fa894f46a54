#include "nav/local/local_search.hpp"

#include <cmath>
#include <tuple>

#include "nav/rule/goal.hpp"

namespace denizen::nav {
namespace {

constexpr std::int64_t first_proof = 16;
constexpr std::int64_t proof_work_a_visit = 8;

}  // namespace

bool LocalSearch::find(const StepRule& rule, Point from, std::span<const Goal> goals, Terms terms,
                       Walk& walk) {
  tests_.clear();
  Box any_goal = box_of(goals[0], rule);
  for (const Goal& goal : goals) {
    tests_.emplace_back(rule, goal);
    any_goal.include(box_of(goal, rule));
  }
  flood_.start(rule, from);
  flood_.aim(any_goal, terms.cheapest);
  walk.status = PathStatus::partial;
  Flood::Visit best{from};
  std::int64_t nearest = no_cost_limit;
  std::optional<Cost> slack;
  std::int64_t visits = 0;
  for (std::int64_t next_proof = first_proof; const auto visit = flood_.next();) {
    if (slack && flood_.bound(*visit) > best.cost + *slack) break;
    if (visit->cost > terms.range) {
      walk.status = PathStatus::out_of_range;
      break;
    }
    const std::int64_t ranked = rank(rule, visit->at);
    if (std::tie(ranked, visit->cost, visit->at.y, visit->at.x) <
        std::tie(nearest, best.cost, best.at.y, best.at.x)) {
      nearest = ranked;
      best = *visit;
    }
    if (nearest == met) {
      walk.status = PathStatus::reached;
      break;
    }
    if (++visits == terms.patience) return false;
    if (!slack && visits == next_proof) {
      slack = prove_nearest(rule, nearest, proof_work_a_visit * visits);
      next_proof *= 2;
    }
  }
  walk.cost = best.cost;
  flood_.trace(best.at, walk.points);
  return true;
}

std::int64_t LocalSearch::rank(const StepRule& rule, Point at) {
  std::int64_t nearest = no_cost_limit;
  for (GoalTest& test : tests_) {
    if (test(at)) return met;
    nearest = std::min(nearest, remoteness(rule.area_at(at), test.goal()));
  }
  return nearest;
}

/// If it can show that no place nearer than `nearest` can be reached, the highest estimate of those
/// that are just as near: one of them may still turn out cheaper.
std::optional<Cost> LocalSearch::prove_nearest(const StepRule& rule, std::int64_t nearest,
                                               std::int64_t budget) {
  filled_.clear();
  Cost slack = 0;
  for (const GoalTest& test : tests_) {
    if (test.goal().type == GoalType::away) return std::nullopt;
    const int radius = static_cast<int>(std::sqrt(static_cast<double>(nearest)));
    Box box = anchor_of(test.goal(), rule.body().size).grown(radius);
    box.include(box_of(test.goal(), rule));
    box = box.within(Box::of(rule.grid().size()));
    budget -= box.count();
    if (budget < 0) return std::nullopt;
    for (const Point at : box.points()) {
      if (!rule.fits(at)) continue;
      const std::int64_t ranked = rank(rule, at);
      if (ranked == nearest) slack = std::max(slack, flood_.estimate(at));
      if (ranked < nearest && !is_shut_in(rule, at, budget)) return std::nullopt;
    }
  }
  return slack;
}

bool LocalSearch::is_shut_in(const StepRule& rule, Point at, std::int64_t& budget) {
  if (std::exchange(filled_[at], true)) return true;
  filling_.assign(1, at);
  for (std::size_t i = 0; i < filling_.size(); ++i) {
    if (--budget < 0 || flood_.has_reached(filling_[i])) return false;
    for (const Point move : rule.joining_moves()) {
      const Point beside = filling_[i] - move;
      bool& filled = filled_[beside];
      if (filled || !rule.clears(beside, move)) continue;
      filled = true;
      if (rule.fits(beside)) filling_.push_back(beside);
    }
  }
  return true;
}

}  // namespace denizen::nav
