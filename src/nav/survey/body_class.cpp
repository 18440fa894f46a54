#include "nav/survey/body_class.hpp"

#include "map/way.hpp"

namespace denizen::nav {

int BodyClasses::classify(const map::Physique& body) {
  const map::Terrains& terrains = map_->terrains();
  BodyClass body_class{.size = body.size,
                       .cheapest = terrains.cost(map::bare_floor_id, body),
                       .costs = body.costs,
                       .falls = !body.flies && !body.party};
  for (int id = 0; id < terrains.size(); ++id) {
    const auto terrain = static_cast<map::TerrainId>(id);
    if (!terrains.admits(terrain, body)) continue;
    body_class.admitted[id / 64] |= std::uint64_t{1} << (id % 64);
    body_class.cheapest = std::min(body_class.cheapest, terrains.cost(terrain, body));
  }
  for (const int pit : map_->tight_pits())
    body_class.tight_pits.push_back(map::falls_into(map_->ways()[pit], map_->rules(), body));
  const auto known = std::find(classes_.begin(), classes_.end(), body_class);
  const int number = static_cast<int>(known - classes_.begin());
  if (known == classes_.end()) classes_.push_back(body_class);
  recent_[misses_++ % recent_.size()] = {body, number};
  return number;
}

}  // namespace denizen::nav
