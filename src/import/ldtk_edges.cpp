// Levels that lie side by side are floors of one height, with a short way at each opening.
#include <algorithm>
#include <set>

#include "core/area.hpp"
#include "import/ldtk_level.hpp"

namespace denizen::importing {
namespace {

/// One square at the default scale.
constexpr double crossing_m = 2;

/// The right edge of `near` against the left of `far`, or else its bottom against the top.
struct Edge {
  const LdtkLevel& near;
  const LdtkLevel& far;
  bool upright;

  int along(Point point) const { return upright ? point.y : point.x; }
  int across(Point point) const { return upright ? point.x : point.y; }
  Point point(int across, int along) const {
    return upright ? Point{across, along} : Point{along, across};
  }
  static Point extent(Size size) { return {size.w, size.h}; }

  bool touches() const {
    return across(near.corner) + across(extent(near.pixels)) == across(far.corner);
  }
  int length() const { return along(extent(near.canvas.size())); }
  Point near_square(int index) const {
    return point(across(extent(near.canvas.size())) - 1, index);
  }
  Point far_square(int index) const {
    const double pixel = ((index + 0.5) * near.grid.cell) + along(near.grid.offset) +
                         along(near.corner) - along(far.corner) - along(far.grid.offset);
    return point(0, square_at({pixel / far.grid.cell}).x);
  }
  bool is_open(int index) const {
    return near.canvas.is_open(near_square(index)) && far.canvas.is_open(far_square(index));
  }
};

void add_openings(const Edge& edge, int near, int far, std::vector<WayEnd>& ends) {
  for (int start = 0, past = 0; start < edge.length(); start = past + 1) {
    for (past = start; edge.is_open(past);) ++past;
    if (past == start) continue;
    const int width = std::min(past - start, limits::body_side);
    const int first = start + ((past - start - width) / 2);
    const Point mouth = edge.point(1, width);
    Way way{.kind = WayKind::stair, .length_m = crossing_m, .size = {mouth.x, mouth.y}};
    way.ends[0] = on_floor(near, edge.near_square(first));
    ends.push_back({way, edge.far.id, edge.far_square(first)});
    way.ends[0] = on_floor(far, edge.far_square(first));
    ends.push_back({way, edge.near.id, edge.near_square(first)});
  }
}

}  // namespace

Result<> join_neighbours(std::span<const LdtkLevel> levels, Budget& budget,
                         std::vector<WayEnd>& ends) {
  std::map<std::string_view, int> by_iid;
  for (int index = 0; index < std::ssize(levels); ++index) by_iid.emplace(levels[index].iid, index);
  Allowance ways(limits::ways, "ways");
  for (int index = 0; index < std::ssize(levels); ++index) {
    const LdtkLevel& level = levels[index];
    for (const std::string& iid : std::set(level.neighbours.begin(), level.neighbours.end())) {
      const auto found = by_iid.find(iid);
      if (found == by_iid.end() || found->second == index) continue;
      const LdtkLevel& other = levels[found->second];
      if (other.depth != level.depth) continue;
      for (const bool upright : {true, false}) {
        const Edge edge{level, other, upright};
        if (!edge.touches()) continue;
        const std::size_t before = ends.size();
        DENIZEN_TRY(budget.steps.spend(edge.length() * 8));
        add_openings(edge, index, found->second, ends);
        DENIZEN_TRY(ways.spend((ends.size() - before) / 2));
      }
    }
  }
  return {};
}

}  // namespace denizen::importing
