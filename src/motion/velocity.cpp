#include "motion/velocity.hpp"

#include "motion/avoidance.hpp"
#include "motion/owner.hpp"
#include "motion/planning.hpp"
#include "motion/straight_walk.hpp"

namespace denizen::motion {
namespace {

/// Seconds in which a body may close a gap. It is over twice the longest frame, so two that close
/// one gap from both sides still do not meet.
constexpr double braking_s = 0.12;
/// The same behind a body that is drawing away, which may stop within a frame.
constexpr double tailing_s = 0.06;
/// How fast a heading of length 1 changes, in each second.
constexpr double turn_rate = 8;
/// Millimetres a second. Anything slower would only be seen as a tremor.
constexpr double creep = 60;
/// The gap within which the host is told of a pass. Until then the two brake for each other.
constexpr double notice = 400;

/// The walls beside and diagonally ahead of the place that a body is on.
void add_walls(const State& state, const Mover& mover, Vec centre, Vec wish, Limits& limits) {
  const auto square = static_cast<double>(state.map.square());
  const auto slack = static_cast<double>(slack_of(mover.physique, state.map.square()));
  const double reach = wish.length() * braking_s;
  Vec off = centre - centre_of(state, mover.area());
  if (std::max(std::abs(off.x), std::abs(off.y)) + reach + skin <= slack) return;
  // A host whose rules let a step go between two walls has left room there.
  if (steps_between(state, mover)) return;

  map::Physique body = mover.physique;
  body.opens_doors = false;
  const nav::StepRule rule(state.map, mover.at.floor, body);
  // A hunter that leans in is over another place than its own.
  Point at = mover.at.point();
  if (const Point shift = (off * (0.999 / square)).rounded();
      shift != Point{} && rule.fits(at + shift)) {
    at = at + shift;
    off = off - (Vec::of(shift) * square);
  }
  const Route& route = mover.route();
  const Point next = route.steps.empty() ? at : mover.at.point() + route.next();
  const auto opens = [&](Point from, Point move) {
    // It may mean to step into a pit.
    return (from + move == next ? rule.has_room(next) : rule.fits(from + move)) &&
           rule.crosses(from, move);
  };

  const double margin = std::min(skin, slack / 2);
  const auto add = [&](Vec normal, double gap) {
    limits.add(normal, std::max(0.0, gap - margin) / braking_s);
  };
  const auto gap_to = [&](Point move) { return slack - dot(off, Vec::of(move)); };
  std::array<bool, 4> passable{};
  for (std::size_t side = 0; side < 4; ++side) {
    const Point move = nav::directions[side];
    if (gap_to(move) > reach + margin) continue;
    passable[side] = opens(at, move);
    if (!passable[side]) add(Vec::of(move), gap_to(move));
  }
  // A disc slides round a corner that a box would catch on.
  const double radius = (square / 2) - slack;
  for (std::size_t side = 0; side < 4; ++side) {
    const Point a = nav::directions[side];
    const Point b = nav::directions[(side + 1) % 4];
    if (!passable[side] || !passable[(side + 1) % 4] || (opens(at + a, b) && opens(at + b, a)))
      continue;
    // To the nearest point of the wall, less its rounding.
    const Vec to = (Vec::of(a) * std::max(0.0, gap_to(a) + radius)) +
                   (Vec::of(b) * std::max(0.0, gap_to(b) + radius));
    if (to != Vec{}) add(to.unit(), to.length() - radius);
  }
}

}  // namespace

Vec Limits::nearest(Vec wish) {
  constexpr double parallel = 1e-6;
  Vec best = wish;
  for (std::size_t i = 0; i < count_; ++i) {
    Limit& limit = limits_[i];
    if (dot(limit.normal, best) <= limit.most) continue;
    // The answer is now on this limit's line, within what the earlier ones leave of it.
    const Vec base = limit.normal * limit.most;
    const Vec along = limit.normal.right();
    double low = -unlimited;
    double high = unlimited;
    for (std::size_t j = 0; j < i; ++j) {
      const double slope = dot(limits_[j].normal, along);
      const double left = limits_[j].most - dot(limits_[j].normal, base);
      if (slope > parallel) {
        high = std::min(high, left / slope);
      } else if (slope < -parallel) {
        low = std::max(low, left / slope);
      } else if (left < -1) {
        low = unlimited;
        high = -unlimited;
      }
    }
    if (low > high + 1) {
      limit.most = dot(limit.normal, best);
    } else {
      best = base + (along * std::min(std::max(dot(wish, along), low), high));
    }
  }
  return best;
}

Limits limits_of(const State& state, const Mover& mover, Vec centre, Vec wish,
                 const Neighbours& near) {
  Limits limits;
  add_walls(state, mover, centre, wish, limits);
  const double reach = wish.length() * braking_s;
  for (const Neighbour& other : near) {
    const double room = std::max(0.0, other.gap - skin);
    if (room > reach) break;
    if (other.gap <= notice && may_pass(state, mover, *other.mover)) continue;
    const Vec normal = other.normal(mover);
    const double drawing_away = std::max(0.0, dot(normal, expected_velocity(state, *other.mover)));
    limits.add(normal, std::min(room / tailing_s, (room / braking_s) + drawing_away));
  }
  // In a pack on the run it drops back rather than jostle, unless it is stuck.
  if (const auto& course = errand_of(mover).course; course && course->chases &&
                                                    course->wish != Point{} &&
                                                    stalled_for(state, *course) < stall_time) {
    for (const double side : {1.0, -1.0})
      limits.add(Vec::of(course->wish).unit().turned(-0.6, side * 0.8), 0);
  }
  return limits;
}

Vec heading_now(const State& state, const Course& course, Vec centre) {
  const Vec wanted = (Vec::of(course.target) - centre).unit();
  if (course.heading == Point{}) return wanted;
  const Vec then = Vec::of(course.heading) * 0.001;
  return (then + (wanted - then).at_most(turn_rate * to_seconds(state.now - course.reviewed)))
      .at_most(1);
}

Point next_place(const State& state, const Mover& mover) {
  if (mover.doing() == Doing::stepping) return mover.step_end();
  const Route& route = mover.route();
  const Point at = mover.at.point();
  const bool steps_on =
      mover.doing() != Doing::climbing && !mover.frozen(state.now) && route.planned &&
      !route.steps.empty() && mover.progress() != Progress::crowded_out &&
      (suits_floor(state, mover) || state.rule_for(mover).plunge(at, route.next()));
  return steps_on ? at + route.next() : at;
}

bool steps_between(const State& state, const Mover& mover) {
  if (state.map.cut_corners() != CutCorners::both || mover.route().steps.empty()) return false;
  const Point at = mover.at.point();
  const Point step = mover.route().next();
  const nav::StepRule rule = state.rule_for(mover);
  return nav::is_diagonal(step) && !goes_round(rule, at, step, {step.x, 0}) &&
         !goes_round(rule, at, step, {0, step.y}) && rule.plunge(at, step);
}

bool clips_corner(const State& state, const Mover& mover, Place place, Point centre_mm) {
  const auto& course = errand_of(mover).course;
  if (!course || course->speed == 0 || mover.role != Role::monster || !is_steered(mover) ||
      place.floor != mover.at.floor || squared_length(place.point() - mover.at.point()) != 1 ||
      !steps_between(state, mover))
    return false;
  const double half = static_cast<double>(state.map.square()) / 2;
  const Vec corner = centre_of(state, mover.area()) + (Vec::of(mover.route().next()) * half);
  const Vec off = Vec::of(centre_mm) - corner;
  return std::max(std::abs(off.x), std::abs(off.y)) <= half;
}

double speed_mps_on(const State& state, const Mover& mover, Point place) {
  return mover.physique.speed / static_cast<double>(state.rule_for(mover).dearest(place));
}

Position velocity_of(const State& state, const Mover& mover, std::vector<BodyId>& passing) {
  const auto& course = errand_of(mover).course;
  if (!course || !is_steered(mover) || course->place != mover.at.point()) return {};
  const Vec centre = centre_of(state, mover);
  const double left = (Vec::of(course->target) - centre).length();
  // The ground may allow less than it did at the last review.
  const double pace = speed_mps_on(state, mover, next_place(state, mover));
  const double speed = mover.frozen(state.now) || left < skin
                           ? 0
                           : std::min({1.0 * course->speed, left / braking_s, 1000 * pace});
  const Neighbours near(state, mover, centre, std::max(notice, skin + (speed * braking_s)));
  for (const Neighbour& other : near) {
    if (other.gap <= notice && may_pass(state, mover, *other.mover))
      passing.push_back(other.mover->id());
  }
  if (speed == 0) return {};
  const Vec wish = heading_now(state, *course, centre) * speed;
  const Vec velocity = limits_of(state, mover, centre, wish, near).nearest(wish).at_most(speed);
  if (velocity.length() < std::min(creep, speed / 4)) return {};
  return {velocity.x / 1000, velocity.y / 1000};
}

}  // namespace denizen::motion
