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
/// Steps, and more than any walk that near.
constexpr int long_walk = 1000;
/// A hunter with more places in reach than this is taken to have a choice.
constexpr int few_places_in_reach = 200;

/// How far a square is from those that wait. A hunter only ever shifts to a deeper place, so the
/// gaps come to be where they wait, and then all stand still.
struct Depth {
  int least = INT32_MAX;  ///< As it is for a square that is in nobody's way.
  int total = 0;          ///< For each that can get there, less `long_walk`.
  auto operator<=>(const Depth&) const = default;
};

class Depths {
 public:
  Depths(State& state, const Actor& hunter) : state_(state), hunter_(hunter) {}

  /// For one that wants any place round the same quarry. It counts single squares, each stepped to
  /// by whoever would shift there. A body that is larger than the waiter seldom has room to.
  void add_rival(const Actor& waiter) {
    const motion::BodyObstacles fixed(state_, waiter, [&](const motion::Mover& other) {
      return !motion::makes_way(state_, other, waiter) ||
             (other.engaged() && other.squares() > waiter.squares() && &other != &hunter_);
    });
    const int margin = near_quarry + waiter.length();
    const motion::Fence fence(waiter.intent().goal.target, {margin, margin}, &fixed);
    std::vector<std::pair<Point, int>> queue;
    const auto come_to = [&](Point square, int steps) {
      if (add(waiter, square, steps)) queue.emplace_back(square, steps);
    };
    for (const Point square : Squares(waiter.area())) come_to(square, 0);
    for (std::size_t taken = 0; taken < queue.size();) {
      const auto [from, steps] = queue[taken++];
      const motion::Mover* there =
          motion::occupier(state_, waiter, {on_floor(waiter.at.floor, from)});
      map::Physique stepper = (there != nullptr && there->engaged() ? *there : waiter).physique;
      stepper.size = {};
      const nav::StepRule rule(state_.map, waiter.at.floor, stepper, &fence);
      for (const Point move : rule.joining_moves()) {
        if (rule.step(from, move)) come_to(from + move, steps + 1);
      }
    }
  }

  /// For one that only wants to get by.
  void add_passer(Actor& waiter) {
    int steps = 0;
    for (const Area& swept : motion::corridor_of(state_, waiter).swept) {
      ++steps;
      for (const Point square : Squares(swept)) add(waiter, square, steps);
    }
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

  /// False if it has come there before.
  bool add(const Actor& waiter, Point square, int steps) {
    Entry& entry = squares_[square];
    if (std::exchange(entry.last, waiter.id()) == waiter.id()) return false;
    entry.depth = {std::min(entry.depth.least, steps), entry.depth.total + steps - long_walk};
    return true;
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

/// Those that want to get by it, and the others of its quarry's hunters that are near.
std::vector<Actor*> neighbours_of(const State& state, const Actor& hunter, const Reach& reach) {
  std::vector<Actor*> found;
  const auto gather = [&](const Area& area, int steps, const auto& wanted) {
    each_near(state, area, steps, [&](Actor& other) {
      if (!other.at_end() && other.faction == hunter.faction && !other.frozen(state.now) &&
          other.route().reaches && wanted(other))
        found.push_back(&other);
    });
  };
  gather(hunter.area(), 2, [&](const Actor& other) {
    return !is_rival(other, hunter) &&
           (!other.settled() || motion::blocker_in_turn(state, other) == &hunter);
  });
  if (hunter.intent().quarry != BodyId::none) {
    gather(reach.enemy().area(), near_quarry,
           [&](const Actor& other) { return is_rival(other, hunter); });
  }
  sort_by_id(found);
  return found;
}

bool has_other_place(const State& state, const Actor& hunter, const Reach& reach) {
  if (reach.box().count() > few_places_in_reach) return true;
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
    if (!turns_back &&
        (pause == walk.begin() + 1 ||
         motion::cost_of(rule, std::span(walk).first(pause - walk.begin() + 1)) <= turn.range))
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
  std::vector<Actor*> others = neighbours_of(state, hunter, reach);
  // The smallest come first, since a large one may wait for a gap that is never large enough.
  int least = INT32_MAX;
  for (const Actor* other : others) {
    if (is_rival(*other, hunter)) least = std::min(least, other->squares());
  }
  std::erase_if(others, [&](const Actor* other) {
    return is_rival(*other, hunter) && other->squares() > least;
  });
  const auto waits = [&](const Actor* other) {
    return other->settled() && (!is_rival(*other, hunter) || !can_step_in(state, *other));
  };
  if (std::none_of(others.begin(), others.end(), waits)) return {};
  Depths depths(state, hunter);
  for (Actor* other : others)
    is_rival(*other, hunter) ? depths.add_rival(*other) : depths.add_passer(*other);
  if (depths.of(hunter.area()) == Depth{}) return {};
  return walk_deeper(state, turn, reach, depths);
}

}  // namespace denizen::mind
