#include "io/picture/senses.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/area.hpp"
#include "io/picture/theme.hpp"
#include "map/map.hpp"

namespace denizen::picture {
namespace {

bool is_open(const Subject& subject, Place square) {
  return look_of(subject.terrain(square)) != Look::wall;
}

/// Joins it to the last if that ends where it begins.
void add_square(Blocks& blocks, const Layout& layout, Place square) {
  const Spot corner = layout.spot(square.floor, {1.0 * square.x, 1.0 * square.y});
  const int side = static_cast<int>(layout.square);
  const Block block{static_cast<int>(std::lround(corner.x)),
                    static_cast<int>(std::lround(corner.y)), side, side};
  if (!blocks.empty() && blocks.back().y == block.y &&
      blocks.back().x + blocks.back().w == block.x) {
    blocks.back().w += side;
  } else {
    blocks.push_back(block);
  }
}

Blocks unlit(const Layout& layout, const Subject& subject) {
  Blocks blocks;
  for (const Layout::Panel& panel : layout.panels) {
    for (const Point at : Squares({}, panel.size)) {
      const Place square = on_floor(panel.floor, at);
      if (!subject.lit(square) && is_open(subject, square)) add_square(blocks, layout, square);
    }
  }
  return blocks;
}

/// The greater a value is for its floor, the deeper its wash.
void draw_layer(Drawing& drawing, const Layout& layout, const Subject& subject, int layer) {
  constexpr int shades = 4;
  std::array<Blocks, shades> by_shade;
  for (const Layout::Panel& panel : layout.panels) {
    const map::Layer* values = subject.map->floor(panel.floor).layers.find_used(layer);
    if (values == nullptr) continue;
    values->above_zero().for_each([&](Point at) {
      const int shade = ((shades * (*values)[at]) - 1) / values->greatest();
      if (is_open(subject, on_floor(panel.floor, at)))
        add_square(by_shade[shade], layout, on_floor(panel.floor, at));
    });
  }
  for (int shade = 0; shade < shades; ++shade) {
    if (!by_shade[shade].empty())
      drawing.add(colours::layer(layer).faded((shade + 1.0) / shades), std::move(by_shade[shade]));
  }
}

void draw_patrol(Drawing& drawing, const Layout& layout, const Subject::Trace& patrol) {
  const auto spot = [&](std::size_t i) {
    return layout.centre(
        {on_floor(patrol.floor, patrol.squares[i % patrol.squares.size()]), patrol.size});
  };
  Strokes legs{std::max(1.5, layout.square / 10.0)};
  // There and back along one line would fill in its dashes.
  const std::size_t count = patrol.squares.size() - (patrol.squares.size() <= 2 ? 1 : 0);
  for (std::size_t i = 0; i < count; ++i) legs.add_dashed(spot(i), spot(i + 1), 7);
  const double dot = legs.width * 3;
  drawing.add(colours::patrol, std::move(legs));
  for (std::size_t i = 0; i < patrol.squares.size(); ++i)
    drawing.add_disc(colours::patrol, spot(i), dot);
}

void draw_leads(Drawing& drawing, const Layout& layout, const Subject& subject) {
  Strokes leads{std::max(1.0, layout.square / 14.0)};
  const auto spot = [&](const Body& body) {
    return layout.spot(body.at.floor, Spot{body.position.x, body.position.y} *
                                          (1 / subject.dungeon.def().square_m));
  };
  for (const Body& body : subject.bodies) {
    if (body.leader == BodyId::none || body.climb || layout.panel(body.at.floor) == nullptr)
      continue;
    const Body& leader =
        *std::partition_point(subject.bodies.begin(), subject.bodies.end(),
                              [&](const Body& each) { return each.id < body.leader; });
    if (leader.at.floor == body.at.floor && !leader.climb) leads.add(spot(body), spot(leader));
  }
  if (!leads.lines.empty()) drawing.add(colours::party.faded(0.6), std::move(leads));
}

}  // namespace

std::vector<int> shown_layers(const Layout& layout, const Subject& subject) {
  std::set<int> layers;
  for (const Layout::Panel& panel : layout.panels) {
    for (const auto& [layer, values] : subject.map->floor(panel.floor).layers.all()) {
      if (values->greatest() > 0) layers.insert(layer);
    }
  }
  return {layers.begin(),
          std::next(layers.begin(), std::min(std::ssize(layers), std::ssize(colours::washes)))};
}

bool shows_darkness(const Layout& layout, const Subject& subject) {
  return !unlit(layout, subject).empty();
}

void draw_senses(Drawing& drawing, const Layout& layout, const Subject& subject) {
  for (const int layer : shown_layers(layout, subject)) draw_layer(drawing, layout, subject, layer);
  if (Blocks dark = unlit(layout, subject); !dark.empty())
    drawing.add(colours::darkness, std::move(dark));
  for (const Subject::Trace& cone : subject.cones) {
    if (layout.panel(cone.floor) == nullptr) continue;
    Blocks seen;
    for (const Point at : cone.squares) {
      if (is_open(subject, on_floor(cone.floor, at)))
        add_square(seen, layout, on_floor(cone.floor, at));
    }
    if (!seen.empty()) drawing.add(colours::cone, std::move(seen));
  }
  for (const Subject::Trace& patrol : subject.patrols) {
    if (layout.panel(patrol.floor) != nullptr) draw_patrol(drawing, layout, patrol);
  }
  draw_leads(drawing, layout, subject);
}

}  // namespace denizen::picture
