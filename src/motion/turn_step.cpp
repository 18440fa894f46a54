#include "motion/turn_step.hpp"

#include <algorithm>

#include "motion/booking.hpp"
#include "motion/giving_up.hpp"
#include "motion/giving_way.hpp"
#include "motion/owner.hpp"
#include "motion/placing.hpp"
#include "motion/planning.hpp"
#include "motion/rearranging.hpp"
#include "motion/right_of_way.hpp"
#include "motion/stepping.hpp"

namespace denizen::motion {
namespace {

/// So little is left of a turn only by rounding, and must not add up to a step.
constexpr GameTime rounding{20};

// Times are whole microseconds, and a sixth of a second is not. So a walk is priced as a whole, and
// its time is rounded down: six squares a second are then six, in one call or in six.
Cost range_in(const State& state, const Mover& mover, GameTime time) {
  const auto cost_in = [&](GameTime t) {
    return walk_cost(t, state.map.square(), mover.physique.speed);
  };
  return time <= GameTime{} ? 0 : std::max(cost_in(time), cost_in(time + GameTime{1}) - 1);
}

GameTime price_of(const State& state, const Mover& mover, Cost cost) {
  const GameTime nearest = state.time_for(mover, cost);
  const bool over = walk_cost(nearest, state.map.square(), mover.physique.speed) > cost;
  return nearest - GameTime{over ? 1 : 0};
}

Point next_place(const Mover& mover) { return mover.at.point() + mover.route().next(); }

/// All begin their steps before any ends, so that no square is lost between two of them.
Step go(Turn& turn, std::span<const Point> walk, const Shoves& shoves = {}) {
  State& state = turn.state;
  Mover& mover = turn.mover;
  const nav::StepRule rule = state.rule_for(mover);
  const Cost cost = cost_of(rule, walk);
  Errand& errand = errand_of(mover);
  errand.progress = Progress::underway;
  errand.bar = Bar::none;
  if (cost > turn.range) return {PathStatus::out_of_range};
  turn.range -= cost;
  for (const Point to : walk.subspan(1)) add_step(rule, to, turn.spent, turn.move.path);
  if (!shoves.empty()) begin_rearranging(state, mover, shoves, {});
  keep_route(mover, mover.at, on_floor(mover.at.floor, walk.back()));
  begin_step(state, mover, Stride::along(walk), {});
  end_step(state, mover);
  Step step;
  std::vector<BodyId>& swapped = turn.move.swapped;
  for (const Shove& shove : shoves) {
    Mover& body = *shove.mover;
    const Place from = body.at;
    end_step(state, body);
    report_shove(state, body, from);
    step.shoved.emplace_back(&body, from.point());
    if (std::find(swapped.begin(), swapped.end(), body.id()) == swapped.end())
      swapped.push_back(body.id());
  }
  return step;
}

Step wait_behind(Turn& turn, const Mover& blocker, Bar bar) {
  Errand& errand = errand_of(turn.mover);
  turn.move.blocker = blocker.id();
  // One that was barred stays so while nothing moves, or a knot would never be known for one.
  if (bar == Bar::none && blocker.blocked_since() != never && !turn.mover.aside()) bar = errand.bar;
  errand.blocked_since = std::min(errand.blocked_since, turn.state.now);
  errand.progress = bar == Bar::none ? Progress::waiting : Progress::crowded_out;
  errand.bar = bar;
  errand.barred_at = nav::SmallPoint::of(blocker.at.point());
  // An errand out of the way that cannot be run must not keep it from its own business, and a place
  // that it cannot get to is better left to another.
  if (turn.mover.aside()) errand.route.planned = false;
  if (bar != Bar::none) drop_booking(turn.state, turn.mover);
  return {PathStatus::partial};
}

/// The bodies that each wait for the next, from `first` on, if the last waits for the mover.
/// Otherwise the head of that queue gets on in a turn of its own.
std::vector<Mover*> ring_from(const Turn& turn, Mover& first) {
  std::vector<Mover*> ring;
  for (Mover* link = &first; link != &turn.mover; link = blocker_in_turn(turn.state, *link)) {
    if (link == nullptr || link->settled() || turn.must_leave(*link) ||
        std::find(ring.begin(), ring.end(), link) != ring.end())
      return {};
    ring.push_back(link);
  }
  return ring;
}

/// Each takes its own next step, if they then all have room.
std::optional<Shoves> rotate(const Turn& turn, std::span<Mover* const> ring) {
  const State& state = turn.state;
  std::vector<Area> taken{turn.mover.area_at(next_place(turn.mover))};
  Shoves shoves;
  for (Mover* body : ring) {
    const std::array walk{body->at.point(), next_place(*body)};
    if (overlaps_any(taken, body->area_at(walk[1])) || !is_open(state.rule_for(*body), walk))
      return std::nullopt;
    taken.push_back(body->area_at(walk[1]));
    shoves.push_back({body, Stride::along(walk), walk[1]});
  }
  bool has_room = true;
  for (const Area& area : taken) {
    state.occupancy.each(area, [&](const Mover& other) {
      has_room = has_room && (!other.blocks() || &other == &turn.mover ||
                              std::find(ring.begin(), ring.end(), &other) != ring.end());
    });
  }
  return has_room ? std::optional(std::move(shoves)) : std::nullopt;
}

/// The gentlest means first: a step aside for the others, then round the mover, then ahead of it.
/// Only where they can go nowhere does it squeeze past in one long step.
std::optional<Step> press_on(Turn& turn, const Mover& blocker) {
  State& state = turn.state;
  Mover& mover = turn.mover;
  const auto may_move = [&](const Mover& other) { return !turn.must_leave(other); };
  const BodyObstacles fixed(state, mover, [&](const Mover& other) { return !may_move(other); });
  const Corridor corridor = corridor_of(state, mover);
  const int reach = mover.length() + blocker.length();
  for (std::size_t moves = 1; moves <= std::min<std::size_t>(reach, corridor.swept.size());
       ++moves) {
    const std::span<const Point> walk = corridor.places.first(moves + 1);
    const Area landing = mover.area_at(walk.back());
    if (!state.rule_for(mover, &fixed).plunge(walk[moves - 1], walk[moves] - walk[moves - 1]))
      break;
    if (is_landing(state, mover, landing, mover.area())) continue;
    for (const Terms& terms : {Terms{1, may_move}, {reach, may_move}, {reach, may_move, true}}) {
      const auto shoves = rearrange(state, mover, landing, corridor.swept.subspan(moves), terms);
      if (shoves) return go(turn, walk, *shoves);
    }
  }
  return std::nullopt;
}

}  // namespace

bool Turn::must_leave(const Mover& other) const {
  // One of its own sort that cannot get there has shown that there is no use in passing it.
  const bool has_tried = other.progress() == Progress::crowded_out && same_errand(mover, other) &&
                         other.physique == mover.physique;
  return other.doing() != Doing::standing || !makes_way(state, other, mover) || has_tried ||
         is_fighting(other);
}

void begin_turn(Turn& turn, GameTime duration) {
  Mover& mover = turn.mover;
  Errand& errand = errand_of(mover);
  if (!mover.takes_turns()) {
    // So far it has been steered, for a host that might have made turn moves of its own.
    if (errand.route.swerving > 0 || errand.route.wary || mover.aside()) errand.route = {};
    errand.aside_until = never;
    errand.credit = {};
  }
  // What barred it in its last turn may have gone.
  if (errand.progress == Progress::crowded_out) errand.progress = Progress::waiting;
  turn.time = std::max(errand.credit, GameTime{}) + duration;
  turn.range = range_in(turn.state, mover, turn.time);
}

void end_turn(Turn& turn, GameTime duration, PathStatus status, bool cut) {
  Mover& mover = turn.mover;
  Errand& errand = errand_of(mover);
  GameTime left = std::max(turn.time - price_of(turn.state, mover, turn.spent), GameTime{});
  if (turn.spent > 0 && !cut && left < rounding) left = {};
  turn.move.path.status = status;
  turn.move.time_left = std::min(left, duration);
  errand.credit = status == PathStatus::out_of_range ? left : GameTime{};
  if (cut) {
    errand.credit -= turn.move.time_left;
  } else {
    errand.route.prospect = Prospect::none;
  }
  // Whatever the order of turns, the one that it gives way to has had one before it goes back.
  if (mover.aside() && turn.spent > 0)
    errand.aside_until = std::max(errand.aside_until, turn.state.now + duration + GameTime{1});
  wake(turn.state, mover);
}

Mover* blocker_in_turn(const State& state, const Mover& mover) {
  const Route& route = mover.route();
  if (mover.doing() != Doing::standing || !route.planned || route.steps.empty()) return nullptr;
  const auto bodies = standing_bodies(state, mover);
  return state.rule_for(mover, &bodies).plunge(mover.at.point(), route.next())
             ? nullptr
             : blocker_of(state, mover, mover.at.point(), route.next());
}

void add_step(const nav::StepRule& rule, Point to, Cost& cost, Path& path) {
  cost += rule.length(to - path.places.back().point()) * rule.dearest(to);
  path.cost = to_squares(cost);
  path.places.push_back(on_floor(rule.floor(), to));
  path.costs.push_back(path.cost);
}

void report_shove(State& state, const Mover& body, Place from) {
  if (!state.step_events) return;
  Event& event = state.emit(EventType::step, &body);
  event.from = from;
  event.at = body.at;
}

void hold_back(Turn& turn) {
  Errand& errand = errand_of(turn.mover);
  errand.progress = Progress::crowded_out;
  errand.blocked_since = std::min(errand.blocked_since, turn.state.now);
}

Step take_step(Turn& turn) {
  State& state = turn.state;
  Mover& mover = turn.mover;
  const std::array walk{mover.at.point(), next_place(mover)};
  if (!mover.has_set_off()) take_rank(state, mover);
  review_tries(state, mover);
  Mover* blocker = blocker_in_turn(state, mover);
  if (blocker == nullptr) {
    // A landing that a climber waits for has to empty, but no hunter loses its turn for that.
    const bool heeds = !state.shafts.empty() && mover.intent().quarry == BodyId::none;
    const Mover* climber = heeds ? requester(state, mover, walk[1]) : nullptr;
    return climber != nullptr ? wait_behind(turn, *climber, Bar::none) : go(turn, walk);
  }
  if (blocker->doing() != Doing::standing || mover.aside())
    return wait_behind(turn, *blocker, Bar::none);
  if (!makes_way(state, *blocker, mover)) return wait_behind(turn, *blocker, Bar::fixture);
  // Hunters that walls keep from their quarry gain nothing by getting past each other.
  const bool barred = mover.route().prospect == Prospect::barred ||
                      (!mover.route().reaches && mover.intent().quarry != BodyId::none &&
                       blocker->intent().quarry != BodyId::none);
  if (!blocker->settled() && !turn.must_leave(*blocker)) {
    const std::vector<Mover*> ring = ring_from(turn, *blocker);
    if (ring.empty()) return wait_behind(turn, *blocker, Bar::none);
    if (const auto shoves = barred ? std::nullopt : rotate(turn, ring))
      return go(turn, walk, *shoves);
    // Or each would push the other back in its own turn.
    if (!barred && outranks(*blocker, mover)) return wait_behind(turn, *blocker, Bar::none);
  }
  if (barred || !has_tries(mover)) return wait_behind(turn, *blocker, Bar::keeper);
  std::optional<Step> step = press_on(turn, *blocker);
  return step ? std::move(*step) : wait_behind(turn, *blocker, Bar::keeper);
}

}  // namespace denizen::motion
