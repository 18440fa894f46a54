#include "nav/queries.hpp"

#include <utility>

#include "core/try.hpp"
#include "nav/local/point_table.hpp"
#include "nav/route/route.hpp"
#include "nav/route/shortcuts.hpp"
#include "nav/rule/goal.hpp"
#include "nav/survey/goal_places.hpp"
#include "nav/wave/wave.hpp"

namespace denizen::nav {

bool has_too_many_strangers(const map::Map& map) {
  constexpr std::size_t most_strangers = 256;
  return map.terrains().cost_tables().size() > map.kinds().size() + most_strangers;
}

Result<Path> answer_path(Navigator& navigator, const map::Map& map, const map::Physique& body,
                         Place from, std::span<const Goal> goals, double range, Walk& walk) {
  DENIZEN_TRY(map.check_place(from));
  DENIZEN_TRY(check_goals(map, goals));
  DENIZEN_TRY(check_reach("range", range));
  return route_path(navigator, map, body, from, goals, cost_limit(range), walk);
}

Result<Field> answer_field(Navigator& navigator, const map::Map& map, const map::Physique& body,
                           std::span<const Goal> goals, Wave& wave) {
  DENIZEN_TRY(check_goals(map, goals));
  const int floor = goals[0].target.at.floor;
  const auto elsewhere = [&](const Goal& goal) { return goal.target.at.floor != floor; };
  if (std::any_of(goals.begin(), goals.end(), elsewhere))
    return Error{ErrorCode::invalid, "the goals of a field must be on one floor"};
  const Places& places = navigator.places({map, floor, body});
  std::vector<Point> goal_places;
  for (const Goal& goal : goals) add_goal_places(places, goal, goal_places);
  wave.cover(places, goal_places);
  const map::Grid& grid = map.grid(floor);
  Field field{grid.size(), std::vector<double>(grid.square_count(), unlimited)};
  wave.read([&](const auto& cost_at) {
    places.rows().for_each([&](Point at) {
      if (const Cost cost = cost_at(at); cost != no_cost_limit)
        field.costs[grid.index(at)] = to_squares(cost);
    });
  });
  take_shortcuts(places, shortcuts_for(places.rule()), field.costs);
  return field;
}

std::vector<Reachable> squares_covered(std::span<const Reachable> places, Size size) {
  std::vector<Reachable> squares;
  PointTable<bool> listed;
  for (const Reachable& place : places) {
    for (const Point square : Squares(place.at, size)) {
      if (!std::exchange(listed[square], true)) squares.push_back({square, place.cost});
    }
  }
  return squares;
}

}  // namespace denizen::nav
