#include "io/picture/plan.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/area.hpp"
#include "core/try.hpp"
#include "io/picture/ground.hpp"
#include "io/picture/key.hpp"
#include "io/picture/marks.hpp"
#include "io/picture/senses.hpp"
#include "map/way.hpp"

namespace denizen::picture {
namespace {

constexpr std::size_t most_named_ways = 200;

Area mouth_of(const Way& way, int end) { return {way.ends[end], way.size}; }

bool shows_both_ends(const Layout& layout, const Way& way) {
  return layout.panel(way.ends[0].floor) != nullptr && layout.panel(way.ends[1].floor) != nullptr;
}

/// Beside its mouth, on the side that has room.
void name_mouth(Drawing& drawing, const Layout& layout, const Area& mouth, std::string words) {
  constexpr double name_size = 11;
  const double width = text_width(words, name_size) + 10;
  const double aside = (layout.extent(mouth.size).x / 2) + 4 + (width / 2);
  Spot centre = layout.centre(mouth);
  centre.x += centre.x + aside + (width / 2) < layout.width ? aside : -aside;
  drawing.add(colours::page.faded(0.82), Box{centre, {width, 16}, 4});
  drawing.add(colours::way, Text{centre, name_size, std::move(words), Anchor::middle});
}

void draw_ways(Drawing& drawing, const Layout& layout, const Subject& subject) {
  Strokes links{2};
  for (const Way& way : subject.ways) {
    if (shows_both_ends(layout, way) &&
        layout.panel(way.ends[0].floor)->column == layout.panel(way.ends[1].floor)->column)
      links.add_dashed(layout.centre(mouth_of(way, 0)), layout.centre(mouth_of(way, 1)), 9);
  }
  drawing.add(colours::way.faded(0.8), std::move(links));
  for (const Way& way : subject.ways) {
    for (const int end : {0, 1}) {
      const Area mouth = mouth_of(way, end);
      if (layout.panel(mouth.at.floor) == nullptr) continue;
      draw_mouth(drawing, way, end, layout.drop(way, end), layout.centre(mouth), layout.square);
      if (subject.ways.size() <= most_named_ways) name_mouth(drawing, layout, mouth, label(way.id));
    }
  }
}

void draw_path(Drawing& drawing, const Layout& layout, const Path& path, Size size) {
  Strokes line{std::max(2.0, layout.square / 6.0)};
  const Place* last = nullptr;
  for (const Place& place : path.places) {
    const bool shown = layout.panel(place.floor) != nullptr;
    if (shown && last != nullptr && last->floor == place.floor && distance({*last}, {place}) <= 1)
      line.add(layout.centre({*last, size}), layout.centre({place, size}));
    last = &place;
  }
  const double dot = line.width * 3;
  drawing.add(colours::path, std::move(line));
  if (last == nullptr) return;
  for (const Place* end : {&path.places.front(), last}) {
    if (layout.panel(end->floor) == nullptr) continue;
    const bool short_of_goal = end == last && path.status != PathStatus::reached;
    const Spot centre = layout.centre({*end, size});
    drawing.add_disc(short_of_goal ? colours::hunting : colours::path, centre, dot);
    if (end != last) drawing.add_disc(colours::white, centre, dot / 2);
  }
}

/// Rails and rungs from mouth to mouth.
void draw_shaft(Drawing& drawing, const Layout& layout, const Way& way) {
  const Spot from = layout.centre(mouth_of(way, 0));
  const Spot to = layout.centre(mouth_of(way, 1));
  const Spot run = to - from;
  const double length = std::hypot(run.x, run.y);
  if (length == 0) return;
  const double half = std::max(3.0, layout.square * 0.36);
  const Spot across = Spot{-run.y, run.x} * (half / length);
  drawing.add(colours::page, Strokes{half * 2.6, {{from, to}}});
  Strokes frame{std::max(1.0, half / 4.5),
                {{from + across, to + across}, {from - across, to - across}}};
  const int rungs = static_cast<int>(length / (half * 1.2)) + 1;
  for (int rung = 0; rung <= rungs; ++rung) {
    const Spot at = from + (run * (1.0 * rung / rungs));
    const Spot slant = way.kind == WayKind::spiral ? run * (0.4 / rungs) : Spot{};
    const bool bare =
        way.kind != WayKind::ladder && way.kind != WayKind::spiral && way.kind != WayKind::stair;
    if (!bare || rung % rungs == 0) frame.add(at - across - slant, at + across + slant);
  }
  drawing.add(colours::way, std::move(frame));
  draw_mouth(drawing, way, 0, layout.drop(way, 0), from, layout.square);
  draw_mouth(drawing, way, 1, layout.drop(way, 1), to, layout.square);
}

/// A climber moves along the line between the mouths, or waits at the one that is shown.
std::optional<Spot> spot_of(const Layout& layout, const Subject& subject, const Body& body) {
  const bool here = layout.panel(body.at.floor) != nullptr;
  if (!body.climb) {
    if (!here) return std::nullopt;
    return layout.spot(body.at.floor, Spot{body.position.x, body.position.y} *
                                          (1 / subject.dungeon.def().square_m));
  }
  const Way& way = subject.ways[body.climb->way];
  const int far = map::nearer_end(way, {body.climb->to, body.size});
  const bool there = layout.panel(way.ends[far].floor) != nullptr;
  if (!here && !there) return std::nullopt;
  const Spot from = layout.centre(mouth_of(way, here ? 1 - far : far));
  const Spot to = layout.centre(mouth_of(way, there ? far : 1 - far));
  return from + ((to - from) * body.climb->progress);
}

/// Later ones cover earlier ones.
int depth_of(const Body& body) {
  if (body.state == BodyState::dead || body.role == Role::furniture) return 0;
  return body.role == Role::party ? 3 : body.climb ? 2 : 1;
}

}  // namespace

Result<Plan> Plan::create(const Subject& subject, const PictureOptions& options) {
  auto layout = lay_out(subject, options);
  DENIZEN_TRY(layout);
  Drawing key = draw_key(*layout, subject, options);
  return Plan(std::move(*layout), std::move(key), options);
}

Drawing Plan::ground(const Subject& subject) const {
  Drawing drawing{key_.width, key_.height};
  drawing.add(colours::page, Blocks{{0, 0, drawing.width, drawing.height}});
  for (const Layout::Panel& panel : layout_.panels) {
    drawing.add(colours::writing, Text{layout_.spot(panel.floor, {}) - Spot{0, 13}, 14,
                                       label(subject.floors[panel.floor].id)});
    draw_ground(drawing, layout_, panel, subject);
  }
  if (options_.kind) draw_fit(drawing, layout_, subject.dungeon, *options_.kind);
  for (const Layout::Panel& panel : layout_.panels) {
    for (const Point point : subject.spawn_points(panel.floor))
      draw_spawn_point(drawing, layout_.centre({on_floor(panel.floor, point)}), layout_.square);
  }
  for (const Path& path : options_.paths)
    draw_path(drawing, layout_, path, options_.kind ? options_.kind->size : Size{});
  draw_ways(drawing, layout_, subject);
  drawing.shapes.insert(drawing.shapes.end(), key_.shapes.begin(), key_.shapes.end());
  return drawing;
}

Drawing Plan::figures(const Subject& subject) const {
  Drawing drawing{key_.width, key_.height};
  draw_senses(drawing, layout_, subject);
  for (const Pack& pack : subject.packs) {
    for (const Place place : pack.route) {
      if (layout_.panel(place.floor) != nullptr)
        drawing.add_disc(colours::spawn_point, layout_.centre({place}), layout_.square * 0.2);
    }
  }
  std::set<int> shafts;
  for (const Body& body : subject.bodies) {
    if (!body.climb || !shafts.insert(body.climb->way).second) continue;
    const Way& way = subject.ways[body.climb->way];
    if (shows_both_ends(layout_, way) && way.kind != WayKind::portal)
      draw_shaft(drawing, layout_, way);
  }
  for (int depth = 0; depth <= 3; ++depth) {
    for (const Body& body : subject.bodies) {
      const auto spot = depth_of(body) == depth ? spot_of(layout_, subject, body) : std::nullopt;
      if (spot) draw_body(drawing, subject, body, *spot, layout_.square);
    }
  }
  return drawing;
}

Result<Drawing> draw(const Subject& subject, const PictureOptions& options) {
  const auto plan = Plan::create(subject, options);
  DENIZEN_TRY(plan);
  Drawing drawing = plan->ground(subject);
  for (Shape& shape : plan->figures(subject).shapes) drawing.shapes.push_back(std::move(shape));
  return drawing;
}

}  // namespace denizen::picture

namespace denizen {
namespace {

Result<std::string> svg_of(const picture::Subject& subject, const PictureOptions& options) {
  const auto drawing = picture::draw(subject, options);
  DENIZEN_TRY(drawing);
  return picture::to_svg(*drawing);
}

}  // namespace

Result<std::string> render_svg(const Dungeon& dungeon, const PictureOptions& options) {
  return svg_of(picture::subject_of(dungeon), options);
}

Result<std::string> render_svg(const World& world, const PictureOptions& options) {
  return svg_of(picture::subject_of(world), options);
}

}  // namespace denizen
