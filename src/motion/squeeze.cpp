#include "motion/squeeze.hpp"

#include <algorithm>

#include "motion/giving_way.hpp"
#include "motion/obstacles.hpp"
#include "motion/planning.hpp"
#include "motion/right_of_way.hpp"
#include "motion/stepping.hpp"

namespace denizen::motion {
namespace {

class Squeeze {
 public:
  Squeeze(State& state, Mover& mover, const SqueezeTerms& terms)
      : state_(state), mover_(mover), terms_(terms), others_(state.tools.squeezed) {}

  /// `beyond` is what the rest of the mover's route sweeps.
  bool attempt(std::span<const Point> walk, std::span<const Area> beyond) {
    landing_ = mover_.area_at(walk.back());
    if (!gather()) return false;
    const auto obstacles = obstacles_to(mover_);
    if (!is_open(state_.rule_for(mover_, &obstacles), walk)) return false;
    for (Squeezed& other : others_) {
      if (!find_place(other, terms_.may_push_ahead ? beyond.first(0) : beyond)) return false;
    }
    begin(walk);
    return true;
  }

  /// Where the route runs too far through a body, lands a step away from a later part of it.
  bool leave_route(std::span<const Point> ahead, std::span<const Area> lane) {
    const int longest = terms_.longest;
    const nav::StepRule rule = state_.rule_for(mover_);
    const Fence fence(mover_.area(), {longest, longest});
    nav::Flood flood;
    flood.start(state_.rule_for(mover_, &fence), ahead.front());
    std::vector<Point> walk;
    while (const auto visit = flood.next()) {
      flood.trace(visit->at, walk);
      if (walk.size() > static_cast<std::size_t>(longest) + 1) continue;
      for (std::size_t i = walk.size() > 2 ? walk.size() - 1 : ahead.size(); i < ahead.size();
           ++i) {
        const Point back = ahead[i] - visit->at;
        if (squared_length(back) == 1 && rule.step(visit->at, back) &&
            attempt(walk, lane.subspan(i - 1)))
          return true;
      }
    }
    return false;
  }

 private:
  bool is_single() const { return terms_.longest == 1; }
  bool takes_part(const Mover& body) const {
    return &body == &mover_ ||
           std::any_of(others_.begin(), others_.end(),
                       [&](const Squeezed& each) { return each.mover == &body; });
  }

  BodyObstacles<std::function<bool(const Mover&)>> obstacles_to(const Mover& self) const {
    return {state_, self, [this](const Mover& body) {
              return body.role != Role::furniture && !takes_part(body) &&
                     (is_single() || !makes_way(state_, body, mover_));
            }};
  }

  /// The bodies where the mover lands, the largest first since they are the hardest to place.
  bool gather() {
    others_.clear();
    state_.occupancy.each(landing_, [&](Mover& body) {
      const bool shares = overlap(body.area(), mover_.area());  // The party, or a host's body.
      if (body.blocks() && !takes_part(body) && !shares) others_.push_back({&body});
    });
    std::sort(others_.begin(), others_.end(), [](const Squeezed& a, const Squeezed& b) {
      return std::pair(-a.mover->squares(), a.mover->key) <
             std::pair(-b.mover->squares(), b.mover->key);
    });
    return std::all_of(others_.begin(), others_.end(), [&](const Squeezed& other) {
      return other.mover->doing == Doing::standing && terms_.may_move(*other.mover);
    });
  }

  bool is_free(const Area& there, std::span<const Area> beyond) const {
    const auto meets = [&](const Area& area) { return overlap(area, there); };
    bool free = !meets(landing_) && std::none_of(beyond.begin(), beyond.end(), meets);
    for (const Squeezed& placed : others_)
      free = free && (placed.stride.moves == 0 || !meets(placed.mover->area_at(placed.to)));
    state_.occupancy.each(
        there, [&](const Mover& body) { free = free && (!body.blocks() || takes_part(body)); });
    return free;
  }

  static bool on_route(const Mover& body, Point place, int steps) {
    if (!body.route.planned || body.settled()) return false;
    Point at = body.at.point();
    for (std::size_t i = 0; i < std::min<std::size_t>(body.route.steps.size(), steps); ++i) {
      at = at + body.route.step(i);
      if (at == place) return true;
    }
    return false;
  }

  /// On its own route if it can be, or else the nearest, and beside the mover rather than through
  /// it.
  bool find_place(Squeezed& other, std::span<const Area> beyond) {
    const Mover& body = *other.mover;
    // It has to get past the mover, or past the body that the mover gets past.
    const int crossed = std::max(mover_.length(), terms_.longest - mover_.length());
    const int reach = is_single() ? 1 : body.length() + crossed;
    const auto obstacles = obstacles_to(body);
    const Fence fence(body.area(), {reach, reach}, &obstacles);
    nav::Flood& flood = state_.tools.flood;
    std::vector<Point>& walk = state_.tools.points;
    flood.start(state_.rule_for(body, &fence), body.at.point());
    std::optional<std::tuple<bool, bool, Cost>> best;
    Squeezed found = other;
    while (const auto visit = flood.next()) {
      const Area there = body.area_at(visit->at);
      const std::tuple score(!on_route(body, visit->at, reach),
                             is_single() && overlap(there, mover_.area()), visit->cost);
      if ((best && score >= *best) || !is_free(there, beyond)) continue;
      flood.trace(visit->at, walk);
      if (walk.size() > static_cast<std::size_t>(reach) + 1) continue;
      best = score;
      found = {other.mover, Stride::along(walk), visit->at, state_.time_for(body, visit->cost)};
    }
    other = found;
    return best.has_value();
  }

  /// All end together, at the pace of the slowest, so that no two are ever at one place.
  void begin(std::span<const Point> walk) {
    const GameTime own = state_.time_for(mover_, cost_of(state_.rule_for(mover_), walk));
    GameTime duration = own;
    for (const Squeezed& other : others_) duration = std::max(duration, other.time);
    keep_route(mover_, mover_.at, landing_.at);
    mover_.queued += duration - own;
    begin_step(state_, mover_, Stride::along(walk), duration);
    for (const Squeezed& other : others_) {
      Mover& body = *other.mover;
      note_moved(state_, body, mover_);
      if (body.route.planned) keep_route(body, body.at, on_floor(body.at.floor, other.to));
      start_queueing(state_, body);
      body.queued += other.time;  // It may have to make that step up.
      begin_step(state_, body, other.stride, duration);
    }
  }

  State& state_;
  Mover& mover_;
  const SqueezeTerms& terms_;
  std::vector<Squeezed>& others_;
  Area landing_;
};

}  // namespace

bool squeeze(State& state, Mover& mover, const SqueezeTerms& terms) {
  const std::span<const Area> lane = lane_of(state, mover);
  const std::span<const Point> ahead = state.tools.ahead;
  Squeeze attempts(state, mover, terms);
  for (std::size_t moves = 1; moves <= std::min<std::size_t>(terms.longest, lane.size()); ++moves) {
    if (attempts.attempt(ahead.first(moves + 1), lane.subspan(moves))) return true;
  }
  if (terms.longest > 1 && attempts.leave_route(ahead, lane)) return true;
  state.tools.squeezed.clear();
  return false;
}

}  // namespace denizen::motion
