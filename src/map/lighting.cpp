#include "map/lighting.hpp"

#include <algorithm>

#include "map/sight.hpp"

namespace denizen::map {

void Lighting::arrange() {
  std::stable_sort(lights.begin(), lights.end(),
                   [](const Light& a, const Light& b) { return a.at < b.at; });
  std::sort(lit.begin(), lit.end());
  lit.erase(std::unique(lit.begin(), lit.end()), lit.end());
  farthest = 0;
  for (const Light& light : lights) farthest = std::max(farthest, thousandths(light.radius_m));
}

bool lights(const Map& map, const Area& source, Millimetres radius, Place square) {
  return source.at.floor == square.floor &&
         squared_length(gap(source, {square})) <= squared_radius(map, radius) &&
         sees(map, source, {square});
}

bool is_lit(const Map& map, Place square) {
  const Lighting& lighting = *map.floor(square.floor).lighting;
  if (!lighting.dark ||
      std::binary_search(lighting.lit.begin(), lighting.lit.end(), square.point()))
    return true;
  const std::int64_t reach = lighting.farthest / map.square();
  auto light =
      std::partition_point(lighting.lights.begin(), lighting.lights.end(),
                           [&](const Light& each) { return each.at.x < square.x - reach; });
  for (; light != lighting.lights.end() && light->at.x <= square.x + reach; ++light) {
    if (lights(map, {on_floor(square.floor, light->at)}, thousandths(light->radius_m), square))
      return true;
  }
  return false;
}

}  // namespace denizen::map
