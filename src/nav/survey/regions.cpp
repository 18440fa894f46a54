#include "nav/survey/regions.hpp"

#include <optional>

namespace denizen::nav {

Regions::Regions(const BitGrid& fitting) {
  rows_.reserve(fitting.size().h);
  Row runs;
  for (int y = 0; y < fitting.size().h; ++y) add_row(fitting, y, runs);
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

Regions::Id Regions::at(Point place) {
  return root(first_reaching(rows_[place.y], place.x)->region);
}

void Regions::open(Point place) {
  std::optional<Id> region;
  for (const Point side : {Point{-1, 0}, Point{1, 0}, Point{0, -1}, Point{0, 1}}) {
    const Point beside = place + side;
    if (beside.y < 0 || beside.y >= static_cast<int>(rows_.size())) continue;
    const auto run = first_reaching(rows_[beside.y], beside.x);
    if (run != rows_[beside.y].end() && run->first <= beside.x)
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
  const Box extent = regions_[region].extent;
  // Whether to go on along the row.
  const auto consider = [&](const Run& run, int y) {
    const Box stretch{{run.first, y}, {run.last, y}};
    const Point nearest = stretch.nearest_to(box.low);
    const std::int64_t apart = squared_length(box.nearest_to(nearest) - nearest);
    if (apart > squared) return false;
    if (root(run.region) != region) return true;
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
         (regions_.capacity() * sizeof(Region));
}

}  // namespace denizen::nav
