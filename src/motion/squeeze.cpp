#include "motion/squeeze.hpp"

#include <algorithm>

#include "motion/giving_way.hpp"
#include "motion/obstacles.hpp"
#include "motion/owner.hpp"
#include "motion/planning.hpp"
#include "motion/right_of_way.hpp"
#include "motion/stepping.hpp"

namespace denizen::motion {
namespace {

/// `beyond` is what the rest of the mover's route sweeps.
bool squeeze_along(State& state, Mover& mover, const Terms& terms, std::span<const Point> walk,
                   std::span<const Area> beyond) {
  const Area landing = mover.area_at(walk.back());
  const BodyObstacles obstacles(state, mover, [&](const Mover& body) {
    return body.role != Role::furniture && !overlap(body.area(), landing) &&
           (terms.longest == 1 || !makes_way(state, body, mover));
  });
  if (!is_open(state.rule_for(mover, &obstacles), walk) ||
      is_landing(state, mover, landing, mover.area()))
    return false;
  const auto shoves = rearrange(state, mover, landing, beyond, terms);
  if (!shoves) return false;
  const GameTime own = state.time_for(mover, cost_of(state.rule_for(mover), walk));
  const GameTime duration = begin_rearranging(state, mover, *shoves, own);
  keep_route(mover, mover.at, landing.at);
  errand_of(mover).queued += duration - own;
  begin_step(state, mover, Stride::along(walk), duration);
  return true;
}

/// Where the route runs too far through a body, lands a step away from a later part of it.
bool leave_route(State& state, Mover& mover, const Terms& terms, const Corridor& corridor) {
  const std::span<const Point> ahead = corridor.places;
  const nav::StepRule rule = state.rule_for(mover);
  const Fence fence(mover.area(), {terms.longest, terms.longest});
  nav::Flood flood;
  flood.start(state.rule_for(mover, &fence), ahead.front());
  std::vector<Point> walk;
  while (const auto visit = flood.next()) {
    flood.trace(visit->at, walk);
    if (walk.size() <= 2 || walk.size() > static_cast<std::size_t>(terms.longest) + 1) continue;
    for (std::size_t i = walk.size() - 1; i < ahead.size(); ++i) {
      const Point back = ahead[i] - visit->at;
      if (squared_length(back) != 1 || !rule.step(visit->at, back)) continue;
      if (squeeze_along(state, mover, terms, walk, corridor.swept.subspan(i - 1))) return true;
    }
  }
  return false;
}

}  // namespace

bool squeeze(State& state, Mover& mover, const Terms& terms) {
  const Corridor corridor = corridor_of(state, mover);
  const std::size_t most = std::min<std::size_t>(terms.longest, corridor.swept.size());
  for (std::size_t moves = 1; moves <= most; ++moves) {
    if (squeeze_along(state, mover, terms, corridor.places.first(moves + 1),
                      corridor.swept.subspan(moves)))
      return true;
  }
  return terms.longest > 1 && leave_route(state, mover, terms, corridor);
}

}  // namespace denizen::motion
