#include "nav/rule/brink.hpp"

#include "nav/rule/goal.hpp"

namespace denizen::nav {

bool means_to_fall(const StepRule& rule, Point at, const Goal& goal) {
  const map::Mouth pit = rule.pit_under(at);
  if (!pit || !meets(rule.map(), rule.area_at(at), goal)) return false;
  const Area mouth = rule.map().area_of(pit);
  return goal.type == GoalType::at ||
         (goal.type == GoalType::cover && hull(mouth, goal.target) == mouth);
}

void add_brinks(const StepRule& rule, const Goal& goal, std::vector<Brink>& out) {
  const Point target = goal.target.at.point();
  if (goal.type > GoalType::cover || !rule.grid()[target].pit) return;
  // No mouth is wider than the largest body.
  constexpr int spare = limits::body_side - 1;
  for (const Point pit :
       Squares(target - Point{spare, spare}, {(2 * spare) + 1, (2 * spare) + 1})) {
    if (!means_to_fall(rule, pit, goal) || rule.shuns(pit)) continue;
    for (const Point move : rule.moves()) {
      if (!rule.fits(pit - move)) continue;
      if (const auto cost = rule.plunge(pit - move, move))
        out.push_back({*cost, rule.toll(pit), pit - move, pit});
    }
  }
}

}  // namespace denizen::nav
