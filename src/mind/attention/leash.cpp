#include "mind/attention/leash.hpp"

#include "map/sight.hpp"
#include "mind/attention/leaders.hpp"

namespace denizen::mind {

std::optional<Leash> leash_of(const State& state, const Actor& monster) {
  const std::optional<Millimetres>& length = state.temper_of(monster).leash;
  if (const Actor* leader = leader_of(state, monster)) {
    const std::int64_t squared = map::squared_radius(
        state.map, length.value_or(thousandths(state.rules().companion_leash_m)));
    const bool is_far = leader->at.floor != monster.at.floor || leader->in_shaft() ||
                        squared_length(gap(leader->area(), monster.area())) > squared;
    return Leash{leader->area(), squared, is_far && !monster.character->cut_off};
  }
  if (!length) return std::nullopt;
  return Leash{{monster.mind.home, monster.physique.size},
               map::squared_radius(state.map, *length),
               monster.mind.home.floor != monster.at.floor};
}

bool is_within_leash(const State& state, const Actor& monster, const Actor& prey) {
  const auto leash = monster.is_companion() ? leash_of(state, monster) : std::nullopt;
  if (!leash) return true;
  const auto& range = state.temper_of(monster).keep_range;
  const int reach = monster.length() - 1 + (range ? range->most : 1);
  const Point apart = gap(leash->anchor, prey.area());
  return squared_length({std::max(0, apart.x - reach), std::max(0, apart.y - reach)}) <=
         leash->squared_length;
}

}  // namespace denizen::mind
