#include "author/generate/ways.hpp"

namespace denizen::author {
namespace {

// What makes a site good, in the unit of a square farther from the other ways in.
constexpr int straight_below = 200;
constexpr int in_a_doorway = -150;
constexpr int sharing_a_room = -100;
constexpr int crawl_from_a_nook = 20;
constexpr int against_a_wall = 6;
constexpr int most_for_distance = 60;
constexpr std::size_t most_rooms_tried = 200;

int steps_between(Point a, Point b) { return distance(rect(a), rect(b)); }

class Siting {
 public:
  Siting(const Plan& plan, WayKind kind) : plan_(&plan), kind_(kind), width_(mouth_size(kind).w) {}

  /// Unset where the mouth cannot go.
  std::optional<int> merit(Point at) const {
    if (!plan_->is_site(at, width_)) return std::nullopt;
    const int index = plan_->chamber_at(at);
    const Chamber& chamber = plan_->chambers[index];
    // The first chamber is kept for the stairs, which must always find a place.
    if (width_ == 2 ? !chamber.wide : index == 0 || chamber.has_mouth) return std::nullopt;
    const Area mouth = rect(at, {width_, width_});
    if (kind_ == WayKind::pit &&
        !throughout(grown(mouth, 1), [&](Point square) { return plan_->is_site(square, 1); }))
      return std::nullopt;
    int merit = chamber.has_mouth ? sharing_a_room : 0;
    if (plan_->any_use(mouth, Plan::doorstep)) merit += in_a_doorway;
    if (chamber.nook)
      merit += kind_ == WayKind::duct || kind_ == WayKind::vent ? crawl_from_a_nook : 0;
    for (Flank side = 0; side < 4; ++side) {
      if (throughout(beyond(mouth, side), [&](Point s) { return plan_->glyphs[s] == wall_glyph; }))
        merit += against_a_wall;
    }
    return merit;
  }

  /// The site with the most merit once `bonus` is added.
  template <class Bonus>
  std::optional<Point> best(Random& random, const Bonus& bonus) const {
    std::optional<Point> best;
    int most = 0;
    const std::size_t stride = (plan_->chambers.size() / most_rooms_tried) + 1;
    for (std::size_t index = 0; index < plan_->chambers.size(); index += stride) {
      for (const Point at : Squares(plan_->chambers[index].area)) {
        const auto own = merit(at);
        if (!own) continue;
        const int total = *own + bonus(at) + random.between(0, against_a_wall - 1);
        if (best && total <= most) continue;
        best = at;
        most = total;
      }
    }
    return best;
  }

 private:
  const Plan* plan_;
  WayKind kind_;
  int width_;
};

int distance_from_ways_in(const Plan& plan, Point at) {
  int nearest = most_for_distance;
  for (const Point way_in : plan.ways_in) nearest = std::min(nearest, steps_between(at, way_in));
  return nearest;
}

void open_mouth(Plan& plan, const Area& mouth, Glyph glyph) {
  plan.glyphs.fill(mouth, glyph);
  plan.uses.fill(mouth, Plan::taken);
  plan.chambers[plan.chamber_at(mouth.at.point())].has_mouth = true;
  plan.ways_in.push_back(mouth.at.point());
}

Way open_way(Plan& upper, Plan& lower, WayKind kind, const std::array<Place, 2>& ends) {
  Way way{.id = std::string(name_of(kind)) + '_' + std::to_string(ends[0].floor + 1),
          .kind = kind,
          .ends = ends,
          .size = mouth_size(kind)};
  if (kind == WayKind::stair || kind == WayKind::spiral) way.length_m *= 2;
  open_mouth(upper, {ends[0], way.size}, kind < WayKind::portal ? U'>' : floor_glyph);
  open_mouth(lower, {ends[1], way.size}, kind < WayKind::portal ? U'<' : floor_glyph);
  return way;
}

std::optional<Way> add_way(Plan& upper, Plan& lower, int floor, WayKind kind, Random& random) {
  const Siting above(upper, kind);
  const Siting below(lower, kind);
  const auto top = above.best(random, [&](Point at) {
    const auto aligned = below.merit(at);
    return distance_from_ways_in(upper, at) + (aligned ? straight_below + *aligned : 0);
  });
  if (!top) return std::nullopt;
  const auto foot = below.merit(*top)
                        ? top
                        : below.best(random, [&](Point at) { return -steps_between(at, *top); });
  if (!foot) return std::nullopt;
  return open_way(upper, lower, kind, {on_floor(floor, *top), on_floor(floor + 1, *foot)});
}

}  // namespace

Point add_entrance(Plan& top, Random random) {
  // In a corner, so that the rest of the room still takes a stair.
  const Area room = top.chambers[0].area;
  const int x = room.at.x == 1 ? room.at.x : end_of(room).x - 1;
  const Point at{x, random.chance(0.5) ? room.at.y : end_of(room).y - 1};
  open_mouth(top, rect(at), U'<');
  return at;
}

Point site_stair(const Plan& upper, Random random) {
  // The first chamber always has a site.
  return Siting(upper, WayKind::stair)
      .best(random, [&](Point at) { return distance_from_ways_in(upper, at); })
      .value_or(Point{});
}

std::vector<Way> add_ways(Plan& upper, Plan& lower, Place stair, std::uint64_t seed) {
  const int upper_floor = stair.floor;
  std::vector<WayKind> deck{WayKind::ladder, WayKind::duct, WayKind::vent, WayKind::spiral,
                            WayKind::lift};
  Random(seed, "kinds of way", upper_floor / 2).shuffle(deck);
  // Three of the five and then the other two; small floors get fewer and vast ones all.
  const bool second = upper_floor % 2 == 1;
  if (second) std::reverse(deck.begin(), deck.end());
  const std::size_t rooms = std::min(upper.chambers.size(), lower.chambers.size());
  deck.resize(std::min({deck.size(), rooms / 4, (second ? 2 : 3) + (rooms / 50)}));

  Random random(seed, "ways", upper_floor);
  std::vector<Way> ways{
      open_way(upper, lower, WayKind::stair, {stair, on_floor(upper_floor + 1, stair.point())})};
  for (const WayKind kind : deck) {
    if (auto way = add_way(upper, lower, upper_floor, kind, random))
      ways.push_back(std::move(*way));
  }
  return ways;
}

std::optional<Way> add_portal(Plan& plan, int floor, Random random) {
  const Siting siting(plan, WayKind::portal);
  const auto first = siting.best(random, [&](Point at) { return distance_from_ways_in(plan, at); });
  if (!first) return std::nullopt;
  const auto elsewhere = [&](Point at) { return plan.chamber_at(at) != plan.chamber_at(*first); };
  const auto second = siting.best(random, [&](Point at) {
    return elsewhere(at) ? steps_between(at, *first) : 2 * in_a_doorway;
  });
  if (!second || !elsewhere(*second)) return std::nullopt;
  return open_way(plan, plan, WayKind::portal, {on_floor(floor, *first), on_floor(floor, *second)});
}

std::optional<Way> add_pit(Plan& upper, Plan& lower, int floor, Random random) {
  return add_way(upper, lower, floor, WayKind::pit, random);
}

}  // namespace denizen::author
