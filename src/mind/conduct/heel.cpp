// Keeping by its leader, and rejoining it over any floors.
#include "mind/attention/leaders.hpp"
#include "mind/attention/stamina.hpp"
#include "mind/conduct/behaviour.hpp"
#include "mind/conduct/going.hpp"
#include "motion/planning.hpp"
#include "nav/rule/goal.hpp"

namespace denizen::mind {
namespace {

constexpr motion::Urgency keeping_up = motion::Urgency::hunting;

/// False if there is no route.
bool rejoin_leader(State& state, Actor& companion, const Goal& goal) {
  if (head_to_mouth(state, companion, keeping_up)) return true;
  const bool here = goal.target.at.floor == companion.at.floor;
  const motion::Intent intent{.goal = goal, .urgency = keeping_up, .yields = true};
  if (here && head_to(state, companion, intent)) return true;
  if (!companion.character->stranded && head_by_ways(state, companion, goal, keeping_up))
    return true;
  if (!here) motion::head_for(state, companion, {});
  return false;
}

void keep_at_heel(State& state, Actor& companion) {
  Mind& mind = companion.mind;
  const Actor& leader = *leader_of(state, companion);
  mind.home = companion.at;
  // The party can walk into a monster's square.
  const bool underfoot = overlap(companion.area(), leader.area()) && !leader.in_shaft();
  const Goal goal = underfoot ? Goal::away(leader.area(), 1)
                              : Goal::in_sight(leader.area(), state.temper_of(companion).heel);
  if (underfoot || nav::meets(state.map, companion.area(), goal)) mind.mouth = {};
  if (!rejoin_leader(state, companion, goal)) strand(state, companion);
  if (companion.settled() && !mind.mouth) mind.strayed = false;
}

}  // namespace

const Behaviour heel{
    .applies =
        [](const State& state, const Actor& actor) {
          return actor.is_companion() && !actor.mind.asleep && leader_of(state, actor) != nullptr;
        },
    .steer = keep_at_heel,
    .activity =
        [](const State&, const Actor& actor) {
          return actor.character->stranded ? Activity::stranded : Activity::accompanying;
        }};

}  // namespace denizen::mind
