#include "motion/giving_way.hpp"

#include <algorithm>

#include "motion/editing.hpp"
#include "motion/obstacles.hpp"
#include "motion/placing.hpp"
#include "motion/planning.hpp"
#include "motion/stepping.hpp"
#include "nav/goal.hpp"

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

void note_conflict(const Stage& stage, Mover& mover) {
  if (stage.now - mover.last_conflict > conflicts_forgotten) mover.conflicts = 0;
  if (mover.conflicts < UINT8_MAX) ++mover.conflicts;
  mover.last_conflict = stage.now;
}

/// Routes it to the nearest free place that is clear of `stage.tools.lane`.
bool leave_lane(Stage& stage, Mover& yielder, const nav::Obstacles& obstacles, Cost range) {
  const std::vector<Area>& lane = stage.tools.lane;
  nav::Flood& flood = stage.tools.flood;
  flood.start(stage.rule_for(yielder, &obstacles), yielder.at.point(), range);
  for (int left = most_places; left > 0; --left) {
    const auto visit = flood.next();
    if (!visit) break;
    const Area there = yielder.area_at(visit->at);
    if (visit->cost == 0 || occupier(stage, yielder, there) != nullptr ||
        std::any_of(lane.begin(), lane.end(),
                    [&](const Area& swept) { return overlap(swept, there); })) {
      continue;
    }
    flood.trace(visit->at, stage.tools.points);
    splice(yielder, stage.tools.points, yielder.route.steps.size());
    mark_planned(stage, yielder);
    yielder.progress = Progress::underway;
    yielder.blocked_since = never;
    yielder.queued += stage.time_for(yielder, visit->cost);  // The walk back.
    start_queueing(stage, yielder);
    wake(stage, yielder);
    return true;
  }
  return false;
}

}  // namespace

bool go_round(Stage& stage, Mover& mover, int extra) {
  const Size size = mover.physique.size;
  const std::span<const Point> ahead = look_ahead(
      stage, mover, rejoin_steps + (2 * static_cast<std::size_t>(std::max(size.w, size.h))));
  const auto obstacles = all_bodies(stage, mover);
  const nav::StepRule rule = stage.rule_for(mover, &obstacles);
  const auto meets_goal = [&](Point at) {
    return !mover.aside() && nav::meets(stage.map, mover.area_at(at), mover.intent.goal);
  };
  const bool near_goal = meets_goal(ahead.back());
  if (!near_goal &&
      std::none_of(ahead.begin() + 1, ahead.end(), [&](Point at) { return rule.fits(at); }))
    return false;

  const Cost allowance = extra * local_square(rule, ahead.front());
  const Cost whole = cost_of(rule, ahead);
  nav::Flood& flood = stage.tools.flood;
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
    flood.trace(visit->at, stage.tools.points);
    splice(mover, stage.tools.points, replaced);
    mover.queued += stage.time_for(mover, std::max<Cost>(lost, 0));
    return true;
  }
  return false;
}

bool give_way(Stage& stage, Mover& yielder, Mover& passer, Effort effort) {
  const std::vector<Point>& ahead = look_ahead(stage, passer, lane_steps);
  std::vector<Area>& lane = stage.tools.lane;
  lane.assign(1, passer.area());
  for (std::size_t i = 1; i < ahead.size(); ++i)
    lane.push_back(hull(passer.area_at(ahead[i - 1]), passer.area_at(ahead[i])));

  const BodyObstacles obstacles(stage, yielder, [&](const Mover& other) {
    return effort == Effort::sidestep || !movable(stage, other) ||
           (effort == Effort::back_off && &other == &passer);
  });
  const Size size = passer.physique.size;
  const Cost near = (sidestep_squares + std::max(size.w, size.h) - 1) *
                    local_square(stage.rule_for(yielder), yielder.at.point());
  if (!leave_lane(stage, yielder, obstacles, effort == Effort::sidestep ? near : no_cost_limit))
    return false;

  // It stays until the passer has left behind both where it was and where it goes.
  const Area refuge = yielder.area_at(stage.tools.points.back());
  std::size_t passed = lane.size();
  while (passed > 1 && distance(lane[passed - 1], refuge) > 1 &&
         !overlap(lane[passed - 1], yielder.area()))
    --passed;
  const Cost walked = cost_of(stage.rule_for(passer), std::span(ahead).first(passed));
  // A calm body that is asked again and again waits longer each time, which breaks any cycle.
  const int linger = yielder.intent.urgency > Urgency::calm
                         ? 0
                         : std::clamp(yielder.conflicts - prompt_returns, 0, longest_linger);
  yielder.aside_until = stage.now + stage.time_for(passer, walked + ((2 + linger) * one_square));
  note_conflict(stage, yielder);
  note_conflict(stage, passer);
  return true;
}

void clear_landing(Stage& stage, const Mover& climber, const Area& landing) {
  Mover* idler = occupier(stage, climber, landing);
  if (idler == nullptr || !movable(stage, *idler) || idler->doing != Doing::standing ||
      !idler->settled() || idler->aside())
    return;
  stage.tools.lane.assign(1, landing);
  if (leave_lane(stage, *idler, fixed_bodies(stage, *idler), no_cost_limit)) {
    idler->aside_until = stage.now + seconds(stage.rules().patience_s);
  }
}

bool swap_with(Stage& stage, Mover& mover, Mover& other) {
  const Point direction = mover.route.next();
  const Point here = mover.at.point();
  if (mover.physique.size != Size{} || other.physique.size != Size{} ||
      other.at.point() != here + direction)
    return false;
  const BodyObstacles third(stage, mover, [&](const Mover& body) { return &body != &other; });
  if (!stage.rule_for(mover, &third).step(here, direction) ||
      occupier(stage, mover, mover.area()) != nullptr)
    return false;
  const bool on_its_route = !other.route.steps.empty() && other.route.next() + direction == Point{};
  if (!begin_swap(stage, mover, other)) return false;
  mover.route.steps.pop_back();
  if (on_its_route) {
    other.route.steps.pop_back();
  } else {
    other.route.planned = false;
  }
  mover.progress = other.progress = Progress::underway;
  return true;
}

std::size_t steps_to_daylight(Stage& stage, Mover& mover) {
  const std::vector<Point>& ahead = look_ahead(stage, mover, lane_steps);
  const auto obstacles = fixed_bodies(stage, mover);
  const nav::StepRule rule = stage.rule_for(mover, &obstacles);
  for (std::size_t i = 1; i < ahead.size() && rule.step(ahead[i - 1], ahead[i] - ahead[i - 1]);
       ++i) {
    // A move of one square would reserve the corner that another body has.
    if (squared_length(ahead[i] - ahead[0]) > 2 &&
        occupier(stage, mover, mover.area_at(ahead[i])) == nullptr)
      return i;
  }
  return 0;
}

bool squeeze_past(Stage& stage, Mover& mover) {
  const std::size_t steps = steps_to_daylight(stage, mover);
  if (steps == 0) return false;
  const auto walked = std::span<const Point>(stage.tools.ahead).first(steps + 1);
  const GameTime usual = stage.time_for(mover, cost_of(stage.rule_for(mover), walked));
  for (const Point at : walked) open_doors(stage, mover, mover.area_at(at));
  mover.route.steps.resize(mover.route.steps.size() - steps);
  mover.queued += usual * (squeeze_slowness - 1);
  mover.conflicts = 0;
  mover.progress = Progress::underway;
  begin_step(stage, mover, walked.back(), usual * squeeze_slowness);
  return true;
}

}  // namespace denizen::motion
