#include "mind/attention/noise.hpp"

#include <utility>

#include "mind/attention/resolve.hpp"
#include "mind/attention/stance.hpp"
#include "mind/conduct/follow.hpp"
#include "mind/conduct/horde.hpp"
#include "mind/perception/hearing.hpp"
#include "motion/budget.hpp"
#include "motion/placing.hpp"

namespace denizen::mind {
namespace {

bool is_curious(State& state, const Actor& monster) {
  const Mind& mind = monster.mind;
  return !mind.under_orders() && mind.assigned == BodyId::none && !monster.is_companion() &&
         mind.mode != Mode::following && mind.mode != Mode::fleeing &&
         state.map.factions()[monster.faction].hunts.any() && is_aggressive(state, monster) &&
         known_quarry(state, monster) == nullptr;
}

void draw(State& state, Actor& monster, Place source) {
  const bool was_calm = !monster.mind.hunting();
  if (source.floor == monster.at.floor) {
    search_at(monster, {source});
  } else if (!route_to(state, monster, {source})) {
    return;
  }
  monster.mind.quarry_gone = false;
  if (was_calm) {
    monster.mind.refusal = Refusal::none;
    state.emit(EventType::noticed, &monster).at = monster.at;
  }
  was_calm ? rouse(state, monster) : motion::wake(state, monster);
}

}  // namespace

std::vector<BodyId> make_noise(State& state, Place source, Millimetres reach) {
  std::vector<BodyId> ids;
  // Its answer cannot wait, but the walks of those that it draws can.
  motion::on_budget(state, [&] {
    for (Actor* monster : hearers_of(state, source, reach)) {
      if (monster->stunned(state.now)) continue;
      const bool woken = std::exchange(monster->mind.asleep, false);
      const bool drawn = is_curious(state, *monster);
      if (woken) motion::wake(state, *monster);
      if (drawn) draw(state, *monster, source);
      if (woken || drawn) ids.push_back(monster->id());
    }
  });
  return ids;
}

}  // namespace denizen::mind
