#include "motion/booking.hpp"

#include "motion/giving_up.hpp"
#include "motion/obstacles.hpp"
#include "motion/owner.hpp"
#include "motion/placing.hpp"
#include "motion/planning.hpp"
#include "motion/right_of_way.hpp"
#include "motion/weighing.hpp"
#include "nav/local/choice.hpp"
#include "nav/rule/goal.hpp"
#include "nav/survey/goal_places.hpp"

namespace denizen::motion {
namespace {

/// Steps from its goal. Sooner, a quarry that walks would have too many book anew at each step.
constexpr std::size_t near_goal = 8;
/// The same in a crowd, where those that are farther off would only be outbid.
constexpr std::size_t near_goal_in_crowd = 2;

/// Before one that is outbid thinks again. With no pause, bidding might never let time go on.
constexpr GameTime moment = std::chrono::milliseconds(100);

bool has_several_places(const Mover& mover) {
  const Intent& intent = mover.intent();
  // A host that makes its own turn moves ends them where it likes.
  const bool free_hand = mover.driver == Driver::turn && !mover.takes_turns();
  // A solid one would double back for each place that a running quarry leaves.
  const auto& course = errand_of(mover).course;
  return mover.role == Role::monster && !free_hand && !(course && course->chases) && !mover.held &&
         intent.urgency >= Urgency::hunting && !intent.passing && intent.goal.type != GoalType::at;
}

/// It has just got to the place that it booked, and avoids that, so it chooses again from there.
bool has_doubts(const State& state, const Mover& mover) {
  return mover.weighs && mover.booking().area().at == mover.at &&
         mover.progress() == Progress::underway && has_tries(mover) &&
         nav::harm_at(state.rule_for(mover), mover.at.point()) > 0;
}

/// Not if the booker cannot get there, nor if its quarry has moved and it has yet to think again.
bool counts(const Mover& booker, const Mover& mover) {
  return &booker != &mover && booker.bar() == Bar::none &&
         (booker.intent().goal == mover.intent().goal || !same_errand(booker, mover));
}

/// The larger has the better right. Of two alike, the booker keeps the place unless the mover is
/// nearer both on foot and in a straight line, so that neither a swerve nor a flank loses it.
bool outbids(const Mover& mover, Point place, std::size_t steps, const Mover& booker) {
  if (booker.intent().goal != mover.intent().goal)
    return mover.intent().right() > booker.intent().right();
  if (mover.squares() != booker.squares()) return mover.squares() > booker.squares();
  return (steps == 0 || (booker.route().planned && steps < booker.route().steps.size())) &&
         squared_length(place - mover.at.point()) <
             squared_length(booker.booking().at.point() - booker.at.point());
}

/// By a body that will still be there when the mover comes, whatever is booked.
bool is_kept(const State& state, const Mover& mover, Point place) {
  bool kept = false;
  state.occupancy.each(mover.area_at(place), [&](const Mover& other) {
    if (&other == &mover || !other.blocks() || other.doing() == Doing::stepping ||
        (other.role == Role::monster && other.intent().goal == mover.intent().goal &&
         other.booking() && !other.frozen(state.now)))
      return;
    const bool stays = other.settled() || other.frozen(state.now) || other.role != Role::monster;
    kept = kept || (stays && !makes_way(state, other, mover)) ||
           (other.intent().goal != mover.intent().goal && keeps_its_place(other, mover));
  });
  return kept;
}

bool can_have(const State& state, const Mover& mover, Point place, std::size_t steps) {
  bool can = true;
  state.occupancy.each(
      mover.area_at(place),
      [&](const Mover& booker) {
        can = can && (!counts(booker, mover) || outbids(mover, place, steps, booker));
      },
      Claim::booking);
  return can && (place == mover.at.point() || !is_kept(state, mover, place));
}

/// Those that had booked any of it think again.
void take(State& state, Mover& mover, Point place) {
  for (;;) {
    Mover* loser = nullptr;
    state.occupancy.each(
        mover.area_at(place),
        [&](Mover& booker) {
          if (&booker != &mover && (counts(booker, mover) || booker.bar() != Bar::none))
            loser = &booker;
        },
        Claim::booking);
    if (loser == nullptr) break;
    lose_booking(state, *loser);
    if (loser->doing() == Doing::standing && loser->due > state.now + moment)
      state.agenda.set(*loser, state.now + moment, first_phase(*loser));
  }
  const bool planned = mover.route().planned;
  book(state, mover, mover.area_at(place));
  errand_of(mover).route.planned = planned;
  errand_of(mover).bar = Bar::none;
}

/// The same for the end of a walk, which becomes its route.
void take_end_of(State& state, Mover& mover, std::span<const Point> walk) {
  splice(mover, walk, mover.route().steps.size());
  take(state, mover, walk.back());
}

/// Of those that can be had, by a walk that the rule allows.
template <class Suits>
void take_best(State& state, Mover& mover, const nav::StepRule& rule, const nav::Scope& scope,
               const Suits& suits) {
  nav::Flood& flood = state.tools.flood;
  std::vector<Point>& walk = state.tools.points;
  const auto best =
      nav::choose_place(flood, rule, mover.at.point(), scope, [&](const nav::Flood::Visit& visit) {
        if (!suits(visit.at)) return false;
        flood.trace(visit.at, walk);
        return can_have(state, mover, visit.at, walk.size() - 1);
      });
  if (!best) return;
  flood.trace(best->at, walk);
  take_end_of(state, mover, walk);
}

}  // namespace

Cost flank_cost(const State& state, const Mover& mover) {
  const nav::StepRule rule = state.rule_for(mover);
  return straight_length * rule.dearest(mover.at.point()) * thousandths(state.rules().flank_m) /
         state.map.square();
}

void review_booking(State& state, Mover& mover) {
  if (!has_several_places(mover) && !has_station(mover)) return drop_booking(state, mover);
  const Point here = mover.at.point();
  if (mover.booking()) {
    const Point place = mover.booking().at.point();
    const bool kept = place != here && is_kept(state, mover, place);
    if (kept) spend_try(state, mover);
    if (kept || !suits_floor(state, mover) || has_doubts(state, mover)) drop_booking(state, mover);
  }
  if (has_station(mover) || (mover.booking() && mover.booking().at.point() == here)) return;
  if (!nav::meets(state.map, mover.area(), mover.intent().goal) || must_get_out(state, mover) ||
      (has_tries(mover) && may_do_better(state, mover)))
    return;
  // One that is on its way to a place of its own leaves this one to whoever has booked it.
  if (mover.booking() ? !is_booked(state, mover, here) : can_have(state, mover, here, 0))
    take(state, mover, here);
}

void book_goal(State& state, Mover& mover) {
  // In turns the others stand still, so it takes whichever place is free when it comes, unless
  // layers make one better than another.
  if (mover.takes_turns() && !mover.route().swayed && !may_do_better(state, mover)) return;
  const Goal& goal = mover.intent().goal;
  const bool bounded = goal.type == GoalType::within || goal.type == GoalType::cover;
  const std::size_t near = mover.intent().shared ? near_goal_in_crowd : near_goal;
  if (!has_several_places(mover) || !has_tries(mover) ||
      (bounded && distance(mover.area(), goal.target) > goal.distance + static_cast<int>(near)))
    return;
  const auto meets = [&](Point at) { return nav::meets(state.map, mover.area_at(at), goal); };
  const nav::StepRule plain = state.rule_for(mover);
  const nav::Box box = nav::box_of(goal, plain);
  // Most of a horde find the ring full, and this spares them the search.
  if (bounded && goal.distance == 1) {
    bool full = true;
    for (const Point at : box.points()) {
      const auto fewest = static_cast<std::size_t>(distance({mover.at}, {plain.area_at(at).at}));
      full = full && !(plain.fits(at) && can_have(state, mover, at, fewest) && meets(at));
    }
    if (full) return;
  }
  const std::vector<Point>& ahead = look_ahead(state, mover, near);
  const bool sees_end = ahead.size() > mover.route().steps.size();
  // Layers may have it pass many places that meet its goal on the way to the best.
  if (!meets(ahead.back()) || (!sees_end && plain.weights() != nullptr)) return;
  nav::Scope scope{cost_of(plain, ahead) + flank_cost(state, mover)};
  if (bounded) {
    scope.box = box;
    scope.cheapest = state.tools.navigator.cheapest_terrain(mover.physique);
  }
  // One of its own size shifts along for it. One of another is better gone round than squeezed
  // past.
  for (const bool squeezing : {false, true}) {
    const BodyObstacles obstacles(state, mover, [&](const Mover& other) {
      return other.role != Role::furniture &&
             (!makes_way(state, other, mover) ||
              (!squeezing && other.engaged() && other.physique.size != mover.physique.size &&
               other.squares() >= mover.squares()));
    });
    const Tethered tethered(mover, mover.intent().tether, &obstacles);
    const nav::StepRule rule = state.rule_for(mover, &tethered);
    if (sees_end && is_open(rule, ahead) && can_have(state, mover, ahead.back(), ahead.size() - 1))
      return take(state, mover, ahead.back());
    take_best(state, mover, rule, scope, meets);
    if (mover.booking()) return;
  }
}

void book_along(State& state, Mover& mover, std::span<const Point> walk) {
  if (walk.size() < 2 || mover.aside() || mover.takes_turns() || !has_several_places(mover) ||
      !nav::meets(state.map, mover.area_at(walk.back()), mover.intent().goal) ||
      !can_have(state, mover, walk.back(), walk.size() - 1))
    return;
  take_end_of(state, mover, walk);
  update_progress(state, mover);
}

void book_instead(State& state, Mover& mover, const std::function<bool(Point)>& suits) {
  if (!has_several_places(mover) || !has_tries(mover)) return;
  const Hazards obstacles(state, mover, mover.intent().tether);
  const nav::StepRule rule = state.rule_for(mover, &obstacles);
  std::span<const Point> walk = look_ahead(state, mover, mover.route().steps.size());
  const auto will_do = [&] {
    return suits(walk.back()) && !rule.shuns(walk.back()) && is_open(rule, walk) &&
           can_have(state, mover, walk.back(), walk.size() - 1);
  };
  while (!walk.empty() && !will_do()) walk = walk.first(walk.size() - 1);
  if (!walk.empty()) {
    take_end_of(state, mover, walk);
  } else {
    take_best(state, mover, rule, {flank_cost(state, mover)}, suits);
  }
  update_progress(state, mover);
}

bool shift_along(State& state, Mover& mover, Mover& other) {
  if (!mover.booking() || !other.booking() || mover.aside() || !other.at_end() ||
      other.intent().goal != mover.intent().goal || other.physique.size != mover.physique.size ||
      !other.route().reaches || other.at != other.booking().area().at)
    return false;
  // Each must be able to take the other's walk, and to stay at its end.
  const std::span<const Point> walk = look_ahead(state, mover, mover.route().steps.size());
  const auto split = static_cast<std::size_t>(
      std::find(walk.begin(), walk.end(), other.at.point()) - walk.begin());
  const Tethered tethered(other, other.intent().tether);
  if (!mover.route().reaches || split + 1 >= walk.size() ||
      !is_open(state.rule_for(other, &tethered), walk.subspan(split)))
    return false;
  book(state, other, mover.booking().area());
  book(state, mover, other.area());
  splice(other, walk.subspan(split), other.route().steps.size());
  splice(mover, walk.first(split + 1), mover.route().steps.size());
  for (Mover* each : {&mover, &other}) mark_planned(state, *each);
  spend_try(state, mover);
  note_moved(state, other, mover);
  errand_of(other).seniority = errand_of(mover).seniority;
  wake(state, other);
  return true;
}

void take_station(State& state, Mover& mover, std::span<const Point> walk, const Tether& tether) {
  const Area station = mover.area_at(walk.back());
  head_along(
      state, mover,
      {.goal = Goal::at(station.at), .urgency = Urgency::hunting, .yields = true, .tether = tether},
      walk);
  if (walk.size() > 1) spend_try(state, mover);
  if (!mover.aside() && !mover.held) book(state, mover, station);
}

bool keeps_station(const State& state, const Mover& mover) {
  return has_station(mover) && mover.booking() && !has_doubts(state, mover) &&
         (mover.route().planned || mover.booking().area().at == mover.at);
}

bool is_vacant(const State& state, const Mover& mover, Point place) {
  bool vacant = !is_booked(state, mover, place);
  state.occupancy.each(mover.area_at(place), [&](const Mover& other) {
    vacant = vacant && (&other == &mover || !other.blocks() ||
                        (!other.settled() && makes_way(state, other, mover)));
  });
  return vacant;
}

bool is_booked(const State& state, const Mover& mover, Point place) {
  bool booked = false;
  state.occupancy.each(
      mover.area_at(place), [&](const Mover& booker) { booked = booked || counts(booker, mover); },
      Claim::booking);
  return booked;
}

void book(State& state, Mover& mover, const Area& area) {
  drop_booking(state, mover);
  errand_of(mover).booking = Mark::of(area);
  state.occupancy.claim(mover, area, Claim::booking);
}

void drop_booking(State& state, Mover& mover) {
  if (!mover.booking()) return;
  state.occupancy.release(mover, mover.booking().area(), Claim::booking);
  errand_of(mover).booking = {};
  if (!mover.aside()) errand_of(mover).route.planned = false;
}

void lose_booking(State& state, Mover& mover) {
  spend_try(state, mover);
  drop_booking(state, mover);
}

}  // namespace denizen::motion
