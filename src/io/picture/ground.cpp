#include "io/picture/ground.hpp"

#include <algorithm>

#include "core/area.hpp"
#include "io/picture/theme.hpp"
#include "map/grid.hpp"

namespace denizen::picture {
namespace {

constexpr int finest_detail = 8;  ///< Smaller squares get no grid and no patterns.

/// A layer number for each square of a panel, where 0 is none.
class Layers {
 public:
  Layers(const Layout::Panel& panel, int square)
      : panel_(panel), square_(square), of_(std::size_t{1} * panel.size.w * panel.size.h) {}

  std::uint8_t& operator[](Point at) { return of_[(at.y * panel_.size.w) + at.x]; }

  /// The runs along each row, by layer.
  std::vector<Blocks> blocks(std::size_t count) {
    std::vector<Blocks> all(count + 1);
    for (const Point at : Squares({}, panel_.size)) {
      const std::uint8_t layer = (*this)[at];
      if (layer == 0) continue;
      if (at.x > 0 && (*this)[at - Point{1, 0}] == layer) {
        all[layer].back().w += square_;
      } else {
        all[layer].push_back({panel_.corner.x + (at.x * square_),
                              panel_.corner.y + (at.y * square_), square_, square_});
      }
    }
    all.erase(all.begin());
    return all;
  }

 private:
  const Layout::Panel& panel_;
  int square_;
  std::vector<std::uint8_t> of_;
};

std::uint8_t layer_of(Look look) { return static_cast<std::uint8_t>(look) + 1; }

/// Rock that touches no open square is left as the page, so that the rooms stand out.
Layers looks_of(const Layout::Panel& panel, int square, const Subject& subject) {
  Layers layers(panel, square);
  const Area whole{{}, panel.size};
  for (const Point at : Squares(whole)) {
    const Look look = look_of(subject.terrain(on_floor(panel.floor, at)));
    if (look == Look::wall) continue;
    layers[at] = layer_of(look);
    for (const Point near : Squares(at - Point{1, 1}, {3, 3})) {
      if (overlap(whole, {on_floor(0, near)}) && layers[near] == 0)
        layers[near] = layer_of(Look::wall);
    }
  }
  return layers;
}

Blocks grid_lines(const Layout::Panel& panel, int square) {
  Blocks lines;
  const Point corner = panel.corner;
  for (int x = 1; x < panel.size.w; ++x)
    lines.push_back({corner.x + (x * square), corner.y, 1, panel.size.h * square});
  for (int y = 1; y < panel.size.h; ++y)
    lines.push_back({corner.x, corner.y + (y * square), panel.size.w * square, 1});
  return lines;
}

Blocks gaps_between_bars(const Blocks& bars, int square) {
  Blocks gaps;
  for (const Block& run : bars) {
    for (int gap = 0; gap < 3 * run.w / square; ++gap)
      gaps.push_back({run.x + (((4 * gap) + 1) * square / 12), run.y, square / 6, square});
  }
  return gaps;
}

/// Each is a band along its side, and a one-way edge has an arrow out of its square.
void draw_edges(Drawing& drawing, const Layout& layout, const Layout::Panel& panel,
                const Subject& subject) {
  const int square = layout.square;
  const int thickness = std::max(1, square / 5);
  std::array<Blocks, look_count> bands;
  Strokes arrows{std::max(1.0, square / 10.0)};
  subject.each_edge(panel.floor, [&](const Edge& edge) {
    const Point out = map::move_out(edge.side);
    const Look look = look_of(subject.terrain_of(edge));
    const auto add_band = [&](int from, int length) {
      const Point at{
          panel.corner.x + ((edge.at.x + std::max(out.x, 0)) * square) - (thickness / 2),
          panel.corner.y + ((edge.at.y + std::max(out.y, 0)) * square) - (thickness / 2)};
      bands[static_cast<std::size_t>(look)].push_back(
          out.x == 0 ? Block{at.x + from, at.y, length, thickness}
                     : Block{at.x, at.y + from, thickness, length});
    };
    if (look == Look::bars && square >= finest_detail) {
      for (int bar = 0; bar <= 3; ++bar) add_band(bar * square / 3, thickness);
    } else if (look != Look::floor) {
      add_band(0, square + thickness);
    }
    if (!edge.one_way) return;
    const Spot ahead = Spot{1.0 * out.x, 1.0 * out.y} * square;
    const Spot aside = Spot{ahead.y, ahead.x} * 0.2;
    const Spot tip = layout.centre({on_floor(panel.floor, edge.at)}) + (ahead * 0.38);
    for (const Spot wing : {aside, aside * -1}) arrows.add(tip - (ahead * 0.2) + wing, tip);
  });
  for (std::size_t look = 0; look < look_count; ++look) {
    if (!bands[look].empty())
      drawing.add(colour_of(static_cast<Look>(look)), std::move(bands[look]));
  }
  if (!arrows.lines.empty()) drawing.add(colour_of(Look::wall), std::move(arrows));
}

}  // namespace

void draw_ground(Drawing& drawing, const Layout& layout, const Layout::Panel& panel,
                 const Subject& subject) {
  const bool detailed = layout.square >= finest_detail;
  std::vector<Blocks> blocks = looks_of(panel, layout.square, subject).blocks(look_count);
  for (std::size_t index = 0; index < look_count; ++index) {
    const auto look = static_cast<Look>(index);
    if (look == Look::door && detailed)
      drawing.add(colours::page.faded(0.09), grid_lines(panel, layout.square));
    if (blocks[index].empty()) continue;
    Blocks gaps;
    if (look == Look::bars && detailed) gaps = gaps_between_bars(blocks[index], layout.square);
    drawing.add(colour_of(look), std::move(blocks[index]));
    if (!gaps.empty()) drawing.add(colour_of(Look::floor), std::move(gaps));
  }
  draw_edges(drawing, layout, panel, subject);
}

void draw_fit(Drawing& drawing, const Layout& layout, const Dungeon& dungeon, const Kind& kind) {
  const Pathfinder pathfinder(dungeon);
  for (const Layout::Panel& panel : layout.panels) {
    Layers covered(panel, layout.square);
    for (const Point at : Squares({}, panel.size)) {
      if (!pathfinder.fits(kind, on_floor(panel.floor, at))) continue;
      for (const Point square : Squares(at, kind.size)) covered[square] = 1;
    }
    drawing.add(colours::fit, std::move(covered.blocks(1).front()));
  }
}

}  // namespace denizen::picture
