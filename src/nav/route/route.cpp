#include "nav/route/route.hpp"

#include "nav/route/route_search.hpp"
#include "nav/rule/goal.hpp"

namespace denizen::nav {
namespace {

/// Adds the cost so far at each place, with each step on the terrain that `terrain_at(Point)`
/// gives.
template <class TerrainAt>
Cost add_costs(const StepRule& rule, Cost cost, std::span<const Point> walk, double* costs,
               const TerrainAt& terrain_at) {
  const Cost diagonal = rule.length({1, 1});
  costs[0] = to_squares(cost);
  for (std::size_t i = 1; i < walk.size(); ++i) {
    cost += (is_diagonal(walk[i] - walk[i - 1]) ? diagonal : straight_length) * terrain_at(walk[i]);
    costs[i] = to_squares(cost);
  }
  return cost;
}

void append(Navigator& navigator, Path& path, const StepRule& rule, Cost before, const Walk& walk) {
  const std::size_t first = path.places.size();
  path.places.resize(first + walk.points.size());
  Place* place = path.places.data() + first;
#pragma GCC unroll 4
  for (const Point point : walk.points) *place++ = on_floor(rule.floor(), point);
  path.cost = to_squares(before + walk.cost);
  path.status = walk.status;
  path.costs.resize(path.places.size());
  if (walk.points.empty()) return;
  // Most walks keep to the cheapest ground, which spares reading it.
  const Cost cheapest = navigator.cheapest_terrain(rule.body());
  double* costs = path.costs.data() + first;
  if (add_costs(rule, before, walk.points, costs, [=](Point) { return cheapest; }) !=
      before + walk.cost)
    add_costs(rule, before, walk.points, costs, [&](Point at) { return rule.dearest(at); });
}

bool stays_on_floor(const map::Map& map, int floor, std::span<const Goal> goals) {
  const bool no_ways = map.floor(floor).mouths.empty();
  return std::all_of(goals.begin(), goals.end(), [&](const Goal& goal) {
    return goal.target.at.floor == floor && (no_ways || goal.type == GoalType::away);
  });
}

Path follow(Navigator& navigator, const map::Map& map, const map::Physique& body,
            const Weights* weights, std::span<const Stop> stops, Walk& last_walk, Cost range) {
  Path path{.goal = last_walk.goal};
  Walk walk;
  for (std::size_t i = 0; i < stops.size(); ++i) {
    const Stop& stop = stops[i];
    const Cost so_far = stop.cost - stop.toll;
    if (so_far > range) {
      path.status = PathStatus::out_of_range;
      break;
    }
    if (stop.entered) path.ways.push_back(stop.entered.way);
    const StepRule rule(map, stop.at.floor, body, nullptr, weights);
    if (i + 1 < stops.size()) {
      const Goal mouth = Goal::cover(map.area_of(stops[i + 1].entered));
      navigator.find(rule, stop.at.point(), {&mouth, 1}, range - so_far, walk);
      append(navigator, path, rule, so_far, walk);
    } else {
      cut_short(rule, range - so_far, last_walk);
      append(navigator, path, rule, so_far, last_walk);
    }
  }
  return path;
}

/// For the whole of a path that was found without them: whether weights might make it another.
bool is_swayed(const map::Map& map, const map::Physique& body, const Weights& weights,
               std::span<const Goal> goals, std::span<const Place> path) {
  const auto offers_gain = [&](const Goal& goal) {
    return weights.most_gain(map, goal.target.at.floor) > 0;
  };
  if (std::any_of(goals.begin(), goals.end(), offers_gain)) return true;
  std::vector<Point> points;
  for (auto place = path.begin(); place != path.end();) {
    const int floor = place->floor;
    for (points.clear(); place != path.end() && place->floor == floor; ++place)
      points.push_back(place->point());
    if (weights.any_toll(map, floor, body.size, points)) return true;
  }
  return false;
}

/// The last stop that a ring of ways has brought back to within a few steps of the start, or 0. A
/// body that came out beside a taken landing would go round such a ring for ever, to get on to it.
std::size_t end_of_ring(Navigator& navigator, const map::Map& map, const map::Physique& body,
                        std::span<const Stop> stops, Walk& walk) {
  const Place from = stops.front().at;
  for (std::size_t i = stops.size() - 1; i > 1; --i) {
    const Size mouth = map.area_of(stops[i].entered).size;
    const int few = mouth.w + mouth.h + body.size.w + body.size.h;
    if (stops[i].at.floor != from.floor || distance({from}, {stops[i].at}) > few) continue;
    const Goal landing = Goal::at(stops[i].at);
    navigator.find({map, from.floor, body}, from.point(), {&landing, 1}, no_cost_limit, walk);
    if (walk.status == PathStatus::reached && std::ssize(walk.points) <= few + 1) return i;
  }
  return 0;
}

}  // namespace

Path route_path(Navigator& navigator, const map::Map& map, const map::Physique& body, Place from,
                std::span<const Goal> goals, Cost range, Walk& scratch, const Weights* weights) {
  const StepRule rule(map, from.floor, body, nullptr, weights);
  if (!rule.has_room(from.point())) return {};
  if (stays_on_floor(map, from.floor, goals)) {
    navigator.find_best(rule, from.point(), goals, range, scratch);
    Path path{.goal = scratch.goal};
    append(navigator, path, rule, 0, scratch);
    return path;
  }
  if (weights != nullptr) {
    // Only the search that knows no layers keeps the walks between ways.
    Path plain = route_path(navigator, map, body, from, goals, no_cost_limit, scratch);
    if (!is_swayed(map, body, *weights, goals, plain.places)) {
      return cost_limit(plain.cost) <= range
                 ? std::move(plain)
                 : route_path(navigator, map, body, from, goals, range, scratch);
    }
  }
  for (std::size_t i = 0; weights == nullptr && i < goals.size(); ++i) {
    if (meets(map, {from, body.size}, goals[i]))
      return {PathStatus::reached, 0, {from}, {}, static_cast<int>(i), {0}};
  }
  const auto stops = RouteSearch(navigator, map, body, goals, Ways::all, scratch, weights)
                         .run(from, no_cost_limit, true);
  if (stops.empty()) return {.status = PathStatus::partial, .places = {from}, .costs = {0}};
  return follow(navigator, map, body, weights, stops, scratch, range);
}

std::optional<Leg> quickest_route(Navigator& navigator, const map::Map& map,
                                  const map::Physique& body, Place from, const Goal& goal,
                                  Cost limit, Ways ways, const Weights* weights) {
  return quickest_route(navigator, map, body, from, {&goal, 1}, limit, ways, weights);
}

std::optional<Leg> quickest_route(Navigator& navigator, const map::Map& map,
                                  const map::Physique& body, Place from,
                                  std::span<const Goal> goals, Cost limit, Ways ways,
                                  const Weights* weights) {
  if (!StepRule(map, from.floor, body).has_room(from.point())) return std::nullopt;
  const auto is_met = [&](const Goal& goal) { return meets(map, {from, body.size}, goal); };
  if (std::any_of(goals.begin(), goals.end(), is_met)) return Leg{};
  Walk walk;
  auto stops = RouteSearch(navigator, map, body, goals, ways, walk).run(from, limit, false);
  if (stops.empty()) return std::nullopt;
  if (weights != nullptr &&
      is_swayed(map, body, *weights, goals,
                follow(navigator, map, body, nullptr, stops, walk, no_cost_limit).places)) {
    stops = RouteSearch(navigator, map, body, goals, ways, walk, weights)
                .run(from, no_cost_limit, false);
    if (stops.empty()) return std::nullopt;
  }
  const Cost cost = stops.back().cost - stops.back().toll + walk.cost;
  if (cost > limit) return std::nullopt;
  const std::size_t first = end_of_ring(navigator, map, body, stops, walk) + 1;
  return Leg{first < stops.size() ? stops[first].entered : map::Mouth{}, cost};
}

}  // namespace denizen::nav
