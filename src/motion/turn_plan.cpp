#include "motion/turn_plan.hpp"

#include <algorithm>
#include <utility>

#include "motion/booking.hpp"
#include "motion/giving_up.hpp"
#include "motion/owner.hpp"
#include "motion/planning.hpp"
#include "motion/right_of_way.hpp"
#include "motion/weighing.hpp"
#include "nav/rule/goal.hpp"
#include "nav/survey/goal_places.hpp"

namespace denizen::motion {
namespace {

/// Steps past what a turn pays for. A way round rejoins the route by then, or ends at the goal.
constexpr std::size_t horizon = 12;
/// Squares that it adds to get round a crowd where it can only queue, or round one that is leaving.
constexpr int short_way_round = 4;
/// A goal with more places than this is taken to have a free one.
constexpr int few_goal_places = 100;
/// The cost of getting to a place decides only between those that are equally near the goal.
constexpr Cost tie_break = 1 << 16;

void set_plan(Mover& mover, std::size_t steps) {
  errand_of(mover).route.swerving =
      static_cast<std::uint8_t>(std::min<std::size_t>(steps, UINT8_MAX));
}

/// The bodies for which `counts` holds, its tether, and for one that is ordered away all that is
/// nearer to what it flees.
template <class Counts>
class Ground final : public nav::Obstacles {
 public:
  Ground(const Turn& turn, Counts counts)
      : bodies_(turn.state, turn.mover, counts),
        tethered_(turn.mover, turn.mover.intent().tether),
        threat_(turn.mover.intent().goal.target),
        berth_(turn.mover.intent().goal.type == GoalType::away
                   ? distance(turn.mover.area(), threat_)
                   : 0),
        is_bounded_(turn.mover.intent().tether || berth_ > 0),
        rule_(turn.state.rule_for(turn.mover, this)) {
    cuttable = true;
  }
  Ground(const Ground&) = delete;
  Ground& operator=(const Ground&) = delete;
  ~Ground() = default;

  bool blocks(Point square) const override {
    return bodies_.blocks(square) ||
           (is_bounded_ && (tethered_.blocks(square) ||
                            distance({on_floor(threat_.at.floor, square)}, threat_) < berth_));
  }
  bool is_bounded() const { return is_bounded_; }
  const nav::StepRule& rule() const { return rule_; }

 private:
  BodyObstacles<Counts> bodies_;
  Tethered tethered_;
  Area threat_;
  int berth_;
  bool is_bounded_;
  nav::StepRule rule_;
};

constexpr auto everybody = [](const Mover&) { return true; };

/// The next part of a route, and how far along it the body could walk now.
struct Stretch {
  std::span<const Point> places;  ///< Its own first.
  std::size_t paid = 0;           ///< Steps that its turn pays for.
  std::size_t open = 0;           ///< Steps before it meets a body, counted up to one past those.

  explicit Stretch(const Turn& turn) {
    const auto bodies = standing_bodies(turn.state, turn.mover);
    const nav::StepRule rule = turn.state.rule_for(turn.mover, &bodies);
    const Cost cheapest =
        straight_length * turn.state.tools.navigator.cheapest_terrain(turn.mover.physique);
    places = look_ahead(turn.state, turn.mover,
                        std::min<Cost>(turn.range / cheapest, UINT8_MAX) + horizon);
    for (Cost left = turn.range; paid < std::min<std::size_t>(steps(), UINT8_MAX); ++paid) {
      left -= cost_of(rule, places.subspan(paid, 2));
      if (left < 0) break;
    }
    while (open < std::min(paid + 1, steps()) &&
           rule.plunge(places[open], places[open + 1] - places[open]))
      ++open;
  }

  std::size_t steps() const { return places.size() - 1; }
  bool is_clear() const { return open > paid || open == steps(); }
};

/// What its route is for: its goal, unless it has chosen a place or cannot get there.
Goal aim_of(const Mover& mover) {
  const Route& route = mover.route();
  const Goal& goal = mover.intent().goal;
  return route.reaches && !mover.booking() && !mover.aside() && goal.type != GoalType::away
             ? goal
             : Goal::at(on_floor(mover.at.floor, route.end(mover.at.point())));
}

/// The bodies that it will not move to get to an aim.
struct Rooted {
  bool operator()(const Mover& other) const {
    const Mover& mover = turn->mover;
    if (turn->must_leave(other)) return true;
    if (must_get_out(turn->state, mover)) return false;
    if (!keeps_its_place(other, mover) && !(mover.intent().yields && other.settled())) return false;
    return aim.type == GoalType::at ? overlap(other.area(), mover.area_at(aim.target.at.point()))
                                    : nav::meets(turn->state.map, other.area(), aim);
  }
  const Turn* turn;
  Goal aim;
};

/// Searches near one body for a walk to a place of its route, or to its aim.
class Planner {
 public:
  /// For the first so many steps of the stretch.
  Planner(Turn& turn, const Stretch& stretch, std::size_t steps)
      : turn_(turn),
        state_(turn.state),
        mover_(turn.mover),
        free_(turn, everybody),
        rooted_(turn, Rooted{&turn, aim_of(turn.mover)}),
        places_(stretch.places.begin(),
                stretch.places.begin() + static_cast<std::ptrdiff_t>(steps) + 1),
        open_(stretch.open),
        target_(aim_of(mover_)) {
    // No search steps into a pit.
    const bool falls = static_cast<bool>(free_.rule().pit_under(places_.back()));
    if (falls) places_.pop_back();
    is_aim_ = !falls && nav::meets(state_.map, mover_.area_at(places_.back()), target_);
    if (!is_aim_) target_ = Goal::at(on_floor(mover_.at.floor, places_.back()));
    box_ = nav::box_of(target_, free_.rule());
    cost_ = effort_of(free_.rule(), places_);
  }

  void shorten() {
    if (search(free_.rule(), cost_ - 1)) adopt(walk_.size() - 1);
  }

  Prospect plan(Detours& detours) {
    const Mover* first = blocker_of(state_, mover_, places_[std::min(open_, places_.size() - 1)],
                                    mover_.route().step(open_));
    if (first == nullptr || open_ + 1 >= places_.size()) return keep(Prospect::queue);
    const bool hunts = mover_.intent().quarry != BodyId::none || mover_.intent().yields;
    const bool stays =
        first->settled() || turn_.must_leave(*first) || blocker_in_turn(state_, *first) == &mover_;
    const Cost flank = has_tries(mover_) ? flank_cost(state_, mover_) : 0;
    const Cost little = std::min(
        flank, short_way_round * straight_length * free_.rule().dearest(mover_.at.point()));
    const bool has_room = has_place(free_.rule(), target_);
    const bool may_have_room = has_room || has_place(rooted_.rule(), target_);
    const bool is_a_step_off = cost_of(free_.rule(), std::span(places_).subspan(open_)) <=
                               free_.rule().length({1, 1}) * cheapest();
    if (!may_have_room && is_aim_ && is_a_step_off) return keep(Prospect::barred);

    const Cost limit = cost_ + (may_have_room && (hunts || stays) ? flank : little);
    if (search(free_.rule(), limit)) {
      adopt(walk_.size() - 1);
      return Prospect::clear;
    }
    std::vector<nav::Flood::Visit> free_places;
    free_places.swap(visits_);
    std::swap(state_.tools.flood, state_.tools.spare_flood);

    bool passable = is_open(rooted_.rule(), places_);
    if (!passable && may_have_room && search(rooted_.rule(), limit)) {
      passable = true;
      adopt(0);
    }
    if (stays && !mover_.aside() && has_tries(mover_) &&
        (!is_aim_ || (!passable && may_have_room && !hunts))) {
      if (take_long_way(detours, free_, flank)) return prospect();
      // One that is barred may be so by what would bar the mover too.
      if (!passable || first->progress() == Progress::crowded_out) {
        const bool may_go_far = mover_.intent().quarry == BodyId::none;
        if (take_long_way(detours, rooted_, may_go_far ? no_cost_limit : flank)) {
          errand_of(mover_).route.wary = may_go_far && (mover_.route().wary || !passable);
          return prospect();
        }
        passable = false;
      }
    }
    draw_near(free_places, passable ? rooted_.rule() : state_.rule_for(mover_), limit);
    return passable ? prospect() : Prospect::barred;
  }

 private:
  Prospect keep(Prospect prospect) {
    set_plan(mover_, open_);
    return prospect;
  }

  Prospect prospect() const {
    return Stretch(turn_).is_clear() ? Prospect::clear : Prospect::queue;
  }

  bool is_target(Point at) const {
    return box_.contains(at) && nav::meets(state_.map, mover_.area_at(at), target_) &&
           !free_.rule().shuns(at);
  }

  /// Whether there is room on some place of a goal, or in the pit that it means.
  bool has_place(const nav::StepRule& rule, const Goal& goal) const {
    const nav::Box box = nav::box_of(goal, rule);
    if (box.count() > few_goal_places) return true;
    for (const Point at : box.points()) {
      if (rule.has_room(at) && nav::meets(state_.map, mover_.area_at(at), goal) && !rule.shuns(at))
        return true;
    }
    return false;
  }

  Cost cheapest() const { return state_.tools.navigator.cheapest_terrain(mover_.physique); }

  /// Runs a flood that has its starts. It leaves the walk in `walk_`.
  bool finish_search(Cost limit) {
    nav::Flood& flood = state_.tools.flood;
    visits_.clear();
    for (auto visit = flood.next(); visit && flood.bound(*visit) <= limit; visit = flood.next()) {
      visits_.push_back(*visit);
      if (!is_target(visit->at)) continue;
      flood.trace(visit->at, walk_);
      return true;
    }
    return false;
  }

  bool search(const nav::StepRule& rule, Cost limit) {
    state_.tools.flood.start(rule, mover_.at.point());
    state_.tools.flood.aim(box_, cheapest());
    return finish_search(limit);
  }

  /// Puts `walk_` in place of the stretch. It meets nobody in the first so many steps.
  void adopt(std::size_t open) {
    if (const Cost cost = effort_of(free_.rule(), walk_); cost > std::exchange(cost_, cost))
      spend_try(state_, mover_);
    splice(mover_, walk_, is_aim_ ? mover_.route().steps.size() : places_.size() - 1);
    set_plan(mover_, open);
    places_ = walk_;
    open_ = open;
  }

  /// Routes it by the free place that has least left to go by `onward`, of those that the search in
  /// the spare flood has come to.
  void draw_near(std::span<const nav::Flood::Visit> free_places, const nav::StepRule& onward,
                 Cost limit) {
    const std::span<const Point> route = places_;
    while (open_ + 1 < route.size() && is_open(free_.rule(), route.subspan(open_, 2))) ++open_;
    set_plan(mover_, open_);
    const Cost left = effort_of(onward, route.subspan(open_));
    nav::Flood& flood = state_.tools.flood;
    // The nearest may turn out too long a way round, and then it keeps to those that cannot.
    for (const Cost farthest : {limit, limit - left + straight_length * cheapest()}) {
      flood.clear(onward);
      flood.aim(box_, cheapest());
      for (const nav::Flood::Visit& place : free_places) {
        if (flood.estimate(place.at) < left && place.effort() <= farthest)
          flood.add_start({place.at, place.effort() / tie_break});
      }
      if (!finish_search(left - 1)) return;
      const std::vector<Point> rest = walk_;
      state_.tools.spare_flood.trace(rest.front(), walk_);
      const std::size_t open = walk_.size() - 1;
      walk_.insert(walk_.end(), rest.begin() + 1, rest.end());
      if (effort_of(onward, walk_) <= limit) return adopt(open);
    }
  }

  /// For a way round that may leave the route for good, and adds at most `extra`.
  template <class Bodies>
  bool take_long_way(Detours& detours, const Bodies& bodies, Cost extra) {
    const Goal aim = aim_of(mover_);
    if (!has_place(bodies.rule(), aim)) return false;
    nav::Navigator& navigator = state_.tools.navigator;
    nav::Walk& walk = state_.tools.walk;
    if (bodies.is_bounded()) {
      navigator.find(bodies.rule(), mover_.at.point(), {&aim, 1}, no_cost_limit, walk);
    } else {
      detours.find(state_, mover_, bodies, {&aim, 1}, no_cost_limit, walk);
    }
    if (walk.status != PathStatus::reached) return false;
    walk_ = walk.points;
    const Cost cost = walk.effort();
    navigator.find(state_.rule_for(mover_), mover_.at.point(), {&aim, 1}, no_cost_limit, walk);
    if (cost - walk.effort() > extra) return false;
    if (cost > walk.effort()) spend_try(state_, mover_);
    splice(mover_, walk_, mover_.route().steps.size());
    set_plan(mover_, walk_.size() - 1);
    return true;
  }

  Turn& turn_;
  State& state_;
  Mover& mover_;
  Ground<decltype(everybody)> free_;
  Ground<Rooted> rooted_;
  std::vector<Point> places_;
  std::size_t open_;
  Goal target_;
  bool is_aim_ = false;
  nav::Box box_;
  Cost cost_ = 0;
  std::vector<Point> walk_;
  std::vector<nav::Flood::Visit> visits_;
};

/// For one on a long way round, once nobody is in the way of a shorter.
void take_direct_route(Turn& turn) {
  State& state = turn.state;
  Mover& mover = turn.mover;
  const Goal aim = aim_of(mover);
  const Ground free(turn, everybody);
  nav::Walk& walk = state.tools.walk;
  state.tools.navigator.find(state.rule_for(mover), mover.at.point(), {&aim, 1}, no_cost_limit,
                             walk);
  const std::size_t steps = mover.route().steps.size();
  if (walk.status != PathStatus::reached || !is_open(free.rule(), walk.points) ||
      walk.effort() >= effort_of(free.rule(), look_ahead(state, mover, steps)))
    return;
  splice(mover, walk.points, steps);
  set_plan(mover, 0);
}

}  // namespace

void plan_turn(Turn& turn, Detours& detours) {
  Prospect& prospect = errand_of(turn.mover).route.prospect;
  prospect = Prospect::clear;
  const Stretch stretch(turn);
  if (stretch.is_clear()) return set_plan(turn.mover, stretch.paid);
  if (!turn.mover.aside() && must_get_out(turn.state, turn.mover) &&
      plan_way_out(turn.state, turn.mover))
    return set_plan(turn.mover, turn.mover.route().steps.size());
  // It rejoins the route at a free place, if there is one.
  const auto bodies = standing_bodies(turn.state, turn.mover);
  const nav::StepRule rule = turn.state.rule_for(turn.mover, &bodies);
  std::size_t steps = stretch.steps();
  if (!nav::meets(turn.state.map, turn.mover.area_at(stretch.places.back()), aim_of(turn.mover))) {
    while (steps > stretch.open && !rule.fits(stretch.places[steps])) --steps;
    if (steps == stretch.open) steps = stretch.steps();
  }
  prospect = Planner(turn, stretch, steps).plan(detours);
}

void review_plan(Turn& turn) {
  Route& route = errand_of(turn.mover).route;
  if (route.swerving == 0 || route.prospect != Prospect::none || turn.mover.aside()) return;
  const Stretch stretch(turn);
  if (!stretch.is_clear()) {
    route.planned = stretch.open >= route.swerving;
    route.swerving = 0;
  } else if (route.swerving <= stretch.steps()) {
    Planner(turn, stretch, route.swerving).shorten();
  } else {
    take_direct_route(turn);
  }
  if (route.swerving > 0) route.prospect = Prospect::clear;
}

bool leads_to(const Turn& turn, const std::function<bool(Point)>& suits) {
  const Stretch stretch(turn);
  const auto places = stretch.places.subspan(1, std::min(stretch.open, stretch.paid));
  return std::any_of(places.begin(), places.end(), suits);
}

void each_place_in_range(const Turn& turn, Cost range, const nav::Box& box,
                         const std::function<bool(Point)>& visit) {
  const Ground free(turn, everybody);
  nav::Flood& flood = turn.state.tools.flood;
  flood.start(free.rule(), turn.mover.at.point(), range);
  flood.aim(box, turn.state.tools.navigator.cheapest_terrain(turn.mover.physique));
  if (flood.estimate(turn.mover.at.point()) > range) return;
  for (auto next = flood.next(); next && flood.bound(*next) <= range; next = flood.next()) {
    if (box.contains(next->at) && !free.rule().shuns(next->at) && visit(next->at)) return;
  }
}

void keep_to_route(Turn& turn) {
  if (turn.mover.is_in_mid_turn()) return;
  const Stretch stretch(turn);
  errand_of(turn.mover).route.prospect = Prospect::clear;
  set_plan(turn.mover, std::min(stretch.open, stretch.paid));
}

void follow(Turn& turn, std::span<const Point> walk) {
  Mover& mover = turn.mover;
  errand_of(mover).aside_until = never;
  if (mover.intent().yields) {
    take_station(turn.state, mover, walk, mover.intent().tether);
  } else {
    head_along(turn.state, mover, mover.intent(), walk);
  }
  errand_of(mover).route.prospect = Prospect::clear;
  set_plan(mover, walk.size() - 1);
}

}  // namespace denizen::motion
