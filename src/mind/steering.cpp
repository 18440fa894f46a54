#include "mind/steering.hpp"

#include "mind/actors.hpp"
#include "mind/attention/leaders.hpp"
#include "mind/attention/resolve.hpp"
#include "motion/placing.hpp"

namespace denizen::mind {
namespace {

void review_own_course(State& state, Actor& actor) {
  state.aims.keep_to(state.roster.size());
  if (!motion::needs_course(actor)) return;
  motion::review_course(state, state.aims, actor, company_of(state, actor),
                        [&](BodyId id) -> motion::Mover* { return state.roster.find(id); });
}

void wake_hunters(State& state, const Actor& quarry) {
  const auto hunts = [&](const Actor& monster) { return monster.mind.quarry == quarry.id(); };
  for (Actor* hunter : monsters_on(state, quarry.at.floor, hunts)) motion::wake(state, *hunter);
}

}  // namespace

motion::Company company_of(const State& state, const Actor& actor) {
  if (!actor.has_mind() || actor.driver != Driver::host) return {};
  motion::Company company;
  const Actor* quarry = state.roster.find(actor.intent().quarry);
  if (quarry != nullptr && quarry->at.floor == actor.at.floor && !quarry->in_shaft())
    company.quarry = quarry;
  if (const Actor* leader = leader_of(state, actor);
      leader != nullptr && leader->role == Role::party)
    company.leader = leader;
  if (const auto& reach_m = state.map.kinds()[actor.kind].reach_m)
    company.reach = thousandths(*reach_m);
  return company;
}

void review_course(State& state, Actor& actor) {
  if (actor.driver != Driver::host) return motion::drop_course(actor);
  if (actor.doing() != motion::Doing::standing || actor.role == Role::furniture || !actor.alive())
    return;
  review_own_course(state, actor);
  const double speed = actor.hunted ? motion::expected_velocity(state, actor).length() : 0;
  if (speed == 0) return;
  // Its hunters and companions may be at rest, and a host need not report those.
  const double range = (speed * motion::horizon_s) + static_cast<double>(2 * state.map.square());
  for (const motion::Neighbour& near :
       motion::Neighbours(state, actor, motion::centre_of(state, actor), range)) {
    Actor& other = actor_of(*near.mover);
    const motion::Company company = company_of(state, other);
    if ((company.quarry == &actor || company.leader == &actor) && other.settled() &&
        other.doing() == motion::Doing::standing)
      review_own_course(state, other);
  }
}

bool can_strike(const State& state, const Actor& monster, const Actor& quarry) {
  if (quarry.doing() == motion::Doing::climbing)
    return motion::has_caught_up(state, monster, quarry);
  if (!is_in_reach(state, monster, quarry)) return false;
  const auto reach = company_of(state, monster).reach;
  return !reach || state.temper_of(monster).keep_range ||
         motion::is_within(state, monster, quarry, *reach);
}

void climb_within(State& state, Actor& member, motion::Inside inside) {
  const bool blocked = member.blocks();
  motion::report_climb(state, member, inside);
  if (member.blocks() != blocked) wake_hunters(state, member);
}

void left_way(State& state, const Actor& member, motion::Inside was) {
  motion::clear_way_out(state, member, was);
  wake_hunters(state, member);
}

}  // namespace denizen::mind
