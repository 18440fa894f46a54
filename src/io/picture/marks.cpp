#include "io/picture/marks.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace denizen::picture {
namespace {

constexpr double least_mark = 7;

Spot extent(Size size, double square) {
  return {std::max(size.w * square, least_mark), std::max(size.h * square, least_mark)};
}

std::string initial_of(std::string_view name) {
  const std::string whole = label(name);
  std::string_view rest = whole;
  return rest.empty() ? "" : to_utf8(take_code_point(rest).value_or(U'?'));
}

}  // namespace

void draw_body(Drawing& drawing, const Subject& subject, const Body& body, Spot centre,
               double square) {
  const Spot size = extent(body.size, square);
  const double side = std::min(size.x, size.y);
  const double unit = std::max(square, least_mark);
  const auto token = [&](Colour colour, double inset, double rounding) {
    drawing.add(colour, Box{centre, size - (Spot{inset, inset} * (2 * unit)),
                            rounding * (side - (2 * inset * unit))});
  };
  if (body.role == Role::furniture) return token(colours::furniture, 0.08, 0.15);
  if (body.state == BodyState::dead) {
    const double arm = side * 0.25;
    Strokes cross{unit / 7};
    cross.add(centre - Spot{arm, arm}, centre + Spot{arm, arm});
    cross.add(centre - Spot{arm, -arm}, centre + Spot{arm, -arm});
    return drawing.add(colours::dead, std::move(cross));
  }
  const bool party = body.role == Role::party;
  if (body.quarry != BodyId::none || body.state == BodyState::hunting) {
    token(colours::hunting, -0.06, 0.5);
  } else if (!party && body.faction == "party") {
    token(colours::party, -0.06, 0.5);
  } else {
    token(party ? colours::white : colours::page, party ? -0.02 : 0.03, 0.5);
  }
  token(party ? colours::party : colours::series(body.kind), 0.09, 0.5);
  if (side < 10) return;
  drawing.add(party ? colours::white : colours::page,
              Text{centre - Spot{0, side * 0.05}, side * 0.58,
                   party ? "@" : initial_of(subject.kinds[body.kind].id), Anchor::middle});
  const std::string_view mood = mood_of(body);
  if (mood.empty()) return;
  const Spot badge = centre + (Spot{size.x, -size.y} * 0.42);
  drawing.add_disc(colours::page, badge, unit * 0.62);
  drawing.add(colours::white, Text{badge, unit * 0.5, std::string(mood), Anchor::middle});
}

void draw_spawn_point(Drawing& drawing, Spot centre, double square) {
  const double arm = std::max(square * 0.42, least_mark * 0.7);
  drawing.add(colours::spawn_point, Polygon{{centre + Spot{0, -arm}, centre + Spot{arm, 0},
                                             centre + Spot{0, arm}, centre + Spot{-arm, 0}}});
  drawing.add_disc(colour_of(Look::floor), centre, arm * 0.6);
}

void draw_mouth(Drawing& drawing, const Way& way, int end, int drop, Spot centre, double square) {
  const double unit = std::max(square, least_mark);
  drawing.add(way.closed ? colours::dead : colours::way,
              Box{centre, extent(way.size, square), unit * 0.18});
  if (way.kind == WayKind::pit && end == 0) {
    const double rim = unit * 0.24;
    return drawing.add(colours::page,
                       Box{centre, extent(way.size, square) - Spot{rim, rim}, rim / 2});
  }
  if (way.kind == WayKind::pit) return drawing.add_disc(colours::page, centre, unit * 0.25);
  if (way.kind == WayKind::portal || drop == 0) {
    drawing.add_disc(colours::page, centre, unit * 0.72);
    return drawing.add_disc(way.closed ? colours::dead : colours::way, centre, unit * 0.4);
  }
  const double arm = unit * 0.28;
  const double tip = drop < 0 ? -arm : arm;
  drawing.add(colours::page, Polygon{{centre + Spot{0, tip}, centre + Spot{arm, -tip * 0.7},
                                      centre + Spot{-arm, -tip * 0.7}}});
}

}  // namespace denizen::picture
