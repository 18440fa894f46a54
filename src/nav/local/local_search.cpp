#include "nav/local/local_search.hpp"

#include <cmath>
#include <tuple>

#include "nav/local/choice.hpp"
#include "nav/rule/goal.hpp"

namespace denizen::nav {
namespace {

constexpr std::int64_t first_proof = 16;
constexpr std::int64_t proof_work_a_visit = 8;

}  // namespace

bool LocalSearch::find(const StepRule& rule, Point from, std::span<const Goal> goals, Terms terms,
                       Walk& walk) {
  tests_.assign(rule, goals);
  flood_.start(rule, from);
  flood_.aim(tests_.box(), terms.cheapest);
  if (rule.shuns(from)) flood_.next();
  walk.status = PathStatus::partial;
  Flood::Visit best{from};
  std::int64_t nearest = no_cost_limit;
  std::optional<Cost> slack;
  std::int64_t visits = 0;
  for (std::int64_t next_proof = first_proof; const auto visit = flood_.next_within(terms.range);) {
    if (slack && flood_.bound(*visit) > best.effort() + *slack) break;
    const std::int64_t ranked = tests_.rank(visit->at, nearest);
    if (std::tuple(ranked, visit->effort(), visit->at.y, visit->at.x) <
        std::tuple(nearest, best.effort(), best.at.y, best.at.x)) {
      nearest = ranked;
      best = *visit;
    }
    if (nearest == GoalTests::met) break;
    if (++visits == terms.patience) return false;
    if (!slack && visits == next_proof) {
      slack = prove_nearest(rule, goals, nearest, proof_work_a_visit * visits);
      next_proof *= 2;
    }
  }
  if (flood_.passed_range()) walk.status = PathStatus::out_of_range;
  if (nearest == GoalTests::met) walk.status = PathStatus::reached;
  trace(best, walk);
  walk.swayed = rule.weights() != nullptr;
  return true;
}

void LocalSearch::choose(const StepRule& rule, std::span<const Goal> goals, Cost cheapest,
                         Walk& walk) {
  tests_.assign(rule, goals);
  const Scope scope{.box = tests_.box(), .cheapest = cheapest};
  if (walk.points.size() > 1 && prospect_of(rule, scope).most_gain <= rule.gain(walk.points.back()))
    return;
  walk.swayed = true;
  const auto best =
      choose_place(flood_, rule, walk.points.front(), scope,
                   [&](const Flood::Visit& visit) { return tests_.any_met(visit.at); });
  if (best && best->at != walk.points.back()) trace(*best, walk);
}

void LocalSearch::trace(const Flood::Visit& end, Walk& walk) const {
  walk.cost = end.cost;
  walk.toll = end.toll;
  flood_.trace(end.at, walk.points);
}

/// If it can show that no place nearer than `nearest` can be reached, the highest estimate of those
/// that are just as near: one of them may still turn out cheaper.
std::optional<Cost> LocalSearch::prove_nearest(const StepRule& rule, std::span<const Goal> goals,
                                               std::int64_t nearest, std::int64_t budget) {
  filled_.clear();
  Cost slack = 0;
  for (const Goal& goal : goals) {
    if (goal.type == GoalType::away) return std::nullopt;
    const int radius = static_cast<int>(std::sqrt(static_cast<double>(nearest)));
    Box box = anchor_of(goal, rule.body().size).grown(radius);
    box.include(box_of(goal, rule));
    box = box.within(Box::of(rule.grid().size()));
    budget -= box.count();
    if (budget < 0) return std::nullopt;
    for (const Point at : box.points()) {
      if (!rule.fits(at) || rule.shuns(at)) continue;
      const std::int64_t ranked = tests_.rank(at, nearest);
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
    // A diagonal may pass between two forbidden places.
    for (const Point move : rule.weights() != nullptr ? rule.moves() : rule.joining_moves()) {
      const Point beside = filling_[i] - move;
      bool& filled = filled_[beside];
      if (filled || !rule.clears(beside, move)) continue;
      filled = true;
      if (rule.fits(beside) && !rule.shuns(beside)) filling_.push_back(beside);
    }
  }
  return true;
}

}  // namespace denizen::nav
