// The last few long walks that were searched for on one floor.
#pragma once

#include <array>

#include "nav/navigator.hpp"

namespace denizen::nav {

class RecentWalks {
 public:
  void clear() {
    for (Entry& entry : entries_) entry.walk.points.clear();
  }
  /// Sets the walk, if it is one of them.
  bool recall(Point from, const Goal& goal, Walk& walk) const {
    for (const Entry& entry : entries_) {
      if (entry.walk.points.empty() || entry.walk.points[0] != from || entry.goal != goal) continue;
      walk = entry.walk;
      return true;
    }
    return false;
  }
  void keep(const Goal& goal, const Walk& walk) {
    constexpr std::size_t shortest = 64;
    if (walk.points.size() < shortest) return;
    Entry& oldest = entries_[kept_++ % entries_.size()];
    oldest.goal = goal;
    oldest.walk = walk;
  }
  std::size_t bytes() const {
    std::size_t points = 0;
    for (const Entry& entry : entries_) points += entry.walk.points.capacity();
    return points * sizeof(Point);
  }

 private:
  struct Entry {
    Goal goal;
    Walk walk;
  };
  std::array<Entry, 4> entries_;
  std::size_t kept_ = 0;
};

}  // namespace denizen::nav
