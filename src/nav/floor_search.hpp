// Searches of one floor over terrain and furniture alone.
#pragma once

#include <span>
#include <vector>

#include "nav/jump/jump_search.hpp"
#include "nav/navigator.hpp"
#include "nav/survey/survey.hpp"
#include "nav/wave/wave_search.hpp"

namespace denizen::nav {

class FloorSearch {
 public:
  FloorSearch(Movement movement, Ties ties) : ties_(ties), jumps_(movement, ties) {}

  /// Sets all of `walk` but its goal. The body fits at `from`, and meets no goal there.
  void find(Survey& survey, Point from, std::span<const Goal> goals, Walk& walk);
  /// After `find` has reached a goal: replaces its walk by that of least effort by the rule's
  /// weights. False if there is none, or it takes more than `patience` places to find.
  bool weigh(Survey& survey, const StepRule& rule, std::int64_t patience, Walk& walk);
  static bool reaches(Survey& survey, Point from, const Goal& goal);
  /// The places that can be walked to and are nearest to a goal, until the next call.
  std::span<const Point> nearest(Survey& survey, Point from, const Goal& goal);
  /// As in `Navigator`.
  void raise_bounds(const Survey& survey, const Goal& goal, std::span<const Point> starts,
                    std::span<Cost> bounds);

 private:
  bool reach_goal(Survey& survey, Point from, std::span<const Goal> goals, Walk& walk);
  void list_nearest(Survey& survey, Point from, std::span<const Goal> goals);
  bool reach_target(Survey& survey, Point from, Ending ending, Walk& walk);
  bool reach_by_wave(Survey& survey, Point from, Ending ending, Walk& walk);
  void note_effort(Survey& survey, Point from, std::size_t nodes) const;

  Ties ties_;
  JumpSearch jumps_;
  Shelf shelf_;
  WaveSearch waves_{shelf_, ties_};
  std::vector<Point> targets_;
  std::vector<Point> rival_;
  Guide guide_;
};

}  // namespace denizen::nav
