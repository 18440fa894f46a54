#include "mind/attention/sightings.hpp"

#include <algorithm>

#include "mind/attention/looking.hpp"
#include "mind/attention/sides.hpp"
#include "mind/perception/sight.hpp"
#include "mind/temper.hpp"

namespace denizen::mind {
namespace {

/// Of those in view, the nearest. That bounds the work for one that faces an army.
constexpr int most_noted = 8;
constexpr std::size_t most_kept = 32;

}  // namespace

bool update_sightings(State& state, Actor& monster) {
  return note_sightings(state, monster, character_of(state, monster).sightings);
}

bool note_sightings(State& state, const Actor& monster, std::vector<LastSeen>& sightings) {
  bool news = std::erase_if(sightings, [&](const LastSeen& seen) {
                const Actor* enemy = state.roster.find(seen.who);
                return enemy == nullptr || attitude_of(state, monster, *enemy) == Attitude::ignores;
              }) > 0;
  int left = most_noted;
  for (const Actor* enemy : candidates_for(state, monster, monster.mind.mode == Mode::fleeing)) {
    if (attitude_of(state, monster, *enemy) == Attitude::ignores || !spots(state, monster, *enemy))
      continue;
    auto seen = std::find_if(sightings.begin(), sightings.end(),
                             [&](const LastSeen& each) { return each.who >= enemy->id(); });
    if (seen == sightings.end() || seen->who != enemy->id())
      seen = sightings.insert(seen, {enemy->id(), {{}, {0, 0}}});
    news = std::exchange(seen->area, enemy->area()) != enemy->area() || news;
    if (--left == 0) break;
  }
  const auto is_nearer = [&](const LastSeen& a, const LastSeen& b) {
    return distance_over_floors(monster.area(), a.area) <
           distance_over_floors(monster.area(), b.area);
  };
  while (sightings.size() > most_kept)
    sightings.erase(std::max_element(sightings.begin(), sightings.end(), is_nearer));
  return news;
}

std::uint32_t digest_of_enemies(const Actor& monster) {
  std::uint32_t digest = motion::digest_of(monster.mind.last_known);
  for (const LastSeen& seen : sightings_of(monster)) digest = motion::digest_of(seen.area, digest);
  return digest;
}

}  // namespace denizen::mind
