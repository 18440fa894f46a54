#include "nav/survey/body_class.hpp"

namespace denizen::nav {

int BodyClasses::classify(const map::Physique& body) {
  BodyClass body_class{body.size};
  for (int id = 0; id < terrains_->size(); ++id) {
    const map::Ground& ground = (*terrains_)[static_cast<map::TerrainId>(id)];
    if (!ground.admits(body)) continue;
    body_class.admitted[id / 64] |= std::uint64_t{1} << (id % 64);
    body_class.cheapest = std::min(body_class.cheapest, ground.cost);
  }
  const auto known = std::find(classes_.begin(), classes_.end(), body_class);
  const int number = static_cast<int>(known - classes_.begin());
  if (known == classes_.end()) classes_.push_back(body_class);
  recent_[misses_++ % recent_.size()] = {body, number};
  return number;
}

}  // namespace denizen::nav
