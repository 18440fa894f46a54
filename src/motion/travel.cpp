#include "motion/travel.hpp"

#include "motion/owner.hpp"
#include "motion/planning.hpp"
#include "nav/route/route.hpp"

namespace denizen::motion {
namespace {

std::uint32_t digest_of(const Goal& goal) {
  const Area& target = goal.target;
  std::uint32_t digest = 0;
  for (const int part : {static_cast<int>(goal.type), target.at.x, target.at.y, target.size.w,
                         target.size.h, goal.distance})
    digest = (digest + static_cast<std::uint32_t>(part)) * 0x9E37'79B1U;
  return std::max(digest, 1U);
}

bool is_held_up(const State& state, const Mover& mover) {
  return errand_of(mover).ripple > 0 || mover.bar() != Bar::none ||
         (mover.blocked_since() != never &&
          state.now - mover.blocked_since() >= seconds(state.rules().patience_s));
}

/// In a jam a way saves no time, and bodies could push each other round through it for ever. So one
/// that is held up walks if it can, and one that has chosen to walk keeps to that.
map::Mouth first_way(const State& state, const Mover& mover, const Goal& goal) {
  const Shortcut& last = errand_of(mover).shortcut;
  const bool chosen = last.goal == digest_of(goal) && suits_floor(state, mover);
  if (chosen && !last.mouth && (mover.route().planned || mover.route().reaches)) return {};
  if (chosen && is_held_up(state, mover) &&
      state.tools.navigator.reaches(state.rule_for(mover), mover.at.point(), goal))
    return {};
  if (chosen && mover.route().planned) return last.mouth;
  const auto leg = nav::quickest_route(state.tools.navigator, state.map, mover.physique, mover.at,
                                       goal, no_cost_limit, nav::Ways::within_floor);
  return leg ? leg->mouth : map::Mouth{};
}

}  // namespace

void travel(State& state, Mover& mover, const Intent& intent) {
  if (state.map.floor(mover.at.floor).inner_mouths.empty() || mover.role != Role::monster ||
      intent.urgency == Urgency::none || intent.goal.type == GoalType::away)
    return head_for(state, mover, intent);
  const map::Mouth mouth = first_way(state, mover, intent.goal);
  if (mouth) {
    head_for(state, mover,
             {.goal = Goal::cover(state.map.area_of(mouth)),
              .quarry = intent.quarry,
              .urgency = intent.urgency,
              .passing = true});
    if (mover.at_end()) errand_of(mover).progress = Progress::underway;
  } else {
    head_for(state, mover, intent);
  }
  errand_of(mover).shortcut = {digest_of(intent.goal), mouth};
}

}  // namespace denizen::motion
