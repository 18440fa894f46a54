// Many targets, by row and by column, so that a scan finds the first along its line.
#pragma once

#include <algorithm>
#include <numeric>
#include <optional>
#include <span>
#include <vector>

#include "nav/rule/box.hpp"

namespace denizen::nav {

class TargetLines {
 public:
  void assign(std::span<const Point> targets, const Box& round) {
    rows_.assign(targets, round, &Point::y, &Point::x);
    columns_.assign(targets, round, &Point::x, &Point::y);
  }
  /// The nearest at `from` or beyond it, to the right if `way` is 1 and to the left if it is -1.
  std::optional<int> in_row(Point from, int way) const { return rows_.first(from.y, from.x, way); }
  std::optional<int> in_column(Point from, int way) const {
    return columns_.first(from.x, from.y, way);
  }

 private:
  struct Lines {
    void assign(std::span<const Point> targets, const Box& round, int Point::*line,
                int Point::*along) {
      low = round.low.*line;
      ends.assign(round.high.*line - low + 2, 0);
      for (const Point target : targets) ++ends[target.*line - low + 1];
      std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), 0);
      positions.resize(targets.size());
      for (const Point target : targets) positions[ends[target.*line - low + 1]++] = target.*along;
      for (std::size_t i = 1; i < ends.size(); ++i) {
        if (const auto first = positions.begin() + ends[i - 1], last = positions.begin() + ends[i];
            !std::is_sorted(first, last))
          std::sort(first, last);
      }
    }
    std::optional<int> first(int line, int from, int way) const {
      if (line < low || line - low + 1 >= std::ssize(ends)) return std::nullopt;
      const auto begin = positions.begin() + ends[line - low];
      const auto end = positions.begin() + ends[line - low + 1];
      const auto next = std::lower_bound(begin, end, way > 0 ? from : from + 1);
      if (next == (way > 0 ? end : begin)) return std::nullopt;
      return way > 0 ? *next : *(next - 1);
    }

    int low = 0;
    std::vector<int> ends;  // Of each line among `positions`, after a zero.
    std::vector<int> positions;
  };

  Lines rows_;
  Lines columns_;
};

}  // namespace denizen::nav
