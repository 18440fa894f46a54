#include <array>
#include <cmath>

#include "core/text.hpp"
#include "io/picture/drawing.hpp"

namespace denizen::picture {
namespace {

std::string number(double value) { return to_text(std::round(value * 100) / 100); }
std::string pair(Spot at) { return number(at.x) + ' ' + number(at.y); }

std::string attribute(std::string_view name, const std::string& value) {
  return ' ' + std::string(name) + "=\"" + value + '"';
}
std::string attribute(std::string_view name, double value) {
  return attribute(name, number(value));
}

std::string paint(const std::string& part, Colour colour) {
  std::string hex = "#";
  for (int shift = 20; shift >= 0; shift -= 4)
    hex += "0123456789abcdef"[(colour.rgb >> shift) & 15];
  return attribute(part, hex) +
         (colour.opacity < 1 ? attribute(part + "-opacity", colour.opacity) : "");
}

std::string element(const Blocks& blocks, Colour colour) {
  std::string path;
  for (const Block& block : blocks) {
    path += 'M' + std::to_string(block.x) + ' ' + std::to_string(block.y) + 'h' +
            std::to_string(block.w) + 'v' + std::to_string(block.h) + 'h' +
            std::to_string(-block.w) + 'z';
  }
  return "<path" + attribute("d", path) + paint("fill", colour) + "/>";
}

std::string element(const Box& box, Colour colour) {
  const Spot corner = box.centre - (box.size * 0.5);
  return "<rect" + attribute("x", corner.x) + attribute("y", corner.y) +
         attribute("width", box.size.x) + attribute("height", box.size.y) +
         attribute("rx", box.rounding) + paint("fill", colour) + "/>";
}

std::string element(const Polygon& polygon, Colour colour) {
  std::string path;
  for (const Spot corner : polygon.corners) path += (path.empty() ? 'M' : 'L') + pair(corner);
  return "<path" + attribute("d", path + 'z') + paint("fill", colour) + "/>";
}

std::string element(const Strokes& strokes, Colour colour) {
  std::string path;
  for (const auto& [from, to] : strokes.lines) path += 'M' + pair(from) + 'L' + pair(to);
  return "<path" + attribute("d", path) + paint("stroke", colour) +
         attribute("stroke-width", strokes.width) + "/>";
}

std::string element(const Text& text, Colour colour) {
  constexpr std::array anchors{"start", "middle", "end"};
  std::string out = "<text" + attribute("x", text.at.x) + attribute("y", text.baseline()) +
                    attribute("font-size", text.size) +
                    attribute("text-anchor", anchors[static_cast<std::size_t>(text.anchor)]) +
                    paint("fill", colour) + '>';
  for (const char byte : text.text) {
    const bool markup = byte == '<' || byte == '>' || byte == '&';
    out += markup ? "&#" + std::to_string(int{byte}) + ';' : std::string(1, byte);
  }
  return out + "</text>";
}

}  // namespace

std::string to_svg(const Drawing& drawing) {
  const Spot size{static_cast<double>(drawing.width), static_cast<double>(drawing.height)};
  std::string svg = R"(<svg xmlns="http://www.w3.org/2000/svg")" + attribute("width", size.x) +
                    attribute("height", size.y) + attribute("viewBox", "0 0 " + pair(size)) +
                    attribute("font-family", "DejaVu Sans, Verdana, sans-serif") +
                    attribute("stroke-linecap", "round") + ">\n";
  for (const Shape& shape : drawing.shapes) {
    svg += std::visit([&](const auto& form) { return element(form, shape.colour); }, shape.form);
    svg += '\n';
  }
  return svg + "</svg>\n";
}

}  // namespace denizen::picture
