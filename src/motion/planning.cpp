#include "motion/planning.hpp"

#include "motion/obstacles.hpp"
#include "motion/stepping.hpp"
#include "nav/rule/goal.hpp"

namespace denizen::motion {
namespace {

using nav::ChaseFields;

std::uint32_t edition_for(const State& state, const Mover& mover) {
  const FloorState& floor = state.floors[mover.at.floor];
  return floor.edits + (mover.physique.opens_doors ? 0 : floor.doors_opened);
}

ChaseFields::Field& field_for(State& state, const Mover& mover) {
  return state.tools.fields.to(state.rule_for(mover), mover.intent.goal);
}

/// Adds a step from the field to the end of its route, which is at `end`.
bool extend(State& state, Mover& mover, Point end) {
  const auto step = ChaseFields::steepest(field_for(state, mover), end);
  if (step) mover.route.steps.insert(mover.route.steps.begin(), static_cast<char>(*step));
  return step.has_value();
}

const nav::Walk& search(State& state, const Mover& mover, const nav::Obstacles* obstacles) {
  state.tools.navigator.find(state.rule_for(mover, obstacles), mover.at.point(),
                             {&mover.intent.goal, 1}, no_cost_limit, state.tools.walk);
  return state.tools.walk;
}

void plan(State& state, Mover& mover) {
  Route& route = mover.route;
  const bool just_ran_out =
      route.planned && route.reaches && route.edition == edition_for(state, mover);
  mark_planned(state, mover);
  route.steps.clear();
  if (route.wary && plan_warily(state, mover)) return;
  route.wary = false;
  route.reaches =
      mover.intent.shared &&
      (just_ran_out ||
       state.tools.navigator.reaches(state.rule_for(mover), mover.at.point(), mover.intent.goal)) &&
      extend(state, mover, mover.at.point());
  if (route.reaches) return;
  const nav::Walk& walk = search(state, mover, nullptr);
  route.reaches = walk.status == PathStatus::reached;
  splice(mover, walk.points, 0);
}

bool out_of_date(const State& state, const Mover& mover) {
  const Route& route = mover.route;
  return !route.planned || route.edition != edition_for(state, mover) ||
         (route.steps.empty() && route.reaches);
}

/// Ends its errand out of another's way when that is over, or spoiled.
void review_aside(const State& state, Mover& mover) {
  const Route& route = mover.route;
  if (route.planned && route.edition == edition_for(state, mover) &&
      (!route.steps.empty() || state.now < mover.aside_until))
    return;
  mover.aside_until = never;
  mover.route.planned = false;
}

}  // namespace

bool on_field(const Mover& mover) {
  return mover.intent.shared && mover.route.reaches && !mover.aside();
}

void head_for(State& state, Mover& mover, const Intent& intent) {
  Route& route = mover.route;
  if (intent.urgency > mover.intent.urgency && mover.aside()) route.planned = false;
  if (mover.aside()) review_aside(state, mover);
  if (intent.urgency != mover.intent.urgency) route.wary = false;
  if (!mover.aside() && (intent.goal != mover.intent.goal || mover.intent.urgency == Urgency::none))
    route.planned = false;
  mover.intent = intent;
  if (mover.aside()) return;
  if (intent.urgency == Urgency::none || nav::meets(state.map, mover.area(), intent.goal)) {
    route.steps.clear();
    route.planned = route.wary = false;
    route.reaches = true;
    mover.progress = Progress::arrived;
    mover.blocked_since = never;
    return;
  }
  if (out_of_date(state, mover)) plan(state, mover);
  if (route.steps.empty()) {
    mover.progress = Progress::no_nearer;
  } else if (mover.blocked_since == never || mover.progress == Progress::no_nearer) {
    mover.progress = Progress::underway;
  }
}

const std::vector<Point>& look_ahead(State& state, Mover& mover, std::size_t count) {
  std::vector<Point>& ahead = state.tools.ahead;
  ahead.assign(1, mover.at.point());
  for (std::size_t i = 0; i < count; ++i) {
    if (i == mover.route.steps.size() && !(on_field(mover) && extend(state, mover, ahead.back())))
      break;
    ahead.push_back(ahead.back() + mover.route.step(i));
  }
  return ahead;
}

void splice(Mover& mover, std::span<const Point> points, std::size_t replaced) {
  std::string& steps = mover.route.steps;
  steps.resize(steps.size() - replaced);
  for (std::size_t i = points.size(); i > 1; --i)
    steps.push_back(static_cast<char>(direction_of(points[i - 1] - points[i - 2])));
}

void keep_route(Mover& mover, Place from) {
  Route& route = mover.route;
  std::size_t taken = 0;
  for (; from != mover.at && taken < route.steps.size(); ++taken)
    from = on_floor(from.floor, from.point() + route.step(taken));
  route.planned = from == mover.at;
  if (route.planned) route.steps.resize(route.steps.size() - taken);
}

void mark_planned(const State& state, Mover& mover) {
  mover.route.planned = true;
  mover.route.edition = edition_for(state, mover);
}

bool fan_out(State& state, Mover& mover) {
  if (!on_field(mover) || mover.route.wary) return false;
  const Point from = mover.at.point();
  const auto slopes = ChaseFields::slopes(field_for(state, mover), from);
  Cost least = no_cost_limit;
  for (std::size_t index = 0; index < slopes.size(); ++index) {
    if (slopes[index] >= least || blocker_of(state, mover, from, nav::directions[index]) != nullptr)
      continue;
    least = slopes[index];
    mover.route.steps.assign(1, static_cast<char>(index));
  }
  return least != no_cost_limit;
}

bool plan_warily(State& state, Mover& mover) {
  const auto obstacles = fixed_bodies(state, mover);
  const nav::Walk& walk = search(state, mover, &obstacles);
  if (walk.status != PathStatus::reached) return false;
  splice(mover, walk.points, mover.route.steps.size());
  mover.route.wary = mover.route.reaches = true;
  return true;
}

GameTime time_to_go(const State& state, const Mover& mover) {
  const nav::StepRule rule = state.rule_for(mover);
  Point at = mover.at.point();
  GameTime time{};
  for (std::size_t i = 0; i < mover.route.steps.size() && to_seconds(time) < limits::game_time_s;
       ++i) {
    const Point direction = mover.route.step(i);
    at = at + direction;
    time += state.time_for(mover, rule.length(direction) * rule.dearest(at));
  }
  return time;
}

}  // namespace denizen::motion
