// The one grid of a floor. Everything else about its squares is derived from it.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <denizen/geometry.hpp>
#include <memory>
#include <vector>

#include "map/terrain.hpp"

namespace denizen::map {

/// The step out of a square by each `Side`.
inline constexpr std::array<Point, 4> side_moves{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
constexpr Point move_out(Side side) { return side_moves[static_cast<std::size_t>(side)]; }
constexpr Side side_toward(Point move) {
  return static_cast<Side>(move.x != 0 ? 2 - move.x : 1 + move.y);
}

struct Cell {
  TerrainId terrain = wall_id;
  // What furniture on the square does.
  bool blocked : 1 = false;
  bool screened : 1 = false;
  bool pit : 1 = false;  ///< It is in the mouth of an open pit.
  bool operator==(const Cell&) const = default;
};

/// What stands between two squares that share a side, as met by a step from one to the other.
struct Border {
  TerrainId terrain = wall_id;
  bool filled : 1 = false;  ///< If not, its terrain has no meaning.
  // The two faces of a one-way edge.
  bool no_entry : 1 = false;
  bool no_return : 1 = false;
  bool operator==(const Border&) const = default;

  explicit operator bool() const { return filled || no_entry || no_return; }
  Border reversed() const { return {terrain, filled, no_return, no_entry}; }
};

/// Copies share their squares until one of them is edited, so keep no pointer to a cell.
class Grid {
 public:
  /// How many of the latest edits can be read back, so that a cache can repair itself locally.
  static constexpr std::uint64_t remembered_edits = 64;

  Grid(Size size, std::vector<Cell> cells);
  Grid(const Grid& other) = default;
  Grid(Grid&& other) noexcept = default;
  /// Counts as an edit of each square that differs, so caches of this grid stay sound.
  Grid& operator=(const Grid& other);
  ~Grid() = default;

  Size size() const { return size_; }
  std::size_t square_count() const { return contents_->cells.size(); }
  bool contains(Point at) const {
    return at.x >= 0 && at.y >= 0 && at.x < size_.w && at.y < size_.h;
  }
  std::size_t index(Point at) const { return (static_cast<std::size_t>(at.y) * size_.w) + at.x; }

  /// Outside the grid is wall that not even a burrower enters.
  [[gnu::always_inline]] Cell operator[](Point at) const {
    return contains(at) ? cells_[index(at)] : Cell{.blocked = true};
  }
  /// Row by row.
  const std::vector<Cell>& cells() const { return contents_->cells; }
  void set(Point at, Cell cell);

  bool has_edges() const { return edge_count_ != 0; }
  /// For a straight step from any point.
  Border border(Point from, Point move) const {
    if (!has_edges() || !contains(from)) return {};
    const Border border = contents_->borders[border_index(from, move)];
    return move.x + move.y > 0 ? border : border.reversed();
  }
  /// `from` is on the grid.
  void set_border(Point from, Point move, Border border);
  /// Calls `visit(from, move)` for each edge, once, from a square of the grid, in reading order.
  template <class Visit>
  void each_edge(const Visit& visit) const {
    if (!has_edges()) return;
    const Border* border = contents_->borders.data();
    for (int y = 0; y <= size_.h; ++y) {
      for (int x = 0; x <= size_.w; ++x, border += 2) {
        if (border[0]) visit(Point{std::min(x, size_.w - 1), y}, Point{x < size_.w ? -1 : 1, 0});
        if (border[1]) visit(Point{x, std::min(y, size_.h - 1)}, Point{0, y < size_.h ? -1 : 1});
      }
    }
  }

  /// How many edits there have been. It is not saved, so only caches may depend on it.
  std::uint64_t revision() const { return revision_; }
  /// The square of the edit that ended `revision`, which is among the remembered ones. An edit of
  /// an edge is one of each square beside it.
  Point edit(std::uint64_t revision) const { return edits_[revision % remembered_edits]; }
  /// Has caches look at the square again.
  void note_edit(Point at) { edits_[revision_++ % remembered_edits] = at; }

 private:
  struct Contents {
    std::vector<Cell> cells;
    /// The west and then the north side of each square and of one more column and row, as met
    /// going east and south. Empty until the floor has had an edge.
    std::vector<Border> borders{};
  };

  std::size_t border_index(Point from, Point move) const {
    const std::size_t x = from.x + (move.x > 0 ? 1 : 0);
    const std::size_t y = from.y + (move.y > 0 ? 1 : 0);
    return (2 * ((y * (size_.w + 1)) + x)) + (move.y != 0 ? 1 : 0);
  }
  Contents& own_contents();
  void note_differences(const Grid& other);
  void forget_edits() { revision_ += remembered_edits + 1; }

  Size size_;
  std::shared_ptr<Contents> contents_;
  const Cell* cells_;  // Those of `contents_`, one load nearer.
  std::size_t edge_count_ = 0;
  std::uint64_t revision_ = 0;
  std::array<Point, remembered_edits> edits_{};
};

}  // namespace denizen::map
