// A floor while it is being made.
#pragma once

#include <vector>

#include "author/generate/stamp.hpp"

namespace denizen::author {

struct Chamber {
  const Stamp* stamp = nullptr;
  Area area{};
  bool wide = false;  ///< A 2x2 body can walk between it and the first chamber.
  bool has_wide_door = false;
  bool nook = false;
  bool has_mouth = false;  ///< Or the entrance.
  std::vector<int> neighbours{};
};

struct Plan {
  enum Use : std::uint8_t { unused, doorstep, taken };

  explicit Plan(Size size) : glyphs(size, wall_glyph), owners(size), uses(size) {}

  /// The chamber that the square is in, or -1.
  int chamber_at(Point square) const { return std::max(owners.get(square), 0) - 1; }

  /// Whether a square body of that width can be put there, in a chamber.
  bool is_site(Point at, int width) const {
    const int index = chamber_at(at);
    if (index < 0) return false;
    const Chamber& chamber = chambers[index];
    return chamber.stamp->access(width).sites[at - chamber.area.at.point()] != 0 &&
           !any_use(rect(at, {width, width}), taken);
  }

  bool any_use(const Area& area, Use use) const {
    return !throughout(area, [&](Point square) { return uses[square] != use; });
  }

  Plane<Glyph> glyphs;
  /// 0 for rock, 1 more than a chamber's index, and the negative of that for a corridor to it.
  Plane<int> owners;
  Plane<Use> uses;
  std::vector<Chamber> chambers;
  std::vector<Point> ways_in;
};

}  // namespace denizen::author
