#include <denizen/pathfinder.hpp>

#include "core/names.hpp"
#include "core/try.hpp"
#include "map/sight.hpp"
#include "nav/local/flood.hpp"
#include "nav/queries.hpp"
#include "nav/route/shortcuts.hpp"
#include "nav/rule/goal.hpp"
#include "nav/rule/looking.hpp"
#include "nav/wave/wave.hpp"

namespace denizen {

std::string_view name_of(PathStatus status) {
  return word_for(status, {"reached", "partial", "out_of_range", "no_fit"});
}

struct Pathfinder::State {
  explicit State(const Dungeon& dungeon) : map(map_of(dungeon)) {}

  Result<map::Physique> physique_of(const Kind& kind) {
    if (nav::has_too_many_strangers(map)) {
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

const map::Map& map_of(const Pathfinder& pathfinder) { return pathfinder.state_->map; }

bool Pathfinder::fits(const Kind& kind, Place place) const {
  const map::Map& map = state_->map;
  const auto body = state_->physique_of(kind);
  return body && map.contains(place) && nav::StepRule(map, place.floor, *body).fits(place.point());
}

Result<Path> Pathfinder::path(const Kind& kind, Place from, const Goal& goal, double range,
                              const PathOptions& options) {
  return path(kind, from, {&goal, 1}, range, options);
}

Result<Path> Pathfinder::path(const Kind& kind, Place from, std::span<const Goal> goals,
                              double range, const PathOptions& options) {
  const map::Map& map = state_->map;
  const auto body = state_->physique_of(kind);
  DENIZEN_TRY(body);
  const auto weights = nav::weights_for(map, kind, options);
  DENIZEN_TRY(weights);
  return nav::answer_path(state_->navigator, map, *body, *weights, from, goals, range,
                          state_->walk);
}

Result<std::vector<Reachable>> Pathfinder::reachable(const Kind& kind, Place from, double range,
                                                     bool covered, const PathOptions& options) {
  const map::Map& map = state_->map;
  const auto body = state_->physique_of(kind);
  DENIZEN_TRY(body);
  DENIZEN_TRY(map.check_place(from));
  DENIZEN_TRY(nav::check_reach("range", range));
  const auto weights = nav::weights_for(map, kind, options);
  DENIZEN_TRY(weights);
  const nav::StepRule rule(map, from.floor, *body, nullptr, &*weights);
  if (!rule.fits(from.point())) return std::vector<Reachable>{};
  auto places = nav::places_in_range(state_->flood, rule, from.point(), cost_limit(range),
                                     nav::shortcuts_for(rule));
  return covered ? nav::squares_covered(places, kind.size) : std::move(places);
}

Result<Field> Pathfinder::field(const Kind& kind, std::span<const Goal> goals) {
  const map::Map& map = state_->map;
  const auto body = state_->physique_of(kind);
  DENIZEN_TRY(body);
  return nav::answer_field(state_->navigator, map, *body, goals, state_->wave);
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

Result<> Pathfinder::set_layer(std::string_view name, int floor, FloorValues values) {
  DENIZEN_TRY(map::edit_layer(state_->map, floor, {name, true, values}));
  return {};
}

Result<> Pathfinder::patch_layer(std::string_view name, int floor, std::span<const Patch> patches) {
  DENIZEN_TRY(map::edit_layer(state_->map, floor, {.name = name, .patches = patches}));
  return {};
}

Result<Field> Pathfinder::layer(std::string_view name, int floor) const {
  return nav::answer_layer(state_->map, name, floor);
}

Result<int> Pathfinder::find_layer(std::string_view name) const {
  return state_->map.layer_names().get(name);
}

}  // namespace denizen
