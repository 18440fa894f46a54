#include "motion/closing_in.hpp"

#include "motion/aim.hpp"
#include "motion/meeting.hpp"

namespace denizen::motion {
namespace {

/// The spots at which a hunter reaches its quarry, which lie on a circle.
class Ring {
 public:
  Ring(const Walker& walker, const Mover& quarry, Millimetres reach)
      : walker_(walker),
        state_(walker.state),
        quarry_(quarry),
        reach_(reach),
        middle_(centre_of(walker.state, quarry)),
        radius_(std::max(static_cast<double>(reach) - (2 * skin),
                         radius_of(walker.mover) + radius_of(quarry) + skin)) {}

  bool is_near(Vec spot) const { return (spot - middle_).length() <= radius_ + elbow_room; }

  /// The free one that is most in line with its place, or the way to it.
  std::optional<Vec> free_spot(bool has_place) const {
    const Vec here = walker_.centre;
    const Vec chosen = Vec::of(walker_.course.target);
    if (std::abs((chosen - middle_).length() - radius_) < skin && is_open(here, chosen))
      return chosen;
    const Vec own = centre_of(state_, walker_.mover.area());
    Vec right = in_line_with(walker_.mover);
    Vec left = right;
    std::optional<Vec> otherwise;
    for (int turns = 0; turns <= most_turns && right != middle_; ++turns) {
      for (const Vec spot : {right, left}) {
        if (is_open(here, spot)) return spot;
        if (has_place && !otherwise && is_open(own, spot) && leads(here, own)) otherwise = own;
      }
      right = turned(right, 1);
      left = turned(left, -1);
    }
    const Vec nearest = turned(here, 0);
    return is_open(here, nearest) ? std::optional(nearest) : otherwise;
  }

  /// For one that is in reach. It shifts along, away from a fellow that it keeps out, unless it
  /// would keep another out instead.
  Vec shifted() const {
    const Vec here = walker_.centre;
    std::array<bool, 2> urged{};
    std::array<bool, 2> unwelcome{};
    for (const Neighbour& near : walker_.near) {
      const Mover& other = *near.mover;
      if (!other.engaged() || !hunt_together(walker_.mover, other) ||
          is_within(state_, other, quarry_, reach_))
        continue;
      const Vec away = here - in_line_with(other);
      const std::size_t side = dot(away, (here - middle_).right()) > 0 ? 1 : 0;
      const double gap = away.length() - radius_of(walker_.mover) - radius_of(other);
      urged[side] = urged[side] || gap < touching;
      unwelcome[1 - side] = unwelcome[1 - side] || gap < touching + (2 * turn * radius_);
    }
    for (const std::size_t side : {0U, 1U}) {
      const Vec spot = turned(here, side == 0 ? -1 : 1);
      if (urged[side] && !unwelcome[side] && is_open(here, spot)) return spot;
    }
    return here;
  }

 private:
  /// The sine of the angle between the spots that are tried.
  static constexpr double turn = 0.125;
  static constexpr int most_turns = 13;

  Vec in_line_with(const Mover& hunter) const {
    const Vec line = centre_of(state_, hunter.area()) - centre_of(state_, quarry_.area());
    return middle_ + (line.unit() * radius_);
  }
  Vec turned(Vec spot, double way) const {
    const double sine = way * turn;
    return middle_ + ((spot - middle_).unit().turned(std::sqrt(1 - (sine * sine)), sine) * radius_);
  }

  bool leads(Vec from, Vec to) const {
    return share_clear(walker_, from, to) == 1 &&
           StraightWalk(state_.rule_for(walker_.mover)).share_free(from, to - from) == 1;
  }
  bool is_open(Vec from, Vec spot) const {
    const auto is_clear_of = [&](const Neighbour& other) {
      return other.mover == &quarry_ ||
             (walker_.centre + other.offset - spot).length() >=
                 radius_of(walker_.mover) + radius_of(*other.mover) + skin;
    };
    return is_between(state_, walker_.mover, spot.rounded()) &&
           std::all_of(walker_.near.begin(), walker_.near.end(), is_clear_of) && leads(from, spot);
  }

  const Walker& walker_;
  const State& state_;
  const Mover& quarry_;
  Millimetres reach_;
  Vec middle_;
  double radius_;
};

}  // namespace

bool closes_in(const Mover& mover, const Company& company) {
  return mover.driver == Driver::host && mover.doing() == Doing::standing && company.reach &&
         company.quarry != nullptr && !mover.intent().passing &&
         (mover.engaged() || distance(mover.area(), mover.intent().goal.target) == 1);
}

bool is_within(const State& state, const Mover& mover, const Mover& other, Millimetres reach) {
  return (centre_of(state, other) - centre_of(state, mover)).length() <=
         std::max(static_cast<double>(reach), radius_of(mover) + radius_of(other) + touching);
}

std::optional<Vec> pursuit_aim(const State& state, const StraightWalk& walk, const Mover& mover,
                               const Company& company) {
  const Mover& quarry = *company.quarry;
  const Vec centre = centre_of(state, mover);
  const Vec line = centre_of(state, quarry) - centre;
  // With no reach it stops where its footprint would touch the quarry's.
  const Vec sides = Vec{1.0 * (mover.physique.size.w + quarry.physique.size.w),
                        1.0 * (mover.physique.size.h + quarry.physique.size.h)} *
                    (static_cast<double>(state.map.square()) / 2);
  // It trails a running quarry by a frame or two, so it makes for well within its reach.
  const double times_too_far =
      company.reach ? line.length() / std::max(1.0, 0.65 * static_cast<double>(*company.reach))
                    : std::max(std::abs(line.x) / sides.x, std::abs(line.y) / sides.y) / 0.9;
  if (times_too_far <= 1) return mover.route().steps.empty() ? std::optional(centre) : std::nullopt;
  const Vec aim = centre + (line * (1 - (1 / times_too_far)));
  const nav::StepRule& rule = walk.rule();
  if (rule.toll(mover.at.point()) > 0) return std::nullopt;
  const Cost dearest =
      std::max(rule.dearest(mover.at.point()), rule.dearest(mover.route().end(mover.at.point())));
  const Spot from = clear_spot_of(walk, mover);
  if (walk.first_snag(from, walk.spot_under(aim.rounded()), quarry.at.point() - mover.at.point(),
                      dearest))
    return std::nullopt;
  return aim;
}

std::optional<Vec> spot_in_reach(const Walker& walker, const Company& company, bool has_place) {
  const Mover& quarry = *company.quarry;
  const Ring ring(walker, quarry, *company.reach);
  if (is_within(walker.state, walker.mover, quarry, *company.reach))
    return walker.course.chases ? walker.centre : ring.shifted();
  const auto aim = closing_aim(walker.state, walker.mover,
                               centre_of(walker.state, quarry).rounded(), *company.reach);
  if (!aim) return std::nullopt;
  if (ring.is_near(Vec::of(*aim))) return ring.free_spot(has_place);
  // It has to go round a corner first.
  return has_place ? std::optional(Vec::of(*aim)) : std::nullopt;
}

}  // namespace denizen::motion
