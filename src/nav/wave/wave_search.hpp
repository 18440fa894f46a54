// The cheapest walk where costs differ: a wave from the goals, aimed at the start.
//
// Most of a long walk is also the way to some landmark. All along that part the guide is exact, so
// every place there has a bound that equals the best cost, and none needs to be worked out. The
// wave therefore spreads only from the goals to where it joins that way, which is the trunk.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "nav/local/point_table.hpp"
#include "nav/navigator.hpp"
#include "nav/wave/guide.hpp"
#include "nav/wave/wave.hpp"

namespace denizen::nav {

class WaveSearch {
 public:
  /// Under `Ties::fixed` a walk goes straight on wherever some cheapest one does, and otherwise by
  /// the first of `directions` that will do. So landmarks have no say in it.
  WaveSearch(Shelf& shelf, Ties ties) : ties_(ties), wave_(shelf) {}

  /// The cost of the cheapest walk to any goal, which replaces `points`.
  std::optional<Cost> find(const Survey& survey, Point from, std::span<const Point> goals,
                           std::vector<Point>& points);
  /// Sets the points, cost and toll of the walk of least effort by the rule's weights, from where
  /// it starts. False, and no change, if it finds none within `patience` places.
  bool find_weighed(const Survey& survey, const StepRule& rule, std::span<const Point> goals,
                    std::int64_t patience, Walk& walk);
  /// How many places the last search worked out.
  std::size_t effort() const { return wave_.grown(); }

 private:
  void descend(const Places& places, Cost left, Cost whole, std::vector<Point>& points);

  Ties ties_;
  Wave wave_;
  Guide guide_;
  std::vector<unsigned> untried_;  // The moves from each place of the walk so far.
  PointTable<bool> dead_ends_;
};

}  // namespace denizen::nav
