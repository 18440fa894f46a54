// Fit, paths, ranges, distance fields and sight for bodies of any size. No world and no clock:
// furniture blocks, monsters do not. Costs are in squares of plain floor.
#pragma once

#include <cstdint>
#include <denizen/dungeon.hpp>
#include <limits>
#include <memory>
#include <span>
#include <vector>

namespace denizen {

inline constexpr double unlimited = std::numeric_limits<double>::infinity();

enum class GoalType : std::uint8_t { at, cover, within, in_sight, away };

/// Where a body wants to be. Distances are in steps, edge to edge.
struct Goal {
  GoalType type = GoalType::at;
  Area target{};
  int distance = 0;
  bool operator==(const Goal&) const = default;

  /// With its own place exactly there.
  static constexpr Goal at(Place place) { return {GoalType::at, {place}}; }
  /// On any square of the target.
  static constexpr Goal cover(Area target) { return {GoalType::cover, target}; }
  /// Touching the target, with no wall, closed door or bars between: see also `diagonal_reach`.
  static constexpr Goal next_to(Area target) { return within(target, 1); }
  static constexpr Goal within(Area target, int distance) {
    return {GoalType::within, target, distance};
  }
  /// Seeing the target from no farther than `distance`.
  static constexpr Goal in_sight(Area target, int distance = limits::floor_side) {
    return {GoalType::in_sight, target, distance};
  }
  /// At least `distance` off, or else as far off as the range allows.
  static constexpr Goal away(Area target, int distance = limits::floor_side) {
    return {GoalType::away, target, distance};
  }
};

enum class PathStatus : std::uint8_t {
  reached,
  partial,       ///< The goal cannot be reached; the path ends as near to it as a body can get.
  out_of_range,  ///< The range cut the path short.
  no_fit,        ///< The body does not fit at the start.
};
DENIZEN_API std::string_view name_of(PathStatus status);

struct Path {
  PathStatus status = PathStatus::no_fit;
  double cost = 0;
  std::vector<Place> places{};  ///< The start first. Empty for `no_fit`.
  std::vector<int> ways{};      ///< The ways climbed, in order.
  int goal = 0;                 ///< Which of several goals it heads for.
};

struct Reachable {
  Point at{};
  double cost = 0;
};

/// A cost for every place of a floor, row by row; `unlimited` where there is no path.
struct Field {
  Size size{};
  std::vector<double> costs{};
};

/// Owns caches and scratch, so use one for each thread. They may all share one Dungeon.
class DENIZEN_API Pathfinder {
 public:
  explicit Pathfinder(const Dungeon& dungeon);
  Pathfinder(Pathfinder&& other) noexcept;
  Pathfinder& operator=(Pathfinder&& other) noexcept;
  ~Pathfinder();

  /// Whether it can stand there. A walker cannot on a pit.
  bool fits(const Kind& kind, Place place) const;

  /// The cheapest path, over other floors too, by the ways that the body fits.
  Result<Path> path(const Kind& kind, Place from, const Goal& goal, double range = unlimited);
  /// To whichever goal is cheapest to reach.
  Result<Path> path(const Kind& kind, Place from, std::span<const Goal> goals,
                    double range = unlimited);

  /// The places within `range`, cheapest first, on foot and by the ways that stay on the floor. The
  /// work depends on the range, not on the floor's size.
  Result<std::vector<Reachable>> reachable(const Kind& kind, Place from, double range);
  /// With `covered`, every square that the body could cover instead, each at its least cost.
  Result<std::vector<Reachable>> reachable(const Kind& kind, Place from, double range,
                                           bool covered);

  /// What it costs to get from each place to the nearest of the goals, which share a floor, on foot
  /// and by the ways that stay on that floor.
  Result<Field> field(const Kind& kind, std::span<const Goal> goals);

  /// The squares that any square of `viewer` sees within `radius` squares, by y and then x.
  Result<std::vector<Point>> visible(const Area& viewer, double radius = unlimited);
  /// Symmetric: whether any square of one sees any square of the other.
  bool sees(const Area& a, const Area& b) const;
  /// Symmetric: whether a missile can fly between them. Foliage, bars and chasms let it by.
  bool line_of_fire(const Area& a, const Area& b) const;

  /// These change this Pathfinder's own view of the dungeon.
  Result<> set_terrain(Place place, Glyph glyph);
  /// Replaces whatever is on that side of the square. The glyph `.` leaves nothing there.
  Result<> set_edge(int floor, const Edge& edge);
  Result<> set_way_closed(int way, bool closed);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace denizen
