#include "mind/attention/stance.hpp"

#include "mind/attention/leaders.hpp"
#include "mind/attention/resolve.hpp"

namespace denizen::mind {

bool has_cause(const State& state, const Actor& monster, const Actor& prey) {
  const Mind& mind = monster.mind;
  const bool is_quarry = mind.quarry == prey.id();
  if (mind.assigned == prey.id() || (is_quarry && monster.character && monster.character->bidden))
    return true;
  if (state.temper_of(monster).stance == Stance::passive) return false;
  const Actor* leader = leader_of(state, monster);
  // Its own steps to a better place do not end a fight, or it would begin and end it by turns.
  const bool has_station = monster.booking() && monster.booking().area().at != monster.at &&
                           is_in_reach(state, monster, monster.booking().at.point(), prey);
  const bool is_shifting =
      is_quarry && mind.last_known == prey.area() && (monster.weighs || has_station);
  return is_shifting || is_in_reach(state, monster, prey) || is_in_reach(state, prey, monster) ||
         (leader != nullptr &&
          (is_in_reach(state, prey, *leader) || is_in_reach(state, *leader, prey)));
}

}  // namespace denizen::mind
