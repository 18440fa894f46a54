// Arithmetic on points and areas whose coordinates are already known to be within the limits.
#pragma once

#include <algorithm>
#include <cstdint>
#include <denizen/geometry.hpp>
#include <span>

namespace denizen {

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
constexpr Place on_floor(int floor, Point point) { return {floor, point.x, point.y}; }

/// The order that breaks ties between squares: lowest y, then lowest x.
constexpr bool reads_before(Point a, Point b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }

constexpr std::int64_t squared_length(Point offset) {
  return (std::int64_t{offset.x} * offset.x) + (std::int64_t{offset.y} * offset.y);
}

/// Along each axis, how far apart the nearest squares of two areas are. Floors are not compared.
constexpr Point gap(const Area& a, const Area& b) {
  return {std::max({0, a.at.x - (b.at.x + b.size.w - 1), b.at.x - (a.at.x + a.size.w - 1)}),
          std::max({0, a.at.y - (b.at.y + b.size.h - 1), b.at.y - (a.at.y + a.size.h - 1)})};
}

constexpr bool overlap(const Area& a, const Area& b) {
  return a.at.floor == b.at.floor && a.at.x < b.at.x + b.size.w && b.at.x < a.at.x + a.size.w &&
         a.at.y < b.at.y + b.size.h && b.at.y < a.at.y + a.size.h;
}

/// The smallest area that holds both.
constexpr Area hull(const Area& a, const Area& b) {
  const Point low{std::min(a.at.x, b.at.x), std::min(a.at.y, b.at.y)};
  return {on_floor(a.at.floor, low),
          {std::max(a.at.x + a.size.w, b.at.x + b.size.w) - low.x,
           std::max(a.at.y + a.size.h, b.at.y + b.size.h) - low.y}};
}

/// `for (Point square : Squares(area))` goes row by row. The area must not be empty.
class Squares {
 public:
  struct Iterator {
    Point at;
    int left;
    int right;
    constexpr Point operator*() const { return at; }
    constexpr void operator++() {
      at = at.x + 1 < right ? Point{at.x + 1, at.y} : Point{left, at.y + 1};
    }
    constexpr bool operator!=(int bottom) const { return at.y < bottom; }
  };

  constexpr Squares(Point at, Size size) : at_(at), size_(size) {}
  constexpr explicit Squares(const Area& area) : Squares(area.at.point(), area.size) {}
  constexpr Iterator begin() const { return {at_, at_.x, at_.x + size_.w}; }
  constexpr int end() const { return at_.y + size_.h; }

 private:
  Point at_;
  Size size_;
};

/// As `distance`, but areas on different floors are farther apart than any on one.
inline int distance_over_floors(const Area& a, const Area& b) {
  return a.at.floor == b.at.floor ? distance(a, b) : INT32_MAX;
}

inline bool overlaps_any(std::span<const Area> areas, const Area& area) {
  return std::any_of(areas.begin(), areas.end(),
                     [&](const Area& each) { return overlap(each, area); });
}

}  // namespace denizen
