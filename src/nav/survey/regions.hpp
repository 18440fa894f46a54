// Which places can be walked to from which.
#pragma once

#include <cstdint>
#include <vector>

#include "core/bit_grid.hpp"
#include "nav/rule/box.hpp"

namespace denizen::nav {

/// Runs of fitting places along the rows, joined into regions. No step clips a corner, so under
/// every movement a region is what straight steps connect.
class Regions {
 public:
  using Id = std::uint32_t;

  explicit Regions(const BitGrid& fitting);

  /// Of a fitting place.
  Id at(Point place);

  void open(Point place);
  /// It does not look for a region that this cuts in two.
  void close(Point place);
  /// If not, places of one region may be cut off from each other. Those of two always are.
  bool exact() const { return exact_; }

  /// Adds the places of the region that are nearest to the box in a straight line, unless they are
  /// farther than `squared`. If they are nearer, they replace `places` and lower `squared`.
  void nearest(Id region, const Box& box, std::int64_t& squared, std::vector<Point>& places);

  /// Tries the stretches of rows that are in both the region and the box, until one passes.
  template <class Test>
  bool any_stretch(Id region, Box box, const Test& test) {
    box = box.within(regions_[region].extent);
    if (box.empty()) return false;
    for (int y = box.low.y; y <= box.high.y; ++y) {
      auto run = first_reaching(rows_[y], box.low.x);
      for (; run != rows_[y].end() && run->first <= box.high.x; ++run) {
        if (root(run->region) == region && test(box.within({{run->first, y}, {run->last, y}})))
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
  void add_row(const BitGrid& fitting, int y, Row& runs);
  Id add_region(const Box& extent);
  Id root(Id region);
  Id join(Id a, Id b);

  std::vector<Row> rows_;
  std::vector<Region> regions_;
  std::size_t run_count_ = 0;
  bool exact_ = true;
};

}  // namespace denizen::nav
