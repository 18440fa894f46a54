// The steps of a turn, which take no game time and are paid for from the turn's.
#pragma once

#include <functional>
#include <span>

#include "motion/obstacles.hpp"

namespace denizen::motion {

/// One body's turn, for as long as the call lasts.
struct Turn {
  State& state;
  Mover& mover;
  /// Whether another body is in reach of its own quarry, which only a mind can tell.
  std::function<bool(const Mover&)> is_fighting;
  GameTime time{};  ///< With what was kept from its last turn.
  Cost range = 0;   ///< What is left of that.
  Cost spent = 0;
  Move move{};

  /// Whether it may never move that body.
  bool must_leave(const Mover& other) const;
};

/// Gives the turn its time, and its path the place where the body stands.
void begin_turn(Turn& turn, GameTime duration);
/// It keeps time that does not pay for a step, unless it has to wait or the turn is `cut`: the host
/// may then hand that back.
void end_turn(Turn& turn, GameTime duration, PathStatus status, bool cut);

/// Every body, as a turn move takes them.
inline auto standing_bodies(const State& state, const Mover& mover) {
  auto bodies = all_bodies(state, mover);
  bodies.cuttable = true;
  return bodies;
}
/// The body, if any, that keeps it from the next step of its route in a turn.
Mover* blocker_in_turn(const State& state, const Mover& mover);

/// Adds a step to a path whose cost so far is `cost`.
void add_step(const nav::StepRule& rule, Point to, Cost& cost, Path& path);
/// Reports the step of a body that another has moved.
void report_shove(State& state, const Mover& body, Place from);

struct Step {
  PathStatus status = PathStatus::reached;  ///< Otherwise no step was taken, and this is why.
  /// The other bodies that it has moved, and where from.
  std::vector<std::pair<Mover*, Point>> shoved{};
};

/// Takes the next step of its route. Unless its plan is barred, it gets past a body that will not
/// leave by itself. docs/architecture.md says why everybody gets through.
Step take_step(Turn& turn);
/// For one that has a route and will not take it, so that nobody expects it to leave.
void hold_back(Turn& turn);

}  // namespace denizen::motion
