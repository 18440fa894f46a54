// A floor as a small graph: some given places, the narrows between its rooms, and the walks that
// join them. A search of it is exact, and visits about a tenth as many places.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "nav/survey/places.hpp"
#include "nav/wave/bucket_queue.hpp"

namespace denizen::packs {

/// Dijkstra's search over numbered nodes, whose links the caller follows.
class Spread {
 public:
  /// No link costs less than `cheapest`.
  Spread(std::size_t nodes, Cost cheapest);

  void restart();
  Cost cost(std::uint32_t node) const { return costs_[node]; }
  /// True if that is the lowest cost so far.
  [[gnu::always_inline]] bool offer(std::uint32_t node, Cost cost) {
    if (cost >= costs_[node]) return false;
    costs_[node] = cost;
    open_.push(cost >> bucket_bits_, {node, static_cast<std::uint32_t>(cost)});
    return true;
  }
  /// Calls `visit(node, cost)` for each that is reached, once its cost is final.
  template <class Visit>
  void run(const Visit& visit) {
    for (Open open; open_.pop(open);) {
      if (open.low_bits != static_cast<std::uint32_t>(costs_[open.node])) continue;
      visited_.push_back(open.node);
      visit(open.node, costs_[open.node]);
    }
  }

 private:
  struct Open {
    std::uint32_t node = 0;
    std::uint32_t low_bits = 0;  // Enough to tell that a cheaper way has been found.
  };

  int bucket_bits_;
  std::vector<Cost> costs_;
  std::vector<std::uint32_t> visited_;
  nav::BucketQueue<Open> open_;
};

class Waypoints {
 public:
  using Marks = std::uint64_t;

  /// A cheapest walk between two that passes no other.
  struct Link {
    Cost cost = 0;
    Marks marks = 0;  ///< Of all its places.
    std::uint32_t first_step = 0;
    nav::SmallPoint start;
    std::uint16_t from = 0;
    std::uint16_t to = 0;
  };

  Waypoints() = default;
  /// Those given, which fit and differ, are its first. `marks` are bits for each place, by the
  /// grid's index. It is left empty if joining them would be too much work for a frame.
  Waypoints(const nav::Places& places, std::span<const Point> given, std::span<const Marks> marks);

  std::size_t size() const { return first_links_.size() - 1; }
  Spread spread() const { return {size(), cheapest_}; }
  std::span<const Link> links_to(std::size_t waypoint) const {
    return {links_.data() + first_links_[waypoint], links_.data() + first_links_[waypoint + 1]};
  }
  /// Adds the places of a link that begins at the last of them.
  void trace(const Link& link, std::vector<Point>& places) const;

 private:
  Cost cheapest_ = 1;
  std::vector<std::uint32_t> first_links_{0};
  std::vector<Link> links_;
  std::vector<std::uint8_t> steps_;  // Numbers of their reverses. Each link's end with `no_move`.
};

}  // namespace denizen::packs
