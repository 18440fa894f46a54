#include <denizen/pathfinder.hpp>

#include "core/names.hpp"
#include "core/try.hpp"
#include "map/sight.hpp"
#include "nav/local/flood.hpp"
#include "nav/route/route.hpp"
#include "nav/route/shortcuts.hpp"
#include "nav/rule/goal.hpp"
#include "nav/rule/looking.hpp"
#include "nav/survey/goal_places.hpp"
#include "nav/wave/wave.hpp"

namespace denizen {

std::string_view name_of(PathStatus status) {
  return word_for(status, {"reached", "partial", "out_of_range", "no_fit"});
}

struct Pathfinder::State {
  explicit State(const Dungeon& dungeon) : map(map_of(dungeon)) {}

  Result<map::Physique> physique_of(const Kind& kind) {
    // A caller may make up new costs for every query.
    constexpr std::size_t most_strangers = 256;
    if (map.terrains().cost_tables().size() > map.kinds().size() + most_strangers) {
      map.forget_strangers();
      navigator.drop_caches();
    }
    return map.physique_of_stranger(kind);
  }

  map::Map map;
  nav::Navigator navigator{map, nav::Ties::any};
  nav::Walk walk;
  nav::Flood flood;
  nav::Shelf shelf;
  nav::Wave wave{shelf};
  map::Lookout lookout{map};
};

Pathfinder::Pathfinder(const Dungeon& dungeon) : state_(std::make_unique<State>(dungeon)) {}
Pathfinder::Pathfinder(Pathfinder&& other) noexcept = default;
Pathfinder& Pathfinder::operator=(Pathfinder&& other) noexcept = default;
Pathfinder::~Pathfinder() = default;

bool Pathfinder::fits(const Kind& kind, Place place) const {
  const map::Map& map = state_->map;
  const auto body = state_->physique_of(kind);
  return body && map.contains(place) && nav::StepRule(map, place.floor, *body).fits(place.point());
}

Result<Path> Pathfinder::path(const Kind& kind, Place from, const Goal& goal, double range) {
  return path(kind, from, {&goal, 1}, range);
}

Result<Path> Pathfinder::path(const Kind& kind, Place from, std::span<const Goal> goals,
                              double range) {
  const map::Map& map = state_->map;
  const auto body = state_->physique_of(kind);
  DENIZEN_TRY(body);
  DENIZEN_TRY(map.check_place(from));
  DENIZEN_TRY(nav::check_goals(map, goals));
  DENIZEN_TRY(nav::check_reach("range", range));
  return nav::route_path(state_->navigator, map, *body, from, goals, cost_limit(range),
                         state_->walk);
}

Result<std::vector<Reachable>> Pathfinder::reachable(const Kind& kind, Place from, double range) {
  const map::Map& map = state_->map;
  const auto body = state_->physique_of(kind);
  DENIZEN_TRY(body);
  DENIZEN_TRY(map.check_place(from));
  DENIZEN_TRY(nav::check_reach("range", range));
  const nav::StepRule rule(map, from.floor, *body);
  if (!rule.fits(from.point())) return std::vector<Reachable>{};
  return nav::places_in_range(state_->flood, rule, from.point(), cost_limit(range));
}

Result<Field> Pathfinder::field(const Kind& kind, std::span<const Goal> goals) {
  const map::Map& map = state_->map;
  const auto body = state_->physique_of(kind);
  DENIZEN_TRY(body);
  DENIZEN_TRY(nav::check_goals(map, goals));
  const int floor = goals[0].target.at.floor;
  const auto elsewhere = [&](const Goal& goal) { return goal.target.at.floor != floor; };
  if (std::any_of(goals.begin(), goals.end(), elsewhere))
    return Error{ErrorCode::invalid, "the goals of a field must be on one floor"};
  const nav::Places& places = state_->navigator.places({map, floor, *body});
  std::vector<Point> goal_places;
  for (const Goal& goal : goals) nav::add_goal_places(places, goal, goal_places);
  nav::Wave& wave = state_->wave;
  wave.cover(places, goal_places);
  const map::Grid& grid = map.grid(floor);
  Field field{grid.size(), std::vector<double>(grid.square_count(), unlimited)};
  wave.read([&](const auto& cost_at) {
    places.rows().for_each([&](Point at) {
      if (const Cost cost = cost_at(at); cost != no_cost_limit)
        field.costs[grid.index(at)] = to_squares(cost);
    });
  });
  nav::take_shortcuts(places, nav::shortcuts_for(places.rule()), field.costs);
  return field;
}

Result<std::vector<Point>> Pathfinder::visible(const Area& viewer, double radius) {
  return nav::visible_from(state_->map, state_->lookout, viewer, radius);
}

bool Pathfinder::sees(const Area& a, const Area& b) const {
  return nav::see_each_other(state_->map, a, b);
}

bool Pathfinder::line_of_fire(const Area& a, const Area& b) const {
  return nav::can_fire_between(state_->map, a, b);
}

Result<> Pathfinder::set_terrain(Place place, Glyph glyph) {
  return state_->map.set_terrain(place, glyph);
}

Result<> Pathfinder::set_edge(int floor, const Edge& edge) {
  return state_->map.set_edge(floor, edge);
}

Result<> Pathfinder::set_way_closed(int way, bool closed) {
  return state_->map.set_way_closed(way, closed);
}

}  // namespace denizen
