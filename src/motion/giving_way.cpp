#include "motion/giving_way.hpp"

#include <algorithm>

#include "motion/giving_up.hpp"
#include "motion/obstacles.hpp"
#include "motion/owner.hpp"
#include "motion/placing.hpp"
#include "motion/planning.hpp"
#include "motion/right_of_way.hpp"
#include "motion/stepping.hpp"

namespace denizen::motion {
namespace {

/// Beyond the lengths of two bodies: enough to get round a few that stand in a row.
constexpr std::size_t rejoin_steps = 4;
/// Backing out farther than this takes longer than a player cares to watch, so they squeeze.
constexpr int back_out_squares = 12;
/// Well past the farthest that a body backs out, or it would stop in the way again.
constexpr std::size_t corridor_steps = 32;
/// For one flood, so that a jam costs little on any floor.
constexpr int most_places = 600;

/// The cost of a straight step where the body stands, so that limits in squares hold in a bog too.
Cost local_square(const nav::StepRule& rule, Point at) {
  return straight_length * rule.dearest(at);
}

/// Keeps a yielder from going beyond where the passer will stop, or the two would take turns to
/// pass each other for ever.
class ShortOf final : public nav::Obstacles {
 public:
  ShortOf(const Mover& passer, const Mover& yielder, const nav::Obstacles& inner)
      : end_(passer.area_at(passer.route().end(passer.at.point()))),
        stops_(!passer.in_shaft() && !passer.intent().passing && !overlap(end_, yielder.area())),
        inner_(&inner) {}
  bool blocks(Point square) const override {
    return (stops_ && overlap(end_, {on_floor(end_.at.floor, square)})) || inner_->blocks(square);
  }

 private:
  Area end_;
  bool stops_;
  const nav::Obstacles* inner_;
};

/// The walk to the nearest place off the corridor, which is empty if there is none.
std::vector<Point> find_refuge(State& state, const Mover& yielder, const Mover& passer,
                               std::span<const Area> corridor) {
  // Nothing can push a row of host-driven bodies off a landing, so the first goes past the others.
  const bool goes_past = passer.in_shaft() && yielder.driver == Driver::host;
  const BodyObstacles bodies(state, yielder, [&](const Mover& other) {
    return !goes_past || !makes_way(state, other, yielder) || other.engaged();
  });
  const ShortOf obstacles(passer, yielder, bodies);
  const nav::StepRule rule = state.rule_for(yielder, &obstacles);
  nav::Flood& flood = state.tools.flood;
  flood.start(rule, yielder.at.point(), back_out_squares * local_square(rule, yielder.at.point()));
  flood.next();
  std::vector<Point> walk;
  while (const auto visit = flood.next()) {
    const Area there = yielder.area_at(visit->at);
    if (overlaps_any(corridor, there) || (goes_past && occupier(state, yielder, there) != nullptr))
      continue;
    flood.trace(visit->at, walk);
    break;
  }
  return walk;
}

/// Until the passer has left behind both where the yielder was and where it goes.
GameTime time_to_pass(const State& state, const Mover& yielder, const Mover& passer,
                      std::span<const Area> corridor, const Area& refuge, GameTime out_of_the_way) {
  std::size_t passed = corridor.size();
  while (passed > 1 && distance(corridor[passed - 1], refuge) > 1 &&
         !overlap(corridor[passed - 1], yielder.area()))
    --passed;
  const GameTime step =
      state.time_for(passer, local_square(state.rule_for(yielder), yielder.at.point()));
  return std::max(step * static_cast<int>(passed + 1),
                  out_of_the_way + (step * (passer.length() + 1)));
}

}  // namespace

bool swerve(State& state, Mover& mover, int extra) {
  // One that flees might come nearer to the threat.
  if (mover.route().swerving > 0 || mover.intent().goal.type == GoalType::away) return false;
  const std::span<const Point> ahead =
      look_ahead(state, mover, rejoin_steps + (2 * static_cast<std::size_t>(mover.length())));
  const Crowd crowd(state, mover, never);
  const Tethered tethered(mover, mover.intent().tether, &crowd);
  const nav::StepRule rule = state.rule_for(mover, &tethered);
  if (std::none_of(ahead.begin() + 1, ahead.end(), [&](Point at) { return rule.fits(at); }))
    return false;

  const Cost allowance = extra * local_square(rule, ahead.front());
  nav::Flood& flood = state.tools.flood;
  const Cost limit = effort_of(rule, ahead) + allowance;
  flood.start(rule, ahead.front());
  flood.aim({ahead.back(), ahead.back()}, state.tools.navigator.cheapest_terrain(mover.physique));
  for (int left = most_places; left > 0; --left) {
    const auto visit = flood.next();
    if (!visit || flood.bound(*visit) > limit) break;
    const auto replaced =
        static_cast<std::size_t>(std::find(ahead.begin(), ahead.end(), visit->at) - ahead.begin());
    if (replaced == 0 || replaced == ahead.size()) continue;
    const Cost lost = visit->effort() - effort_of(rule, ahead.first(replaced + 1));
    flood.trace(visit->at, state.tools.points);
    if (lost > allowance || state.tools.points[1] == ahead[1]) continue;
    splice(mover, state.tools.points, replaced);
    // One that costs nothing is as good as the route, and may itself be improved on.
    if (lost > 0) {
      errand_of(mover).route.swerving = static_cast<std::uint8_t>(
          std::min<std::size_t>(state.tools.points.size() - 1, UINT8_MAX));
      errand_of(mover).queued += state.time_for(mover, lost);
    }
    return true;
  }
  return false;
}

Corridor corridor_of(State& state, Mover& mover) {
  const std::vector<Point>& ahead = look_ahead(state, mover, corridor_steps);
  std::vector<Area>& corridor = state.tools.corridor;
  corridor.clear();
  for (std::size_t i = 1; i < ahead.size(); ++i)
    corridor.push_back(hull(mover.area_at(ahead[i - 1]), mover.area_at(ahead[i])));
  return {ahead, corridor};
}

bool give_way(State& state, Mover& yielder, Mover& passer, std::span<const Area> corridor) {
  const std::vector<Point> walk = find_refuge(state, yielder, passer, corridor);
  if (walk.empty()) return false;
  const nav::StepRule rule = state.rule_for(yielder);
  const GameTime out_of_the_way = state.time_for(yielder, cost_of(rule, walk));
  spend_try(state, passer);
  note_moved(state, yielder, passer);
  splice(yielder, walk, yielder.route().steps.size());
  mark_planned(state, yielder);
  errand_of(yielder).lent = rank_of(passer);
  --errand_of(yielder).lent.lent;
  errand_of(yielder).aside_until =
      state.now +
      time_to_pass(state, yielder, passer, corridor, yielder.area_at(walk.back()), out_of_the_way);
  errand_of(yielder).queued += out_of_the_way;  // The walk back.
  start_queueing(state, yielder);
  drop_request(state, yielder);
  wake(state, yielder);
  return true;
}

}  // namespace denizen::motion
