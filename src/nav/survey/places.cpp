#include "nav/survey/places.hpp"

#include <numeric>

namespace denizen::nav {

Places::Places(const StepRule& rule) : rule_(rule), revision_(rule.grid().revision()) {
  for (const Point move : rule.moves()) all_moves_ |= bit_of(move);
  list_tolls();
  read_grid();
}

Places Places::levelled() const {
  Places level = *this;
  level.unit_ = 1;
  level.tolls_ = {1};
  level.counts_ = {count()};
  level.unusual_ = {};
  level.ranks_ = std::vector<Rank>();
  level.summarise();
  return level;
}

std::size_t Places::count() const { return std::reduce(counts_.begin(), counts_.end()); }

void Places::list_tolls() {
  const map::Terrains& terrains = rule_.map().terrains();
  tolls_ = {plain_terrain};
  for (int id = 0; id < terrains.size(); ++id) {
    const map::Ground& ground = terrains[static_cast<map::TerrainId>(id)];
    if (ground.admits(rule_.body())) tolls_.push_back(ground.cost);
  }
  std::sort(tolls_.begin(), tolls_.end());
  tolls_.erase(std::unique(tolls_.begin(), tolls_.end()), tolls_.end());
  for (const Cost cost : tolls_) unit_ = std::gcd(unit_, cost);
  for (Cost& cost : tolls_) cost /= unit_;
  plain_rank_ = rank_of(plain_terrain);
}

Places::Rank Places::rank_of(Cost terrain_cost) const {
  return static_cast<Rank>(std::lower_bound(tolls_.begin(), tolls_.end(), terrain_cost / unit_) -
                           tolls_.begin());
}

void Places::read_grid() {
  const map::Terrains& terrains = rule_.map().terrains();
  std::array<Rank, limits::terrains> ranks{};
  // Bit 0 says that the terrain admits the body. The next two bytes are its rank and the complement
  // of that, which overlap once two different ranks have been ORed together.
  std::array<std::uint32_t, limits::terrains> marks{};
  for (int id = 0; id < terrains.size(); ++id) {
    const map::Ground& ground = terrains[static_cast<map::TerrainId>(id)];
    if (!ground.admits(rule_.body())) continue;
    ranks[id] = rank_of(ground.cost);
    marks[id] = 1U | (ranks[id] << 8U) | ((ranks[id] ^ 0xFFU) << 16U);
  }
  const Size size = rule_.grid().size();
  BitGrid fitting(size);
  std::uint32_t met = 0;
  for (int y = 0; y < size.h; ++y) {
    const map::Cell* cells = &rule_.grid().cells()[rule_.grid().index({0, y})];
    for (int left = 0; left < size.w; left += 64) {
      std::uint64_t word = 0;
      for (int x = std::min(left + 64, size.w) - 1; x >= left; --x) {
        const std::uint32_t mark = marks[cells[x].terrain];
        met |= mark;
        word = (2 * word) + (mark & (cells[x].blocked ? 0U : 1U));
      }
      fitting.row(y)[left / 64] = word;
    }
  }
  fitting.erode(rule_.body().size);
  fitting_ = CrossGrid(std::move(fitting));
  counts_.assign(tolls_.size(), 0);
  const auto only_rank = static_cast<Rank>(met >> 8U);
  unusual_ = CrossGrid(BitGrid(size));
  if ((only_rank & (met >> 16U)) != 0) {
    read_ranks(ranks);
  } else {
    counts_[only_rank] = rows().count();
    if (only_rank != plain_rank_) unusual_ = fitting_;
  }
  summarise();
}

void Places::read_ranks(const std::array<Rank, limits::terrains>& by_terrain) {
  const map::Grid& grid = rule_.grid();
  ranks_.resize(grid.square_count());
  std::transform(grid.cells().begin(), grid.cells().end(), ranks_.begin(),
                 [&](map::Cell cell) { return by_terrain[cell.terrain]; });
  // What spills in from the next row lands only on places that do not fit.
  const auto spread = [&](int side, std::size_t apart) {
    const std::span<Rank> ranks = ranks_;
    for (int pass = 1; pass < side; ++pass) {
      for (std::size_t i = 0; i + apart < ranks.size(); ++i)
        ranks[i] = std::max(ranks[i], ranks[i + apart]);
    }
  };
  spread(rule_.body().size.w, 1);
  spread(rule_.body().size.h, grid.size().w);
  rows().for_each([&](Point at) {
    const Rank rank = ranks_[grid.index(at)];
    ++counts_[rank];
    if (rank != plain_rank_) unusual_.flip(at);
  });
}

void Places::summarise() {
  const auto used = [](std::size_t count) { return count != 0; };
  const auto lowest = std::find_if(counts_.begin(), counts_.end(), used);
  lowest_rank_ = lowest == counts_.end() ? 0 : static_cast<Rank>(lowest - counts_.begin());
  one_toll_ = std::count_if(counts_.begin(), counts_.end(), used) <= 1;
}

bool Places::catch_up(std::vector<Point>& flipped) {
  flipped.clear();
  const map::Grid& grid = rule_.grid();
  if (grid.revision() - revision_ > map::Grid::remembered_edits) return reread();
  const Size body = rule_.body().size;
  const std::uint64_t before = version_;
  for (; revision_ != grid.revision(); ++revision_) {
    const Point square = grid.edit(revision_);
    const Box covering{square - Point{body.w - 1, body.h - 1}, square};
    for (const Point at : covering.within(Box::of(grid.size())).points()) update(at, flipped);
  }
  if (version_ != before) summarise();
  return true;
}

void Places::update(Point at, std::vector<Point>& flipped) {
  const bool fitted = rows()[at];
  const bool fits = rule_.fits(at);
  const Rank old_rank = rank(at);
  const Rank new_rank = fits ? rank_of(rule_.dearest(at)) : old_rank;
  if (fits == fitted && new_rank == old_rank) return;
  ++version_;
  if (fitted) --counts_[old_rank];
  if (fits) ++counts_[new_rank];
  if (new_rank != old_rank) {
    ranks_.resize(rule_.grid().square_count(), old_rank);
    ranks_[rule_.grid().index(at)] = new_rank;
  }
  if (unusual_.rows[at] != (fits && new_rank != plain_rank_)) unusual_.flip(at);
  if (fits != fitted) {
    fitting_.flip(at);
    flipped.push_back(at);
  }
}

bool Places::reread() {
  Places fresh(rule_);
  const bool same_fit = fresh.rows() == rows();
  const bool same = same_fit && fresh.counts_ == counts_ && (one_toll_ || fresh.ranks_ == ranks_);
  fresh.version_ = same ? version_ : version_ + 1;
  *this = std::move(fresh);
  return same_fit;
}

}  // namespace denizen::nav
