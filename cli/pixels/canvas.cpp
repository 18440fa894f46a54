#include "cli/pixels/canvas.hpp"

#include <stb_truetype.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "cli/pixels/pixels.hpp"
#include "core/text.hpp"

namespace denizen::cli::pixels {
namespace {

using picture::Colour;
using picture::Spot;
using Contour = std::vector<Spot>;

constexpr double quarter_turn = std::numbers::pi / 2;

/// How much of each pixel of a rectangle a shape covers, from 0 to 255.
struct Mask {
  explicit Mask(picture::Block where) : box(where), cover(std::size_t{1} * box.w * box.h) {}
  picture::Block box;
  std::vector<unsigned char> cover;
};

template <class Cover>
void blend(Canvas& canvas, picture::Block box, Colour colour, const Cover& cover) {
  const int opacity = static_cast<int>(std::lround(colour.opacity * 255));
  for (int y = std::max(box.y, 0); y < std::min(box.y + box.h, canvas.height); ++y) {
    for (int x = std::max(box.x, 0); x < std::min(box.x + box.w, canvas.width); ++x) {
      const int share = cover(x - box.x, y - box.y) * opacity / 255;
      if (share == 0) continue;
      std::uint32_t& pixel = canvas.rgb[(y * canvas.width) + x];
      std::uint32_t mixed = 0;
      for (const int part : {0, 1, 2}) {
        const int sum =
            (channel(colour.rgb, part) * share) + (channel(pixel, part) * (255 - share));
        mixed = (mixed << 8U) | static_cast<std::uint32_t>((sum + 127) / 255);
      }
      pixel = mixed;
    }
  }
}

void blend(Canvas& canvas, const Mask& mask, Colour colour) {
  blend(canvas, mask.box, colour, [&](int x, int y) { return mask.cover[(y * mask.box.w) + x]; });
}

/// The union of contours that all run the same way round.
void fill_contours(Canvas& canvas, const std::vector<Contour>& contours, Colour colour) {
  if (contours.empty()) return;
  Spot low = contours.front().front();
  Spot high = low;
  for (const Contour& contour : contours) {
    for (const Spot at : contour) {
      low = {std::min(low.x, at.x), std::min(low.y, at.y)};
      high = {std::max(high.x, at.x), std::max(high.y, at.y)};
    }
  }
  low = {std::floor(low.x), std::floor(low.y)};
  Mask mask({static_cast<int>(low.x), static_cast<int>(low.y), static_cast<int>(high.x - low.x) + 2,
             static_cast<int>(high.y - low.y) + 2});
  // The rasteriser takes 16-bit coordinates.
  const double grain = std::min(64.0, 32'000.0 / std::max(mask.box.w, mask.box.h));
  std::vector<stbtt_vertex> vertices;
  for (const Contour& contour : contours) {
    for (std::size_t i = 0; i < contour.size(); ++i) {
      stbtt_vertex& vertex = vertices.emplace_back();
      vertex.x = static_cast<short>(std::lround((contour[i].x - low.x) * grain));
      vertex.y = static_cast<short>(std::lround((contour[i].y - low.y) * grain));
      vertex.type = i == 0 ? STBTT_vmove : STBTT_vline;
    }
  }
  stbtt__bitmap bitmap{mask.box.w, mask.box.h, mask.box.w, mask.cover.data()};
  const auto scale = static_cast<float>(1 / grain);
  stbtt_Rasterize(&bitmap, 0.35F, vertices.data(), static_cast<int>(vertices.size()), scale, scale,
                  0, 0, 0, 0, 0, nullptr);
  blend(canvas, mask, colour);
}

void add_arc(Contour& contour, Spot centre, double radius, double from, int quarters) {
  const int pieces = quarters * (2 + static_cast<int>(std::sqrt(radius) * 1.5));
  for (int i = 0; i <= pieces; ++i) {
    const double angle = from + (quarter_turn * quarters * i / pieces);
    contour.push_back(centre + (Spot{std::cos(angle), std::sin(angle)} * radius));
  }
}

void paint_form(Canvas& canvas, const picture::Blocks& blocks, Colour colour) {
  for (const picture::Block block : blocks)
    blend(canvas, block, colour, [](int, int) { return 255; });
}

void paint_form(Canvas& canvas, const picture::Box& box, Colour colour) {
  const Spot arm = (box.size * 0.5) - Spot{box.rounding, box.rounding};
  Contour contour;
  int corner = 0;
  for (const Spot to : {arm, Spot{-arm.x, arm.y}, arm * -1, Spot{arm.x, -arm.y}})
    add_arc(contour, box.centre + to, box.rounding, quarter_turn * corner++, 1);
  fill_contours(canvas, {contour}, colour);
}

void paint_form(Canvas& canvas, const picture::Polygon& polygon, Colour colour) {
  fill_contours(canvas, {polygon.corners}, colour);
}

void paint_form(Canvas& canvas, const picture::Strokes& strokes, Colour colour) {
  std::vector<Contour> contours;
  for (const auto& [from, to] : strokes.lines) {
    const double heading = std::atan2(to.y - from.y, to.x - from.x);
    Contour& contour = contours.emplace_back();
    add_arc(contour, to, strokes.width / 2, heading - quarter_turn, 2);
    add_arc(contour, from, strokes.width / 2, heading + quarter_turn, 2);
  }
  fill_contours(canvas, contours, colour);
}

void paint_form(Canvas& canvas, const picture::Text& text, Colour colour) {
  stbtt_fontinfo font;
  if (stbtt_InitFont(&font, font_file, stbtt_GetFontOffsetForIndex(font_file, 0)) == 0) return;
  const float scale = stbtt_ScaleForMappingEmToPixels(&font, static_cast<float>(text.size));
  std::vector<std::pair<int, double>> glyphs;
  double width = 0;
  for (std::string_view rest = text.text; !rest.empty();) {
    const int glyph =
        stbtt_FindGlyphIndex(&font, static_cast<int>(take_code_point(rest).value_or(U'?')));
    int advance = 0;
    stbtt_GetGlyphHMetrics(&font, glyph, &advance, nullptr);
    glyphs.emplace_back(glyph, width);
    width += static_cast<double>(advance) * scale;
  }
  const double left = text.at.x - (width * static_cast<int>(text.anchor) / 2);
  const auto baseline = static_cast<int>(std::lround(text.baseline()));
  for (const auto& [glyph, offset] : glyphs) {
    const double x = std::floor(left + offset);
    const auto shift = static_cast<float>(left + offset - x);
    std::array<int, 4> edges{};
    stbtt_GetGlyphBitmapBoxSubpixel(&font, glyph, scale, scale, shift, 0, edges.data(), &edges[1],
                                    &edges[2], &edges[3]);
    Mask mask({static_cast<int>(x) + edges[0], baseline + edges[1], edges[2] - edges[0],
               edges[3] - edges[1]});
    stbtt_MakeGlyphBitmapSubpixel(&font, mask.cover.data(), mask.box.w, mask.box.h, mask.box.w,
                                  scale, scale, shift, 0, glyph);
    blend(canvas, mask, colour);
  }
}

}  // namespace

Result<Canvas> Canvas::create(const picture::Drawing& drawing, std::int64_t most_pixels) {
  const std::int64_t count = std::int64_t{drawing.width} * drawing.height;
  if (count > most_pixels || std::max(drawing.width, drawing.height) > longest_side) {
    return Error{ErrorCode::limit, "a picture of " + to_text(Size{drawing.width, drawing.height}) +
                                       " pixels is past the limit of " +
                                       std::to_string(most_pixels) + ", or " +
                                       std::to_string(longest_side) +
                                       " a side; use --floor or a smaller --square-px"};
  }
  Canvas canvas{drawing.width, drawing.height, std::vector<std::uint32_t>(count)};
  canvas.paint(drawing);
  return canvas;
}

void Canvas::paint(const picture::Drawing& drawing) {
  for (const picture::Shape& shape : drawing.shapes)
    std::visit([&](const auto& form) { paint_form(*this, form, shape.colour); }, shape.form);
}

}  // namespace denizen::cli::pixels
