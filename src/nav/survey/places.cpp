#include "nav/survey/places.hpp"

#include <numeric>

namespace denizen::nav {
namespace {

constexpr std::array moves_by_cut{plain_moves, moves_among_squares(CutCorners::one),
                                  moves_among_squares(CutCorners::both)};

/// The places of the floor at which the body covers a square.
Box covering(const StepRule& rule, Point square) {
  const Size body = rule.body().size;
  return Box{square - Point{body.w - 1, body.h - 1}, square}.within(Box::of(rule.grid().size()));
}

}  // namespace

Places::Places(const StepRule& rule)
    : rule_(rule.unweighed()), cut_(rule.map().cut_corners()), revision_(rule.grid().revision()) {
  for (const Point move : rule.moves()) all_moves_ |= bit_of(move);
  list_tolls();
  read_grid();
}

Places Places::in_units() const {
  Places copy = *this;
  copy.unit_ = 1;
  return copy;
}

Places Places::evened() const {
  Places level = in_units();
  level.one_way_ = false;
  level.tolls_ = {1};
  level.counts_ = {count()};
  level.plain_rank_ = 0;
  level.unusual_ = {};
  level.ranks_ = std::vector<Rank>();
  level.summarise();
  if (is_plain()) return level;
  BitGrid unusual(rows().size());
  rows().for_each([&](Point at) {
    if (one_way_) level.exits_[rule_.grid().index(at)] |= pack(list_entries(at));
    if (level.is_unusual(at)) unusual.flip(at);
  });
  level.unusual_ = CrossGrid(std::move(unusual));
  return level;
}

unsigned Places::list_entries(Point at) const {
  unsigned entries = 0;
  for (const Point move : directions) {
    if (rows()[at + move] && (exits(at + move) & bit_of(Point{} - move)) != 0)
      entries |= bit_of(move);
  }
  return entries;
}

bool Places::is_unusual(Point at) const {
  return rows()[at] &&
         (rank(at) != plain_rank_ || (!is_plain() && exits(at) != plain_moves[rows().around(at)]));
}

std::size_t Places::count() const { return std::reduce(counts_.begin(), counts_.end()); }

void Places::list_tolls() {
  const map::Terrains& terrains = rule_.map().terrains();
  const Cost bare_floor = terrains.cost(map::bare_floor_id, rule_.body());
  tolls_ = {bare_floor};
  for (int id = 0; id < terrains.size(); ++id) {
    const auto terrain = static_cast<map::TerrainId>(id);
    if (terrains.admits(terrain, rule_.body()))
      tolls_.push_back(terrains.cost(terrain, rule_.body()));
  }
  std::sort(tolls_.begin(), tolls_.end());
  tolls_.erase(std::unique(tolls_.begin(), tolls_.end()), tolls_.end());
  for (const Cost cost : tolls_) unit_ = std::gcd(unit_, cost);
  for (Cost& cost : tolls_) cost /= unit_;
  plain_rank_ = rank_of(bare_floor);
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
    const auto terrain = static_cast<map::TerrainId>(id);
    if (!terrains.admits(terrain, rule_.body())) continue;
    ranks[id] = rank_of(terrains.cost(terrain, rule_.body()));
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
  const auto ask_rule = [&](Point at) {
    if (fitting[at] && !rule_.fits(at)) fitting.flip(at);
  };
  for (const auto& [square, way] : rule_.map().floor(rule_.floor()).pits) {
    if (rule_.grid().contains(square)) ask_rule(square);
  }
  const BitGrid by_edges = places_by_edges();
  if (rule_.body().size != Size{}) by_edges.for_each(ask_rule);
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
  if (cut_ != CutCorners::none || rule_.grid().has_edges()) read_exits(by_edges);
  summarise();
}

/// Those at which the body covers a square beside an edge.
BitGrid Places::places_by_edges() {
  const map::Grid& grid = rule_.grid();
  if (!grid.has_edges()) return {};
  BitGrid found(grid.size());
  grid.each_edge([&](Point from, Point move) {
    const map::Border border = grid.border(from, move);
    one_way_ = one_way_ || border.no_entry || border.no_return;
    for (const Point square : {from, from + move}) {
      for (const Point at : covering(rule_, square).points()) {
        if (!found[at]) found.flip(at);
      }
    }
  });
  return found;
}

void Places::read_exits(const BitGrid& by_edges) {
  const map::Grid& grid = rule_.grid();
  const auto& among_squares = moves_by_cut[static_cast<std::size_t>(cut_)];
  // For each place, the straight moves that an edge stops.
  std::vector<std::uint8_t> stopped(grid.has_edges() ? grid.square_count() : 0);
  by_edges.for_each([&](Point at) { stopped[grid.index(at)] = pack(rule_.stops(at)); });
  exits_.resize(grid.square_count());
  rows().for_each([&](Point at) {
    const unsigned fitting = rows().around(at);
    unsigned moves = among_squares[fitting];
    if (grid.has_edges() && by_edges.around(at) != 0) {
      const auto fits_after = [fitting](Point move) { return (fitting & bit_of(move)) != 0; };
      const auto crosses = [&](Point offset, Point move) {
        return (stopped[grid.index(at + offset)] & pack(bit_of(move))) == 0;
      };
#pragma GCC unroll 8
      for (const Point move : directions) {
        if (fits_after(move) && !gets_by(cut_, move, fits_after, crosses)) moves &= ~bit_of(move);
      }
    }
    exits_[grid.index(at)] = pack(moves);
    if (moves != plain_moves[fitting] && !unusual_.rows[at]) unusual_.flip(at);
  });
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
  all_level_ = one_toll_ && is_plain();
}

bool Places::catch_up(std::vector<Point>& flipped) {
  flipped.clear();
  const map::Grid& grid = rule_.grid();
  if (grid.revision() - revision_ > map::Grid::remembered_edits ||
      cut_ != rule_.map().cut_corners())
    return reread();
  const std::uint64_t before = version_;
  if (is_plain() && grid.has_edges()) list_plain_exits();
  for (std::uint64_t edit = revision_; edit != grid.revision(); ++edit) {
    for (const Point at : covering(rule_, grid.edit(edit)).points()) update(at, flipped);
  }
  if (version_ != before) summarise();
  for (; revision_ != grid.revision() && !is_plain(); ++revision_) {
    const Point square = grid.edit(revision_);
    for (const Point move : map::side_moves)
      one_way_ = one_way_ || grid.border(square, move).no_return;
    for (const Point at : covering(rule_, square).grown(1).within(Box::of(grid.size())).points())
      update_exits(at, flipped);
  }
  revision_ = grid.revision();
  if (!is_plain() && cut_ == CutCorners::none && !grid.has_edges()) {
    exits_ = std::vector<std::uint8_t>();
    one_way_ = false;
    ++version_;
    summarise();
  }
  return true;
}

/// For a floor that gets its first edge.
void Places::list_plain_exits() {
  const map::Grid& grid = rule_.grid();
  exits_.resize(grid.square_count());
  rows().for_each([&, exits = exits_.data()](Point at) {
    exits[grid.index(at)] = pack(plain_moves[rows().around(at)]);
  });
  ++version_;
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
  if (fits != fitted) fitting_.flip(at);
  flipped.push_back(at);
}

void Places::update_exits(Point at, std::vector<Point>& flipped) {
  const auto fits_after = [&](Point move) { return rows()[at + move]; };
  unsigned moves = 0;
  for (const Point move : directions) {
    if (rows()[at] && fits_after(move) && rule_.clears(at, move, fits_after)) moves |= bit_of(move);
  }
  if (moves != exits(at)) {
    ++version_;
    exits_[rule_.grid().index(at)] = pack(moves);
    flipped.push_back(at);
  }
  if (unusual_.rows[at] != is_unusual(at)) unusual_.flip(at);
}

bool Places::reread() {
  Places fresh(rule_);
  const bool same_fit = is_plain() && fresh.is_plain() && fresh.rows() == rows();
  const bool same = same_fit && fresh.counts_ == counts_ && (one_toll_ || fresh.ranks_ == ranks_);
  fresh.version_ = same ? version_ : version_ + 1;
  *this = std::move(fresh);
  return same;
}

}  // namespace denizen::nav
