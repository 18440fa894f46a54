#include "mind/letting_in.hpp"

#include <algorithm>
#include <utility>

#include "mind/actors.hpp"
#include "mind/perception/nearby.hpp"
#include "motion/giving_way.hpp"
#include "motion/planning.hpp"
#include "motion/turn_plan.hpp"
#include "nav/rule/goal.hpp"

namespace denizen::mind {
namespace {

/// Steps from a quarry: behind a large body that is next to it, and a few more.
constexpr int near_quarry = 5;
/// For one flood, which has to get all round a large quarry.
constexpr int places_round_quarry = 200;

/// How far a square is from those that wait. A hunter only ever shifts to a deeper place, so the
/// gaps come to be where they wait, and then all stand still.
struct Depth {
  Cost least = no_cost_limit;  ///< As it is for a square that is in nobody's way.
  Cost total = 0;              ///< For each that can get there, less a long way.
  auto operator<=>(const Depth&) const = default;
};

class Depths {
 public:
  Depths(State& state, const Actor& hunter) : state_(state), hunter_(hunter) {}

  /// For one that wants any place round the same quarry. A larger body seldom has room to shift.
  void add_rival(const Actor& waiter) {
    const motion::BodyObstacles fixed(state_, waiter, [&](const motion::Mover& other) {
      return !motion::makes_way(state_, other, waiter) ||
             (other.engaged() && other.squares() > waiter.squares() && &other != &hunter_);
    });
    const int margin = near_quarry + waiter.length();
    const motion::Fence fence(waiter.intent().goal.target, {margin, margin}, &fixed);
    nav::Flood& flood = state_.tools.flood;
    // By single squares, since those that a large one cannot get to have to be in order too.
    map::Physique small = waiter.physique;
    small.size = {};
    flood.clear({state_.map, waiter.at.floor, small, &fence});
    for (const Point square : Squares(waiter.area())) flood.add_start({square, 0});
    for (int left = places_round_quarry; left > 0; --left) {
      const auto visit = flood.next();
      if (!visit) break;
      add(waiter, {on_floor(waiter.at.floor, visit->at)}, visit->cost);
    }
  }

  /// For one that only wants to get by.
  void add_passer(Actor& waiter) {
    Cost depth = 0;
    for (const Area& swept : motion::corridor_of(state_, waiter).swept)
      add(waiter, swept, depth += one_square);
  }

  Depth of(const Area& area) const {
    Depth shallowest;
    for (const Point square : Squares(area)) {
      if (const Entry* entry = squares_.find(square))
        shallowest = std::min(shallowest, entry->depth);
    }
    return shallowest;
  }

 private:
  struct Entry {
    Depth depth;
    BodyId last =
        BodyId::none;  ///< Each waiter counts once, and comes to the nearest places first.
  };

  void add(const Actor& waiter, const Area& area, Cost cost) {
    for (const Point square : Squares(area)) {
      Entry& entry = squares_[square];
      if (std::exchange(entry.last, waiter.id()) == waiter.id()) continue;
      entry.depth = {std::min(entry.depth.least, cost),
                     entry.depth.total + cost - (places_round_quarry * one_square)};
    }
  }

  State& state_;
  const Actor& hunter_;
  nav::PointTable<Entry> squares_;
};

bool can_step_in(const State& state, const Actor& waiter) {
  const auto bodies = motion::standing_bodies(state, waiter);
  const nav::StepRule rule = state.rule_for(waiter, &bodies);
  return std::any_of(rule.moves().begin(), rule.moves().end(), [&](Point move) {
    return rule.step(waiter.at.point(), move) &&
           nav::meets(state.map, waiter.area_at(waiter.at.point() + move), waiter.intent().goal);
  });
}

bool is_rival(const Actor& waiter, const Actor& hunter) {
  return hunter.intent().quarry != BodyId::none && waiter.intent().goal == hunter.intent().goal;
}

/// Those that it keeps from getting by, and the others of its quarry's hunters that are near.
std::vector<Actor*> neighbours_of(const State& state, const Actor& hunter, const Reach& reach) {
  std::vector<Actor*> found;
  const auto gather = [&](const Area& area, int steps, const auto& wanted) {
    each_near(state, area, steps, [&](Actor& other) {
      if (!other.at_end() && other.faction == hunter.faction && !other.frozen(state.now) &&
          other.route().reaches && wanted(other))
        found.push_back(&other);
    });
  };
  gather(hunter.area(), 1, [&](const Actor& other) {
    return other.settled() && !is_rival(other, hunter) &&
           motion::blocker_in_turn(state, other) == &hunter;
  });
  if (hunter.intent().quarry != BodyId::none) {
    gather(reach.enemy().area(), near_quarry, [&](const Actor& other) {
      return is_rival(other, hunter) && (other.settled() || can_step_in(state, other));
    });
  }
  sort_by_id(found);
  return found;
}

bool has_other_place(const State& state, const Actor& hunter, const Reach& reach) {
  if (reach.box().count() > places_round_quarry) return true;
  const auto bodies = motion::standing_bodies(state, hunter);
  const nav::StepRule rule = state.rule_for(hunter, &bodies);
  for (const Point at : reach.box().points()) {
    if (at != hunter.at.point() && rule.fits(at) && reach.suits(at)) return true;
  }
  return false;
}

/// To the nearest place that is deeper. It is empty if there is none.
std::vector<Point> walk_deeper(State& state, const motion::Turn& turn, const Reach& reach,
                               const Depths& depths) {
  const motion::Mover& hunter = turn.mover;
  const nav::StepRule rule = state.rule_for(hunter);
  const auto depth_at = [&](Point at) { return depths.of(hunter.area_at(at)); };
  const Depth own = depth_at(hunter.at.point());
  const auto in_reach = [&](Point at) { return reach.includes(at); };
  const auto worth_of = [&](Point at) { return rule.gain(at) - rule.toll(at); };
  // One that is slow saves up for a single step.
  const Cost one_step = 2 * rule.length({1, 1}) * rule.dearest(hunter.at.point());
  std::vector<Point> walk;
  motion::each_place_in_range(turn, turn.range + one_step, reach.box(), [&](Point at) {
    if (depth_at(at) <= own || !reach.suits(at) || worth_of(at) < worth_of(hunter.at.point()))
      return false;
    state.tools.flood.trace(at, walk);
    // It thinks again wherever it is in reach, and from a shallower place it would turn back.
    const auto pause = std::find_if(walk.begin() + 1, walk.end(), in_reach);
    const bool turns_back =
        std::any_of(pause, walk.end(), [&](Point p) { return in_reach(p) && depth_at(p) < own; });
    if (!turns_back && (pause == walk.begin() + 1 ||
                        motion::cost_of(rule, {walk.begin(), pause + 1}) <= turn.range))
      return true;
    walk.clear();
    return false;
  });
  return walk;
}

}  // namespace

std::vector<Point> shift_for_others(State& state, const motion::Turn& turn, const Reach& reach) {
  const Actor& hunter = actor_of(turn.mover);
  if (!has_other_place(state, hunter, reach)) return {};
  const std::vector<Actor*> others = neighbours_of(state, hunter, reach);
  const auto waits = [&](const Actor* other) {
    return !is_rival(*other, hunter) || !can_step_in(state, *other);
  };
  if (std::none_of(others.begin(), others.end(), waits)) return {};
  Depths depths(state, hunter);
  for (Actor* other : others)
    is_rival(*other, hunter) ? depths.add_rival(*other) : depths.add_passer(*other);
  if (depths.of(hunter.area()) == Depth{}) return {};
  return walk_deeper(state, turn, reach, depths);
}

}  // namespace denizen::mind
