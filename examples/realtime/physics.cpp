#include "physics.hpp"

#include <algorithm>
#include <cmath>

namespace heist {

using namespace denizen;

Position way_out(const World& world, int floor, const Disc& disc, Doors doors,
                 std::span<const Disc> others) {
  const double square_m = world.dungeon().def().square_m;
  Position out;
  double deepest = 1e-6;
  const auto keep_off = [&](Position point, double distance) {
    const double dx = disc.centre.x - point.x;
    const double dy = disc.centre.y - point.y;
    const double apart = std::hypot(dx, dy);
    if (apart == 0 || distance - apart <= deepest) return;
    deepest = distance - apart;
    out = {dx * deepest / apart, dy * deepest / apart};
  };
  const auto keep_out_of = [&](int left, int top, int right, int bottom) {
    keep_off({std::clamp(disc.centre.x, left * square_m, right * square_m),
              std::clamp(disc.centre.y, top * square_m, bottom * square_m)},
             disc.radius_m);
  };
  const auto stops = [&](Glyph glyph) {
    return glyph != U'\'' && (glyph != U'+' || doors == Doors::solid);
  };
  const auto square_of = [&](double m) { return static_cast<int>(std::floor(m / square_m)); };
  const Position& at = disc.centre;
  for (int y = square_of(at.y - disc.radius_m); y <= square_of(at.y + disc.radius_m); ++y) {
    for (int x = square_of(at.x - disc.radius_m); x <= square_of(at.x + disc.radius_m); ++x) {
      const Terrain& terrain = world.terrain({floor, x, y});
      if (!terrain.walkable || (terrain.opens_to && stops(terrain.glyph)))
        keep_out_of(x, y, x + 1, y + 1);
      if (const auto edge = world.edge({floor, x, y}, Side::west); edge && stops(edge->glyph))
        keep_out_of(x, y, x, y + 1);
      if (const auto edge = world.edge({floor, x, y}, Side::north); edge && stops(edge->glyph))
        keep_out_of(x, y, x + 1, y);
    }
  }
  for (const Disc& other : others) keep_off(other.centre, disc.radius_m + other.radius_m);
  return out;
}

Position slide(const World& world, int floor, Disc disc, Position move, Doors doors,
               std::span<const Disc> others) {
  const Position start = disc.centre;
  for (int tries = 0; tries < 8 && move != Position{}; ++tries) {
    disc.centre = {disc.centre.x + move.x, disc.centre.y + move.y, start.z};
    move = way_out(world, floor, disc, doors, others);
  }
  // One that is wedged stays where it was.
  return std::hypot(move.x, move.y) < 0.005 ? disc.centre : start;
}

}  // namespace heist
