// Walks over a whole floor that count steps and ignore what they cost.
#pragma once

#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "author/plane.hpp"
#include "nav/rule/step_rule.hpp"

namespace denizen::author {

/// It goes through doors and flat ducts, and takes every way.
inline constexpr map::Physique party_body{.party = true};
inline constexpr int unreached = std::numeric_limits<int>::max();
inline constexpr std::span<const Point> straight_moves{nav::directions.data(), 4};

/// Whether the body can take the step, or with no move whether it can stand at `from`.
inline bool can_enter(const nav::StepRule& rule, Point from, Point move) {
  return rule.fits(from + move) && (move == Point{} || rule.clears(from, move));
}

/// Breadth first from `front`. `enter(from, move)` says whether to go on from where the move ends.
template <class Enter>
void spread(std::vector<Point> front, std::span<const Point> moves, const Enter& enter) {
  std::vector<Point> next;
  while (!front.empty()) {
    for (const Point from : front) {
      for (const Point move : moves) {
        if (enter(from, move)) next.push_back(from + move);
      }
    }
    front.swap(next);
    next.clear();
  }
}

/// For each place where the body fits, a bit for each of `nav::directions` that it can step in.
Flags legal_moves(const nav::StepRule& rule);

/// Lowers `steps` wherever one of `starts` is nearer.
void count_steps(const Flags& legal, const std::vector<Point>& starts, Plane<int>& steps);

/// Flags the places not yet flagged that the body can walk to from `start`, and counts them.
int flag_part(const nav::StepRule& rule, Point start, Flags& flags);

/// The first place of the largest connected part within `size`; unset if the body fits nowhere.
std::optional<Point> largest_part(const nav::StepRule& rule, Size size);

/// The squares of the floor's mouths and of the entrance that the party can stand on. The top of a
/// pit is only a way out.
std::vector<Point> ways_into(const map::Map& map, int floor, std::optional<Place> entrance);

int count_open_squares(const map::Map& map, int floor);

/// Closed, open or locked.
using map::is_door;
/// Solid, and no door.
bool is_wall(const Terrain& terrain);
/// Terrain that does nothing to anyone.
bool is_plain(const Terrain& terrain);

/// A test of terrain, worked out once for each terrain and then asked about squares.
class TerrainTest {
 public:
  template <class Test>
  TerrainTest(const map::Map& map, int floor, const Test& test) : grid_(&map.grid(floor)) {
    for (int id = 0; id < map.terrains().size(); ++id) {
      passes_[id] = test(map.terrains().def(static_cast<map::TerrainId>(id)));
    }
  }
  bool operator()(Point square) const { return passes_[(*grid_)[square].terrain]; }
  /// Whether there is an edge on that side of the square, and its terrain passes.
  bool edge(Point square, Point move) const {
    const map::Border border = grid_->border(square, move);
    return border.filled && passes_[border.terrain];
  }

 private:
  const map::Grid* grid_;
  std::array<bool, limits::terrains> passes_{};
};

}  // namespace denizen::author
