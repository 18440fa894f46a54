// The generator's own rooms.
#pragma once

#include "author/generate/stamp.hpp"

namespace denizen::author {

/// A sort of room that can be drawn at many sizes.
struct Shape {
  std::string_view name;
  Size smallest;
  Size largest;
  bool odd_sides;  ///< So that its rows of things come out even.
  int weight;
  void (*decorate)(Plane<Glyph>& floor);
};

/// The first is a bare rectangle.
std::span<const Shape> shapes();
Drawing draw_shape(const Shape& shape, Size size);

std::vector<Drawing> builtin_prefabs();

}  // namespace denizen::author
