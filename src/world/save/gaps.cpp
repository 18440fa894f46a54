// The gaps that removed floors and ways leave among the indices. The section after this one has the
// ids of all the dungeon's own, so an update that reorders them still finds those that are gone.
#include <cmath>
#include <functional>

#include "world/save/sections.hpp"

namespace denizen::world {
namespace {

template <class IsThere>
void transfer_indices(Archive& archive, std::string_view name, int count, int limit,
                      const IsThere& is_there, std::vector<int>& gaps) {
  gaps.clear();
  for (int index = 0; index < count && !archive.reading(); ++index) {
    if (!is_there(index)) gaps.push_back(index);
  }
  if (!archive.extra(name, !gaps.empty())) return;
  // The dungeon's own keep their indices, and as many again may be added.
  archive.list(gaps, [&](int& index) { archive.number(index, 0, (2 * limit) - 1); });
  archive.expect(std::adjacent_find(gaps.begin(), gaps.end(), std::greater_equal{}) == gaps.end(),
                 "gaps are out of order");
}

}  // namespace

void transfer_gaps(Archive& archive, State& state) {
  const map::Map& map = state.map;
  Archive::Numbering& saved = archive.numbering;
  std::vector<std::pair<int, double>> elevations;
  for (int floor = state.own_floors(); floor < map.floor_count(); ++floor) {
    if (map.has_floor(floor) && !state.floor_def(floor).elevation_m &&
        map.floor(floor).elevation_m != map.usual_elevation_m(floor))
      elevations.emplace_back(floor, map.floor(floor).elevation_m);
  }
  archive.extras([&] {
    std::vector<int> gaps;
    transfer_indices(
        archive, "floors", map.floor_count(), limits::floors,
        [&](int floor) { return map.has_floor(floor); }, gaps);
    if (!gaps.empty()) saved.floor_gaps = gaps;
    transfer_indices(
        archive, "ways", map.way_count(), limits::ways, [&](int way) { return map.has_way(way); },
        gaps);
    if (!gaps.empty()) saved.way_gaps = gaps;
    if (!archive.extra("elevations", !elevations.empty())) return;
    archive.list(elevations, [&](auto& entry) {
      archive.number(entry.first, 0, (2 * limits::floors) - 1);
      archive.real(entry.second);
      archive.expect(std::abs(entry.second) < 1e12, "an elevation is out of range");
    });
    saved.elevations = {elevations.begin(), elevations.end()};
  });
}

}  // namespace denizen::world
