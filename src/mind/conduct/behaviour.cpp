#include "mind/conduct/behaviour.hpp"

#include <array>

#include "mind/attention/weights.hpp"
#include "motion/planning.hpp"

namespace denizen::mind {
namespace {

/// For the party, which has no mind.
const Behaviour idling{
    .applies = [](const State&, const Actor& actor) { return actor.role != Role::monster; },
    .steer = [](State& state, Actor& actor) { motion::head_for(state, actor, {}); },
    .activity = [](const State&, const Actor&) { return Activity::resting; }};

/// The more pressing first. The last always applies.
constexpr std::array behaviours{&orders, &idling, &flight, &hunt,   &watch,
                                &sent,   &hiding, &heel,   &patrol, &home};

}  // namespace

const Behaviour& behaviour_of(const State& state, const Actor& actor) {
  for (const Behaviour* behaviour : behaviours) {
    if (behaviour->applies(state, actor)) return *behaviour;
  }
  return home;
}

const Behaviour& steer(State& state, Actor& actor) {
  actor.mind.stranded = false;
  for (const Behaviour* behaviour : behaviours) {
    if (!behaviour->applies(state, actor)) continue;
    if (actor.weighs) count_enemies(state, actor);
    behaviour->steer(state, actor);
    if (behaviour->applies(state, actor)) return *behaviour;
  }
  return home;
}

}  // namespace denizen::mind
