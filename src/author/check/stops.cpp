#include "author/check/stops.hpp"

#include "author/walk.hpp"
#include "core/text.hpp"
#include "nav/rule/way_rule.hpp"

namespace denizen::author {
namespace {

constexpr std::uint32_t side = limits::floor_side;
constexpr std::uint32_t no_gate = side * side;
constexpr std::uint32_t own_ground = no_gate + 1;

constexpr std::uint32_t pack(Point at) { return static_cast<std::uint32_t>(at.y) * side + at.x; }
constexpr Point unpack(std::uint32_t gate) {
  return {static_cast<int>(gate % side), static_cast<int>(gate / side)};
}

std::string metres(Millimetres length) { return to_text(from_thousandths(length)) + " m"; }

std::string word_for_terrain(const Terrain& terrain) {
  return terrain.name.empty() ? in_quotes(to_utf8(terrain.glyph)) : printable(terrain.name);
}

/// Hands gates on to the squares that have none yet and that `passable(from, move)` allows.
template <class Passable>
void hand_on(Plane<std::uint32_t>& gates, const Passable& passable) {
  std::vector<Point> front;
  for (const Point square : gates.squares()) {
    const auto leads_on = [&](Point move) {
      return gates.get(square + move) == no_gate && passable(square, move);
    };
    if (gates[square] != no_gate &&
        std::any_of(straight_moves.begin(), straight_moves.end(), leads_on))
      front.push_back(square);
  }
  spread(std::move(front), straight_moves, [&](Point from, Point move) {
    const Point to = from + move;
    if (gates.get(to) != no_gate || !passable(from, move)) return false;
    gates[to] = gates[from] == own_ground ? pack(to) : gates[from];
    return true;
  });
}

/// What narrows the gap at `gate`, if that is something easier to move than a wall.
std::optional<Point> narrowing(const Roam& roam, const nav::StepRule& rule, Point gate) {
  for (const Point back : straight_moves) {
    if (!roam.covers(on_floor(rule.floor(), gate + back))) continue;
    const int across = back.x == 0 ? rule.body().size.w : rule.body().size.h;
    for (const Point aside : {Point{back.y, back.x}, Point{-back.y, -back.x}}) {
      Point square = gate;
      for (int i = 1; i < across && rule.admits(square); ++i) square = square + aside;
      if (!rule.admits(square) && !is_wall(rule.map().terrain(on_floor(rule.floor(), square))))
        return square;
    }
  }
  return std::nullopt;
}

/// The edge or pit, if any, that keeps the body from a square whose terrain would admit it.
std::optional<Stop> edge_before(const Roam& roam, const nav::StepRule& rule, Point gate) {
  const map::Map& map = rule.map();
  const TerrainTest wall(map, rule.floor(), is_wall);
  std::optional<Stop> stop;
  for (const Point back : straight_moves) {
    const Place before = on_floor(rule.floor(), gate + back);
    const Point move = Point{} - back;
    if (!roam.covers(before)) continue;
    if (rule.pit_under(before.point())) {
      stop = {before, "it would fall into a pit"};
    } else if (map::can_cross(map.terrains(), rule.grid().border(before.point(), move),
                              rule.body())) {
      return std::nullopt;
    } else if (!stop || !wall.edge(before.point(), move)) {
      stop = {on_floor(rule.floor(), gate),
              "blocked by " + edge_name(map, on_floor(rule.floor(), gate), back)};
    }
  }
  return stop;
}

}  // namespace

std::string edge_name(const map::Map& map, Place square, Point move) {
  const map::Border border = map.grid(square.floor).border(square.point(), move);
  return (border.no_entry || border.no_return
              ? "a one-way edge"
              : word_for_terrain(map.terrains().def(border.terrain))) +
         " on the " + std::string(name_of(map::side_toward(move))) + " side";
}

std::string terrain_name(const map::Map& map, Place square) {
  if (!map.contains(square)) return "the edge of the map";
  return word_for_terrain(map.terrain(square));
}

std::string obstacle_name(const map::Map& map, Place square) {
  const bool furnished = map.grid(square.floor)[square.point()].blocked;
  return furnished && !map.ground(square).solid() ? "furniture" : terrain_name(map, square);
}

SquareStops::SquareStops(const Roam& roam, int floor)
    : roam_(&roam), floor_(floor), gates_(roam.map().floor_size(floor), no_gate) {
  for (const Point square : gates_.squares()) {
    if (roam.covers(on_floor(floor, square))) gates_[square] = own_ground;
  }
  // The route that a designer meant is one that the party can walk, or else one without digging.
  const nav::StepRule party(roam.map(), floor, party_body);
  hand_on(gates_, [&](Point from, Point move) { return can_enter(party, from, move); });
  const TerrainTest wall(roam.map(), floor, is_wall);
  hand_on(gates_,
          [&](Point from, Point move) { return !wall(from + move) && !wall.edge(from, move); });
  hand_on(gates_, [](Point, Point) { return true; });
}

Stop SquareStops::toward(Point square) const {
  const map::Map& map = roam_->map();
  const nav::StepRule rule(map, floor_, roam_->body());
  const Point gate = unpack(gates_[square]);
  if (const auto edge = rule.admits(gate) ? edge_before(*roam_, rule, gate) : std::nullopt)
    return *edge;
  const auto blocker = rule.admits(gate) ? narrowing(*roam_, rule, gate) : gate;
  const Place at = on_floor(floor_, blocker.value_or(gate));
  if (blocker) return {at, "blocked by " + obstacle_name(map, at)};
  return {at, is_door(map.terrain(at)) ? "the door is too narrow" : "the gap is too narrow"};
}

std::optional<Stop> refusal_at(const Roam& roam, map::Mouth mouth) {
  const nav::Verdict verdict = nav::judge_way(roam.map(), roam.body(), mouth);
  const auto stop = [&](const std::string& cause) {
    return Stop{roam.map().area_of(mouth).at, cause};
  };
  switch (verdict.refusal) {
    case Refusal::none:
      return std::nullopt;
    case Refusal::too_wide:
      return stop("it is " + metres(verdict.excess) + " too wide for the way");
    case Refusal::too_tall:
      return stop("it is " + metres(verdict.excess) + " too tall for the way");
    case Refusal::too_large:
      return stop("the mouth is only " + to_text(roam.map().area_of(mouth).size));
    case Refusal::flyer:
      return stop("the way takes no flyers");
    case Refusal::party_only:
      return stop("the way takes no monsters");
    case Refusal::one_way:
      return stop("the way runs only in the other direction");
    case Refusal::closed:
      return stop("the way is closed");
    default:
      return stop("it does not fit on one of the landings");
  }
}

std::vector<const Stop*> floor_stops(const Roam& roam, const std::vector<WayStop>& ways) {
  const map::Map& map = roam.map();
  std::vector<const Stop*> stops(map.floor_count());
  std::vector<int> queue;
  const auto look_through = [&](map::Mouth mouth, const Stop* stop) {
    const int beyond = map.area_of(mouth.opposite()).at.floor;
    if (roam.enters(beyond) || stops[beyond] != nullptr) return;
    stops[beyond] = stop;
    queue.push_back(beyond);
  };
  // A way that would take the body, if only it could get there, is the one that was meant for it.
  for (const WayStop& way : ways) {
    if (!refusal_at(roam, way.mouth)) look_through(way.mouth, &way.stop);
  }
  for (const WayStop& way : ways) look_through(way.mouth, &way.stop);
  for (std::size_t next = 0; next < queue.size();) {
    const int floor = queue[next++];
    for (const map::Mouth mouth : map.floor(floor).mouths) look_through(mouth, stops[floor]);
  }
  return stops;
}

}  // namespace denizen::author
