#include "motion/avoidance.hpp"

#include "motion/meeting.hpp"
#include "motion/owner.hpp"
#include "motion/placing.hpp"
#include "motion/velocity.hpp"

namespace denizen::motion {
namespace {

/// Bodies in its way whose two sides are tried, the nearest first.
constexpr int most_dodged = 3;

// What a direction costs. A quarter turn from the wish costs 1.
constexpr double cost_of_collision = 3;
constexpr double cost_of_following = 0.3;
constexpr double cost_of_turning = 0.35;  ///< From its present heading, so that it keeps to a side.
constexpr double cost_of_the_left = 0.004;

/// Seconds in which one that follows makes up the room that the one in front needs.
constexpr double following_s = 0.3;
/// How long one that has moved over stays there, after it was last in somebody's way.
constexpr GameTime stays_over = std::chrono::milliseconds(700);
/// Of a square: how far off its place a body at rest will go. At a half it would be on another.
constexpr double farthest_over = 0.42;

Vec wish_of(const Mover& mover) {
  const auto& course = errand_of(mover).course;
  return course && mover.progress() != Progress::crowded_out ? Vec::of(course->wish) : Vec{};
}

/// Positive if the other is in front, 0 if the two do not go much the same way.
int precedence(const Walker& walker, const Neighbour& other) {
  const Vec own = Vec::of(walker.course.wish).unit();
  const Vec theirs = wish_of(*other.mover).unit();
  if (dot(own, theirs) <= -0.1 || theirs == Vec{} || other.mover->role != Role::monster) return 0;
  const double lead = dot(other.offset, own + theirs);
  if (lead == 0) return other.mover->key < walker.mover.key ? 1 : -1;
  return lead > 0 ? 1 : -1;
}

struct Obstacle {
  Vec offset;
  Vec velocity;
  double radius = 0;  ///< How near the centres should not come.
  bool in_front = false;
};

/// The choice of a direction. It tries straight on and the tangents to those in its way, each as
/// far as the walls let it.
class Dodge {
 public:
  Dodge(const Walker& walker, double ahead, const Mover* quarry)
      : walker_(walker),
        ahead_(ahead),
        forward_(Vec::of(walker.course.wish).unit()),
        pace_(Vec::of(walker.course.wish).length()),
        horizon_(std::clamp(ahead / pace_, horizon_s / 4, horizon_s)) {
    for (const Neighbour& other : walker.near) {
      const int order = precedence(walker, other);
      // One that is behind keeps out of its way.
      if (other.mover == quarry || order < 0 || may_pass(walker.state, walker.mover, *other.mover))
        continue;
      const double apart = other.offset.length();
      obstacles_[count_++] = {
          other.offset, expected_velocity(walker.state, *other.mover),
          std::min(apart - other.gap + elbow_room, apart - 1),
          order > 0 || (walker.course.chases && hunt_together(walker.mover, *other.mover))};
    }
  }

  Vec best() const {
    Vec best = forward_;
    double least = unlimited;
    int left = most_dodged;
    for (const Obstacle& obstacle : obstacles()) {
      if (danger(obstacle, forward_) == 0) continue;
      if (least == unlimited) least = cost_of(forward_);
      for (const double side : {1.0, -1.0}) {
        const Vec direction = tangent(obstacle, side);
        if (const double cost = cost_of(direction); cost < least) {
          least = cost;
          best = direction;
        }
      }
      if (--left == 0) break;
    }
    return best;
  }

 private:
  std::span<const Obstacle> obstacles() const { return {obstacles_.data(), count_}; }

  /// It grows with how deep the two would overlap, and with how soon.
  double danger(const Obstacle& obstacle, Vec direction) const {
    const Vec closing = (direction * pace_) - obstacle.velocity;
    const double toward = dot(obstacle.offset, closing);
    if (toward <= 0 || obstacle.radius <= 0) return 0;
    const double when = std::min(toward / dot(closing, closing), horizon_);
    const double depth = 1 - ((obstacle.offset - (closing * when)).length() / obstacle.radius);
    if (depth <= 0.01) return 0;
    // It overtakes only if it gets clear by, and otherwise stays in line.
    return obstacle.in_front ? cost_of_following
                             : cost_of_collision * depth * (1 - (when / (2 * horizon_s)));
  }

  double cost_of(Vec direction) const {
    double cost = 1 - dot(direction, forward_);
    if (walker_.course.heading != Point{})
      cost += cost_of_turning * (1 - dot(direction, Vec::of(walker_.course.heading).unit()));
    if (dot(direction, forward_.right()) < 0) cost += cost_of_the_left;
    for (const Obstacle& obstacle : obstacles()) cost += danger(obstacle, direction);
    return cost;
  }

  Vec tangent(const Obstacle& obstacle, double side) const {
    const double apart = obstacle.offset.length();
    const double sine = obstacle.radius / apart;
    const double cosine = std::sqrt(1 - (sine * sine));
    const Vec leg = obstacle.offset.unit().turned(cosine, side * sine);
    // Its own velocity is the other's, and so much along the leg that it has its pace.
    const double across = dot(obstacle.velocity, leg.right());
    const double closing =
        std::max(pace_ / 10, std::sqrt(std::max(0.0, (pace_ * pace_) - (across * across))) -
                                 dot(obstacle.velocity, leg));
    const Vec way = (obstacle.velocity + (leg * closing)).unit() *
                    (pace_ * std::clamp(apart * cosine / closing, horizon_s / 8, horizon_s));
    const Vec along = forward_ * std::clamp(dot(way, forward_), 0.0, ahead_);
    const Vec beside = forward_.right() * dot(way, forward_.right());
    const StraightWalk walk(walker_.state.rule_for(walker_.mover));
    const Vec open = along + (beside * walk.share_free(walker_.centre + along, beside));
    return open == Vec{} ? forward_ : open.unit();
  }

  const Walker& walker_;
  double ahead_;
  Vec forward_;
  double pace_;
  double horizon_;
  std::array<Obstacle, Neighbours::most> obstacles_;
  std::size_t count_ = 0;
};

}  // namespace

double share_clear(const Walker& walker, Vec from, Vec to) {
  const Vec line = to - from;
  double share = 1;
  const double length = line.length();
  for (const Neighbour& other : walker.near) {
    const Vec offset = walker.centre + other.offset - from;
    const double radius = radius_of(walker.mover) + radius_of(*other.mover);
    const double along = dot(offset, line.unit());
    const double beside = dot(offset, line.unit().right());
    if (along <= 0 || std::abs(beside) >= radius - elbow_room ||
        may_pass(walker.state, walker.mover, *other.mover))
      continue;
    const double contact = along - std::sqrt((radius * radius) - (beside * beside));
    if (contact < length) share = std::min(share, std::max(0.0, contact - skin) / length);
  }
  return share;
}

Vec within_place(const State& state, const Mover& mover, Vec spot) {
  const Vec own = centre_of(state, mover.area());
  const double most = farthest_over * static_cast<double>(state.map.square());
  return {std::clamp(spot.x, own.x - most, own.x + most),
          std::clamp(spot.y, own.y - most, own.y + most)};
}

bool is_behind(const Walker& walker, const Neighbour& other) {
  return precedence(walker, other) > 0;
}

Vec avoid(const Walker& walker, double ahead, const Mover* quarry) {
  const State& state = walker.state;
  const Vec wish = Vec::of(walker.course.wish);
  if (walker.near.begin() == walker.near.end() || wish == Vec{}) return wish;
  const Vec wanted = Dodge(walker, ahead, quarry).best() * wish.length();

  // Two that make for one door would wedge each other in it, unless the one behind holds back.
  Limits limits = limits_of(state, walker.mover, walker.centre, wanted, walker.near);
  const Vec unhindered = limits.nearest(wanted);
  bool backs_off = false;
  for (const Neighbour& other : walker.near) {
    if (other.gap > 2 * wish.length() * following_s) break;
    if (!is_behind(walker, other)) continue;
    const Vec normal = other.normal(walker.mover);
    const double coming = dot(normal, wish_of(*other.mover));
    const Vec theirs = expected_velocity(state, *other.mover);
    const double most =
        ((other.gap < 0 ? other.gap : std::max(0.0, other.gap - elbow_room)) / following_s) +
        (coming < 0 ? coming : std::max(0.0, dot(normal, theirs)));
    limits.add(normal, most);
    backs_off = backs_off || (most < 0 && theirs.length() < wish_of(*other.mover).length() / 2);
  }
  const Vec velocity = limits.nearest(wanted).at_most(wish.length());
  // Each frame sees to what it touches, and should not find it slowed for what it touched before.
  if (velocity == unhindered) return wanted;
  // It goes backward only for one that is stuck on it.
  const double forward = dot(velocity, wish.unit());
  return forward >= 0 || backs_off ? velocity : velocity - (wish.unit() * forward);
}

void ask_aside(const Walker& walker, Vec velocity, double ahead) {
  State& state = walker.state;
  const Vec forward = velocity.unit();
  const double farthest = std::min(ahead, velocity.length() * horizon_s);
  for (const Neighbour& other : walker.near) {
    Mover& body = *other.mover;
    auto& course = errand_of(body).course;
    if (!course || wish_of(body) != Vec{} || course->chases ||
        !cooperates(state, body, walker.mover) || may_pass(state, walker.mover, body))
      continue;
    const double needed = radius_of(walker.mover) + radius_of(body) + elbow_room;
    const double along = dot(other.offset, forward);
    const double beside = dot(other.offset, forward.right());
    const Vec at = walker.centre + other.offset;
    const Vec own = centre_of(state, body.area());
    const double most = farthest_over * static_cast<double>(state.map.square());
    // One that leans in on its quarry stays there.
    if (body.engaged() && std::max(std::abs(at.x - own.x), std::abs(at.y - own.y)) > most + skin)
      continue;
    if (along < -needed / 2 || other.gap > farthest ||
        std::abs(beside) >= needed + (at - own).length())
      continue;
    // The middle of its place is out of the way too.
    const double beside_own = dot(own - walker.centre, forward.right());
    if (beside * beside_own > 0 && std::abs(beside_own) >= needed) continue;
    const bool holding = state.now < course->holds_until;
    course->holds_until = state.now + stays_over;
    if (std::abs(beside) >= needed - skin) {
      if (!holding) course->target = at.rounded();
      continue;
    }
    const Vec over = at + (forward.right() * ((beside > 0 ? needed : -needed) - beside));
    course->target = within_place(state, body, over).rounded();
    course->speed = static_cast<std::int32_t>(body.physique.speed * plain_terrain /
                                              state.rule_for(body).dearest(body.at.point()));
    course->heading = {};
    think_by(state, body, course->holds_until);
  }
}

std::optional<Vec> beside_path(const Walker& walker, const Neighbour& other, Vec velocity) {
  const Vec across = velocity.unit().right();
  const double needed = radius_of(walker.mover) + radius_of(*other.mover) + touching;
  const double beside = -dot(other.offset, across);
  if (std::abs(beside) >= needed) return walker.centre;
  const StraightWalk walk(walker.state.rule_for(walker.mover));
  const double nearer = beside >= 0 ? 1 : -1;
  for (const double side : {nearer, -nearer}) {
    const Vec least = across * ((side * needed) - beside);
    const Vec ample = least + (across * (side * elbow_room));
    const Vec free = ample * walk.share_free(walker.centre, ample);
    if (free.length() >= least.length()) return walker.centre + free;
  }
  return std::nullopt;
}

}  // namespace denizen::motion
