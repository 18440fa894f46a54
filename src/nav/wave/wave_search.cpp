#include "nav/wave/wave_search.hpp"

#include "nav/wave/onward_moves.hpp"

namespace denizen::nav {

std::optional<Cost> WaveSearch::find(const Survey& survey, Point from, std::span<const Point> goals,
                                     std::vector<Point>& points) {
  const Places& places = survey.places();
  guide_.assign(survey, from, goals, 1);
  // It is exact all round the start, where `descend` would have to try every place.
  if (ties_ == Ties::fixed) guide_.drop_straight_line();
  guide_.lay_trunk(places);
  const Wave::Meeting met = wave_.aim(
      places, guide_, goals, ties_ == Ties::fixed && !guide_.is_exact(), nullptr, no_cost_limit);
  if (met.cost == no_cost_limit) return std::nullopt;
  const Point junction = ties_ == Ties::fixed ? from : met.at;
  const std::vector<Point>& trunk = guide_.trunk();
  points.assign(trunk.begin(), std::find(trunk.begin(), trunk.end(), junction) + 1);
  descend(places, met.cost - guide_.to(junction), met.cost, points);
  return met.cost * places.unit();
}

/// Goes on from the last of `points`, with `left` of the `whole` cost to go.
///
/// The wave has worked out each place whose bound is under `whole`. Any other lies on a cheapest
/// walk only if the guide is exact there, and whether it then does is found by trying it.
[[gnu::flatten]] void WaveSearch::descend(const Places& places, Cost left, Cost whole,
                                          std::vector<Point>& points) {
  const bool tries = ties_ == Ties::fixed && guide_.is_exact();
  const auto cost_of = [&, diagonal = places.rule().length({1, 1})](Point move, Point to) {
    return (is_diagonal(move) ? diagonal : straight_length) * places.toll(to);
  };
  const auto is_worth_trying = [&](Point to, Cost then) {
    return tries && guide_.gives(to, whole - then) && then > 0 && guide_.from(to) <= then &&
           dead_ends_.find(to) == nullptr;
  };
  dead_ends_.clear();
  untried_.clear();
  Point at = points.back();
  Point last = directions[0];
  for (unsigned moves = places.moves(at); left > 0;) {
    const auto leads_on = [&](Point move) {
      if ((moves & bit_of(move)) == 0) return false;
      moves &= ~bit_of(move);
      const Point to = at + move;
      const Cost then = left - cost_of(move, to);
      if (wave_.found(to) > then && !is_worth_trying(to, then)) return false;
      untried_.push_back(moves);
      moves = places.moves(to) & ~bit_of(Point{} - move);
      points.push_back(at = to);
      left = then;
      last = move;
      return true;
    };
    if (leads_on(last) || std::any_of(directions.begin(), directions.end(), leads_on)) continue;
    dead_ends_[at] = true;
    points.pop_back();
    left += cost_of(at - points.back(), at);
    at = points.back();
    moves = untried_.back();
    untried_.pop_back();
    last = {};
  }
}

bool WaveSearch::find_weighed(const Survey& survey, const StepRule& rule,
                              std::span<const Point> goals, std::int64_t patience, Walk& walk) {
  const Places& places = survey.places();
  Point at = walk.points.front();
  guide_.assign(survey, at, goals, places.unit());
  const Cost whole = wave_.aim(places, guide_, goals, true, &rule, patience).cost;
  if (whole == no_cost_limit) return false;
  walk.points.resize(1);
  walk.cost = 0;
  // The wave has worked out every place on a cheapest walk, so there is no dead end.
  Point last = directions[0];
  for (Cost left = whole; left > 0;) {
    const auto leads_on = [&](Point move) {
      const Cost then = wave_.found(at + move);
      const auto time = then < left ? places.step(at, move) : std::nullopt;
      if (!time || left - then - *time - rule.corner_toll(at, move) != rule.toll(at + move))
        return false;
      walk.points.push_back(at = at + move);
      walk.cost += *time;
      left = then;
      last = move;
      return true;
    };
    if (!leads_on(last) && std::none_of(directions.begin(), directions.end(), leads_on)) break;
  }
  walk.toll = whole - walk.cost;
  return true;
}

}  // namespace denizen::nav
