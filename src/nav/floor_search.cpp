#include "nav/floor_search.hpp"

#include "nav/rule/goal.hpp"
#include "nav/survey/goal_places.hpp"

namespace denizen::nav {
namespace {

// An `away` goal may have most of a floor, which is quicker to spread from than to index.
constexpr std::size_t most_jump_targets = 65'536;
// On a larger floor a landmark takes too long for a frame, so a World lays them only when asked.
constexpr std::size_t most_squares_in_a_frame = std::size_t{1} << 19U;
// That a wave works out in the time of one jump point.
constexpr std::size_t wave_places_a_node = 2;

/// Replaces `places` by those of the region that are farthest from the target of any `away` goal.
void list_farthest(Survey& survey, Regions::Id region, std::span<const Goal> goals,
                   std::vector<Point>& places) {
  const StepRule& rule = survey.places().rule();
  std::int64_t best = no_cost_limit;
  for (const Goal& goal : goals) {
    const auto rank = [&](Point at) { return remoteness(rule.area_at(at), goal); };
    survey.regions().any_stretch(region, box_of(goal, rule), [&](const Box& stretch) {
      // No place along a stretch is farther off than both of its ends.
      const std::int64_t ends = std::min(rank(stretch.low), rank(stretch.high));
      if (ends > best) return false;
      if (ends < best) places.clear();
      best = ends;
      for (const Point at : stretch.points()) {
        if (rank(at) == best) places.push_back(at);
      }
      return false;
    });
  }
}

}  // namespace

// After an edit the regions may join what is cut off. Working them out again costs more than most
// searches, so that waits until a search fails.
void FloorSearch::find(Survey& survey, Point from, std::span<const Goal> goals, Walk& walk) {
  walk.status = PathStatus::reached;
  if (reach_goal(survey, from, goals, walk)) return;
  walk.status = PathStatus::partial;
  for (;; survey.exact_regions()) {
    list_nearest(survey, from, goals);
    // A target that is cut off could still sway the choice between equally cheap walks.
    if (ties_ == Ties::fixed && targets_.size() > 1 && !survey.regions().exact()) continue;
    if (reach_target(survey, from, Ending::first_in_reading_order, walk)) return;
  }
}

bool FloorSearch::weigh(Survey& survey, const StepRule& rule, std::int64_t patience, Walk& walk) {
  const bool found = waves_.find_weighed(survey, rule, targets_, patience, walk);
  note_effort(survey, walk.points.front(), waves_.effort() / wave_places_a_node);
  if (!found) return false;
  walk.status = PathStatus::reached;
  walk.swayed = true;
  return true;
}

bool FloorSearch::reaches(Survey& survey, Point from, const Goal& goal) {
  const StepRule& rule = survey.places().rule();
  Regions& regions = survey.exact_regions();
  if (goal.type == GoalType::in_sight) {
    if (meets(rule.map(), rule.area_at(from), goal)) return true;
    const Regions::Id region = regions.reach_from(from);
    const std::span<const Point> rim = survey.sight_rim(goal);
    return std::any_of(rim.begin(), rim.end(), [&](Point at) { return regions.holds(region, at); });
  }
  GoalTest test(rule, goal);
  return regions.any_stretch(regions.reach_from(from), box_of(goal, rule), [&](const Box& stretch) {
    if (goal.type == GoalType::away) return test(stretch.low) || test(stretch.high);
    for (const Point at : stretch.points()) {
      if (test(at)) return true;
    }
    return false;
  });
}

bool FloorSearch::reach_goal(Survey& survey, Point from, std::span<const Goal> goals, Walk& walk) {
  targets_.clear();
  for (const Goal& goal : goals) {
    if (goal.type == GoalType::in_sight) {
      const std::span<const Point> rim = survey.sight_rim(goal);
      targets_.insert(targets_.end(), rim.begin(), rim.end());
    } else if (goal.type != GoalType::away || reaches(survey, from, goal)) {
      add_goal_rim(survey.places(), goal, targets_);
    }
  }
  Regions& regions = survey.regions();
  const Regions::Id region = regions.reach_from(from);
  const auto in_region = [&](Point target) { return regions.holds(region, target); };
  if (std::none_of(targets_.begin(), targets_.end(), in_region)) return false;
  if (reach_target(survey, from, Ending::any, walk)) return true;
  survey.exact_regions();
  return false;
}

std::span<const Point> FloorSearch::nearest(Survey& survey, Point from, const Goal& goal) {
  survey.exact_regions();
  list_nearest(survey, from, {&goal, 1});
  return targets_;
}

void FloorSearch::raise_bounds(const Survey& survey, const Goal& goal,
                               std::span<const Point> starts, std::span<Cost> bounds) {
  constexpr std::int64_t widest_goal = 1024;
  const Places& places = survey.places();
  const StepRule& rule = places.rule();
  // A walk into a pit is one to its brink, and a step.
  const int brink = rule.map().floor(rule.floor()).pits.empty() ? 0 : 1;
  const Box box = box_of(goal, rule).grown(brink);
  if (box.count() > widest_goal || !survey.has_landmarks()) return;
  targets_.clear();
  for (const Point at : box.points()) {
    if (places.fits(at)) targets_.push_back(at);
  }
  if (targets_.empty()) return;
  guide_.assign(survey, targets_[0], targets_, places.unit());
  const Estimate lengths(rule.map().movement(), targets_, survey.landmarks());
  for (std::size_t i = 0; i < starts.size(); ++i) {
    if (bounds[i] == no_cost_limit || !places.fits(starts[i])) continue;
    bounds[i] = std::max({bounds[i], guide_.from(starts[i]),
                          lengths(starts[i]) * places.lowest_toll() * places.unit()});
  }
}

void FloorSearch::list_nearest(Survey& survey, Point from, std::span<const Goal> goals) {
  const Size body = survey.places().rule().body().size;
  const Regions::Id region = survey.regions().reach_from(from);
  std::int64_t squared = no_cost_limit;
  targets_.clear();
  for (const Goal& goal : goals) {
    if (goal.type != GoalType::away)
      survey.regions().nearest(region, anchor_of(goal, body), squared, targets_);
  }
  if (targets_.empty()) list_farthest(survey, region, goals, targets_);
}

bool FloorSearch::reach_target(Survey& survey, Point from, Ending ending, Walk& walk) {
  const Places& places = survey.places();
  if (targets_.size() > most_jump_targets ||
      (ties_ == Ties::any ? survey.cost_landmarks() != nullptr : survey.suits_waves()))
    return reach_by_wave(survey, from, ending, walk);
  // The shortest walk is quick to find, and it is the cheapest too if it keeps off dear terrain.
  const auto length = jumps_.find(survey, from, targets_, ending, walk.points);
  note_effort(survey, from, jumps_.effort());
  if (!length) return false;
  walk.cost = *length * places.lowest_toll() * places.unit();
  const auto is_dear = [&](Point at) { return places.toll(at) != places.lowest_toll(); };
  const bool suffices =
      places.one_toll() || std::none_of(walk.points.begin() + 1, walk.points.end(), is_dear);
  survey.note_shortest(suffices);
  return suffices || reach_by_wave(survey, from, ending, walk);
}

void FloorSearch::note_effort(Survey& survey, Point from, std::size_t nodes) const {
  if (ties_ == Ties::any || survey.places().rule().grid().square_count() <= most_squares_in_a_frame)
    survey.note_effort(from, nodes, ties_ == Ties::fixed);
}

bool FloorSearch::reach_by_wave(Survey& survey, Point from, Ending ending, Walk& walk) {
  const Places& places = survey.places();
  const auto search = [&](std::vector<Point>& points) {
    return waves_.find(survey, from, targets_, points);
  };
  const auto cost = search(walk.points);
  note_effort(survey, from, waves_.effort() / wave_places_a_node);
  if (!cost) return false;
  walk.cost = *cost;
  if (ending == Ending::any) return true;
  // A wave does not tell its goals apart, so it is asked again about those that would win a tie.
  const Metric metric(places.rule().map().movement());
  const Cost cheapest = places.lowest_toll() * places.unit();
  const auto is_beaten = [&](Point target) {
    return !reads_before(target, walk.points.back()) ||
           metric.length(target - from) * cheapest > walk.cost;
  };
  for (;; walk.points.swap(rival_)) {
    std::erase_if(targets_, is_beaten);
    if (targets_.empty() || search(rival_) != cost) return true;
  }
}

}  // namespace denizen::nav
