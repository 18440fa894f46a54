#include "map/rows.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "core/try.hpp"

namespace denizen::map {
namespace {

std::int64_t glyph_count(std::string_view row) {
  std::int64_t count = 0;
  for (; !row.empty(); ++count) take_code_point(row);
  return count;
}

Result<Size> measure(std::span<const std::string> rows, std::int64_t room) {
  const auto height = static_cast<std::int64_t>(rows.size());
  std::int64_t width = 0;
  for (const std::string& row : rows) width = std::max(width, glyph_count(row));
  if (width == 0) return Error{ErrorCode::invalid, "a floor needs at least one square"};
  if (std::max(width, height) > limits::floor_side || width * height > limits::floor_squares) {
    return Error{ErrorCode::limit, "a floor of " + std::to_string(width) + 'x' +
                                       std::to_string(height) + " is past the limit of " +
                                       std::to_string(limits::floor_side) + " a side and " +
                                       std::to_string(limits::floor_squares) + " squares"};
  }
  if (width * height > room) {
    return Error{ErrorCode::limit, "the floors together are past the limit of " +
                                       std::to_string(limits::dungeon_squares) + " squares"};
  }
  return Size{static_cast<int>(width), static_cast<int>(height)};
}

}  // namespace

Result<Size> size_of_rows(std::span<const std::string> rows) {
  return measure(rows, limits::dungeon_squares);
}

Result<Grid> grid_from_rows(std::span<const std::string> rows, const Terrains& terrains,
                            std::int64_t room) {
  const auto size = measure(rows, room);
  DENIZEN_TRY(size);
  std::vector<Cell> cells(static_cast<std::size_t>(size->w) * size->h);
  for (int y = 0; y < size->h; ++y) {
    std::string_view row = rows[y];
    for (int x = 0; !row.empty(); ++x) {
      const auto glyph = take_code_point(row);
      const auto terrain = glyph ? terrains.find(*glyph) : std::nullopt;
      if (!terrain) {
        return Error{ErrorCode::invalid,
                     (glyph ? unknown_glyph(*glyph) : "a byte that is not UTF-8") + " at square " +
                         to_text(Point{x, y}),
                     '/' + std::to_string(y) + '/' + std::to_string(x)};
      }
      cells[(static_cast<std::size_t>(y) * size->w) + x].terrain = *terrain;
    }
  }
  return Grid(*size, std::move(cells));
}

std::string unknown_glyph(Glyph glyph) { return "unknown glyph " + in_quotes(to_utf8(glyph)); }

}  // namespace denizen::map
