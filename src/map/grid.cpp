#include "map/grid.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <utility>

#include "core/area.hpp"

namespace denizen::map {

Grid::Grid(Size size, std::vector<Cell> cells)
    : size_(size),
      contents_(std::make_shared<Contents>(Contents{std::move(cells)})),
      cells_(contents_->cells.data()) {}

Grid& Grid::operator=(const Grid& other) {
  if (this == &other || contents_ == other.contents_) return *this;
  if (size_ != other.size_ || has_edges() != other.has_edges()) {
    forget_edits();
  } else {
    note_differences(other);
  }
  size_ = other.size_;
  contents_ = other.contents_;
  cells_ = other.cells_;
  edge_count_ = other.edge_count_;
  return *this;
}

void Grid::note_differences(const Grid& other) {
  const bool same_edges = !has_edges() || contents_->borders == other.contents_->borders;
  for (int y = 0; y < size_.h; ++y) {
    const std::size_t first = index({0, y});
    // Equal bytes are equal cells. Spare bits that differ only cost a closer look.
    const void* const row = cells_ + first;
    if (same_edges && std::memcmp(row, other.cells_ + first, size_.w * sizeof(Cell)) == 0) continue;
    for (const Point at : Squares({0, y}, {size_.w, 1})) {
      const auto differs = [&](Point move) { return border(at, move) != other.border(at, move); };
      if (cells_[index(at)] != other.cells_[index(at)] ||
          (!same_edges && std::any_of(side_moves.begin(), side_moves.end(), differs)))
        note_edit(at);
    }
  }
}

Grid::Contents& Grid::own_contents() {
  if (contents_.use_count() > 1) {
    contents_ = std::make_shared<Contents>(*contents_);
    cells_ = contents_->cells.data();
  }
  // The last copy to let go of them may have read them on another thread.
  std::atomic_thread_fence(std::memory_order_acquire);
  return *contents_;
}

void Grid::set(Point at, Cell cell) {
  if (cells_[index(at)] == cell) return;
  own_contents().cells[index(at)] = cell;
  note_edit(at);
}

void Grid::set_border(Point from, Point move, Border border) {
  const Border old = this->border(from, move);
  if (old == border) return;
  std::vector<Border>& borders = own_contents().borders;
  borders.resize(2 * (size_.w + std::size_t{1}) * (size_.h + 1));
  borders[border_index(from, move)] = move.x + move.y > 0 ? border : border.reversed();
  edge_count_ = edge_count_ + (border ? 1 : 0) - (old ? 1 : 0);
  note_edit(from);
  if (contains(from + move)) note_edit(from + move);
}

}  // namespace denizen::map
