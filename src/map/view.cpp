#include <cmath>

#include "map/shadowcast.hpp"
#include "map/sight.hpp"

namespace denizen::map {

void View::compute(const Map& map, const Area& viewer, std::int64_t squared_radius) {
  const Grid& grid = map.grid(viewer.at.floor);
  const int reach = static_cast<int>(
      std::min<double>(std::sqrt(static_cast<double>(squared_radius)), limits::floor_side));
  corner_ = {std::max(0, viewer.at.x - reach), std::max(0, viewer.at.y - reach)};
  size_ = {std::min(grid.size().w, viewer.at.x + viewer.size.w + reach) - corner_.x,
           std::min(grid.size().h, viewer.at.y + viewer.size.h + reach) - corner_.y};
  seen_.assign(static_cast<std::size_t>(size_.w) * size_.h, 0);
  const auto see = [&](Point square) {
    if (grid.contains(square) &&
        squared_length(gap(viewer, {on_floor(0, square)})) <= squared_radius)
      seen_[((square.y - corner_.y) * size_.w) + square.x - corner_.x] = 1;
  };
  for (const Point eye : Squares(viewer)) {
    if (!grid.contains(eye)) continue;
    see(eye);
    for (const Point ahead : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}})
      cast_light(map.terrains(), grid, {eye, ahead}, {},
                 reach + std::max(viewer.size.w, viewer.size.h) - 1, see);
  }
}

bool View::contains(Point square) const {
  return square.x >= corner_.x && square.y >= corner_.y && square.x < corner_.x + size_.w &&
         square.y < corner_.y + size_.h &&
         seen_[((square.y - corner_.y) * size_.w) + square.x - corner_.x] != 0;
}

void View::list(std::vector<Point>& out) const {
  out.clear();
  for (const Point square : Squares(corner_, size_)) {
    if (contains(square)) out.push_back(square);
  }
}

}  // namespace denizen::map
