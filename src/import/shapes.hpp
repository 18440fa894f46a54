// From outlines to squares and thin walls.
#pragma once

#include <denizen/dungeon.hpp>

#include "import/level.hpp"

namespace denizen::importing {

struct Bounds {
  Spot low;
  Spot high;
};

/// Of the corners and `also`.
Bounds bounds_of(const Outline& outline, Spot also);

/// The squares whose centres lie within the object's bounds, or else the one under its centre.
Area area_of(const Object& object);

/// The line itself, or the line down the middle of a box that is at most half a square thick.
/// Empty for any other outline.
std::vector<Spot> thin_line_of(const Outline& outline);

/// The sides on which the line parts the centres of two squares of the canvas.
Result<std::vector<Edge>> edges_along(const std::vector<Spot>& line, const Canvas& canvas,
                                      Budget& budget);

/// Inks the squares whose centres it holds, or else the nearest edges. False if it is too small.
Result<bool> draw_outline(const Outline& outline, Ink ink, Canvas& canvas, Budget& budget);

/// The same for an object. A picture takes at least the square under it.
Result<bool> draw_object(const Object& object, Ink ink, Canvas& canvas, Budget& budget);

/// A tile's collision shapes as walls, where a layer has it or where an object shows it.
Result<> draw_tile_shapes(const Tile& tile, std::uint32_t flips, Point square, Canvas& canvas,
                          Budget& budget);
Result<> draw_tile_shapes(const Tile& tile, const Object& picture, Canvas& canvas, Budget& budget);

/// A door wins over the wall under it, thick or thin.
Result<> draw_door(const Object& door, Canvas& canvas, Budget& budget);

}  // namespace denizen::importing
