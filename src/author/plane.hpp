// A value for every square of a floor, and counts over rectangles.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "core/area.hpp"

namespace denizen::author {

template <class T>
class Plane {
 public:
  Plane() = default;
  explicit Plane(Size size, T value = {})
      : size_(size), values_(static_cast<std::size_t>(size.w) * size.h, value) {}

  Size size() const { return size_; }
  bool empty() const { return values_.empty(); }
  Squares squares() const { return {{}, size_}; }
  bool contains(Point at) const {
    return at.x >= 0 && at.y >= 0 && at.x < size_.w && at.y < size_.h;
  }
  T& operator[](Point at) { return values_[index(at)]; }
  const T& operator[](Point at) const { return values_[index(at)]; }
  T* row(int y) { return &values_[index({0, y})]; }
  const T* row(int y) const { return &values_[index({0, y})]; }
  /// For any square: zero outside the plane.
  T get(Point at) const { return contains(at) ? values_[index(at)] : T{}; }

  void fill(const Area& area, T value) {
    for (const Point square : Squares(area)) {
      if (contains(square)) values_[index(square)] = value;
    }
  }

 private:
  std::size_t index(Point at) const { return (static_cast<std::size_t>(at.y) * size_.w) + at.x; }

  Size size_{0, 0};
  std::vector<T> values_;
};

using Flags = Plane<std::uint8_t>;

/// The least value in the 3x3 round each square. Outside the plane is 0.
inline Flags least_around(const Flags& plane) {
  const auto [w, h] = plane.size();
  Flags least(plane.size());
  for (int y = 1; y + 1 < h; ++y) {
    const std::array rows{plane.row(y - 1), plane.row(y), plane.row(y + 1)};
    const auto column = [&](int x) {
      return std::min(rows[0][x], std::min(rows[1][x], rows[2][x]));
    };
    std::uint8_t* out = least.row(y);
    for (int x = 1; x + 1 < w; ++x)
      out[x] = std::min(column(x), std::min(column(x - 1), column(x + 1)));
  }
  return least;
}

// The floor of these areas is of no account.
constexpr Area rect(Point at, Size size = {}) { return {on_floor(0, at), size}; }
constexpr Area grown(const Area& area, int by) {
  return rect(area.at.point() - Point{by, by}, {area.size.w + (2 * by), area.size.h + (2 * by)});
}
/// One past its last square.
constexpr Point end_of(const Area& area) {
  return {area.at.x + area.size.w, area.at.y + area.size.h};
}
constexpr Point middle_of(const Area& area) {
  return {area.at.x + (area.size.w / 2), area.at.y + (area.size.h / 2)};
}
/// What two areas that overlap have in common.
constexpr Area shared_part(const Area& a, const Area& b) {
  const Point low{std::max(a.at.x, b.at.x), std::max(a.at.y, b.at.y)};
  return rect(low, {std::min(end_of(a).x, end_of(b).x) - low.x,
                    std::min(end_of(a).y, end_of(b).y) - low.y});
}

template <class Test>
std::optional<Place> first_square(const Area& area, const Test& test) {
  for (const Point square : Squares(area)) {
    if (test(square)) return on_floor(area.at.floor, square);
  }
  return std::nullopt;
}

template <class Test>
bool throughout(const Area& area, const Test& test) {
  return !first_square(area, [&](Point square) { return !test(square); });
}

/// Makes each value the sum of all that are neither right of it nor below it.
inline void accumulate(Plane<int>& plane) {
  for (int y = 0; y < plane.size().h; ++y) {
    int row = 0;
    for (int x = 0; x < plane.size().w; ++x) {
      row += plane[{x, y}];
      plane[{x, y}] = row + plane.get({x, y - 1});
    }
  }
}

/// Says at once whether a rectangle holds a square of some sort, since rooms may be many, large and
/// on top of one another.
class Tally {
 public:
  template <class Test>
  Tally(Size size, const Test& test) : sums_(size) {
    for (const Point square : sums_.squares()) sums_[square] = test(square) ? 1 : 0;
    accumulate(sums_);
  }

  /// The area lies within the floor.
  bool any(const Area& area) const {
    const Point low = area.at.point() - Point{1, 1};
    const Point high = end_of(area) - Point{1, 1};
    return sums_[high] + sums_.get(low) > sums_.get({low.x, high.y}) + sums_.get({high.x, low.y});
  }

 private:
  Plane<int> sums_;
};

}  // namespace denizen::author
