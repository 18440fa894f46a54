#include "io/narration/sketch.hpp"

#include <algorithm>

#include "core/area.hpp"
#include "core/text.hpp"
#include "map/edges.hpp"

namespace denizen::io {
namespace {

constexpr Size small_floor{100, 30};
constexpr Size largest_sketch{160, 120};
constexpr Point margin{12, 8};

}  // namespace

char sign_of(const Way& way, int end) {
  const int drop = way.ends[1 - end].floor - way.ends[end].floor;
  if (way.kind == WayKind::pit) return end == 0 ? '^' : ',';
  if (way.kind == WayKind::portal || drop == 0) return '0';
  return drop < 0 ? '<' : '>';
}

Sketch::Sketch(Size floor, std::span<const Point> focus,
               const std::function<Glyph(Point)>& glyph_at)
    : high_{floor.w - 1, floor.h - 1} {
  if (floor.w > small_floor.w || floor.h > small_floor.h) {
    Area part{on_floor(0, focus.front())};
    for (const Point point : focus) part = hull(part, {on_floor(0, point)});
    low_ = {std::max(0, part.at.x - margin.x), std::max(0, part.at.y - margin.y)};
    high_ = {std::min(high_.x, part.at.x + part.size.w - 1 + margin.x),
             std::min(high_.y, part.at.y + part.size.h - 1 + margin.y)};
  }
  whole_ = high_ - low_ == Point{floor.w - 1, floor.h - 1};
  scale_ =
      1 + std::max((high_.x - low_.x) / largest_sketch.w, (high_.y - low_.y) / largest_sketch.h);
  for (int y = low_.y; y <= high_.y; y += scale_) {
    std::u32string& row = rows_.emplace_back();
    for (int x = low_.x; x <= high_.x; x += scale_) row += glyph_at({x, y});
  }
}

void Sketch::put(Point at, Size size, Glyph glyph) {
  for (const Point square : Squares(at, size)) {
    if (square.x < low_.x || square.y < low_.y || square.x > high_.x || square.y > high_.y)
      continue;
    rows_[(square.y - low_.y) / scale_][(square.x - low_.x) / scale_] = glyph;
  }
}

void Sketch::put_edges(const std::function<std::optional<Edge>(Point, Side)>& edge_at) {
  if (scale_ > 1) return;
  const Size size{high_.x - low_.x + 1, high_.y - low_.y + 1};
  for (const Point at : Squares({}, size)) {
    for (const Side side : {Side::north, Side::east, Side::south, Side::west}) {
      const auto edge = edge_at(low_ + at, side);
      if (!edge) continue;
      lattice_.resize((2 * size.h) + 1, std::u32string((2 * size.w) + 1, U' '));
      const Point middle = map::middle_of(0, {at, side}).point() + Point{1, 1};
      const Point along = middle.x % 2 == 0 ? Point{0, 1} : Point{1, 0};
      for (const Point post : {middle - along, middle + along}) lattice_[post.y][post.x] = U'#';
      lattice_[middle.y][middle.x] =
          edge->one_way ? U"^>v<"[static_cast<int>(edge->side)] : edge->glyph;
    }
  }
}

std::string Sketch::text(std::string_view indent) const {
  std::vector<std::u32string> spaced = lattice_;
  for (std::size_t y = 0; y < rows_.size() && !spaced.empty(); ++y) {
    for (std::size_t x = 0; x < rows_[y].size(); ++x)
      spaced[(2 * y) + 1][(2 * x) + 1] = rows_[y][x];
  }
  std::string text;
  for (const std::u32string& row : spaced.empty() ? rows_ : spaced) {
    std::string line(indent);
    for (const Glyph glyph : row) line += to_utf8(glyph);
    text.append(line, 0, line.find_last_not_of(' ') + 1) += '\n';
  }
  if (whole_ && scale_ == 1) return text;
  text.append(indent) += "(squares " + to_text(low_) + " to " + to_text(high_);
  if (scale_ > 1) text += ", " + to_text(Size{scale_, scale_}) + " to a character";
  return text + ")\n";
}

}  // namespace denizen::io
