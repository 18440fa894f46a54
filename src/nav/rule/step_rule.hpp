// The one rule for fit and cost. Every search, line, spawn, landing and check asks this.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "core/area.hpp"
#include "core/units.hpp"
#include "map/map.hpp"

namespace denizen::nav {

/// The straight ones first.
inline constexpr std::array<Point, 8> directions{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

constexpr bool is_diagonal(Point direction) { return direction.x != 0 && direction.y != 0; }

/// A move's bit in a 3x3, row by row.
constexpr unsigned bit_of(Point move) { return 1U << (((move.y + 1) * 3) + move.x + 1); }

/// Squares of one floor that something other than terrain and furniture blocks for one body.
class Obstacles {
 public:
  /// Asked only about squares of the floor.
  virtual bool blocks(Point square) const = 0;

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
           const Obstacles* obstacles = nullptr)
      : map_(&map), grid_(&map.grid(floor)), floor_(floor), body_(body), obstacles_(obstacles) {}

  const map::Map& map() const { return *map_; }
  const map::Grid& grid() const { return *grid_; }
  int floor() const { return floor_; }
  const map::Physique& body() const { return body_; }
  const Obstacles* obstacles() const { return obstacles_; }
  Area area_at(Point at) const { return {on_floor(floor_, at), body_.size}; }

  std::span<const Point> moves() const {
    return {directions.data(), map_->movement() == Movement::cardinal ? 4U : 8U};
  }

  bool admits(Point square) const {
    const map::Cell cell = (*grid_)[square];
    return !cell.blocked && map_->terrains()[cell.terrain].admits(body_) &&
           (obstacles_ == nullptr || !obstacles_->blocks(square));
  }

  bool fits(Point at) const {
    if (!grid_->contains(at)) return false;
    if (body_.size == Size{}) return admits(at);  // The same, with no loop to set up.
    for (const Point square : Squares(at, body_.size)) {
      if (!admits(square)) return false;
    }
    return true;
  }

  /// The cost, in thousandths, of the dearest square that the body covers there.
  Cost dearest(Point at) const {
    Cost cost = 0;
    for (const Point square : Squares(at, body_.size)) {
      cost = std::max(cost, map_->terrains()[(*grid_)[square].terrain].cost);
    }
    return cost;
  }

  Cost length(Point direction) const {
    return is_diagonal(direction) && map_->movement() == Movement::octile ? diagonal_length
                                                                          : straight_length;
  }

  /// What one of `moves()` costs from `from`, or unset if it is not legal. Nothing clips a corner.
  std::optional<Cost> step(Point from, Point direction) const {
    const Point to = from + direction;
    if (!fits(to)) return std::nullopt;
    if (is_diagonal(direction) && !(fits({to.x, from.y}) && fits({from.x, to.y})))
      return std::nullopt;
    return length(direction) * dearest(to);
  }

 private:
  const map::Map* map_;
  const map::Grid* grid_;
  int floor_;
  map::Physique body_;
  const Obstacles* obstacles_;
};

}  // namespace denizen::nav
