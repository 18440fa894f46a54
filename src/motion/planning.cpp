#include "motion/planning.hpp"

#include "motion/booking.hpp"
#include "motion/owner.hpp"
#include "motion/right_of_way.hpp"
#include "motion/setting_off.hpp"
#include "motion/stepping.hpp"
#include "motion/weighing.hpp"
#include "nav/rule/goal.hpp"
#include "nav/survey/goal_places.hpp"

namespace denizen::motion {
namespace {

using nav::ChaseFields;

/// More places than this that are equally near a goal are not worth a field each.
constexpr std::size_t most_nearest_fields = 8;

std::uint32_t doors_for(const State& state, const Mover& mover) {
  return mover.physique.opens_doors ? 0 : state.floors[mover.at.floor].doors_opened;
}

/// Whether the edit may bar its route, change what that costs, or offer a better one.
bool touches(const State& state, const Mover& mover, const EditLog::Entry& edit) {
  const nav::StepRule rule = state.rule_for(mover);
  const nav::Box near = edit.squares.grown(mover.length() + 1);
  const nav::Box goal = nav::box_of(mover.intent().goal, rule);
  const Route& route = mover.route();
  if (near.meets(goal) || (edit.eases && !route.reaches)) return true;
  Point at = mover.at.point();
  Cost cost = 0;
  for (std::size_t i = 0; !near.contains(at); ++i) {
    if (i == route.steps.size()) {
      const nav::Metric metric(state.map.movement());
      const Cost by_edit =
          metric.length(mover.at.point(), near) + metric.length(near.nearest_to(goal.low), goal);
      return edit.eases && by_edit * state.tools.navigator.cheapest_terrain(mover.physique) < cost;
    }
    at = at + route.step(i);
    if (edit.eases) cost += rule.length(route.step(i)) * rule.dearest(at);
  }
  return true;
}

/// Keeps a route that no edit since it was planned concerns.
void review_edits(const State& state, Mover& mover) {
  const Route& route = mover.route();
  if (!route.planned || mover.aside() || on_field(mover)) return;
  const FloorState& floor = state.floors[mover.at.floor];
  const auto matters = [&](const EditLog::Entry& edit) { return touches(state, mover, edit); };
  if (!floor.edit_log.any_since(route.edition, floor.edits, matters) &&
      !floor.door_log.any_since(route.doors, doors_for(state, mover), matters))
    mark_planned(state, mover);
}

ChaseFields::Field& field_for(State& state, const Mover& mover) {
  return state.tools.fields.to(state.rule_for(mover), mover.intent().goal);
}

/// Adds a step from the field to the end of its route, which is at `end`.
bool extend(State& state, Mover& mover, Point end) {
  const auto step = ChaseFields::steepest(field_for(state, mover), end);
  if (step)
    errand_of(mover).route.steps.insert(mover.route().steps.begin(), static_cast<char>(*step));
  return step.has_value();
}

/// Whether it takes the best of the places that meet its goal, and not just the first.
bool chooses_place(const Mover& mover) {
  return !mover.booking() && !mover.intent().passing && mover.intent().goal.type != GoalType::at;
}

const nav::Walk& search(State& state, const Mover& mover, const nav::Obstacles* obstacles) {
  const Goal goal = mover.booking() ? Goal::at(mover.booking().area().at) : mover.intent().goal;
  const auto find = chooses_place(mover) ? &nav::Navigator::find_best : &nav::Navigator::find;
  (state.tools.navigator.*find)(state.rule_for(mover, obstacles), mover.at.point(), {&goal, 1},
                                no_cost_limit, state.tools.walk);
  return state.tools.walk;
}

/// One that is ordered away comes no nearer.
Hazards hazards_to(const State& state, const Mover& mover) {
  const Goal& goal = mover.intent().goal;
  return {state, mover, mover.intent().tether, goal.target,
          goal.type == GoalType::away ? distance(mover.area(), goal.target) : 0};
}

/// For one of a horde that cannot get to its goal: they share the fields of the nearest places.
bool plan_to_nearest(State& state, Mover& mover) {
  const nav::StepRule rule = state.rule_for(mover);
  const Point from = mover.at.point();
  if (!rule.fits(from) || mover.intent().tether) return false;
  const std::span<const Point> ends =
      state.tools.navigator.nearest(rule, from, mover.intent().goal);
  if (ends.size() > most_nearest_fields) return false;
  const auto field_to = [&](Point end) -> ChaseFields::Field& {
    return state.tools.fields.to(rule, Goal::at(on_floor(rule.floor(), end)));
  };
  const auto rank = [&](Point end) {
    return std::tuple(ChaseFields::cost(field_to(end), from), end.y, end.x);
  };
  ChaseFields::Field& field = field_to(*std::min_element(
      ends.begin(), ends.end(), [&](Point a, Point b) { return rank(a) < rank(b); }));
  std::vector<Point>& walk = state.tools.points;
  walk.assign(1, from);
  while (const auto step = ChaseFields::steepest(field, walk.back()))
    walk.push_back(walk.back() + nav::directions[*step]);
  splice(mover, walk, 0);
  return true;
}

void plan(State& state, Mover& mover) {
  Route& route = errand_of(mover).route;
  // A field says so too if there is no way, but only once it has been worked out in full.
  const bool had_a_way = route.reaches && suits_floor(state, mover) && !mover.was_put_off();
  route.steps.clear();
  route.swerving = 0;
  route.swayed = false;
  if (mover.booking() && !plan_warily(state, mover)) drop_booking(state, mover);
  mark_planned(state, mover);
  if (mover.booking() || (route.wary && plan_warily(state, mover))) return;
  route.wary = false;
  route.reaches =
      mover.intent().shared &&
      (had_a_way || state.tools.navigator.reaches(state.rule_for(mover), mover.at.point(),
                                                  mover.intent().goal)) &&
      extend(state, mover, mover.at.point());
  if (route.reaches || (mover.intent().shared && plan_to_nearest(state, mover))) return;
  const Hazards hazards = hazards_to(state, mover);
  const Tethered tethered(mover, mover.intent().tether);
  const nav::Obstacles* obstacles = mover.intent().tether ? &tethered : nullptr;
  const nav::Walk& walk =
      search(state, mover, mover.intent().goal.type == GoalType::away ? &hazards : obstacles);
  route.reaches = walk.status == PathStatus::reached;
  route.swayed = walk.swayed;
  splice(mover, walk.points, 0);
}

bool out_of_date(const State& state, const Mover& mover) {
  const Route& route = mover.route();
  return !route.planned || !suits_floor(state, mover) || (route.steps.empty() && route.reaches);
}

/// Not for a short search or none.
bool may_wait(const Mover& mover) {
  return !mover.intent().shared && !mover.booking() &&
         distance(mover.area(), mover.intent().goal.target) > near_target;
}

/// Whether the budget is spent, and the route that it has will do for now.
bool makes_do(const State& state, const Mover& mover, const Intent& intent) {
  if (state.thought == Thought::free) return false;
  const Intent& old = mover.intent();
  if (!is_same_pursuit(old, intent) || intent.goal.type != old.goal.type ||
      intent.tether != old.tether || old.passing != intent.passing || mover.aside() ||
      !mover.route().planned || !suits_floor(state, mover))
    return false;
  const int drift = distance(old.goal.target, intent.goal.target);
  return std::ssize(mover.route().steps) > near_target + (2 * drift);
}

/// Ends its errand out of another's way when that is over, or spoiled.
void review_aside(const State& state, Mover& mover) {
  Errand& errand = errand_of(mover);
  const Route& route = mover.route();
  if (route.planned && suits_floor(state, mover) &&
      (!route.steps.empty() || state.now < errand.aside_until))
    return;
  errand.aside_until = never;
  errand.lent = {};
  errand.route.planned = false;
}

/// For one that weighs layers, and meets its goal.
bool is_content(const State& state, const Mover& mover) {
  const bool has_chosen = mover.route().planned && mover.route().steps.empty();
  return !must_get_out(state, mover) &&
         (!chooses_place(mover) || has_chosen || !may_do_better(state, mover));
}

bool is_there(const State& state, const Mover& mover) {
  return mover.intent().urgency == Urgency::none ||
         ((!mover.booking() || mover.booking().area().at == mover.at) &&
          nav::meets(state.map, mover.area(), mover.intent().goal) &&
          (!mover.weighs || is_content(state, mover)));
}

void adopt(State& state, Mover& mover, const Intent& intent) {
  Errand& errand = errand_of(mover);
  Route& route = errand.route;
  const bool more_urgent = intent.urgency > mover.intent().urgency;
  if (more_urgent && mover.aside()) route.planned = false;
  if (mover.aside()) review_aside(state, mover);
  if (intent.urgency != mover.intent().urgency) route.wary = false;
  const bool is_new = intent.goal != mover.intent().goal ||
                      (mover.intent().urgency == Urgency::none && intent.urgency != Urgency::none);
  if (is_new || intent.tether != mover.intent().tether) {
    drop_booking(state, mover);
    errand.bar = Bar::none;
    route.planned = route.planned && mover.aside();
  }
  const bool was_on_field = on_field(mover);
  errand.intent = intent;
  // A field knows no layers.
  if (intent.shared && is_swayable(state, mover)) {
    errand.intent.shared = false;
    route.planned = route.planned && !was_on_field;
  }
  if (errand.shortcut.goal != 0) errand.shortcut = {};
  if (more_urgent && errand.seniority != never) take_rank(state, mover);
}

}  // namespace

bool on_field(const Mover& mover) {
  return mover.intent().shared && mover.route().reaches && !mover.aside() && !mover.booking();
}

bool put_off(State& state, Mover& mover, const Intent& intent) {
  if (state.thought == Thought::free) return false;
  if (mover.aside()) review_aside(state, mover);
  // It thinks again when it has given way, and an aim that it has may need the search until then.
  if (mover.aside()) return intent.urgency == Urgency::none;
  state.thought = Thought::put_off;
  start_planning(state, mover, Planning::put_off);
  start_queueing(state, mover);
  adopt(state, mover, intent);
  Errand& errand = errand_of(mover);
  errand.route.steps.clear();
  errand.route.swerving = 0;
  errand.route.planned = false;
  errand.route.reaches = true;
  errand.progress = Progress::underway;
  errand.blocked_since = never;
  return true;
}

[[gnu::flatten]] bool go_down_field(State& state, Mover& mover, Cost farther_than) {
  const Route& route = mover.route();
  if (!on_field(mover) || !route.planned || route.wary || mover.progress() != Progress::underway ||
      !suits_floor(state, mover) || !state.map.floor(mover.at.floor).inner_mouths.empty() ||
      errand_of(mover).shortcut.goal != 0)
    return false;
  ChaseFields::Field& field = field_for(state, mover);
  const Cost left = ChaseFields::cost(field, mover.at.point());
  if (left <= farther_than || left == no_cost_limit) return false;
  if (!route.steps.empty()) return true;
  errand_of(mover).route.swerving = 0;
  errand_of(mover).route.steps.push_back(
      static_cast<char>(*ChaseFields::steepest(field, mover.at.point())));
  return true;
}

void head_for(State& state, Mover& mover, const Intent& intent) {
  Errand& errand = errand_of(mover);
  Route& route = errand.route;
  // With no goal, nothing keeps it in what it avoids.
  if (mover.weighs && intent.urgency == Urgency::none && !mover.aside() && !mover.held) {
    if (const auto walk = walk_to_clear_place(state, mover); !walk.empty()) {
      const Goal clear = Goal::at(mover.area_at(walk.back()).at);
      return head_along(state, mover, {.goal = clear, .urgency = Urgency::calm}, walk);
    }
  }
  if (!suits_floor(state, mover) && intent.goal == mover.intent().goal) review_edits(state, mover);
  if (!intent.shared && makes_do(state, mover, intent)) return;
  adopt(state, mover, intent);
  if (mover.aside()) return;
  review_booking(state, mover);
  if (is_there(state, mover)) {
    mark_planned(state, mover);
    route.steps.clear();
    route.planned = route.wary = false;
    route.reaches = true;
    errand.progress = Progress::arrived;
    errand.blocked_since = never;
    return;
  }
  if (out_of_date(state, mover)) {
    if (state.thought != Thought::free && may_wait(mover) && put_off(state, mover, intent)) return;
    plan(state, mover);
  }
  // Not even a tether keeps it there.
  if (route.steps.empty() && must_get_out(state, mover)) plan_way_out(state, mover);
  if (!mover.booking() && route.reaches) book_goal(state, mover);
  update_progress(state, mover);
}

void head_along(State& state, Mover& mover, const Intent& intent, std::span<const Point> walk) {
  Errand& errand = errand_of(mover);
  adopt(state, mover, intent);
  if (mover.aside()) return;
  drop_booking(state, mover);
  splice(mover, walk, mover.route().steps.size());
  mark_planned(state, mover);
  errand.route.reaches = true;
  errand.route.swayed = is_swayable(state, mover);
  errand.route.swerving = 0;
  if (walk.size() == 1) errand.blocked_since = never;
  update_progress(state, mover);
}

void update_progress(const State& state, Mover& mover) {
  if (mover.route().steps.empty()) {
    errand_of(mover).progress = is_there(state, mover) ? Progress::arrived : Progress::no_nearer;
  } else if (mover.blocked_since() == never || mover.at_end()) {
    errand_of(mover).progress = Progress::underway;
  }
}

const std::vector<Point>& look_ahead(State& state, Mover& mover, std::size_t count) {
  std::vector<Point>& ahead = state.tools.ahead;
  ahead.assign(1, mover.at.point());
  for (std::size_t i = 0; i < count; ++i) {
    if (i == mover.route().steps.size() && !(on_field(mover) && extend(state, mover, ahead.back())))
      break;
    ahead.push_back(ahead.back() + mover.route().step(i));
  }
  return ahead;
}

void splice(Mover& mover, std::span<const Point> points, std::size_t replaced) {
  std::string& steps = errand_of(mover).route.steps;
  steps.resize(steps.size() - replaced);
  for (std::size_t i = points.size(); i > 1; --i)
    steps.push_back(static_cast<char>(direction_of(points[i - 1] - points[i - 2])));
}

void keep_route(Mover& mover, Place from, Place to) {
  Route& route = errand_of(mover).route;
  // A straight walk along a diagonal clips a square beside it. A new plan from there might go round
  // the other side of a wall, which costs the same in squares but not from where it really is.
  if (mover.driver == Driver::host && from.floor == to.floor && !route.steps.empty()) {
    const Point leg = to.point() - from.point();
    const Point rest = route.next() - leg;
    if (squared_length(leg) == 1 && squared_length(rest) == 1) {
      route.steps.back() = static_cast<char>(direction_of(rest));
      from = to;
    }
  }
  std::size_t taken = 0;
  for (; from != to && taken < route.steps.size(); ++taken)
    from = on_floor(from.floor, from.point() + route.step(taken));
  route.planned = from == to;
  if (!route.planned) return;
  route.steps.resize(route.steps.size() - taken);
  route.swerving -= std::min<std::size_t>(route.swerving, taken);
}

void mark_planned(const State& state, Mover& mover) {
  Errand& errand = errand_of(mover);
  errand.route.planned = true;
  errand.route.edition = state.floors[mover.at.floor].edits;
  errand.route.doors = doors_for(state, mover);
}

bool suits_floor(const State& state, const Mover& mover) {
  return mover.route().edition == state.floors[mover.at.floor].edits &&
         mover.route().doors == doors_for(state, mover);
}

bool fan_out(State& state, Mover& mover, const Crowd& crowd) {
  if (!on_field(mover) || mover.route().wary || mover.route().swerving > 0) return false;
  const auto slopes = ChaseFields::slopes(field_for(state, mover), mover.at.point());
  Cost least = no_cost_limit;
  for (std::size_t index = 0; index < slopes.size(); ++index) {
    if (slopes[index] >= least || crowd.blocker(nav::directions[index]) != nullptr) continue;
    least = slopes[index];
    errand_of(mover).route.steps.assign(1, static_cast<char>(index));
  }
  return least != no_cost_limit;
}

bool plan_warily(State& state, Mover& mover) {
  Errand& errand = errand_of(mover);
  const Hazards hazards = hazards_to(state, mover);
  const nav::Walk& walk = search(state, mover, &hazards);
  if (walk.status != PathStatus::reached) return false;
  splice(mover, walk.points, mover.route().steps.size());
  errand.route.swerving = 0;
  errand.route.swayed = walk.swayed;
  errand.route.wary = !mover.booking();
  errand.route.reaches =
      nav::meets(state.map, mover.area_at(walk.points.back()), mover.intent().goal);
  return true;
}

bool is_open(const nav::StepRule& rule, std::span<const Point> walk) {
  for (std::size_t i = 1; i < walk.size(); ++i) {
    if (!rule.step(walk[i - 1], walk[i] - walk[i - 1])) return false;
  }
  return true;
}

Cost cost_of(const nav::StepRule& rule, std::span<const Point> walk) {
  Cost cost = 0;
  for (std::size_t i = 1; i < walk.size(); ++i)
    cost += rule.length(walk[i] - walk[i - 1]) * rule.dearest(walk[i]);
  return cost;
}

Cost effort_of(const nav::StepRule& rule, std::span<const Point> walk) {
  Cost effort = cost_of(rule, walk);
  for (std::size_t i = 1; rule.weights() != nullptr && i < walk.size(); ++i) {
    if (rule.shuns(walk[i])) continue;
    const Cost corners = rule.corner_toll(walk[i - 1], walk[i] - walk[i - 1]);
    effort = std::min(effort + rule.toll(walk[i]) + std::min(corners, nav::dearest_route),
                      nav::dearest_route);
  }
  return effort;
}

std::int32_t steps_left(State& state, const Mover& mover) {
  const std::int64_t steps =
      on_field(mover) ? ChaseFields::cost(field_for(state, mover), mover.at.point()) / one_square
                      : std::ssize(mover.route().steps);
  return static_cast<std::int32_t>(
      std::min<std::int64_t>(steps + errand_of(mover).shortcut.beyond, INT32_MAX));
}

GameTime time_to_go(const State& state, const Mover& mover) {
  const nav::StepRule rule = state.rule_for(mover);
  Point at = mover.at.point();
  GameTime time{};
  for (std::size_t i = 0; i < mover.route().steps.size() && to_seconds(time) < limits::game_time_s;
       ++i) {
    const Point direction = mover.route().step(i);
    at = at + direction;
    time += state.time_for(mover, rule.length(direction) * rule.dearest(at));
  }
  return time;
}

}  // namespace denizen::motion
