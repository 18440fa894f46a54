#include "nav/survey/regions.hpp"

#include <bit>
#include <optional>
#include <tuple>
#include <utility>

namespace denizen::nav {
namespace {

/// How many places, from this one on, only lengthen the run before them: their moves are plain, and
/// no run begins above them.
int count_dull(const Places& places, Point from) {
  const BitGrid& fitting = places.rows();
  const int before = fitting.index(from) - 1;
  const std::uint64_t row = fitting.from(before);
  if ((row & 3U) != 3U) return 0;
  const std::uint64_t above = fitting.from(before - fitting.stride());
  const std::uint64_t unusual =
      places.unusual().rows.from(before) | places.unusual().rows.from(before - fitting.stride());
  const std::uint64_t near_unusual = unusual | (unusual << 1U) | (unusual >> 1U);
  const std::uint64_t dull = row & ~(above & ~(above << 1U)) & ~near_unusual;
  return std::min(std::countr_one(dull >> 1U), BitGrid::reach - 2);
}

}  // namespace

Regions::Regions(const Places& places) {
  const Size size = places.rows().size();
  rows_.reserve(size.h);
  if (!places.rule().grid().has_edges() && places.rule().map().cut_corners() != CutCorners::both) {
    // Then fitting places that share a side are joined, and no others need be.
    Row runs;
    for (int y = 0; y < size.h; ++y) add_row(places.rows(), y, runs);
    return;
  }
  std::vector<Id> above(size.w);
  std::vector<Id> here(size.w);
  for (int y = 0; y < size.h; ++y, above.swap(here)) add_row_by_moves(places, y, above, here);
  for (auto& [from, to] : links_) std::tie(from, to) = std::pair(root(from), root(to));
  std::erase_if(links_, [](const auto& link) { return link.first == link.second; });
  std::sort(links_.begin(), links_.end());
  links_.erase(std::unique(links_.begin(), links_.end()), links_.end());
  reached_.resize(links_.empty() ? 0 : regions_.size());
}

/// `above` and `here` have the region of each fitting place of the last row and of this one.
void Regions::add_row_by_moves(const Places& places, int y, std::vector<Id>& above,
                               std::vector<Id>& here) {
  Row& runs = rows_.emplace_back();
  std::pair<Id, Id> joined;  // The last two, which are mostly the next two as well.
  for (int x = 0; x < places.rows().size().w; ++x) {
    if (const int dull = count_dull(places, {x, y}); dull > 0) {
      runs.back().last = static_cast<std::int16_t>(x + dull - 1);
      std::fill_n(&here[x], dull, runs.back().region);
      x += dull - 1;
      continue;
    }
    const Point at{x, y};
    if (!places.rows()[at]) continue;
    const unsigned out = places.moves(at);
    const unsigned in = places.moves_back(at);
    const auto column = static_cast<std::int16_t>(x);
    if ((out & in & bit_of({-1, 0})) == 0) runs.push_back({column, column, add_region({at, at})});
    runs.back().last = column;
    here[x] = runs.back().region;
    for (const Point move : {Point{-1, 0}, Point{-1, -1}, Point{0, -1}, Point{1, -1}}) {
      if (((out | in) & bit_of(move)) == 0) continue;
      const Id other = (move.y == 0 ? here : above)[x + move.x];
      const std::pair ends{here[x], other};
      if (other == here[x] || ends == joined) continue;
      if ((out & in & bit_of(move)) != 0) {
        join(here[x], other);
        joined = ends;
      } else {
        links_.push_back((out & bit_of(move)) != 0 ? ends : std::pair{other, here[x]});
      }
    }
  }
  for (const Run& run : runs) regions_[root(run.region)].extent.include(Point{run.last, y});
  run_count_ += runs.size();
}

void Regions::add_row(const BitGrid& fitting, int y, Row& runs) {
  runs.clear();
  std::uint64_t carry = 0;
  int left = 0;
  for (const std::uint64_t word : fitting.row(y)) {
    for (std::uint64_t edges = word ^ ((word << 1U) | carry); edges != 0; edges &= edges - 1) {
      const int bit = std::countr_zero(edges);
      if (((word >> bit) & 1U) != 0) {
        runs.push_back({static_cast<std::int16_t>(left + bit)});
      } else {
        runs.back().last = static_cast<std::int16_t>(left + bit - 1);
      }
    }
    carry = word >> 63U;
    left += 64;
  }
  std::span<const Run> above = y > 0 ? rows_.back() : std::span<const Run>{};
  for (Run& run : runs) {
    while (!above.empty() && above.front().last < run.first) above = above.subspan(1);
    std::optional<Id> region;
    for (std::size_t i = 0; i < above.size() && above[i].first <= run.last; ++i)
      region = region ? join(*region, above[i].region) : root(above[i].region);
    const Box extent{{run.first, y}, {run.last, y}};
    run.region = region ? *region : add_region(extent);
    regions_[run.region].extent.include(extent);
  }
  rows_.push_back(runs);
  run_count_ += runs.size();
}

Regions::Id Regions::add_region(const Box& extent) {
  regions_.push_back({static_cast<Id>(regions_.size()), extent});
  return regions_.back().parent;
}

Regions::Id Regions::root(Id region) {
  while (regions_[region].parent != region) {
    regions_[region].parent = regions_[regions_[region].parent].parent;
    region = regions_[region].parent;
  }
  return region;
}

Regions::Id Regions::join(Id a, Id b) {
  const auto [older, newer] = std::minmax({root(a), root(b)});
  regions_[newer].parent = older;
  regions_[older].extent.include(regions_[newer].extent);
  return older;
}

Regions::Row::iterator Regions::first_reaching(Row& row, int x) {
  return std::partition_point(row.begin(), row.end(), [x](const Run& run) { return run.last < x; });
}

const Regions::Run* Regions::run_at(Point place) {
  if (place.y < 0 || place.y >= static_cast<int>(rows_.size())) return nullptr;
  const auto run = first_reaching(rows_[place.y], place.x);
  return run != rows_[place.y].end() && run->first <= place.x ? &*run : nullptr;
}

Regions::Id Regions::reach_from(Point place) {
  const Id start = root(run_at(place)->region);
  if (links_.empty() || (!reach_.empty() && reach_[0] == start)) return start;
  for (const Id region : reach_) reached_[region] = 0;
  reach_.assign(1, start);
  reached_[start] = 1;
  reached_extent_ = regions_[start].extent;
  for (std::size_t taken = 0; taken < reach_.size();) {
    const Id from = reach_[taken++];
    reached_extent_.include(regions_[from].extent);
    for (auto link = std::lower_bound(links_.begin(), links_.end(), std::pair{from, Id{0}});
         link != links_.end() && link->first == from; ++link) {
      if (std::exchange(reached_[link->second], 1) == 0) reach_.push_back(link->second);
    }
  }
  return start;
}

void Regions::mend(const Places& places, std::span<const Point> changed) {
  if (changed.empty()) return;
  // Runs and regions are joined below whatever edges lie between them.
  if (places.rule().grid().has_edges()) exact_ = false;
  for (const auto& [from, to] : std::exchange(links_, {})) join(from, to);
  for (const Point place : changed) {
    const bool fits = places.rows()[place];
    if (fits != (run_at(place) != nullptr)) fits ? open(place) : close(place);
  }
  for (const Point place : changed) {
    for (const Point move : directions) {
      if ((places.moves(place) & bit_of(move)) != 0)
        join(run_at(place)->region, run_at(place + move)->region);
    }
  }
}

void Regions::open(Point place) {
  std::optional<Id> region;
  for (const Point side : {Point{-1, 0}, Point{1, 0}, Point{0, -1}, Point{0, 1}}) {
    if (const Run* run = run_at(place + side))
      region = join(region.value_or(run->region), run->region);
  }
  const auto x = static_cast<std::int16_t>(place.x);
  Run joined{x, x, region ? *region : add_region({place, place})};
  regions_[joined.region].extent.include(place);
  Row& row = rows_[place.y];
  auto next = first_reaching(row, x - 1);
  for (; next != row.end() && next->first <= x + 1; next = row.erase(next)) {
    joined.first = std::min(joined.first, next->first);
    joined.last = std::max(joined.last, next->last);
  }
  row.insert(next, joined);
}

void Regions::close(Point place) {
  exact_ = false;
  Row& row = rows_[place.y];
  auto next = first_reaching(row, place.x);
  const Run whole = *next;
  next = row.erase(next);
  if (place.x < whole.last)
    next = row.insert(next, {static_cast<std::int16_t>(place.x + 1), whole.last, whole.region});
  if (place.x > whole.first)
    row.insert(next, {whole.first, static_cast<std::int16_t>(place.x - 1), whole.region});
}

void Regions::nearest(Id region, const Box& box, std::int64_t& squared,
                      std::vector<Point>& places) {
  const Box extent = extent_of(region);
  // Whether to go on along the row.
  const auto consider = [&](const Run& run, int y) {
    const Box stretch{{run.first, y}, {run.last, y}};
    const Point nearest = stretch.nearest_to(box.low);
    const std::int64_t apart = squared_length(box.nearest_to(nearest) - nearest);
    if (apart > squared) return false;
    if (!includes(region, run.region)) return true;
    if (apart < squared) places.clear();
    squared = apart;
    places.push_back(nearest);
    for (int x = nearest.x + 1; x <= std::min<int>(run.last, box.high.x); ++x)
      places.push_back({x, y});
    return true;
  };
  // Whether to go on to the next row.
  const auto search_row = [&](int y) {
    if (squared_length({0, box.nearest_to({0, y}).y - y}) > squared) return false;
    Row& row = rows_[y];
    const auto middle = first_reaching(row, std::clamp(box.low.x, extent.low.x, extent.high.x));
    for (auto run = middle; run != row.end() && run->first <= extent.high.x;) {
      if (!consider(*run++, y)) break;
    }
    for (auto run = middle; run != row.begin() && (run - 1)->last >= extent.low.x;) {
      if (!consider(*--run, y)) break;
    }
    return true;
  };
  int down = std::clamp(box.low.y, extent.low.y, extent.high.y);
  int up = down - 1;
  while (down <= extent.high.y || up >= extent.low.y) {
    if (down <= extent.high.y) down = search_row(down) ? down + 1 : extent.high.y + 1;
    if (up >= extent.low.y) up = search_row(up) ? up - 1 : extent.low.y - 1;
  }
}

std::size_t Regions::bytes() const {
  return (rows_.size() * sizeof(Row)) + (run_count_ * sizeof(Run)) +
         (regions_.capacity() * sizeof(Region)) + (links_.capacity() * sizeof(links_[0]));
}

}  // namespace denizen::nav
