#include "nav/navigator.hpp"

#include <set>

#include "nav/floor_search.hpp"
#include "nav/local/choice.hpp"
#include "nav/local/local_search.hpp"
#include "nav/rule/brink.hpp"
#include "nav/rule/goal.hpp"
#include "nav/rule/line.hpp"
#include "nav/survey/body_class.hpp"

namespace denizen::nav {
namespace {

/// How many places to try for a goal that has places everywhere, before listing them all.
constexpr std::int64_t look_round = 512;
/// A target that is farther off than this is seldom in sight from any of those.
constexpr int near_target = 64;
constexpr std::int64_t wave_places_a_visit = 16;
constexpr std::int64_t squared_short_line = 8;

struct Query {
  const StepRule& rule;
  Point from;
  std::span<const Goal> goals;
  Cost range;
  int body_class;
};

/// Where costs differ a search visits places, and not just corners.
std::int64_t plain_work_of(const Places& places, std::int64_t steps) {
  if (places.one_toll()) return steps + std::min(steps * steps / 256, 4 * steps);
  return (2 * steps) + std::min(steps * steps / 64, static_cast<std::int64_t>(places.count() / 8));
}

std::int64_t weighed_work_of(std::int64_t steps) {
  return steps * std::min<std::int64_t>(2 + (steps / 32), 8);
}

bool is_away(const Goal& goal) { return goal.type == GoalType::away; }

int goal_of(const Query& query, const Walk& walk) {
  if (query.goals.size() == 1) return 0;
  const Area body = query.rule.area_at(walk.points.back());
  const auto rank = [&](const Goal& goal) {
    return meets(query.rule.map(), body, goal) ? -1 : remoteness(body, goal);
  };
  const auto nearer = [&](const Goal& a, const Goal& b) { return rank(a) < rank(b); };
  return static_cast<int>(std::min_element(query.goals.begin(), query.goals.end(), nearer) -
                          query.goals.begin());
}

}  // namespace

void cut_short(const StepRule& rule, Cost range, Walk& walk) {
  if (walk.cost <= range) return;
  walk.status = PathStatus::out_of_range;
  walk.cost = 0;
  for (std::size_t i = 1;; ++i) {
    const Point to = walk.points[i];
    const Cost step = rule.length(to - walk.points[i - 1]) * rule.dearest(to);
    if (step > range - walk.cost) {
      walk.points.resize(i);
      return;
    }
    walk.cost += step;
  }
}

bool may_end_better(const StepRule& rule, const Walk& walk) {
  if (rule.weights() == nullptr || walk.points.empty()) return false;
  const Point end = walk.points.back();
  return walk.points.size() == 1 ? may_do_better(rule, end) : rule.most_gain() > rule.gain(end);
}

struct Navigator::State {
  State(const map::Map& for_map, Ties for_ties) : map(for_map), ties(for_ties) {}

  Survey& survey(const StepRule& rule, int body_class) {
    Survey& found = surveys.get(rule, body_class);
    found.catch_up();
    return found;
  }

  /// Into `line`. A query that a line answers is not worth a survey, but a long one may use one.
  Sweep sweep(const Query& query, Point to) {
    const Survey* held =
        query.rule.obstacles() != nullptr || squared_length(to - query.from) <= squared_short_line
            ? nullptr
            : surveys.find(query.rule.floor(), query.body_class);
    Sweep swept = held != nullptr && held->places().is_current()
                      ? sweep_line(held->places(), query.from, to, line)
                      : sweep_line(query.rule, query.from, to, line);
    swept.clear = swept.clear && !query.rule.minds(line);
    return swept;
  }

  /// The nearest place that may meet a goal, were nothing in the way.
  Point nearest_goal_place(const Query& query) const {
    Point nearest;
    Cost shortest = no_cost_limit;
    for (const Goal& goal : query.goals) {
      const Point place = box_of(goal, query.rule).nearest_to(query.from);
      const Cost length = metric.length(place - query.from);
      if (length >= shortest) continue;
      shortest = length;
      nearest = place;
    }
    return nearest;
  }

  void walk_whole_way(const Query& query, Walk& walk) {
    const auto is_goal_place = [&](Point at) {
      return std::any_of(query.goals.begin(), query.goals.end(), [&](const Goal& goal) {
        return meets(map, query.rule.area_at(at), goal);
      });
    };
    walk.status = PathStatus::reached;
    if (is_goal_place(query.from) && !query.rule.shuns(query.from)) {
      walk.points.assign(1, query.from);
      return;
    }
    const Point end = nearest_goal_place(query);
    Sweep swept = sweep(query, end);
    const bool arrives = swept.clear && is_goal_place(end);
    walk.cost = metric.length(end - query.from) * classes[query.body_class].cheapest;
    if (!arrives || swept.cost != walk.cost) {
      search(query, walk);
      const bool line_is_cheapest = arrives && swept.cost == walk.effort();
      if (!line_is_cheapest && walk.points.back() != end) swept = sweep(query, walk.points.back());
    }
    if (!swept.clear || swept.cost != walk.effort()) return;
    walk.points.assign(line.begin(), line.end());
    walk.cost = swept.cost;
    walk.toll = 0;
  }

  /// Replaces the walk by one that ends in a pit, if a goal means that and nothing else is cheaper.
  void try_pits(const Query& query, Walk& walk) {
    brinks.clear();
    for (const Goal& goal : query.goals) add_brinks(query.rule, goal, brinks);
    std::sort(brinks.begin(), brinks.end());
    // One search for each cost that the last step can have.
    for (auto first = brinks.begin(), last = first; first != brinks.end(); first = last) {
      std::vector<Goal> stands;
      for (; last != brinks.end() && last->cost == first->cost && last->toll == first->toll; ++last)
        stands.push_back(Goal::at(on_floor(query.rule.floor(), last->at)));
      Walk there;
      walk_whole_way({query.rule, query.from, stands, no_cost_limit, query.body_class}, there);
      there.cost += first->cost;
      if (there.status != PathStatus::reached ||
          (walk.status == PathStatus::reached && walk.effort() <= there.effort() + first->toll))
        continue;
      const auto is_end = [&](const Brink& brink) { return brink.at == there.points.back(); };
      there.points.push_back(std::find_if(first, last, is_end)->pit);
      there.toll += first->toll;
      walk = std::move(there);
    }
  }

  void search(const Query& query, Walk& walk) {
    const auto goals = query.goals;
    LocalSearch::Terms terms{classes[query.body_class].cheapest};
    const bool must_get_out = query.rule.shuns(query.from);
    if (std::all_of(goals.begin(), goals.end(), is_away) && !must_get_out)
      terms.range = query.range;
    const bool only_local =
        query.rule.obstacles() != nullptr || terms.range != no_cost_limit || must_get_out;
    const auto is_scattered = [&](const Goal& goal) {
      return is_away(goal) ||
             (goal.type == GoalType::in_sight &&
              distance(query.rule.area_at(query.from), goal.target) <= near_target);
    };
    if (only_local || std::any_of(goals.begin(), goals.end(), is_scattered)) {
      if (!only_local) terms.patience = look_round;
      if (local.find(query.rule, query.from, goals, terms, walk)) return;
    }
    Survey& surveyed = survey(query.rule, query.body_class);
    // A body that chooses a route searches for its first walk, and then again to take it.
    const bool keeps = ties == Ties::fixed && goals.size() == 1 && query.rule.weights() == nullptr;
    if (!keeps || !surveyed.recent_walks().recall(query.from, goals[0], walk)) {
      floors.find(surveyed, query.from, goals, walk);
      if (keeps) surveyed.recent_walks().keep(goals[0], walk);
    }
    work += plain_work_of(surveyed.places(), std::ssize(walk.points));
    // The fast searches know no layers, but a walk of theirs that pays no toll cannot be beaten.
    if (!query.rule.minds(walk.points)) return;
    if (walk.status == PathStatus::reached) {
      weigh(query, surveyed, terms.cheapest, walk);
    } else {
      local.find(query.rule, query.from, goals, {terms.cheapest}, walk);
    }
  }

  /// Where what is forbidden may shut either end in, a wave from the goal and a local search from
  /// the start take turns, so that the one inside says so soon. How many turns that takes depends
  /// on the landmarks, so only the last may count, and only the wave may settle ties.
  void weigh(const Query& query, Survey& surveyed, Cost cheapest, Walk& walk) {
    const auto is_shunned = [&](Point at) { return query.rule.shuns(at); };
    const bool may_be_shut_in = std::any_of(walk.points.begin(), walk.points.end(), is_shunned);
    const std::int64_t so_far = work + local.work();
    for (std::int64_t patience = may_be_shut_in ? look_round : limits::floor_squares;
         !floors.weigh(surveyed, query.rule, patience * wave_places_a_visit, walk); patience *= 4) {
      work = so_far - local.work();
      if (!local.find(query.rule, query.from, query.goals,
                      {.cheapest = cheapest, .patience = patience}, walk))
        continue;
      if (walk.status != PathStatus::reached) return;
      floors.weigh(surveyed, query.rule, no_cost_limit, walk);
      break;
    }
    work = so_far - local.work() + weighed_work_of(std::ssize(walk.points));
  }

  /// Gives its work.
  std::int64_t find(const StepRule& rule, Point from, std::span<const Goal> goals, Cost range,
                    bool chooses, Walk& walk) {
    work = -local.work();
    walk.cost = walk.toll = 0;
    walk.swayed = false;
    walk.goal = 0;
    if (!rule.has_room(from)) {
      walk.status = PathStatus::no_fit;
      walk.points.clear();
      return 0;
    }
    const Query query{rule, from, goals, range, classes.number_of(rule.body())};
    if (rule.pit_under(from)) {
      const auto is_meant = [&](const Goal& goal) { return means_to_fall(rule, from, goal); };
      walk.status = std::any_of(goals.begin(), goals.end(), is_meant) ? PathStatus::reached
                                                                      : PathStatus::partial;
      walk.points.assign(1, from);
    } else {
      walk_whole_way(query, walk);
      if (chooses && walk.status == PathStatus::reached && may_end_better(rule, walk))
        local.choose(rule, goals, classes[query.body_class].cheapest, walk);
      if (!rule.map().floor(rule.floor()).pits.empty()) try_pits(query, walk);
    }
    walk.goal = goal_of(query, walk);
    cut_short(rule, range, walk);
    return work + local.work();
  }

  /// What a floor was prepared for.
  using Stamp = std::tuple<std::uint64_t, CutCorners, std::size_t>;
  Stamp stamp_of(int floor) const {
    return {map.grid(floor).revision(), map.cut_corners(), classes.size()};
  }

  const map::Map& map;
  Ties ties;
  Metric metric{map.movement()};
  BodyClasses classes{map};
  ClassCache<Survey> surveys;
  FloorSearch floors{map.movement(), ties};
  LocalSearch local;
  std::vector<Point> line;
  std::vector<Brink> brinks;
  Walk between;
  std::int64_t work = 0;  // Of the present query.
  std::vector<std::optional<Stamp>> prepared;
};

Navigator::Navigator(const map::Map& map, Ties ties) : state_(std::make_unique<State>(map, ties)) {}
Navigator::~Navigator() = default;

void Navigator::find(const StepRule& rule, Point from, std::span<const Goal> goals, Cost range,
                     Walk& walk) {
  work_ += state_->find(rule, from, goals, range, false, walk);
}

void Navigator::find_best(const StepRule& rule, Point from, std::span<const Goal> goals, Cost range,
                          Walk& walk) {
  work_ += state_->find(rule, from, goals, range, true, walk);
}

bool Navigator::reaches(const StepRule& rule, Point from, const Goal& goal) {
  Survey& survey = state_->survey(rule, state_->classes.number_of(rule.body()));
  if (!survey.places().fits(from)) return rule.has_room(from) && means_to_fall(rule, from, goal);
  if (FloorSearch::reaches(survey, from, goal)) return true;
  std::vector<Brink>& brinks = state_->brinks;
  brinks.clear();
  add_brinks(rule.unweighed(), goal, brinks);
  return std::any_of(brinks.begin(), brinks.end(), [&](const Brink& brink) {
    return FloorSearch::reaches(survey, from, Goal::at(on_floor(rule.floor(), brink.at)));
  });
}

std::span<const Point> Navigator::nearest(const StepRule& rule, Point from, const Goal& goal) {
  return state_->floors.nearest(state_->survey(rule, state_->classes.number_of(rule.body())), from,
                                goal);
}

Cost Navigator::walk_between_ways(const StepRule& rule, Point from, map::Mouth mouth) {
  constexpr std::size_t most_kept = 65'536;
  constexpr std::int64_t usual_work = 8;
  work_ += usual_work;
  auto& kept = state_->survey(rule, state_->classes.number_of(rule.body())).walks_between_ways();
  if (const auto known = kept.find({from, mouth}); known != kept.end()) return known->second;
  const Goal goal = Goal::cover(rule.map().area_of(mouth));
  Cost cost = no_cost_limit;
  if (reaches(rule, from, goal)) {
    state_->find(rule.unweighed(), from, {&goal, 1}, no_cost_limit, false, state_->between);
    cost = state_->between.cost;
  }
  if (kept.size() == most_kept) kept.clear();
  return kept[{from, mouth}] = cost;
}

void Navigator::raise_bounds(const StepRule& rule, const Goal& goal, std::span<const Point> starts,
                             std::span<Cost> bounds) {
  Survey* survey = state_->surveys.find(rule.floor(), state_->classes.number_of(rule.body()));
  if (survey == nullptr) return;
  survey->catch_up();
  state_->floors.raise_bounds(*survey, goal, starts, bounds);
}

std::int64_t Navigator::work_of(const StepRule& rule, Cost walk) {
  const std::int64_t steps = std::min<std::int64_t>(walk / one_square, limits::floor_side);
  return plain_work_of(places(rule), steps) +
         (rule.weights() != nullptr ? weighed_work_of(steps) : 0);
}

void Navigator::find_round(const StepRule& rule, Point from, Point square,
                           std::vector<Point>& points) {
  constexpr std::size_t most_kept = 1024;
  constexpr std::size_t longest_kept = 256;
  auto& kept = state_->survey(rule, state_->classes.number_of(rule.body())).rounds();
  std::uint64_t key = 0;
  for (const int part : {from.x, from.y, square.x, square.y})
    key = (key << 16U) | static_cast<std::uint16_t>(part);
  if (const auto known = kept.find(key); known != kept.end()) {
    points.resize(known->second.size());
    std::transform(known->second.begin(), known->second.end(), points.begin(),
                   [](SmallPoint at) { return at.point(); });
    return;
  }
  const Goal goal = Goal::cover({on_floor(rule.floor(), square)});
  state_->find(rule.unweighed(), from, {&goal, 1}, no_cost_limit, false, state_->between);
  points = state_->between.points;
  if (kept.size() == most_kept || points.size() > longest_kept) return;
  std::vector<SmallPoint>& round = kept[key];
  round.resize(points.size());
  std::transform(points.begin(), points.end(), round.begin(), SmallPoint::of);
}

void Navigator::prepare(std::span<const StepRule> rules) {
  // Landmarks are the largest part and the least needed, so they get only what room is left.
  constexpr std::size_t room = ClassCache<Survey>::budget * 3 / 4;
  constexpr std::size_t least_a_square = 18;
  std::size_t bytes = 0;
  std::size_t squares = 1;
  std::set<std::pair<int, int>> seen;
  std::vector<const StepRule*> held;
  const auto survey_of = [&](const StepRule& rule) -> Survey& {
    return state_->survey(rule, state_->classes.number_of(rule.body()));
  };
  for (const StepRule& rule : rules) {
    if (bytes > room) break;
    if (!seen.emplace(rule.floor(), state_->classes.number_of(rule.body())).second) continue;
    survey_of(rule).complete();
    bytes += survey_of(rule).bytes();
    squares += rule.grid().square_count();
    held.push_back(&rule);
  }
  const std::size_t bytes_a_square =
      std::max(least_a_square, (room - std::min(room, bytes)) / squares);
  for (const StepRule* rule : held) {
    bytes += bytes_a_square * rule->grid().square_count();
    if (bytes > room) break;
    survey_of(*rule).lay_landmarks(bytes_a_square);
  }
  state_->prepared.resize(bytes > room ? 0 : state_->map.floor_count());
  for (std::size_t i = 0; bytes <= room && i < rules.size(); ++i)
    state_->prepared[rules[i].floor()] = state_->stamp_of(rules[i].floor());
}

bool Navigator::is_prepared(int floor) const {
  // A cache that is filling up has to be gone through, or it might drop what matters most.
  return floor < std::ssize(state_->prepared) &&
         state_->prepared[floor] == state_->stamp_of(floor) &&
         state_->surveys.idle_bytes() < ClassCache<Survey>::budget / 2;
}

int Navigator::class_of(const map::Physique& body) { return state_->classes.number_of(body); }

Cost Navigator::cheapest_terrain(const map::Physique& body) {
  return state_->classes[state_->classes.number_of(body)].cheapest;
}

const Places& Navigator::places(const StepRule& rule) {
  return state_->survey(rule, state_->classes.number_of(rule.body())).places();
}

void Navigator::forget_floor(int floor) {
  state_->surveys.review(floor, [](Survey&) { return true; });
  if (floor < std::ssize(state_->prepared)) state_->prepared[floor].reset();
}

void Navigator::forget_ways_on(int floor) {
  state_->surveys.review(floor, [](Survey& survey) {
    survey.walks_between_ways().clear();
    return false;
  });
}

void Navigator::drop_caches() { state_ = std::make_unique<State>(state_->map, state_->ties); }

}  // namespace denizen::nav
