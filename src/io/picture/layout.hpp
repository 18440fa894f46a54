// Where each floor goes on the page.
#pragma once

#include <denizen/picture.hpp>

#include "io/picture/drawing.hpp"
#include "io/picture/subject.hpp"

namespace denizen::picture {

struct Layout {
  static constexpr int margin = 16;
  static constexpr int heading = 26;  ///< Above each floor.

  struct Panel {
    int floor = 0;
    Size size{};
    Point corner{};  ///< In pixels.
    int column = 0;
  };

  int square = 0;  ///< Pixels across.
  int width = 0;
  int height = 0;
  std::vector<Panel> panels{};
  std::vector<int> panel_index{};  ///< By floor; -1 if it is not shown.
  std::vector<int> storey{};       ///< By floor, from the top.

  /// Above 0 if the way leads down from that end.
  int drop(const Way& way, int end) const {
    return storey[way.ends[1 - end].floor] - storey[way.ends[end].floor];
  }
  /// Null for a floor that is not shown.
  const Panel* panel(int floor) const {
    return floor < 0 || panel_index[floor] < 0 ? nullptr : &panels[panel_index[floor]];
  }
  /// `squares` counts from the corner of a floor that is shown.
  Spot spot(int floor, Spot squares) const {
    const Point corner = panel(floor)->corner;
    return {corner.x + (squares.x * square), corner.y + (squares.y * square)};
  }
  Spot centre(const Area& area) const {
    return spot(area.at.floor, {area.at.x + (area.size.w / 2.0), area.at.y + (area.size.h / 2.0)});
  }
  Spot extent(Size size) const { return Spot{1.0 * size.w, 1.0 * size.h} * square; }
};

/// Checks the options too.
Result<Layout> lay_out(const Subject& subject, const PictureOptions& options);

}  // namespace denizen::picture
