#include <bit>
#include <cmath>

#include "map/edge_light.hpp"
#include "map/shadowcast.hpp"
#include "map/sight.hpp"
#include "map/stretch.hpp"

namespace denizen::map {
namespace {

constexpr std::uint64_t every_bit = ~std::uint64_t{0};

int whole_root(std::int64_t square) {
  return static_cast<int>(std::sqrt(static_cast<double>(square)));
}

void set_bits(std::uint64_t* words, int first, int last) {
  if (first > last) return;
  std::uint64_t mask = every_bit << (first & 63);
  for (int word = first >> 6; word < last >> 6; ++word, mask = every_bit) words[word] |= mask;
  words[last >> 6] |= mask & (every_bit >> (63 - (last & 63)));
}

}  // namespace

void View::compute(const Map& map, const Area& viewer, std::int64_t squared_radius,
                   const CrossGrid* clear) {
  const Grid& grid = map.grid(viewer.at.floor);
  const int reach = std::min(whole_root(squared_radius), std::max(grid.size().w, grid.size().h));
  trace_circle(squared_radius, reach + 1);
  corner_ = {std::max(0, viewer.at.x - reach), std::max(0, viewer.at.y - reach)};
  size_ = {std::min(grid.size().w, viewer.at.x + viewer.size.w + reach) - corner_.x,
           std::min(grid.size().h, viewer.at.y + viewer.size.h + reach) - corner_.y};
  row_words_ = (size_.w + 63) / 64;
  seen_.assign(row_words_ * size_.h, 0);
  for (const Point eye : Squares(viewer)) {
    if (!grid.contains(eye)) continue;
    set_bits(&seen_[(eye.y - corner_.y) * row_words_], eye.x - corner_.x, eye.x - corner_.x);
    if (map.cut_corners() != CutCorners::none) look_round_corners(map, viewer, eye);
    if (grid.has_edges()) {
      look_among_edges(map, viewer, eye, reach);
      continue;
    }
    turns_.assign(seen_.size() + row_words_, 0);
    look<0, -1>(map, viewer, eye, clear);
    look<0, 1>(map, viewer, eye, clear);
    look<-1, 0>(map, viewer, eye, clear);
    look<1, 0>(map, viewer, eye, clear);
    take_in_columns();
  }
}

/// Unless it is off the floor or beyond the radius.
void View::add(const Area& viewer, Point square) {
  const Point at = square - corner_;
  if (at.x >= 0 && at.y >= 0 && at.x < size_.w && at.y < size_.h &&
      squared_length(gap(viewer, {on_floor(viewer.at.floor, square)})) <= squared_radius_)
    set_bits(&seen_[at.y * row_words_], at.x, at.x);
}

void View::look_round_corners(const Map& map, const Area& viewer, Point eye) {
  const Screens<Ray::sight> screens(map.terrains(), map.grid(viewer.at.floor));
  for (const Point move : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}}) {
    if (screens.reaches(eye, move, map.cut_corners())) add(viewer, eye + move);
  }
}

void View::look_among_edges(const Map& map, const Area& viewer, Point eye, int reach) {
  const int deepest = reach + std::max(viewer.size.w, viewer.size.h) - 1;
  for (const Point ahead : side_moves) {
    for (const Point aside : {Point{ahead.y, ahead.x}, Point{-ahead.y, -ahead.x}}) {
      Eighth(map.terrains(), map.grid(viewer.at.floor), eye, ahead, aside)
          .cast({.low = {0, 1}}, deepest, beams_, [&](Point square) { add(viewer, square); });
    }
  }
}

void View::trace_circle(std::int64_t squared_radius, int rows) {
  if (squared_radius != squared_radius_) circle_.clear();
  squared_radius_ = squared_radius;
  for (auto row = static_cast<int>(circle_.size()); row < rows; ++row)
    circle_.push_back(whole_root(squared_radius - squared_length({0, row})));
}

template <int Across, int Down>
void View::look(const Map& map, const Area& viewer, Point eye, const CrossGrid* clear) {
  // How far an area extends from the eye, ahead and to the sides.
  const auto extent = [eye](Point at, Size size) {
    const Point low = at - eye;
    const Point high = low + Point{size.w - 1, size.h - 1};
    const Point far = Across + Down > 0 ? high : low;
    return std::pair{(far.x * Across) + (far.y * Down),
                     Across != 0 ? Columns{low.y, high.y} : Columns{low.x, high.x}};
  };
  const auto window = extent(corner_, size_);
  const auto bounds = [window, body = extent(viewer.at.point(), viewer.size),
                       circle = circle_.data()](int depth) {
    const int reach = circle[std::max(0, depth - body.first)];
    return Columns{std::max(window.second.first, body.second.first - reach),
                   std::min(window.second.last, body.second.last + reach)};
  };
  const Point centre = eye - corner_;
  const std::ptrdiff_t stride = row_words_;
  std::uint64_t* const middle = &(Across != 0 ? turns_ : seen_)[centre.y * stride];
  const auto see = [=](int depth, Columns lit) {
    if constexpr (Across == 0) {
      set_bits(middle + (stride * Down * depth), centre.x + lit.first, centre.x + lit.last);
    } else if (lit.first <= lit.last) {
      const int x = centre.x + (Across * depth);
      middle[(lit.first * stride) + (x >> 6)] ^= std::uint64_t{1} << (x & 63);
      middle[((lit.last + 1) * stride) + (x >> 6)] ^= std::uint64_t{1} << (x & 63);
    }
  };
  Quarter(map.terrains(), map.grid(viewer.at.floor), eye, {Across, Down}, clear)
      .cast({}, window.first, bounds, beams_, see);
}

void View::take_in_columns() {
  const auto stride = static_cast<std::size_t>(row_words_);
  for (std::size_t left = 0; left < stride; ++left) {
    std::uint64_t inside = 0;
    for (std::size_t word = left; word < seen_.size(); word += stride) {
      inside ^= turns_[word];
      seen_[word] |= inside;
    }
  }
}

bool View::contains(Point square) const {
  const Point at = square - corner_;
  return at.x >= 0 && at.y >= 0 && at.x < size_.w && at.y < size_.h &&
         ((seen_[(at.y * row_words_) + (at.x >> 6)] >> (at.x & 63)) & 1U) != 0;
}

std::uint64_t View::squares_from(Point first) const {
  const Point at = first - corner_;
  if (at.y < 0 || at.y >= size_.h) return 0;
  const auto word = [&](int index) {
    return index >= 0 && index < row_words_ ? seen_[(at.y * row_words_) + index] : 0;
  };
  const int shift = at.x & 63;
  return (word(at.x >> 6) >> shift) | ((word((at.x >> 6) + 1) << 1U) << (63 - shift));
}

std::span<const Point> View::list() {
  std::size_t count = 0;
  const std::uint64_t* words = seen_.data();
  const Point end = corner_ + Point{size_.w, size_.h};
  const std::size_t row_room = size_.w + stretch_overrun;
  for (int y = corner_.y; y < end.y; ++y) {
    if (listed_.size() < count + row_room) listed_.resize(2 * (count + row_room));
    for (int left = corner_.x; left < end.x; left += 64) {
      for (std::uint64_t word = *words++; word != 0;) {
        const int first = std::countr_zero(word);
        const std::uint64_t carried = word + (std::uint64_t{1} << first);
        const int length = std::countr_zero(carried) - first;
        write_stretch({left + first, y}, {1, 0}, length, &listed_[count]);
        count += length;
        word &= carried;
      }
    }
  }
  return {listed_.data(), count};
}

}  // namespace denizen::map
