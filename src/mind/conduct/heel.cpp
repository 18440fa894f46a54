// Keeping by its leader, and rejoining it over any floors.
#include "map/sight.hpp"
#include "mind/attention/leaders.hpp"
#include "mind/attention/looking.hpp"
#include "mind/attention/resolve.hpp"
#include "mind/attention/stance.hpp"
#include "mind/conduct/behaviour.hpp"
#include "mind/conduct/going.hpp"
#include "mind/perception/nearby.hpp"
#include "mind/perception/sight.hpp"
#include "motion/control.hpp"
#include "motion/planning.hpp"
#include "nav/rule/goal.hpp"

namespace denizen::mind {
namespace {

constexpr motion::Urgency keeping_up = motion::Urgency::hunting;

/// One that may stay farther off than this is not expected to be of use at once.
constexpr int widest_heel = 8;

/// In sight of its leader and within `heel`, or nearer if that would let it stay beyond a chasm or
/// a railing, which is a long walk off.
Goal heel_goal(const State& state, const Actor& companion, const Actor& leader) {
  int heel = state.temper_of(companion).heel;
  map::Physique small = companion.physique;
  small.size = {};
  small.width = small.height = 0;
  const nav::StepRule rule(state.map, leader.at.floor, small);
  const Area round = widened(state.map, leader.area(), std::min(heel, widest_heel));
  Cost dearest = 0;
  bool is_open = true;
  for (const Point square : Squares(round)) {
    if (rule.fits(square)) {
      dearest = std::max(dearest, rule.dearest(square));
      is_open = is_open && rule.stops(square) == 0;
    } else {  // Nobody sees across a wall.
      is_open = is_open && state.map.terrains()[rule.grid()[square].terrain].solid();
    }
  }
  if (is_open || !rule.fits(leader.at.point())) return Goal::in_sight(leader.area(), heel);
  nav::Flood& flood = state.tools.flood;
  flood.start(rule, leader.at.point(),
              straight_length * dearest * 2 * (std::min(heel, widest_heel) + leader.length()));
  while (flood.next()) {
  }
  for (const Point square : Squares(round)) {
    const Area there{on_floor(round.at.floor, square)};
    if (distance(there, leader.area()) <= heel && rule.fits(square) && !flood.has_reached(square) &&
        map::sees(state.map, leader.area(), there))
      heel = distance(there, leader.area()) - 1;
  }
  return heel > 0 ? Goal::in_sight(leader.area(), heel) : Goal::next_to(leader.area());
}

/// It would otherwise stand and be hit, since its leash forbids a hunt.
bool fight_through(State& state, Actor& companion) {
  if (companion.progress() != motion::Progress::crowded_out || companion.aside()) return false;
  for (const Actor* threat : candidates_for(state, companion, true)) {
    if (spots(state, companion, *threat)) return false;  // It would only flee.
  }
  for (Actor* enemy : candidates_for(state, companion, false)) {
    if (!is_in_reach(state, companion, *enemy) || !stance_allows(state, companion, *enemy) ||
        !spots(state, companion, *enemy))
      continue;
    see_prey(state, companion, *enemy);
    companion.character->cut_off = true;
    return true;
  }
  return false;
}

void keep_at_heel(State& state, Actor& companion) {
  if (fight_through(state, companion)) return hunt.steer(state, companion);
  Mind& mind = companion.mind;
  const Actor& leader = *leader_of(state, companion);
  mind.home = companion.at;
  // The party can walk into a monster's square.
  const bool underfoot = overlap(companion.area(), leader.area()) && !leader.in_shaft();
  const Goal goal = underfoot ? Goal::away(leader.area(), 1) : heel_goal(state, companion, leader);
  if (underfoot || nav::meets(state.map, companion.area(), goal)) mind.mouth = {};
  // A leader that has been moved by another is on its way back to where it was.
  if (leader.tries_spent() == 0) motion::set_objective(companion, leader.area());
  mind.stranded =
      !head_anywhere(state, companion, {.goal = goal, .urgency = keeping_up, .yields = true});
  if (companion.settled() && !mind.mouth) mind.strayed = false;
}

}  // namespace

const Behaviour heel{.applies =
                         [](const State& state, const Actor& actor) {
                           return actor.is_companion() && !actor.mind.asleep &&
                                  leader_of(state, actor) != nullptr;
                         },
                     .steer = keep_at_heel,
                     .activity =
                         [](const State&, const Actor& actor) {
                           return actor.mind.stranded ? Activity::stranded : Activity::accompanying;
                         }};

}  // namespace denizen::mind
