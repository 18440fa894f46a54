#include "nav/route/shortcuts.hpp"

#include <map>
#include <queue>

#include "nav/rule/brink.hpp"
#include "nav/rule/way_rule.hpp"
#include "nav/survey/goal_places.hpp"

namespace denizen::nav {

std::vector<Shortcut> shortcuts_for(const StepRule& rule) {
  const map::Map& map = rule.map();
  std::vector<Shortcut> shortcuts;
  for (const map::Mouth mouth : map.floor(rule.floor()).inner_mouths) {
    if (!judge_way(map, rule.body(), mouth, rule.weights()).takes()) continue;
    const Point out = landing(map, rule.body(), mouth.opposite())->point();
    const Cost climb = way_cost(map, rule.body(), mouth.way);
    if (!rule.fits(out)) continue;
    const Goal goal = Goal::cover(map.area_of(mouth));
    for (const Point at : anchor_of(goal, rule.body().size).points()) {
      if (rule.fits(at)) shortcuts.push_back({at, out, climb, rule.toll(out)});
    }
    std::vector<Brink> brinks;
    add_brinks(rule, goal, brinks);
    for (const Brink& brink : brinks)
      shortcuts.push_back({brink.at, out, brink.cost + climb, brink.toll + rule.toll(out)});
  }
  std::sort(shortcuts.begin(), shortcuts.end());
  return shortcuts;
}

std::vector<Reachable> places_in_range(Flood& flood, const StepRule& rule, Point from, Cost range,
                                       std::span<const Shortcut> shortcuts,
                                       const OnVisit& on_visit) {
  const bool weighs = rule.weights() != nullptr;
  const bool seeks = rule.most_gain() > 0;
  std::vector<Reachable> places;
  std::vector<std::pair<Cost, Reachable>> scored;
  flood.start(rule, from, weighs ? no_cost_limit : range);
  // A shortcut from beyond the range may yet be the route that it would choose.
  while (const auto visit = shortcuts.empty() ? flood.next_within(range) : flood.next()) {
    const Reachable place{visit->at, to_squares(visit->cost)};
    if (on_visit) on_visit(*visit);
    if (!weighs) {
      places.push_back(place);
    } else if (visit->cost <= range) {
      scored.emplace_back(seeks ? visit->effort() - rule.gain(visit->at) : visit->cost, place);
    }
    if (shortcuts.empty() || rule.shuns(visit->at)) continue;
    const auto is_before = [&](const Shortcut& shortcut) { return shortcut.from < visit->at; };
    for (auto next = std::partition_point(shortcuts.begin(), shortcuts.end(), is_before);
         next != shortcuts.end() && next->from == visit->at; ++next) {
      if (next->cost < dearest_route - visit->effort())
        flood.add_start({next->to, visit->cost + next->cost, visit->toll + next->toll});
    }
  }
  std::stable_sort(scored.begin(), scored.end(),
                   [](const auto& a, const auto& b) { return a.first < b.first; });
  for (const auto& entry : scored) places.push_back(entry.second);
  return places;
}

void take_shortcuts(const Places& places, std::span<const Shortcut> shortcuts,
                    std::vector<double>& costs) {
  const map::Grid& grid = places.rule().grid();
  using Entry = std::pair<Cost, Point>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  const auto offer = [&](Point at, Cost cost) {
    if (cost >= dearest_route || to_squares(cost) >= costs[grid.index(at)]) return;
    costs[grid.index(at)] = to_squares(cost);
    open.emplace(cost, at);
  };
  std::multimap<Point, Shortcut> by_landing;
  for (const Shortcut& shortcut : shortcuts) {
    by_landing.emplace(shortcut.to, shortcut);
    if (const double rest = costs[grid.index(shortcut.to)]; rest < to_squares(dearest_route))
      offer(shortcut.from, std::llround(rest * one_square) + shortcut.cost);
  }
  while (!open.empty()) {
    const auto [cost, at] = open.top();
    open.pop();
    if (to_squares(cost) != costs[grid.index(at)]) continue;
    const unsigned back = places.moves_back(at);
    for (const Point move : directions) {
      if ((back & bit_of(move)) != 0)
        offer(at + move, cost + (places.rule().length(move) * places.toll(at) * places.unit()));
    }
    for (auto [next, last] = by_landing.equal_range(at); next != last; ++next)
      offer(next->second.from, cost + next->second.cost);
  }
}

}  // namespace denizen::nav
