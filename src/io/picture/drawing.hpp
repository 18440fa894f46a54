// A picture as a list of shapes, which becomes SVG or pixels. Lengths are in pixels.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace denizen::picture {

struct Colour {
  std::uint32_t rgb = 0;
  double opacity = 1;
  constexpr Colour faded(double share) const { return {rgb, opacity * share}; }
};

struct Spot {
  double x = 0;
  double y = 0;
  bool operator==(const Spot&) const = default;
};
constexpr Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
constexpr Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y}; }
constexpr Spot operator*(Spot a, double scale) { return {a.x * scale, a.y * scale}; }

/// Whole pixels, so that neighbours meet without a seam.
struct Block {
  int x = 0;
  int y = 0;
  int w = 0;
  int h = 0;
};
using Blocks = std::vector<Block>;

struct Box {
  Spot centre;
  Spot size;
  double rounding = 0;  ///< At most half of the shorter side.
};

struct Polygon {
  std::vector<Spot> corners;
};

/// Straight lines with round ends.
struct Strokes {
  double width = 1;
  std::vector<std::pair<Spot, Spot>> lines{};

  void add(Spot from, Spot to) { lines.emplace_back(from, to); }
  void add_dashed(Spot from, Spot to, double period);
};

enum class Anchor : std::uint8_t { start, middle, end };

struct Text {
  Spot at;  ///< Halfway up its capitals.
  double size = 12;
  std::string text;
  Anchor anchor = Anchor::start;

  double baseline() const { return at.y + (0.36 * size); }
};

struct Shape {
  Colour colour;
  std::variant<Blocks, Box, Polygon, Strokes, Text> form;
};

struct Drawing {
  int width = 0;
  int height = 0;
  std::vector<Shape> shapes{};

  template <class Form>
  void add(Colour colour, Form form) {
    shapes.push_back({colour, std::move(form)});
  }
  void add_disc(Colour colour, Spot centre, double diameter) {
    add(colour, Box{centre, {diameter, diameter}, diameter / 2});
  }
};

/// A guess, since the font of an SVG is the viewer's.
double text_width(std::string_view text, double size);
/// A user's text made printable, and cut to this many characters.
std::string label(std::string_view text, int most = 24);

std::string to_svg(const Drawing& drawing);

}  // namespace denizen::picture
