// The jump points of a floor and the scans between them, kept as searches come upon them.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "nav/jump_scan.hpp"

namespace denizen::nav {

/// A kept scan is just what a fresh one would give, so no search depends on what is kept.
class JumpGraph {
 public:
  using Id = std::uint32_t;
  static constexpr Id none = 0xFFFF'FFFFU;

  /// A jump point, with a search's notes on it.
  struct Node {
    Cost length = 0;
    SmallPoint at;
    Id parent = none;
    Id fan = none;
    std::uint16_t search = 0;  ///< The notes are from this one.
    std::uint8_t quadrants = 0;
  };

  /// To a node, and the quadrants to go on into from there.
  class Edge {
   public:
    Edge() = default;
    Edge(Id node, unsigned turns) : bits_((node << 4U) | turns) {}
    Id node() const { return bits_ >> 4U; }
    unsigned turns() const { return bits_ & all_quadrants; }

   private:
    std::uint32_t bits_ = 0;
  };

  /// The scans from one node.
  struct Fan {
    SmallPoint low;  ///< The corners of all that they passed.
    SmallPoint high;
    std::uint32_t first = 0;
    std::array<std::uint16_t, 5> bounds{};  ///< Of each quadrant's edges, from `first`.
    Id owner = none;
    Box seen() const { return {low.point(), high.point()}; }
  };

  explicit JumpGraph(const BitGrid& rows);

  JumpScanner scanner(const BitGrid& rows) const { return {rows, columns_}; }
  /// After fit has changed at these places.
  void flip(std::span<const Point> places);

  /// A number that no node bears.
  std::uint16_t begin_search();
  Node& operator[](Id node) { return nodes_[node]; }
  /// Adds it if it is new, which moves the nodes.
  Id node_at(Point at);

  /// Covers `turns` at least. Valid until the next call, and it moves the nodes.
  const Fan& fan_of(const BitGrid& rows, Id node, unsigned turns) {
    return nodes_[node].fan != none ? fans_[nodes_[node].fan] : scan(rows, node, turns);
  }
  std::span<const Edge> edges(const Fan& fan, int quadrant) const {
    const Edge* first = edges_.data() + fan.first;
    return {first + fan.bounds[quadrant], first + fan.bounds[quadrant + 1]};
  }

  std::size_t bytes() const;

 private:
  const Fan& scan(const BitGrid& rows, Id node, unsigned turns);
  std::size_t slot_of(SmallPoint at) const;
  void forget();

  BitGrid columns_;
  std::vector<Node> nodes_;
  std::vector<Id> slots_;  // A hash table of the nodes by place.
  int hash_shift_ = 0;
  std::vector<Fan> fans_;
  std::vector<Edge> edges_;
  std::size_t kept_edges_ = 0;  // Those after them are `passing_`'s.
  std::size_t dead_edges_ = 0;
  Fan passing_;  // The last scan, if there was no room to keep it.
  std::size_t budget_;
  std::uint16_t searches_ = 0;
};

}  // namespace denizen::nav
