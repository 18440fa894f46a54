// Which places can be walked to from which.
#pragma once

#include <cstdint>
#include <vector>

#include "nav/rule/box.hpp"
#include "nav/survey/places.hpp"

namespace denizen::nav {

/// Runs of fitting places along the rows, joined into regions by the moves that are legal both
/// ways. The others link one region to another.
class Regions {
 public:
  using Id = std::uint32_t;

  explicit Regions(const Places& places);

  /// Stands for all that can be walked to from a fitting place, until the next such call or edit.
  Id reach_from(Point place);
  /// Of a fitting place.
  bool holds(Id region, Point place) { return includes(region, run_at(place)->region); }

  /// After fit or moves have changed at these places. It does not look for a region cut in two.
  void mend(const Places& places, std::span<const Point> changed);
  /// If not, a reach may hold places that are cut off. It always holds all that are not.
  bool exact() const { return exact_; }

  /// Adds the places of the region that are nearest to the box in a straight line, unless they are
  /// farther than `squared`. If they are nearer, they replace `places` and lower `squared`.
  void nearest(Id region, const Box& box, std::int64_t& squared, std::vector<Point>& places);

  /// Tries the stretches of rows that are in both the region and the box, until one passes.
  template <class Test>
  bool any_stretch(Id region, Box box, const Test& test) {
    box = box.within(extent_of(region));
    if (box.empty()) return false;
    for (int y = box.low.y; y <= box.high.y; ++y) {
      auto run = first_reaching(rows_[y], box.low.x);
      for (; run != rows_[y].end() && run->first <= box.high.x; ++run) {
        if (includes(region, run->region) && test(box.within({{run->first, y}, {run->last, y}})))
          return true;
      }
    }
    return false;
  }

  std::size_t bytes() const;

 private:
  struct Run {
    std::int16_t first = 0;
    std::int16_t last = 0;
    Id region = 0;
  };
  struct Region {
    Id parent = 0;
    Box extent;
  };
  using Row = std::vector<Run>;

  static Row::iterator first_reaching(Row& row, int x);
  /// Null unless the point is in one.
  const Run* run_at(Point place);
  bool includes(Id reach, Id region) {
    return links_.empty() ? root(region) == reach : reached_[root(region)] != 0;
  }
  const Box& extent_of(Id reach) const {
    return links_.empty() ? regions_[reach].extent : reached_extent_;
  }
  void add_row(const BitGrid& fitting, int y, Row& runs);
  void add_row_by_moves(const Places& places, int y, std::vector<Id>& above, std::vector<Id>& here);
  void open(Point place);
  void close(Point place);
  Id add_region(const Box& extent);
  Id root(Id region);
  Id join(Id a, Id b);

  std::vector<Row> rows_;
  std::vector<Region> regions_;
  std::vector<std::pair<Id, Id>> links_;  // From one root to another, sorted.
  // Of the last reach, if there are links.
  std::vector<Id> reach_;
  std::vector<std::uint8_t> reached_;
  Box reached_extent_{};
  std::size_t run_count_ = 0;
  bool exact_ = true;
};

}  // namespace denizen::nav
