#include "mind/attention/weights.hpp"

#include <algorithm>

#include "mind/actors.hpp"
#include "mind/attention/looking.hpp"
#include "mind/attention/sides.hpp"
#include "mind/attention/sightings.hpp"
#include "mind/perception/sight.hpp"
#include "motion/control.hpp"
#include "motion/placing.hpp"
#include "motion/right_of_way.hpp"
#include "motion/stepping.hpp"
#include "motion/weighing.hpp"

namespace denizen::mind {
namespace {

/// A party member's are the monsters that hunt it, or would, and that any member sees.
std::vector<Area> enemies_in_view(const State& state, const Actor& member,
                                  std::span<const BodyId> ignored) {
  const auto counts = [&](const Actor& monster) {
    const auto sees = [&](const Actor* looker) {
      return looker->at.floor == monster.at.floor &&
             in_view(state, state.quarry_of(*looker), monster.area());
    };
    return (monster.mind.quarry == member.id() ||
            attitude_of(state, monster, member) == Attitude::hunts) &&
           !are_allies(state, member, monster) &&
           std::find(ignored.begin(), ignored.end(), monster.id()) == ignored.end() &&
           std::any_of(state.party.begin(), state.party.end(), sees);
  };
  std::vector<Area> enemies;
  for (const Actor* monster : monsters_on(state, member.at.floor, counts))
    enemies.push_back(monster->area());
  return enemies;
}

}  // namespace

void derive_weights(State& state, Actor& monster) {
  const Traits& usual = state.map.kinds()[monster.kind].traits;
  const Traits& own = monster.character ? monster.character->traits : usual;
  const auto& avoids = own.avoids ? own.avoids : usual.avoids;
  const auto& seeks = own.seeks ? own.seeks : usual.seeks;
  if (!avoids && !seeks && state.weights.empty()) return;
  state.map.layer_names().add_named_by(own);
  nav::Weights& weights = state.weights[monster.id()];
  weights = {.enemies = std::move(weights.enemies), .drifts = monster.driver == Driver::host};
  weights.add(state.map, map::weights_in(avoids), map::weights_in(seeks));
  if (!weights.counts_enemies()) weights.enemies.clear();
  monster.weighs = !weights.empty();
  if (!monster.weighs) state.weights.erase(monster.id());
}

void count_enemies(State& state, Actor& monster) {
  nav::Weights& weights = state.weights.find(monster.id())->second;
  const std::span<const LastSeen> seen = sightings_of(monster);
  if (!weights.counts_enemies() ||
      std::equal(seen.begin(), seen.end(), weights.enemies.begin(), weights.enemies.end(),
                 [](const LastSeen& each, const Area& enemy) { return each.area == enemy; }))
    return;
  weights.enemies.clear();
  for (const LastSeen& each : seen) weights.enemies.push_back(each.area);
  motion::reconsider(state, monster);
}

std::vector<Area> known_enemies(State& state, const Actor& actor, std::span<const BodyId> ignored) {
  if (actor.role == Role::party) return enemies_in_view(state, actor, ignored);
  const Mind& mind = actor.mind;
  if (!mind.roused()) return {};
  std::vector<LastSeen> seen(sightings_of(actor).begin(), sightings_of(actor).end());
  if (!keeps_sightings(state, actor)) {
    if (mind.sighted) seen.assign(1, {mind.quarry, mind.last_known});
    note_sightings(state, actor, seen);
  }
  std::vector<Area> enemies;
  for (const LastSeen& each : seen) {
    if (std::find(ignored.begin(), ignored.end(), each.who) == ignored.end())
      enemies.push_back(each.area);
  }
  return enemies;
}

std::optional<int> layer_wanted(const Actor& actor) {
  const Goal* goal = nullptr;
  if (actor.mind.mode == Mode::ordered) goal = &*actor.mind.order;
  if (actor.is_sent()) goal = &*actor.character->goal;
  if (goal == nullptr || goal->type != GoalType::on) return std::nullopt;
  return goal->distance;
}

void weigh_again(State& state, Actor& actor) {
  if (actor.in_shaft()) return;
  if (actor.doing() == motion::Doing::stepping && actor.weighs) {
    const nav::StepRule rule = state.rule_for(actor);
    if (rule.shuns(actor.step_end()) && !rule.shuns(actor.at.point())) motion::halt(state, actor);
  }
  // One that has waited beside its post sets off for it, and does not make that place its post.
  if (actor.progress() == motion::Progress::no_nearer) motion::take_rank(state, actor);
  motion::reconsider(state, actor);
  motion::set_objective(actor, 0);
  const Mode mode = actor.mind.mode;
  if (mode == Mode::calm || mode == Mode::ordered || actor.is_sent()) actor.mind.mouth = {};
  if (mode == Mode::ordered) motion::interrupt(actor);
  motion::wake(state, actor);
}

void layer_changed(State& state, const map::LayerChange& change) {
  if (change.raised.empty() && change.lowered.empty()) return;
  const motion::LayerNews news(state, change);
  std::vector<Actor*> concerned;
  for (motion::Mover* mover : state.floors[change.floor].bodies) {
    Actor& actor = actor_of(*mover);
    if (!actor.in_shaft() &&
        ((actor.weighs && news.concerns(actor)) ||
         (layer_wanted(actor) == change.layer && news.concerns_goal_of(actor))))
      concerned.push_back(&actor);
  }
  // Those that have no route may be on any floor.
  for (const Waiter& waiter : state.waiters) {
    if (waiter.floor != Waiter::any) break;
    Actor* actor = state.roster.find(waiter.who);
    if (actor == nullptr || !actor->mind.stranded) continue;
    if (layer_wanted(*actor) == change.layer ||
        (actor->weighs && !change.lowered.empty() &&
         nav::names_layer(state.weights_of(*actor)->avoids, change.layer)))
      concerned.push_back(actor);
  }
  sort_by_id(concerned);
  for (Actor* actor : concerned) weigh_again(state, *actor);
}

}  // namespace denizen::mind
