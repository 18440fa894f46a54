#include "packs/roaming.hpp"

#include <algorithm>

#include "motion/placing.hpp"
#include "packs/formation.hpp"
#include "packs/goals.hpp"
#include "packs/legs.hpp"

namespace denizen::packs {
namespace {

using mind::Actor;

constexpr GameTime pause = std::chrono::seconds(1);
// How far a member may fall behind its home before the pack waits. A turn covers several squares.
constexpr int step_lag = 2;
constexpr int turn_lag = 8;

/// Into `state.found`: the living members that have no business of their own and whose home is on
/// the floor of the first. One that found no way home to that floor stays a member, but where it
/// is.
void gather_walkers(State& state, const Group& group) {
  std::vector<Actor*>& walkers = state.found;
  walkers.clear();
  for (const BodyId id : group.members) {
    Actor* member = state.roster.find(id);
    if (member->alive() && !member->mind.under_orders() && !member->mind.asleep &&
        !member->mind.stranded && !member->is_companion() && !member->patrols() &&
        !member->is_sent())
      walkers.push_back(member);
  }
  const auto at_floor = [&](const Actor* member) { return member->mind.home.floor == group.floor; };
  if (walkers.empty()) return;
  const int floor = std::any_of(walkers.begin(), walkers.end(), at_floor)
                        ? group.floor
                        : walkers.front()->mind.home.floor;
  std::erase_if(walkers, [&](const Actor* member) { return member->mind.home.floor != floor; });
}

bool away(const Actor& member) {
  return member.mind.mode != mind::Mode::calm || member.in_shaft() ||
         member.at.floor != member.mind.home.floor;
}

bool lagging(const Actor& member) {
  const int lag = member.driver == Driver::library ? step_lag : turn_lag;
  return distance({member.at}, {member.mind.home}) > lag;
}

/// The pack minds the layers as the first of its walkers does that minds any.
nav::StepRule rule_of_pack(const State& state, int floor, const map::Physique& common) {
  const auto wary = std::find_if(state.found.begin(), state.found.end(),
                                 [](const Actor* member) { return member->weighs; });
  return {state.map, floor, common, nullptr,
          wary != state.found.end() ? state.weights_of(**wary) : nullptr};
}

/// Leaves the walk in `state.tools.walk`. A goal that is reached is preferred to one that is
/// neared.
bool choose_walk(State& state, Group& group, const nav::StepRule& rule, Point from) {
  const std::span<const Point> goals = list_goals(state, rule.floor());
  const auto drawn = draw_goals(state, group, goals, from, rule.body().size);
  if (drawn.empty()) return false;
  ++group.walks;
  const auto goal_at = [&](Point at) { return Goal::cover({on_floor(rule.floor(), at)}); };
  const auto reached = std::find_if(drawn.begin(), drawn.end(), [&](std::size_t goal) {
    return state.tools.navigator.reaches(rule, from, goal_at(goals[goal]));
  });
  const Point end = goals[reached != drawn.end() ? *reached : drawn.front()];
  state.tools.navigator.find_round(rule, from, end, state.tools.walk.points);
  if (const Goal goal = goal_at(end); rule.minds(state.tools.walk.points))
    state.tools.navigator.find(rule, from, {&goal, 1}, no_cost_limit, state.tools.walk);
  return state.tools.walk.points.size() > 1;
}

bool set_out(State& state, Group& group, const map::Physique& common) {
  std::vector<Actor*>& walkers = state.found;
  const nav::StepRule rule = rule_of_pack(state, walkers.front()->at.floor, common);
  const auto start = std::find_if(walkers.begin(), walkers.end(), [&](const Actor* member) {
    return rule.fits(member->mind.home.point());
  });
  if (start == walkers.end() || !choose_walk(state, group, rule, (*start)->mind.home.point()))
    return false;
  group.floor = rule.floor();
  group.route = state.tools.walk.points;
  // Whoever is farthest along leads, so that nobody has to get past the others.
  const Point ahead =
      group.route[std::min(group.route.size() - 1, spacing(common) * walkers.size())];
  const auto rank = [&](BodyId id) {
    return std::pair(squared_length(state.roster.find(id)->at.point() - ahead), id);
  };
  std::sort(group.members.begin(), group.members.end(),
            [&](BodyId a, BodyId b) { return rank(a) < rank(b); });
  const Point leader = state.roster.find(group.members.front())->at.point();
  while (group.head + 2 < group.route.size() &&
         squared_length(group.route[group.head + 1] - leader) <
             squared_length(group.route[group.head] - leader)) {
    ++group.head;
  }
  return true;
}

/// Gives how long the step takes, or nothing if the route has been cut.
std::optional<GameTime> move_homes(State& state, Group& group, const map::Physique& common) {
  const nav::StepRule rule = rule_of_pack(state, group.floor, common);
  const Point from = group.route[group.head];
  const auto cost = rule.step(from, group.route[group.head + 1] - from);
  if (!cost) return std::nullopt;
  std::size_t index = ++group.head;
  for (Actor* member : state.found) {
    member->mind.home = on_floor(group.floor, group.route[index]);
    motion::wake(state, *member);
    if (index < spacing(common)) break;
    index -= spacing(common);
  }
  return walk_time(*cost, state.map.square(), common.speed);
}

/// Gives the time until its next move.
GameTime carry_on(State& state, Group& group) {
  const std::vector<Actor*>& walkers = state.found;
  const GameTime wait = std::max(seconds(state.rules().pack_wait_s), GameTime{1});
  if (walkers.empty() || std::any_of(walkers.begin(), walkers.end(),
                                     [](const Actor* member) { return away(*member); }))
    return pause;
  const map::Physique common = common_physique(state.map, walkers);
  if (group.route.empty() || walkers.front()->at.floor != group.floor) {
    group.route.clear();
    group.head = 0;
    if (const Place home = walkers.front()->mind.home; home.floor == group.floor) {
      if (const auto round = begin_tour(state, group, home.point())) return *round;
    }
    if (!set_out(state, group, common)) return std::max(wait, pause * 10);
    if (const auto leg = begin_leg(state, group)) return *leg;
    gather_walkers(state, group);
  }
  // It does not wait for one that another body keeps from its home: moving on is what frees it.
  const bool at_end = group.head + 1 == group.route.size();
  const auto awaited = [&](const Actor* member) {
    if (member->progress() == motion::Progress::crowded_out ||
        (member->weighs && member->progress() == motion::Progress::no_nearer))
      return false;
    return at_end ? member->at != member->mind.home &&
                        member->progress() != motion::Progress::no_nearer
                  : lagging(*member);
  };
  if (std::any_of(walkers.begin(), walkers.end(), awaited))
    return walk_time(one_square / 2, state.map.square(), common.speed) + GameTime{50'000};
  if (const auto step = at_end ? std::nullopt : move_homes(state, group, common)) return *step;
  const GameTime rest = at_end ? arrive(state, group, group.route.back()) : pause;
  group.route.clear();
  group.head = 0;
  return rest;
}

}  // namespace

void roam(State& state, Group& group) {
  if (const auto time = group.tour ? continue_tour(state, group) : std::nullopt)
    return state.agenda.set(group, state.now + *time, motion::Phase::pack);
  if (group.leg_began != never) end_leg(state, group);
  gather_walkers(state, group);
  group.waits = false;
  state.agenda.set(group, state.now + carry_on(state, group), motion::Phase::pack);
}

}  // namespace denizen::packs
