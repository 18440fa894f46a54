// What stops a line between squares, one step at a time.
#pragma once

#include "core/area.hpp"
#include "map/map.hpp"

namespace denizen::map {

enum class Ray : std::uint8_t {
  sight,
  missile,
  arm,  ///< Of a body that is next to another: as a missile, but not through bars on an edge.
};

template <Ray Kind>
class Screens {
 public:
  Screens(const Terrains& terrains, const Grid& grid) : terrains_(&terrains), grid_(&grid) {}

  bool square(Point at) const {
    const Cell cell = (*grid_)[at];
    const Ground& ground = (*terrains_)[cell.terrain];
    if constexpr (Kind == Ray::sight) return cell.screened || ground.blocks_sight;
    return ground.stops_missiles() || (cell.blocked && cell.screened);
  }

  bool edge(Point from, Point move) const {
    const Border border = grid_->border(from, move);
    if (!border.filled) return false;
    const Ground& ground = (*terrains_)[border.terrain];
    if constexpr (Kind == Ray::sight) return ground.blocks_sight;
    return ground.stops_missiles() || (Kind == Ray::arm && !ground.walkable && !ground.flyable);
  }

  /// Whether a line gets from a square into the next. A diagonal step needs one of its two ways
  /// round, and `corner(square)` says what closes one.
  template <class Corner>
  bool passes(Point from, Point move, const Corner& corner) const {
    if (move.x == 0 || move.y == 0) return !edge(from, move);
    const auto goes_round = [&](Point first) {
      return !corner(from + first) && !edge(from, first) && !edge(from + first, move - first);
    };
    return goes_round({move.x, 0}) || goes_round({0, move.y});
  }
  bool passes(Point from, Point move) const {
    return passes(from, move, [this](Point at) { return square(at); });
  }

  /// For a whole line of one step, which goes wherever a body could step.
  bool reaches(Point from, Point move, CutCorners cut) const {
    if (cut == CutCorners::none) return passes(from, move);
    return passes(from, move, [&](Point at) {
      const Cell cell = (*grid_)[at];
      const Ground& ground = (*terrains_)[cell.terrain];
      return cut == CutCorners::one && square(at) && (cell.blocked || ground.solid());
    });
  }

 private:
  const Terrains* terrains_;
  const Grid* grid_;
};

}  // namespace denizen::map
