#include "motion/straight_walk.hpp"

namespace denizen::motion {

Millimetres slack_of(const map::Physique& body, Millimetres square) {
  // Positions are rounded to the millimetre, and that must not put a body in a wall.
  constexpr Millimetres rounding = 2;
  // One as wide as its footprint would have to be lined up exactly, which no host could do.
  constexpr int least_share = 64;
  const Millimetres free = ((std::min(body.size.w, body.size.h) * square) - body.width) / 2;
  // With half a square, the place nearest to it could be one where it does not fit.
  return std::clamp(free - rounding, square / least_share, (square / 2) - 1);
}

StraightWalk::StraightWalk(const nav::StepRule& rule)
    : rule_(rule), square_(rule.map().square()), slack_(slack_of(rule.body(), square_)) {}

Spot StraightWalk::spot_under(Point centre_mm) const {
  const Size size = rule_.body().size;
  return {centre_mm.x - (size.w * square_ / 2), centre_mm.y - (size.h * square_ / 2)};
}

Position StraightWalk::centre_at(Spot spot) const {
  const Size size = rule_.body().size;
  return {from_thousandths((2 * spot.x) + (size.w * square_)) / 2,
          from_thousandths((2 * spot.y) + (size.h * square_)) / 2,
          rule_.map().floor(rule_.floor()).elevation_m};
}

Snag StraightWalk::snag_of(const Area& other) const {
  const Size size = rule_.body().size;
  const Spot low = spot_of(other.at.point() - Point{size.w, size.h});
  const Spot high = spot_of(other.at.point() + Point{other.size.w, other.size.h});
  return {{low.x + slack_, low.y + slack_}, {high.x - slack_, high.y - slack_}};
}

/// Calls `visit(place)` until it gives true, from the start outward, for every place within
/// `margin` of the line along each axis, and perhaps a few more.
template <class Visit>
bool StraightWalk::any_place_along(Spot from, Spot to, Millimetres margin,
                                   const Visit& visit) const {
  const bool steep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
  const auto squares = [&](Millimetres length) {
    return static_cast<double>(length) / static_cast<double>(square_);
  };
  const double start = squares(steep ? from.y : from.x);
  const double end = squares(steep ? to.y : to.x);
  const double across = squares(steep ? from.x : from.y);
  const double slope = start == end ? 0 : (squares(steep ? to.x : to.y) - across) / (end - start);
  const double reach = squares(margin + 1);
  const auto across_at = [&](double along) {
    return across +
           (slope * (std::clamp(along, std::min(start, end), std::max(start, end)) - start));
  };
  const int first = static_cast<int>(std::ceil(std::min(start, end) - reach));
  const int last = static_cast<int>(std::floor(std::max(start, end) + reach));
  for (int count = 0; count <= last - first; ++count) {
    const int along = start <= end ? first + count : last - count;
    const double before = across_at(along - reach);
    const double after = across_at(along + reach);
    for (auto side = static_cast<int>(std::ceil(std::min(before, after) - reach));
         side <= std::max(before, after) + reach; ++side) {
      if (visit(steep ? Point{side, along} : Point{along, side})) return true;
    }
  }
  return false;
}

/// The place's own snag, or else those of the edges to its east and south.
template <class Visit>
bool StraightWalk::any_snag_at(Point place, Point heading, Cost dearest, const Visit& visit) const {
  const Spot at = spot_of(place);
  const Millimetres reach = square_ - slack_;
  const Snag whole{{at.x - reach, at.y - reach},
                   {at.x + reach, at.y + reach},
                   rule_.fits(place) ? rule_.hardship(place) : no_cost_limit};
  if (whole.cost > dearest) return visit(whole);
  if (!rule_.grid().has_edges()) return false;
  const auto edge = [&](Point move, int way, Spot low) {
    const bool out = rule_.crosses(place, move);
    const bool back = rule_.crosses(place + move, Point{} - move);
    return ((way >= 0 && !out) || (way <= 0 && !back)) &&
           visit({.low = low, .high = whole.high, .one_way = out != back});
  };
  return edge({1, 0}, heading.x, {at.x + slack_, whole.low.y}) ||
         edge({0, 1}, heading.y, {whole.low.x, at.y + slack_});
}

std::optional<Snag> StraightWalk::first_snag(Spot from, Spot to, Point heading,
                                             Cost dearest) const {
  std::optional<Snag> found;
  any_place_along(from, to, square_ - slack_, [&](Point place) {
    return any_snag_at(place, heading, dearest, [&](const Snag& snag) {
      if (snag.catches(from, to)) found = snag;
      return found.has_value();
    });
  });
  return found;
}

double StraightWalk::share_free(Vec centre, Vec line) const {
  constexpr int most_passes = 4;
  const Spot spot = spot_under(centre.rounded());
  const Point place{static_cast<int>((spot.x + half_square()) / square_),
                    static_cast<int>((spot.y + half_square()) / square_)};
  // What it never steps into is as a wall, unless it is in that already.
  const bool keeps_out = rule_.weights() != nullptr && rule_.fits(place) && !rule_.shuns(place);
  const Cost dearest = keeps_out ? any_ground - 1 : any_ground;
  const Spot from = off_walls(spot, dearest);
  double share = 1;
  // The first that it finds need not be the nearest.
  for (int tries = 0; tries < most_passes && share > 0; ++tries) {
    const Point part = (line * share).rounded();
    const auto snag = first_snag(from, {from.x + part.x, from.y + part.y}, part, dearest);
    if (!snag) return share;
    const auto entry = [](Millimetres at, Millimetres low, Millimetres high, double speed) {
      return speed == 0 ? 0 : static_cast<double>((speed > 0 ? low - 1 : high + 1) - at) / speed;
    };
    share = std::min(share * 0.99, std::max({0.0, entry(from.x, snag->low.x, snag->high.x, line.x),
                                             entry(from.y, snag->low.y, snag->high.y, line.y)}));
  }
  return 0;
}

Spot StraightWalk::off_walls(Spot spot, Cost dearest) const {
  Spot clear = spot;
  // In a corner it is in two.
  for (int tries = 0; tries < 3; ++tries) {
    const auto snag = first_snag(clear, clear, {}, dearest);
    if (!snag || snag->one_way) return clear;
    const auto out = [](Millimetres at, Millimetres low, Millimetres high) {
      return at - low < high - at ? low - at : high - at;
    };
    const Spot way{out(clear.x, snag->low.x, snag->high.x),
                   out(clear.y, snag->low.y, snag->high.y)};
    clear = std::abs(way.x) < std::abs(way.y) ? Spot{clear.x + way.x, clear.y}
                                              : Spot{clear.x, clear.y + way.y};
  }
  return spot;
}

Area StraightWalk::squares_under(Spot spot) const {
  const auto first = [&](Millimetres low) {
    return static_cast<int>(std::max<Millimetres>(0, low + slack_) / square_);
  };
  const auto count = [&](Millimetres low, int side) {
    return std::max(
        1, static_cast<int>((low + (side * square_) - slack_ - 1) / square_) + 1 - first(low));
  };
  const Size size = rule_.body().size;
  return {{rule_.floor(), first(spot.x), first(spot.y)},
          {count(spot.x, size.w), count(spot.y, size.h)}};
}

void StraightWalk::list_snags(Point place, Spot to, Point heading, Cost dearest,
                              std::vector<Snag>& out) const {
  out.clear();
  any_place_along(spot_of(place), to, square_ - slack_ + half_square(), [&](Point near) {
    return any_snag_at(near, heading, dearest, [&](const Snag& snag) {
      out.push_back(snag);
      return false;
    });
  });
}

}  // namespace denizen::motion
