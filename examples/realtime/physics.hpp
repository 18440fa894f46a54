// The game's own physics, where a larger game would have an engine: discs that slide along walls,
// shut doors and each other.
#pragma once

#include <denizen/denizen.hpp>
#include <span>

namespace heist {

struct Disc {
  denizen::Position centre{};
  double radius_m = 0;
};

/// Whether shut doors stop a body. The thief barges through them, and Denizen then opens them.
enum class Doors { solid, barged };

/// The shortest move that takes a disc out of the wall, thick or thin, or the other disc that it is
/// deepest in. It is 0,0 for one that is clear.
denizen::Position way_out(const denizen::World& world, int floor, const Disc& disc, Doors doors,
                          std::span<const Disc> others = {});

/// Where a disc ends after a short move.
denizen::Position slide(const denizen::World& world, int floor, Disc disc, denizen::Position move,
                        Doors doors, std::span<const Disc> others);

}  // namespace heist
