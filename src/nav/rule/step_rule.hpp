// The one rule for fit and cost. Every search, line, spawn, landing and check asks this.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "core/area.hpp"
#include "core/units.hpp"
#include "map/edges.hpp"
#include "map/map.hpp"
#include "nav/rule/weights.hpp"

namespace denizen::nav {

/// The straight ones first.
inline constexpr std::array<Point, 8> directions{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

constexpr bool is_diagonal(Point direction) { return direction.x != 0 && direction.y != 0; }

/// A move's bit in a 3x3, row by row.
constexpr unsigned bit_of(Point move) { return 1U << (((move.y + 1) * 3) + move.x + 1); }

/// The corner rule, for a body that fits where the move ends. A diagonal has two ways round it,
/// each of two straight steps. `fits_after(move)` is asked about the first step of one, and
/// `crosses(offset, move)` says whether edges allow a straight step from that far off the start.
template <class FitsAfter, class Crosses>
[[gnu::always_inline]] constexpr bool gets_by(CutCorners cut, Point move,
                                              const FitsAfter& fits_after, const Crosses& crosses) {
  if (!is_diagonal(move)) return crosses(Point{}, move);
  const bool needs_both = cut == CutCorners::none;
  for (const Point first : {Point{move.x, 0}, Point{0, move.y}}) {
    const bool goes_round = (cut == CutCorners::both || fits_after(first)) &&
                            crosses(Point{}, first) && crosses(first, move - first);
    if (goes_round != needs_both) return goes_round;
  }
  return needs_both;
}

/// Squares of one floor that something other than terrain and furniture blocks for one body.
class Obstacles {
 public:
  /// Asked only about squares of the floor.
  virtual bool blocks(Point square) const = 0;

  /// Whether a diagonal may cut their corners as it may a wall's. One that takes time may not, as
  /// it reserves all that it sweeps.
  bool cuttable = false;

 protected:
  Obstacles() = default;
  Obstacles(const Obstacles&) = default;
  Obstacles& operator=(const Obstacles&) = default;
  ~Obstacles() = default;
};

/// For one body on one floor. Cheap to make; it reads the grid as it is at each call.
class StepRule {
 public:
  StepRule(const map::Map& map, int floor, const map::Physique& body,
           const Obstacles* obstacles = nullptr, const Weights* weights = nullptr)
      : map_(&map),
        grid_(&map.grid(floor)),
        floor_(floor),
        body_(body),
        obstacles_(obstacles),
        weights_(weights != nullptr && weights->bears_on(map, floor) ? weights : nullptr) {}
  /// The same rule, with no layers to mind.
  StepRule unweighed() const { return {*map_, floor_, body_, obstacles_}; }

  const map::Map& map() const { return *map_; }
  const map::Grid& grid() const { return *grid_; }
  int floor() const { return floor_; }
  const map::Physique& body() const { return body_; }
  const Obstacles* obstacles() const { return obstacles_; }
  /// Null too if they make no difference on this floor.
  const Weights* weights() const { return weights_; }
  Area area_at(Point at) const { return {on_floor(floor_, at), body_.size}; }

  std::span<const Point> moves() const {
    return {directions.data(), map_->movement() == Movement::cardinal ? 4U : 8U};
  }

  /// Enough of them to get everywhere that all do: a diagonal needs an open way round it, unless it
  /// may cut both corners.
  std::span<const Point> joining_moves() const {
    return {directions.data(), map_->cut_corners() == CutCorners::both ? 8U : 4U};
  }

  bool admits(Point square) const {
    const map::Cell cell = (*grid_)[square];
    return !cell.blocked && map_->terrains().admits(cell.terrain, body_) &&
           (obstacles_ == nullptr || !obstacles_->blocks(square));
  }

  /// Whether the body can be there, if only to fall.
  bool has_room(Point at) const {
    if (!grid_->contains(at)) return false;
    if (body_.size == Size{}) return admits(at);  // The same, with no loop to set up.
    for (const Point square : Squares(at, body_.size)) {
      if (!admits(square)) return false;
    }
    return !grid_->has_edges() || !map::edge_in_the_way(map_->terrains(), *grid_, body_, at);
  }
  /// The pit, if any, that it falls into from there.
  map::Mouth pit_under(Point at) const {
    return (*grid_)[at].pit ? map_->pit_under(body_, on_floor(floor_, at)) : map::Mouth{};
  }
  /// Whether it can stand there.
  bool fits(Point at) const { return !pit_under(at) && has_room(at); }

  /// The cost, in thousandths, of the dearest square that the body covers there.
  Cost dearest(Point at) const {
    if (body_.size == Size{}) return map_->terrains().cost((*grid_)[at].terrain, body_);
    Cost cost = 0;
    for (const Point square : Squares(at, body_.size))
      cost = std::max(cost, map_->terrains().cost((*grid_)[square].terrain, body_));
    return cost;
  }

  /// What a step to there costs more in the choice of a route, or `forbidden`. It takes no time.
  Cost toll(Point at) const { return weights_ != nullptr ? weights_->toll(*map_, area_at(at)) : 0; }
  /// False only if neither that place nor any beside it has a toll.
  bool may_toll_round(Point at) const;
  bool shuns(Point at) const { return toll(at) == forbidden; }
  /// What ending there is worth to it.
  Cost gain(Point at) const { return weights_ != nullptr ? weights_->gain(*map_, area_at(at)) : 0; }
  Cost most_gain() const { return weights_ != nullptr ? weights_->most_gain(*map_, floor_) : 0; }
  /// The toll that a body which drifts pays for the corners of a step.
  Cost corner_toll(Point from, Point direction) const;
  /// Whether its weights might have it choose another walk, for one on which it has room.
  bool minds(std::span<const Point> walk) const {
    return weights_ != nullptr && minds_weighed(walk);
  }
  /// `dearest` and the toll together, for a body that picks its own line over the ground.
  Cost hardship(Point at) const {
    const Cost more = toll(at);
    return more == forbidden ? forbidden - 1
                             : dearest(at) + ((more + straight_length - 1) / straight_length);
  }

  Cost length(Point direction) const {
    return is_diagonal(direction) && map_->movement() == Movement::octile ? diagonal_length
                                                                          : straight_length;
  }

  /// Whether edges let every square of the body take a straight step.
  bool crosses(Point from, Point direction) const {
    return !grid_->has_edges() || crosses_edges(from, direction);
  }

  /// As bits, the straight moves that edges stop.
  unsigned stops(Point from) const { return grid_->has_edges() ? list_stops(from) : 0; }

  /// Whether nothing stops one of `moves()` on its way to a place with room. The two functions
  /// are as for `gets_by`, whose answers a search may know already.
  template <class FitsAfter, class Crosses>
  [[gnu::always_inline]] bool clears(Point from, Point direction, const FitsAfter& fits_after,
                                     const Crosses& gets_across) const {
    const CutCorners cut = map_->cut_corners();
    return cut == CutCorners::none ? gets_by(CutCorners::none, direction, fits_after, gets_across)
                                   : gets_by(cut, direction, fits_after, gets_across) &&
                                         !brushes_obstacle(from, direction);
  }
  template <class FitsAfter>
  bool clears(Point from, Point direction, const FitsAfter& fits_after) const {
    return clears(from, direction, fits_after,
                  [&](Point offset, Point move) { return crosses(from + offset, move); });
  }
  bool clears(Point from, Point direction) const {
    return clears(from, direction, [&](Point move) { return fits(from + move); });
  }

  /// What one of `moves()` costs from `from`, or unset if it is not legal.
  std::optional<Cost> step(Point from, Point direction) const {
    return fits(from + direction) ? step_into_room(from, direction) : std::nullopt;
  }
  /// The same for a body that may mean, or be made, to step into a pit.
  std::optional<Cost> plunge(Point from, Point direction) const {
    return has_room(from + direction) ? step_into_room(from, direction) : std::nullopt;
  }

 private:
  std::optional<Cost> step_into_room(Point from, Point direction) const {
    if (!clears(from, direction) || (shuns(from + direction) && !shuns(from))) return std::nullopt;
    return length(direction) * dearest(from + direction);
  }
  unsigned list_stops(Point from) const;
  bool crosses_edges(Point from, Point direction) const;
  bool brushes_obstacle(Point from, Point direction) const;
  bool minds_weighed(std::span<const Point> walk) const;

  const map::Map* map_;
  const map::Grid* grid_;
  int floor_;
  map::Physique body_;
  const Obstacles* obstacles_;
  const Weights* weights_;
};

}  // namespace denizen::nav
