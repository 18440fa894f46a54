// The jump points of a floor and the scans between them, kept as searches come upon them.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "nav/jump/jump_scan.hpp"

namespace denizen::nav {

/// A kept scan is just what a fresh one would give, so no search depends on what is kept.
class JumpGraph {
 public:
  using Id = std::uint32_t;
  static constexpr Id none = 0x0FFF'FFFFU;

  /// A jump point, with a search's notes on it.
  struct Node {
    Cost length : 48 = 0;
    std::uint64_t search : 16 = 0;  ///< The notes are from this one.
    SmallPoint at;
    Id parent : 28 = none;
    unsigned quadrants : 4 = 0;
    std::array<Id, 2> fans{none, none};  ///< One upwards and one downwards: few nodes have more.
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

  /// The scan of one quadrant from one node.
  struct Fan {
    SmallPoint low;  ///< The corners of all that it passed.
    SmallPoint high;
    std::uint32_t first = 0;  ///< Of its edges.
    std::uint16_t count = 0;
    std::uint16_t quadrant = 0;
    Id owner = none;
    Box seen() const { return {low.point(), high.point()}; }
  };

  explicit JumpGraph(const Places& places);

  JumpScanner scanner(const Places& places) const { return {places, lanes_}; }

  /// After fit or moves have changed at these places.
  void flip(const Places& all, std::span<const Point> places);
  /// Whether edits have added so many nodes that a new graph would be better.
  bool is_worn() const { return 16 * latecomers_.size() > nodes_.size() + 1024; }

  /// Makes every scan that a search could, as far as there is room to keep them.
  void complete(const Places& places);

  /// A number that no node bears.
  std::uint16_t begin_search();
  Node& operator[](Id node) { return nodes_[node]; }
  /// Of a jump point. Adds it if it is new, which moves the nodes.
  Id node_at(const JumpScanner& scanner, Point at) {
    const Tile tile = tiles_[tile_of(at)];
    const unsigned bit = bit_in_tile(at);
    if ((tile.corners & bit) == 0) return add_node(scanner, at);
    const unsigned before = tile.corners & (bit - 1);
    return tile.first + bits_in_byte[before & 0xFFU] + bits_in_byte[before >> 8U];
  }

  /// Valid until the next call, and it moves the nodes.
  const Fan& fan_of(const JumpScanner& scanner, Id node, int quadrant) {
    const Id fan = nodes_[node].fans[quadrant / 2];
    return fan != none && fans_[fan].quadrant == quadrant ? fans_[fan]
                                                          : scan(scanner, node, quadrant);
  }
  std::span<const Edge> edges(const Fan& fan) const {
    return {edges_.data() + fan.first, fan.count};
  }

  std::size_t bytes() const;

 private:
  /// The nodes of 4x4 places are added together, so that a search finds them near each other.
  struct Tile {
    Id first = 0;
    std::uint16_t corners = 0;
  };
  // Without an instruction set to rely on, `std::popcount` is a call.
  static constexpr auto bits_in_byte = [] {
    std::array<std::uint8_t, 256> counts{};
    for (unsigned byte = 0; byte < counts.size(); ++byte)
      counts[byte] = static_cast<std::uint8_t>(std::popcount(byte));
    return counts;
  }();

  std::size_t tile_of(Point at) const {
    return ((at.y >> 2) * ((floor_.w + 3) >> 2)) + (at.x >> 2);
  }
  static unsigned bit_in_tile(Point at) { return 1U << (((at.y & 3) * 4) + (at.x & 3)); }
  Id add_node(const JumpScanner& scanner, Point at);
  const Fan& scan(const JumpScanner& scanner, Id node, int quadrant);
  Id& link_to(const Fan& fan) { return nodes_[fan.owner].fans[fan.quadrant / 2]; }
  void compact();

  Size floor_;
  JumpLanes lanes_;
  std::vector<Node> nodes_;
  std::vector<Tile> tiles_;
  std::map<Point, Id> latecomers_;  // Made corners by edits, after their tiles were added.
  std::vector<Fan> fans_;
  std::vector<Edge> edges_;
  std::size_t kept_edges_ = 0;  // Those after them are `passing_`'s.
  std::size_t dead_edges_ = 0;
  Fan passing_;  // The last scan, if there was no room to keep it.
  std::size_t budget_;
  std::uint16_t searches_ = 0;
};

}  // namespace denizen::nav
