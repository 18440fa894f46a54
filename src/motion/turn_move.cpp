#include "motion/turn_move.hpp"

#include "motion/editing.hpp"
#include "motion/obstacles.hpp"
#include "motion/placing.hpp"
#include "motion/stepping.hpp"
#include "nav/rule/line.hpp"

namespace denizen::motion {
namespace {

Path path_from(int floor, PathStatus status, Cost cost, std::span<const Point> points) {
  Path path{.status = status, .cost = to_squares(cost)};
  path.places.reserve(points.size());
  for (const Point point : points) path.places.push_back(on_floor(floor, point));
  return path;
}

BodyId id_of(const Mover* mover) { return mover != nullptr ? mover->id() : BodyId::none; }

/// The first body on the route that it would take if there were none, or furniture on the goal.
BodyId first_in_the_way(const State& state, const Mover& mover, std::span<const Goal> goals) {
  nav::Walk& walk = state.tools.walk;
  state.tools.navigator.find(state.rule_for(mover), mover.at.point(), goals, no_cost_limit, walk);
  for (std::size_t i = 1; i < walk.points.size(); ++i) {
    if (const Mover* blocker =
            blocker_of(state, mover, walk.points[i - 1], walk.points[i] - walk.points[i - 1]))
      return blocker->id();
  }
  const Goal& goal = goals[walk.goal];
  return goal.type == GoalType::at
             ? id_of(occupier(state, mover, mover.area_at(goal.target.at.point())))
             : BodyId::none;
}

}  // namespace

Move plan_turn_move(const State& state, const Mover& mover, std::span<const Goal> goals,
                    Cost range) {
  auto obstacles = all_bodies(state, mover);
  obstacles.cuttable = true;
  nav::Walk& walk = state.tools.walk;
  state.tools.navigator.find(state.rule_for(mover, &obstacles), mover.at.point(), goals, range,
                             walk);
  Move move{path_from(mover.at.floor, walk.status, walk.cost, walk.points)};
  move.path.goal = walk.goal;
  if (walk.status == PathStatus::partial) move.blocker = first_in_the_way(state, mover, goals);
  return move;
}

std::vector<Reachable> reachable_in_turn(const State& state, const Mover& mover, Cost range) {
  auto obstacles = all_bodies(state, mover);
  obstacles.cuttable = true;
  std::vector<Reachable> places;
  state.tools.flood.start(state.rule_for(mover, &obstacles), mover.at.point(), range);
  while (const auto visit = state.tools.flood.next())
    places.push_back({visit->at, to_squares(visit->cost)});
  return places;
}

Move plan_push(const State& state, const Mover& mover, Point offset) {
  auto obstacles = all_bodies(state, mover);
  obstacles.cuttable = true;
  map::Physique limp = mover.physique;
  limp.opens_doors = false;
  std::vector<Point>& points = state.tools.points;
  const nav::Sweep sweep = nav::sweep_line({state.map, mover.at.floor, limp, &obstacles},
                                           mover.at.point(), mover.at.point() + offset, points);
  Move move{path_from(mover.at.floor, sweep.clear ? PathStatus::reached : PathStatus::partial,
                      sweep.cost, points)};
  if (!sweep.clear)
    move.blocker = id_of(blocker_of(state, mover, points.back(), sweep.stopped - points.back()));
  return move;
}

void finish_turn_move(State& state, Mover& mover, const Path& path) {
  for (std::size_t i = 1; i < path.places.size(); ++i) {
    open_doors_crossed(state, mover, path.places[i - 1].point(),
                       path.places[i].point() - path.places[i - 1].point());
    open_doors(state, mover, {path.places[i], mover.physique.size});
    mover.facing = direction_of(path.places[i].point() - path.places[i - 1].point());
  }
  put_down(state, mover, path.places.empty() ? mover.at : path.places.back());
}

std::optional<Place> place_under(const State& state, const Mover& mover, int floor,
                                 Point centre_mm) {
  const Millimetres square = state.map.square();
  const Size size = mover.physique.size;
  // Doubled, and measured to the body's low corner.
  const Millimetres x = (Millimetres{2} * centre_mm.x) - (size.w * square);
  const Millimetres y = (Millimetres{2} * centre_mm.y) - (size.h * square);
  const Point rounded{static_cast<int>((x + square) / (2 * square)),
                      static_cast<int>((y + square) / (2 * square))};
  const nav::StepRule rule(state.map, floor, mover.physique);
  std::optional<Place> best;
  Millimetres least = 0;
  for (const Point at : Squares(rounded - Point{1, 1}, {3, 3})) {
    const Millimetres dx = x - (2 * square * at.x);
    const Millimetres dy = y - (2 * square * at.y);
    const Millimetres off = (dx * dx) + (dy * dy);
    const Place place = on_floor(floor, at);
    if ((best && (off > least || (off == least && place != mover.at))) || !rule.fits(at)) continue;
    best = place;
    least = off;
  }
  return best;
}

}  // namespace denizen::motion
