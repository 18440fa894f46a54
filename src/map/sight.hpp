// Sight and lines of fire. Both are symmetric between any squares that a body can be on, and
// neither passes between two diagonal walls but to a square that a body could step to. Areas have
// been checked.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/area.hpp"
#include "map/map.hpp"
#include "map/shadowcast.hpp"

namespace denizen::map {

/// The largest squared distance in squares that a straight-line radius includes.
std::int64_t squared_radius(double squares);
std::int64_t squared_radius(const Map& map, Millimetres radius);

/// Whether any square of one sees any square of the other, however far apart.
bool sees(const Map& map, const Area& a, const Area& b);
bool line_of_fire(const Map& map, const Area& a, const Area& b);
/// For a body and an area that touch and do not overlap: whether nothing parts them.
bool next_to(const Map& map, const Area& a, const Area& b);

/// A field of view. It agrees with `sees` on every square, and reuses its memory.
class View {
 public:
  /// The radius is measured from the viewer's nearest square. It is quicker when given the squares
  /// of the floor that let light through.
  void compute(const Map& map, const Area& viewer, std::int64_t squared_radius,
               const CrossGrid* clear = nullptr);
  /// Any point may be asked about.
  bool contains(Point square) const;
  /// A bit for each of the 64 squares from any point rightwards, the first lowest.
  std::uint64_t squares_from(Point first) const;
  /// The visible squares, by y and then x. Valid until the next call.
  std::span<const Point> list();

 private:
  void trace_circle(std::int64_t squared_radius, int rows);
  template <int Across, int Down>
  void look(const Map& map, const Area& viewer, Point eye, const CrossGrid* clear);
  void take_in_columns();
  void look_among_edges(const Map& map, const Area& viewer, Point eye, int reach);
  void look_round_corners(const Map& map, const Area& viewer, Point eye);
  void add(const Area& viewer, Point square);

  Point corner_{};  // Of the window that the radius allows.
  Size size_{0, 0};
  std::ptrdiff_t row_words_ = 0;
  std::vector<std::uint64_t> seen_;   // A bit a square.
  std::vector<std::uint64_t> turns_;  // Where the seen stretches of columns begin and end.
  std::int64_t squared_radius_ = -1;
  std::vector<int> circle_;  // How far the radius reaches sideways, for each row from the viewer.
  std::vector<Beam> beams_;
  std::vector<Point> listed_;
};

}  // namespace denizen::map
