#include "walls.hpp"

#include <cmath>

namespace heist {

using namespace denizen;

bool is_clear(const World& world, int floor, Position centre, double radius_m) {
  const auto square_of = [&](double metres) {
    return static_cast<int>(std::floor(metres / world.dungeon().def().square_m));
  };
  const auto is_walled = [&](Place place, Side side) {
    const auto edge = world.edge(place, side);
    return edge && edge->glyph != U'+' && edge->glyph != U'\'';
  };
  const Point first{square_of(centre.x - radius_m), square_of(centre.y - radius_m)};
  const Point last{square_of(centre.x + radius_m), square_of(centre.y + radius_m)};
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      const Place place{floor, x, y};
      if (!world.terrain(place).walkable || (x < last.x && is_walled(place, Side::east)) ||
          (y < last.y && is_walled(place, Side::south)))
        return false;
    }
  }
  return true;
}

}  // namespace heist
