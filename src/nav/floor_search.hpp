// Searches over terrain and furniture alone, with what is kept for one class of body on one floor.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "nav/jump_search.hpp"
#include "nav/navigator.hpp"
#include "nav/places.hpp"
#include "nav/regions.hpp"
#include "nav/wave.hpp"

namespace denizen::nav {

/// Each part is built when it is first asked for, and mended after edits.
class Survey {
 public:
  explicit Survey(const StepRule& rule) : places_(rule) {}

  void catch_up();
  const Places& places() const { return places_; }
  JumpGraph& graph() { return graph_ ? *graph_ : graph_.emplace(places_.rows()); }
  Regions& regions() { return regions_ ? *regions_ : regions_.emplace(places_.rows()); }
  Regions& exact_regions() {
    return regions().exact() ? regions() : regions_.emplace(places_.rows());
  }
  std::size_t bytes() const;

 private:
  Places places_;
  std::optional<Regions> regions_;
  std::optional<JumpGraph> graph_;
  std::vector<Point> flipped_;
};

class FloorSearch {
 public:
  FloorSearch(Movement movement, Ties ties) : ties_(ties), jumps_(movement) {}

  /// Sets all of `walk` but its goal. The body fits at `from`, and meets no goal there.
  void find(Survey& survey, Point from, std::span<const Goal> goals, Walk& walk);
  static bool reaches(Survey& survey, Point from, const Goal& goal);

 private:
  bool reach_goal(Survey& survey, Point from, std::span<const Goal> goals, Walk& walk);
  void list_nearest(Survey& survey, Point from, std::span<const Goal> goals);
  bool reach_target(Survey& survey, Point from, Ending ending, Walk& walk);
  bool reach_by_wave(const Places& places, Point from, Ending ending, Walk& walk);

  Ties ties_;
  JumpSearch jumps_;
  Shelf shelf_;
  Wave wave_{shelf_};
  std::vector<Point> targets_;
  std::vector<Point> rival_;
};

}  // namespace denizen::nav
