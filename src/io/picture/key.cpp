#include "io/picture/key.hpp"

#include <algorithm>
#include <set>

#include "core/area.hpp"
#include "core/text.hpp"
#include "io/picture/marks.hpp"
#include "io/picture/senses.hpp"
#include "map/map.hpp"

namespace denizen::picture {
namespace {

constexpr double mark = 16;
constexpr double lettering = 12;
constexpr int line_height = 24;
constexpr std::size_t most_kinds = 24;

class Key {
 public:
  explicit Key(const Layout& layout) : drawing{layout.width, layout.height + line_height} {}

  /// Writes the words of one more entry, and gives the centre for its mark.
  Spot add(std::string words) {
    const double width = mark + 6 + text_width(words, lettering);
    if (x_ > Layout::margin && x_ + width > drawing.width - Layout::margin) {
      x_ = Layout::margin;
      drawing.height += line_height;
    }
    const Spot centre{x_ + (mark / 2), drawing.height - 20.0};
    drawing.add(colours::faint, Text{{x_ + mark + 6, centre.y}, lettering, std::move(words)});
    x_ += static_cast<int>(width) + 14;
    return centre;
  }

  Box add_swatch(Colour colour, std::string words) {
    const Box box{add(std::move(words)), {mark, mark}, 3};
    drawing.add(colour, box);
    return box;
  }

  Drawing drawing;

 private:
  int x_ = Layout::margin;
};

void add_bodies(Key& key, const Layout& layout, const Subject& subject) {
  std::set<int> kinds;
  bool party = subject.live;
  bool furniture = false;
  for (const Body& body : subject.bodies) {
    if (layout.panel(body.at.floor) == nullptr) continue;
    if (body.role == Role::monster) kinds.insert(body.kind);
    party = party || body.role == Role::party;
    furniture = furniture || body.role == Role::furniture;
  }
  // In a World any kind may come in later.
  for (int kind = 0; subject.live && kind < static_cast<int>(subject.kinds.size()); ++kind)
    kinds.insert(kind);
  const auto add = [&](const Body& body, std::string words) {
    const Spot centre = key.add(std::move(words));
    draw_body(key.drawing, subject, body, centre, mark);
  };
  if (party) add({.role = Role::party}, subject.live ? "party" : "entrance");
  while (kinds.size() > most_kinds) kinds.erase(*kinds.rbegin());
  for (const int kind : kinds) add({.kind = kind}, label(subject.kinds[kind].id));
  if (subject.live && !kinds.empty()) {
    const Spot centre = key.add("hunting");
    key.drawing.add_disc(colours::hunting, centre, mark);
    key.drawing.add_disc(colours::page, centre, mark * 0.7);
  }
  if (furniture) add({.role = Role::furniture}, "furniture");
}

void add_terrains(Key& key, const Layout& layout, const Subject& subject) {
  std::array<const Terrain*, look_count> first{};
  for (const Layout::Panel& panel : layout.panels) {
    const auto meet = [&](const Terrain& terrain) {
      const Terrain*& known = first[static_cast<std::size_t>(look_of(terrain))];
      if (known == nullptr) known = &terrain;
    };
    for (const Point at : Squares({}, panel.size)) meet(subject.terrain(on_floor(panel.floor, at)));
    subject.each_edge(panel.floor, [&](const Edge& edge) { meet(subject.terrain_of(edge)); });
  }
  for (const Terrain* terrain : first) {
    const Look look = terrain != nullptr ? look_of(*terrain) : Look::floor;
    if (look == Look::floor || look == Look::wall) continue;
    std::string name = terrain->name.empty() ? to_utf8(terrain->glyph) : terrain->name;
    std::replace(name.begin(), name.end(), '_', ' ');
    key.add_swatch(colour_of(look), label(name));
  }
}

}  // namespace

Drawing draw_key(const Layout& layout, const Subject& subject, const PictureOptions& options) {
  Key key(layout);
  add_bodies(key, layout, subject);
  const Spot spawn_point = key.add("spawn point");
  draw_spawn_point(key.drawing, spawn_point, mark);
  add_terrains(key, layout, subject);
  const auto add_wash = [&](Colour colour, std::string words) {
    const Box swatch = key.add_swatch(colour_of(Look::floor), std::move(words));
    key.drawing.add(colour, swatch);
  };
  for (const int layer : shown_layers(layout, subject))
    add_wash(colours::layer(layer), label(subject.map->layer_names()[layer]));
  if (shows_darkness(layout, subject)) add_wash(colours::darkness, "dark");
  if (!subject.cones.empty()) add_wash(colours::cone, "in view");
  if (!subject.patrols.empty()) {
    const Spot centre = key.add_swatch(colour_of(Look::floor), "patrol").centre;
    key.drawing.add_disc(colours::patrol, centre, mark * 0.4);
  }
  if (const auto& kind = options.kind) {
    const std::string who = kind->id.empty() ? to_text(kind->size) : label(kind->id);
    add_wash(colours::fit, who + " fits");
  }
  if (!options.paths.empty()) {
    const Spot centre = key.add_swatch(colour_of(Look::floor), "path").centre;
    key.drawing.add(colours::path, Strokes{3, {{centre - Spot{5, 0}, centre + Spot{5, 0}}}});
  }
  return std::move(key.drawing);
}

}  // namespace denizen::picture
