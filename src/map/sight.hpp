// Sight and lines of fire. Both are symmetric between any squares that a body can be on, and
// neither passes between two diagonal walls. Areas have been checked.
#pragma once

#include <cstdint>
#include <vector>

#include "core/area.hpp"
#include "map/map.hpp"

namespace denizen::map {

/// The largest squared distance in squares that a straight-line radius includes.
std::int64_t squared_radius(double squares);
std::int64_t squared_radius(const Map& map, Millimetres radius);

/// Whether any square of one sees any square of the other, however far apart.
bool sees(const Map& map, const Area& a, const Area& b);
bool line_of_fire(const Map& map, const Area& a, const Area& b);

/// A field of view. It agrees with `sees` on every square, and reuses its memory.
class View {
 public:
  /// The radius is measured from the viewer's nearest square.
  void compute(const Map& map, const Area& viewer, std::int64_t squared_radius);
  /// Any point may be asked about.
  bool contains(Point square) const;
  /// Replaces `out` by the visible squares, by y and then x.
  void list(std::vector<Point>& out) const;

 private:
  Point corner_{};  // Of the window that the radius allows.
  Size size_{0, 0};
  std::vector<std::uint8_t> seen_;
};

}  // namespace denizen::map
