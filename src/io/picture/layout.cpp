#include "io/picture/layout.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "core/try.hpp"
#include "map/validate.hpp"

namespace denizen::picture {
namespace {

constexpr int narrowest_page = 360;
constexpr int narrowest_column = 120;

Result<> check_options(const Subject& subject, const PictureOptions& options) {
  if (subject.top_down.empty()) return Error{ErrorCode::not_found, "there is no floor to draw"};
  const auto check_floor = [&](int floor) -> Result<> {
    DENIZEN_TRY(check_range("floor", floor, 0, static_cast<double>(subject.floors.size()) - 1));
    if (!subject.floors[floor].id.empty()) return {};
    return Error{ErrorCode::not_found, "floor " + std::to_string(floor) + " has been removed"};
  };
  for (const int floor : options.floors) {
    DENIZEN_TRY(check_floor(floor));
  }
  for (const Path& path : options.paths) {
    for (const Place place : path.places) {
      DENIZEN_TRY(check_floor(place.floor));
      const Size size = subject.floors[place.floor].size;
      DENIZEN_TRY(check_range("a path's x", place.x, 0, size.w - 1));
      DENIZEN_TRY(check_range("a path's y", place.y, 0, size.h - 1));
    }
  }
  if (options.kind) {
    DENIZEN_TRY(map::check_kind(*options.kind));
  }
  return check_range("square_px", options.square_px.value_or(1), 1, limits::square_px);
}

}  // namespace

Result<Layout> lay_out(const Subject& subject, const PictureOptions& options) {
  DENIZEN_TRY(check_options(subject, options));
  Layout layout;
  layout.panel_index.assign(subject.floors.size(), -1);
  for (const int floor : options.floors) layout.panel_index[floor] = 0;
  std::int64_t squares = 0;
  int widest = 1;
  double tall = 0;
  layout.storey.resize(subject.floors.size());
  for (int storey = 0; const int floor : subject.top_down) {
    layout.storey[floor] = storey++;
    if (!options.floors.empty() && layout.panel_index[floor] < 0) continue;
    const Size size = subject.floors[floor].size;
    layout.panel_index[floor] = static_cast<int>(layout.panels.size());
    layout.panels.push_back({floor, size});
    squares += std::int64_t{size.w} * size.h;
    widest = std::max(widest, size.w);
    tall += size.h + 2;
  }
  if (squares > limits::picture_squares) {
    return Error{ErrorCode::limit, "the floors have more than the limit of " +
                                       std::to_string(limits::picture_squares) +
                                       " squares for one picture; draw fewer at a time"};
  }

  // One column reads as a section through the dungeon, so it is kept until it is very long.
  const int count = static_cast<int>(layout.panels.size());
  const int wanted = std::clamp(static_cast<int>(std::sqrt(tall / std::max(widest, 16))), 1, count);
  const int rows = (count + wanted - 1) / wanted;
  const int columns = (count + rows - 1) / rows;
  const double suited = std::min(1200.0 / (widest * columns), 2000.0 * columns / tall);
  layout.square = options.square_px.value_or(std::clamp(static_cast<int>(suited), 1, 24));

  const int column_width = std::max(widest * layout.square, narrowest_column) + Layout::margin;
  int bottom = 0;
  for (int i = 0; i < count; ++i) {
    Layout::Panel& panel = layout.panels[i];
    if (i % rows == 0) bottom = 0;
    panel.column = i / rows;
    panel.corner = {Layout::margin + (panel.column * column_width), bottom + 8 + Layout::heading};
    bottom = panel.corner.y + (panel.size.h * layout.square);
    layout.height = std::max(layout.height, bottom + Layout::margin);
  }
  layout.width = std::max(Layout::margin + (columns * column_width), narrowest_page);
  return layout;
}

}  // namespace denizen::picture
