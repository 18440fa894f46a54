#include "mind/conduct/horde.hpp"

#include <algorithm>

#include "motion/placing.hpp"

namespace denizen::mind {
namespace {

using nav::ChaseFields;

constexpr int crowd = 32;   ///< Hunters for which a field is cheaper than their searches.
constexpr int horde = 256;  ///< Hunters that are likely to be spread over a whole floor.
constexpr GameTime beacon_period = std::chrono::seconds(3);
constexpr Cost near_beacon = 28 * one_square;
constexpr std::size_t most_hints = 4;

void move_beacon(const State& state, Quarry& quarry) {
  Beacon& beacon = quarry.beacon;
  if (state.now < beacon.moves_at) return;
  if (state.now >= beacon.moves_at + beacon_period) {
    reset_beacon(state, quarry);
  } else {
    beacon = {beacon.next, quarry.body->area(), beacon.moves_at + beacon_period};
  }
}

void hint(Quarry& quarry, map::Physique physique) {
  physique.speed = 1;
  if (quarry.horde.size() < most_hints &&
      std::find(quarry.horde.begin(), quarry.horde.end(), physique) == quarry.horde.end()) {
    quarry.horde.push_back(physique);
  }
}

}  // namespace

bool is_crowd(const Quarry& quarry) { return quarry.hunters >= crowd; }

motion::Intent chase_intent(State& state, const Actor& monster, Quarry& quarry) {
  motion::Intent intent{Goal::next_to(quarry.body->area()), quarry.body->id(),
                        motion::Urgency::hunting, is_crowd(quarry)};
  if (quarry.hunters < horde || monster.mind.sees) return intent;
  move_beacon(state, quarry);
  const Goal beacon = Goal::next_to(quarry.beacon.now);
  const nav::StepRule rule = state.rule_for(monster);
  const Cost cost = ChaseFields::cost(state.tools.fields.to(rule, beacon), monster.at.point());
  if (cost > near_beacon) {
    intent.goal = beacon;
    hint(quarry, monster.physique);
  }
  return intent;
}

void rouse(State& state, Actor& monster, const Quarry& quarry) {
  motion::wake(state, monster);
  if (quarry.hunters <= horde || monster.driver != Driver::library ||
      monster.doing != motion::Doing::standing || monster.at.floor != quarry.body->at.floor)
    return;
  constexpr int parts = 64;
  const GameTime delay = state.time_for(monster, one_square * (monster.key % parts) / parts);
  state.agenda.set(monster, state.now + delay, motion::Phase::act);
}

void reset_beacon(const State& state, Quarry& quarry) {
  quarry.beacon = {quarry.body->area(), quarry.body->area(), state.now + beacon_period};
}

void prepare_fields(State& state, GameTime elapsed) {
  // Somewhat ahead of time, as the next field may have to reach farther than this one.
  const double share =
      1.2 * to_seconds(std::min(elapsed, beacon_period)) / to_seconds(beacon_period);
  for (const auto& entry : state.quarries) {
    const Quarry& quarry = entry.second;
    if (quarry.hunters < horde || quarry.beacon.next == quarry.beacon.now ||
        quarry.beacon.moves_at < state.now)
      continue;
    for (const map::Physique& physique : quarry.horde) {
      const nav::StepRule rule(state.map, quarry.beacon.now.at.floor, physique);
      const auto needed = static_cast<double>(
          ChaseFields::grown(state.tools.fields.to(rule, Goal::next_to(quarry.beacon.now))));
      ChaseFields::grow(state.tools.fields.to(rule, Goal::next_to(quarry.beacon.next)),
                        static_cast<std::size_t>(needed * share));
    }
  }
}

}  // namespace denizen::mind
