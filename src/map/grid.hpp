// The one grid of a floor. Everything else about its squares is derived from it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <denizen/geometry.hpp>
#include <vector>

#include "map/terrain.hpp"

namespace denizen::map {

struct Cell {
  TerrainId terrain = wall_id;
  // What furniture on the square does.
  bool blocked : 1 = false;
  bool screened : 1 = false;
  bool operator==(const Cell&) const = default;
};

class Grid {
 public:
  /// How many of the latest edits can be read back, so that a cache can repair itself locally.
  static constexpr std::uint64_t remembered_edits = 64;

  Grid(Size size, std::vector<Cell> cells) : size_(size), cells_(std::move(cells)) {}

  Size size() const { return size_; }
  std::size_t square_count() const { return cells_.size(); }
  bool contains(Point at) const {
    return at.x >= 0 && at.y >= 0 && at.x < size_.w && at.y < size_.h;
  }
  std::size_t index(Point at) const { return (static_cast<std::size_t>(at.y) * size_.w) + at.x; }

  /// Wall outside the grid.
  Cell operator[](Point at) const { return contains(at) ? cells_[index(at)] : Cell{}; }
  /// Row by row.
  const std::vector<Cell>& cells() const { return cells_; }

  void set(Point at, Cell cell) {
    if (cells_[index(at)] == cell) return;
    cells_[index(at)] = cell;
    edits_[revision_++ % remembered_edits] = at;
  }

  /// How many edits there have been. It is not saved, so only caches may depend on it.
  std::uint64_t revision() const { return revision_; }
  /// The square of the edit that ended `revision`, which is among the remembered ones.
  Point edit(std::uint64_t revision) const { return edits_[revision % remembered_edits]; }

 private:
  Size size_;
  std::vector<Cell> cells_;
  std::uint64_t revision_ = 0;
  std::array<Point, remembered_edits> edits_{};
};

}  // namespace denizen::map
