#include "map/lookout.hpp"

namespace denizen::map {

std::vector<Point> Lookout::visible(const Area& viewer, std::int64_t squared_radius) {
  Kept& kept = floors_[viewer.at.floor];
  catch_up(map_->grid(viewer.at.floor), kept);
  view_.compute(*map_, viewer, squared_radius, kept.clear ? &*kept.clear : nullptr);
  const std::span<const Point> seen = view_.list();
  kept.squares_seen += seen.size();
  // Quicker than making it from the range, which copies point by point.
  std::vector<Point> squares(seen.size());
  std::copy(seen.begin(), seen.end(), squares.begin());
  return squares;
}

void Lookout::catch_up(const Grid& grid, Kept& kept) const {
  const auto is_clear = [&](Point at) { return !blocks_sight(map_->terrains(), grid[at]); };
  if (kept.clear && grid.revision() - kept.revision > Grid::remembered_edits) kept = {};
  if (kept.clear) {
    for (; kept.revision != grid.revision(); ++kept.revision) {
      const Point at = grid.edit(kept.revision);
      if (kept.clear->rows[at] != is_clear(at)) kept.clear->flip(at);
    }
  } else if (kept.squares_seen > grid.square_count()) {
    BitGrid rows(grid.size());
    for (const Point at : Squares({}, grid.size())) {
      if (is_clear(at)) rows.flip(at);
    }
    kept.clear.emplace(std::move(rows));
    kept.revision = grid.revision();
  }
}

}  // namespace denizen::map
