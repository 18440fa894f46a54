#include "mind/perception/sight.hpp"

#include <algorithm>
#include <cmath>

#include "map/sight.hpp"

namespace denizen::mind {
namespace {

/// The cosine of 67.5 degrees. A monster that has turned to look may be 22.5 off, since it has only
/// eight ways to face, and a step next to it covers 45 more.
constexpr double watchful_cone = 0.38;

template <class Test>
bool any_square(const Area& area, const Test& test) {
  for (const Point square : Squares(area)) {
    if (test(on_floor(area.at.floor, square))) return true;
  }
  return false;
}

std::optional<double> cone_of(const Temper& temper, const Actor& monster) {
  if (!temper.cone || monster.mind.roused()) return std::nullopt;
  return monster.mind.mode == Mode::suspicious ? std::min(*temper.cone, watchful_cone)
                                               : temper.cone;
}

bool in_cone(double cone, const Area& looker, Point facing, Point square) {
  const Area ahead{on_floor(looker.at.floor, looker.at.point() + facing), looker.size};
  const Area there{on_floor(looker.at.floor, square)};
  if (overlap(ahead, there) && !overlap(looker, there)) return true;
  // In half squares, so that both centres are whole numbers.
  const Point line{(2 * (square.x - looker.at.x)) + 1 - looker.size.w,
                   (2 * (square.y - looker.at.y)) + 1 - looker.size.h};
  const double lengths =
      std::sqrt(static_cast<double>(squared_length(line) * squared_length(facing)));
  // Generous by a hair, so that a square on the very edge counts.
  return (line.x * facing.x) + (line.y * facing.y) >= (cone - 1e-9) * lengths;
}

/// A wall is seen from more squares than it would see, and some bodies stand in walls.
bool see_each_other(const map::Map& map, const Area& a, const Area& b) {
  const map::Grid& grid = map.grid(b.at.floor);
  const auto is_solid = [&](Place square) {
    return map.terrains()[grid[square.point()].terrain].solid();
  };
  return map::sees(map, b, a) || (any_square(b, is_solid) && map::sees(map, a, b));
}

bool is_within(const State& state, std::int64_t squared_gap, Millimetres range,
               std::int64_t visibility) {
  const Millimetres scaled = std::min(range * visibility / 1000, thousandths(limits::metres));
  return visibility > 0 && squared_gap <= map::squared_radius(state.map, scaled);
}

/// Light is looked for only where it makes a difference.
Unnoticed out_of_range(const State& state, const Temper& temper, const Area& looker,
                       const Area& there, std::int64_t visibility) {
  const std::int64_t squared_gap = squared_length(gap(looker, there));
  if (visibility == 1000 && temper.sight == temper.dark_sight)
    return squared_gap <= temper.squared_sight ? Unnoticed::none : Unnoticed::too_far;
  const bool by_light = is_within(state, squared_gap, temper.sight, visibility);
  const bool by_dark = is_within(state, squared_gap, temper.dark_sight, visibility);
  if (by_light == by_dark) return by_light ? Unnoticed::none : Unnoticed::too_far;
  if (any_square(there, [&](Place square) { return is_lit(state, square); }))
    return by_light ? Unnoticed::none : Unnoticed::too_far;
  return by_dark ? Unnoticed::none : Unnoticed::dark;
}

}  // namespace

bool in_view(const State& state, const Quarry& quarry, const Area& area) {
  if (quarry.body->at.floor != area.at.floor) return false;
  if (!quarry.seen) return map::sees(state.map, quarry.body->area(), area);
  return any_square(area, [&](Place square) {
    return std::binary_search(quarry.seen->begin(), quarry.seen->end(), square.point());
  });
}

bool is_lit(const State& state, Place square) {
  return map::is_lit(state.map, square) ||
         std::any_of(state.party.begin(), state.party.end(), [&](const Actor* member) {
           const Millimetres light = state.quarry_of(*member).light;
           return light > 0 && map::lights(state.map, member->area(), light, square);
         });
}

Unnoticed blindness(const State& state, const Actor& monster) {
  if (monster.mind.under_orders() && !monster.mind.asleep) return Unnoticed::ordered;
  if (monster.stunned(state.now)) return Unnoticed::stunned;
  if (monster.mind.asleep) return Unnoticed::asleep;
  return monster.in_shaft() ? Unnoticed::elsewhere : Unnoticed::none;
}

Unnoticed hindrance(const State& state, const Actor& monster, Point place, const Actor& body,
                    const Area& there) {
  if (there.at.floor != monster.at.floor || body.in_shaft()) return Unnoticed::elsewhere;
  const Temper& temper = state.temper_of(monster);
  const Area looker = monster.area_at(place);
  // Most are far off, and this spares them the search for a member's record.
  if (state.most_visibility == 1000 && squared_length(gap(looker, there)) > temper.squared_sight)
    return Unnoticed::too_far;
  const Quarry* member = body.role == Role::party ? &state.quarry_of(body) : nullptr;
  const Unnoticed range =
      out_of_range(state, temper, looker, there, member != nullptr ? member->visibility : 1000);
  if (range == Unnoticed::too_far) return range;
  const bool hosts_sight = member != nullptr && member->seen && there == body.area();
  if (!(hosts_sight ? in_view(state, *member, looker) : see_each_other(state.map, looker, there)))
    return Unnoticed::hidden;
  const auto cone = cone_of(temper, monster);
  if (range != Unnoticed::none || !cone) return range;
  const auto shows = [&](Place square) {
    return in_cone(*cone, looker, nav::directions[monster.facing], square.point()) &&
           (hosts_sight || there.size == Size{} || see_each_other(state.map, looker, {square}));
  };
  return any_square(there, shows) ? Unnoticed::none : Unnoticed::behind;
}

std::vector<Point> view_of(const State& state, map::Lookout& lookout, const Actor& monster) {
  if (blindness(state, monster) != Unnoticed::none) return {};
  const Temper& temper = state.temper_of(monster);
  const auto cone = cone_of(temper, monster);
  std::vector<Point> squares = lookout.visible(monster.area(), temper.squared_sight);
  std::erase_if(squares, [&](Point square) {
    return (cone && !in_cone(*cone, monster.area(), nav::directions[monster.facing], square)) ||
           out_of_range(state, temper, monster.area(), {on_floor(monster.at.floor, square)},
                        1000) != Unnoticed::none;
  });
  return squares;
}

}  // namespace denizen::mind
