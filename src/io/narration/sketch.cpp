#include "io/narration/sketch.hpp"

#include <algorithm>

#include "core/area.hpp"
#include "core/text.hpp"

namespace denizen::io {
namespace {

constexpr Size small_floor{100, 30};
constexpr Size largest_sketch{160, 120};
constexpr Point margin{12, 8};

}  // namespace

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

std::string Sketch::text(std::string_view indent) const {
  std::string text;
  for (const std::u32string& row : rows_) {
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
