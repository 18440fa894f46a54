#include "motion/giving_way.hpp"

#include <algorithm>

#include "motion/editing.hpp"
#include "motion/obstacles.hpp"
#include "motion/placing.hpp"
#include "motion/planning.hpp"
#include "motion/stepping.hpp"
#include "nav/rule/goal.hpp"

namespace denizen::motion {
namespace {

constexpr std::size_t rejoin_steps = 4;  ///< Beyond the lengths of two bodies.
constexpr std::size_t lane_steps = 64;
constexpr int sidestep_squares = 3;
constexpr int most_places = 600;  ///< For one flood, so that a jam costs little on any floor.
constexpr GameTime conflicts_forgotten = std::chrono::seconds(30);
constexpr int squeeze_slowness = 2;
constexpr int prompt_returns = 12;
constexpr int longest_linger = 24;  ///< In the passer's steps.

Cost cost_of(const nav::StepRule& rule, std::span<const Point> points) {
  Cost cost = 0;
  for (std::size_t i = 1; i < points.size(); ++i)
    cost += rule.length(points[i] - points[i - 1]) * rule.dearest(points[i]);
  return cost;
}

/// The cost of a straight step where the body stands, so that limits in squares hold in a bog too.
Cost local_square(const nav::StepRule& rule, Point at) {
  return straight_length * rule.dearest(at);
}

void note_conflict(const State& state, Mover& mover) {
  if (state.now - mover.last_conflict > conflicts_forgotten) mover.conflicts = 0;
  if (mover.conflicts < UINT8_MAX) ++mover.conflicts;
  mover.last_conflict = state.now;
}

/// Routes it to the nearest free place that is clear of `state.tools.lane`.
bool leave_lane(State& state, Mover& yielder, const nav::Obstacles& obstacles, Cost range) {
  const std::vector<Area>& lane = state.tools.lane;
  nav::Flood& flood = state.tools.flood;
  flood.start(state.rule_for(yielder, &obstacles), yielder.at.point(), range);
  for (int left = most_places; left > 0; --left) {
    const auto visit = flood.next();
    if (!visit) break;
    const Area there = yielder.area_at(visit->at);
    if (visit->cost == 0 || occupier(state, yielder, there) != nullptr ||
        std::any_of(lane.begin(), lane.end(),
                    [&](const Area& swept) { return overlap(swept, there); })) {
      continue;
    }
    flood.trace(visit->at, state.tools.points);
    splice(yielder, state.tools.points, yielder.route.steps.size());
    mark_planned(state, yielder);
    yielder.progress = Progress::underway;
    yielder.blocked_since = never;
    yielder.queued += state.time_for(yielder, visit->cost);  // The walk back.
    start_queueing(state, yielder);
    wake(state, yielder);
    return true;
  }
  return false;
}

}  // namespace

bool go_round(State& state, Mover& mover, int extra) {
  const Size size = mover.physique.size;
  const std::span<const Point> ahead = look_ahead(
      state, mover, rejoin_steps + (2 * static_cast<std::size_t>(std::max(size.w, size.h))));
  const auto obstacles = all_bodies(state, mover);
  const nav::StepRule rule = state.rule_for(mover, &obstacles);
  const auto meets_goal = [&](Point at) {
    return !mover.aside() && nav::meets(state.map, mover.area_at(at), mover.intent.goal);
  };
  const bool near_goal = meets_goal(ahead.back());
  if (!near_goal &&
      std::none_of(ahead.begin() + 1, ahead.end(), [&](Point at) { return rule.fits(at); }))
    return false;

  const Cost allowance = extra * local_square(rule, ahead.front());
  const Cost whole = cost_of(rule, ahead);
  nav::Flood& flood = state.tools.flood;
  flood.start(rule, ahead.front(), whole + allowance);
  for (int left = most_places; left > 0; --left) {
    const auto visit = flood.next();
    if (!visit) break;
    std::size_t replaced = std::find(ahead.begin(), ahead.end(), visit->at) - ahead.begin();
    if (replaced == 0 || (replaced == ahead.size() && !(near_goal && meets_goal(visit->at))))
      continue;
    const Cost lost =
        visit->cost - cost_of(rule, ahead.first(std::min(replaced + 1, ahead.size())));
    if (lost > allowance) continue;
    if (replaced == ahead.size()) replaced = mover.route.steps.size();
    flood.trace(visit->at, state.tools.points);
    splice(mover, state.tools.points, replaced);
    mover.queued += state.time_for(mover, std::max<Cost>(lost, 0));
    return true;
  }
  return false;
}

bool give_way(State& state, Mover& yielder, Mover& passer, Effort effort) {
  const std::vector<Point>& ahead = look_ahead(state, passer, lane_steps);
  std::vector<Area>& lane = state.tools.lane;
  lane.assign(1, passer.area());
  for (std::size_t i = 1; i < ahead.size(); ++i)
    lane.push_back(hull(passer.area_at(ahead[i - 1]), passer.area_at(ahead[i])));

  const BodyObstacles obstacles(state, yielder, [&](const Mover& other) {
    return effort == Effort::sidestep || !movable(state, other) ||
           (effort == Effort::back_off && &other == &passer);
  });
  const Size size = passer.physique.size;
  const Cost near = (sidestep_squares + std::max(size.w, size.h) - 1) *
                    local_square(state.rule_for(yielder), yielder.at.point());
  if (!leave_lane(state, yielder, obstacles, effort == Effort::sidestep ? near : no_cost_limit))
    return false;

  // It stays until the passer has left behind both where it was and where it goes.
  const Area refuge = yielder.area_at(state.tools.points.back());
  std::size_t passed = lane.size();
  while (passed > 1 && distance(lane[passed - 1], refuge) > 1 &&
         !overlap(lane[passed - 1], yielder.area()))
    --passed;
  const Cost walked = cost_of(state.rule_for(passer), std::span(ahead).first(passed));
  // A calm body that is asked again and again waits longer each time, which breaks any cycle.
  const int linger = yielder.intent.urgency > Urgency::calm
                         ? 0
                         : std::clamp(yielder.conflicts - prompt_returns, 0, longest_linger);
  yielder.aside_until = state.now + state.time_for(passer, walked + ((2 + linger) * one_square));
  note_conflict(state, yielder);
  note_conflict(state, passer);
  return true;
}

void clear_landing(State& state, const Mover& climber, const Area& landing) {
  Mover* idler = occupier(state, climber, landing);
  if (idler == nullptr || !movable(state, *idler) || idler->doing != Doing::standing ||
      !idler->settled() || idler->aside())
    return;
  state.tools.lane.assign(1, landing);
  if (leave_lane(state, *idler, fixed_bodies(state, *idler), no_cost_limit)) {
    idler->aside_until = state.now + seconds(state.rules().patience_s);
  }
}

bool swap_with(State& state, Mover& mover, Mover& other) {
  const Point direction = mover.route.next();
  const Point here = mover.at.point();
  if (mover.physique.size != Size{} || other.physique.size != Size{} ||
      other.at.point() != here + direction)
    return false;
  const BodyObstacles third(state, mover, [&](const Mover& body) { return &body != &other; });
  if (!state.rule_for(mover, &third).step(here, direction) ||
      occupier(state, mover, mover.area()) != nullptr)
    return false;
  const bool on_its_route = !other.route.steps.empty() && other.route.next() + direction == Point{};
  if (!begin_swap(state, mover, other)) return false;
  mover.route.steps.pop_back();
  if (on_its_route) {
    other.route.steps.pop_back();
  } else {
    other.route.planned = false;
  }
  mover.progress = other.progress = Progress::underway;
  return true;
}

std::size_t steps_to_daylight(State& state, Mover& mover) {
  const std::vector<Point>& ahead = look_ahead(state, mover, lane_steps);
  const auto obstacles = fixed_bodies(state, mover);
  const nav::StepRule rule = state.rule_for(mover, &obstacles);
  for (std::size_t i = 1; i < ahead.size() && rule.step(ahead[i - 1], ahead[i] - ahead[i - 1]);
       ++i) {
    // A move of one square would reserve the corner that another body has.
    if (squared_length(ahead[i] - ahead[0]) > 2 &&
        occupier(state, mover, mover.area_at(ahead[i])) == nullptr)
      return i;
  }
  return 0;
}

bool squeeze_past(State& state, Mover& mover) {
  const std::size_t steps = steps_to_daylight(state, mover);
  if (steps == 0) return false;
  const auto walked = std::span<const Point>(state.tools.ahead).first(steps + 1);
  const GameTime usual = state.time_for(mover, cost_of(state.rule_for(mover), walked));
  for (const Point at : walked) open_doors(state, mover, mover.area_at(at));
  mover.route.steps.resize(mover.route.steps.size() - steps);
  mover.queued += usual * (squeeze_slowness - 1);
  mover.conflicts = 0;
  mover.progress = Progress::underway;
  begin_step(state, mover, walked.back(), usual * squeeze_slowness);
  return true;
}

}  // namespace denizen::motion
