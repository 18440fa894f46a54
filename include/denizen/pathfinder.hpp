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

/// For a range or a radius, no bound. For a cost, no path.
inline constexpr double unlimited = std::numeric_limits<double>::infinity();

/// Which sort of goal it is.
enum class GoalType : std::uint8_t { at, cover, within, in_sight, away, on };

/// Where a body wants to be. Distances are in steps, edge to edge.
struct Goal {
  GoalType type = GoalType::at;
  Area target{};
  int distance = 0;  ///< For `on`, which has no target, the index of its layer.
  bool operator==(const Goal&) const = default;

  /// With its own place, which is its lowest x and y, exactly there.
  static constexpr Goal at(Place place) { return {GoalType::at, {place}}; }
  /// With any of its squares on any square of the target.
  static constexpr Goal cover(Area target) { return {GoalType::cover, target}; }
  /// Touching the target, with no wall, closed door or bars between: see also `diagonal_reach`.
  static constexpr Goal next_to(Area target) { return within(target, 1); }
  /// No more than `distance` steps from the target, walls aside. A distance of 1 is `next_to`.
  static constexpr Goal within(Area target, int distance) {
    return {GoalType::within, target, distance};
  }
  /// Seeing the target from no more than `distance` steps off. The target is at most 8x8.
  static constexpr Goal in_sight(Area target, int distance = limits::floor_side) {
    return {GoalType::in_sight, target, distance};
  }
  /// At least `distance` steps off, or else as far off as the range allows.
  static constexpr Goal away(Area target, int distance = limits::floor_side) {
    return {GoalType::away, target, distance};
  }
  /// With any of its squares where a layer is above 0, on any floor. `find_layer` gives the index.
  static constexpr Goal on(int layer) { return {GoalType::on, {}, layer}; }
};

/// How a path ends.
enum class PathStatus : std::uint8_t {
  reached,
  partial,       ///< The goal cannot be reached; the path ends as near to it as a body can get.
  out_of_range,  ///< The range cut the path short.
  no_fit,        ///< The body does not fit at the start.
};
/// The word that files, event lines and other languages use for it, such as `out_of_range`. It is
/// empty for an unknown value.
DENIZEN_API std::string_view name_of(PathStatus status);

/// The places that a body goes by, and what they cost.
struct Path {
  PathStatus status = PathStatus::no_fit;
  double cost = 0;  ///< In squares of plain floor. A climb costs those walked in its time.
  std::vector<Place> places{};   ///< The start first. Empty for `no_fit`.
  std::vector<WayIndex> ways{};  ///< The ways climbed, in order.
  int goal = 0;                  ///< Which of several goals it heads for.
  std::vector<double> costs{};   ///< The cost so far at each of `places`.
};

/// A place within range, and the least that it costs to get there, in squares of plain floor.
struct Reachable {
  Point at{};
  double cost = 0;
};

/// A cost for every place of a floor, row by row; `unlimited` where there is no path.
struct Field {
  Size size{};
  std::vector<double> costs{};
};

/// The layers that a search minds. An entry takes the place of the kind's own for that layer. A
/// result's `cost`, and the range, still count time alone.
struct PathOptions {
  /// Each step costs weight x value more in the choice of a route, and none is into a `never`.
  ByName<LayerWeight> avoids{};
  /// Of the places that meet the goal, it takes the one with the least cost less weight x value.
  ByName<LayerWeight> seeks{};
};

/// Answers questions about a dungeon. It owns caches and scratch, so keep it, and use one for each
/// thread. They may all share one Dungeon. A kind need not be one of the dungeon's. A call fails
/// with `not_found` for an unknown floor, way, glyph or layer, and with `invalid` for a place off
/// the map, an empty list of goals, or a range or radius that is negative or no number.
class DENIZEN_API Pathfinder {
 public:
  /// Starts from the dungeon as it was created, and keeps its own share of it. It learns each floor
  /// at the first search there.
  explicit Pathfinder(const Dungeon& dungeon);
  Pathfinder(Pathfinder&& other) noexcept;
  Pathfinder& operator=(Pathfinder&& other) noexcept;
  ~Pathfinder();

  /// Whether a body of that kind can stand with its lowest x and y there. A walker cannot on a pit,
  /// and nobody can off the map.
  bool fits(const Kind& kind, Place place) const;

  /// The cheapest path, over other floors too, by the ways that the body fits. `range` cuts it
  /// short at that cost, in squares of plain floor. If the goal cannot be reached, the path is
  /// `partial` and ends at the place nearest to it in a straight line. If the body does not fit at
  /// the start, it is `no_fit` and has no places.
  Result<Path> path(const Kind& kind, Place from, const Goal& goal, SquareLimit range = unlimited,
                    const PathOptions& options = {});
  /// With several goals it leads to whichever is cheapest to reach, and its `goal` says which.
  Result<Path> path(const Kind& kind, Place from, std::span<const Goal> goals,
                    SquareLimit range = unlimited, const PathOptions& options = {});

  /// The places that cost at most `range` squares of plain floor, cheapest first, on foot and by
  /// the ways that stay on the floor. There are none if the body does not fit at the start. The
  /// work depends on the range and not on the floor's size.
  /// With `covered` it gives every square that the body could cover, each at its least cost. With
  /// weights, each costs what the path to it does, and with `seeks` the best come first.
  Result<std::vector<Reachable>> reachable(const Kind& kind, Place from, SquareLimit range,
                                           bool covered = false, const PathOptions& options = {});

  /// What it costs, in squares of plain floor, to get from each place to the nearest of the goals,
  /// on foot and by the ways that stay on their floor. The cost is infinite where there is no path
  /// or the body does not fit. It weighs no layer. Fails with `invalid` unless the goals share a
  /// floor.
  Result<Field> field(const Kind& kind, std::span<const Goal> goals);

  /// The squares that any square of `viewer` sees, in any light, by y and then x. The walls that
  /// end its sight are among them. `radius` is in squares, in a straight line and inclusive. Fails
  /// if the viewer is off the map or has a side of more than 8 squares.
  Result<std::vector<Point>> visible(const Area& viewer, SquareLimit radius = unlimited);
  /// Whether any square of one area sees any square of the other, at any distance and in any light.
  /// It is symmetric, and false for an area that is off the map.
  bool sees(const Area& a, const Area& b) const;
  /// Whether a missile can fly between the two areas. Foliage, bars and chasms let it by. It is
  /// symmetric, and false for an area that is off the map.
  bool line_of_fire(const Area& a, const Area& b) const;

  /// Gives a square the terrain of a built-in glyph or one of the legend. Only this Pathfinder sees
  /// the change.
  Result<> set_terrain(Place place, Glyph glyph);
  /// Replaces whatever is on that side of the square; the glyph `.` leaves nothing there. Only this
  /// Pathfinder sees the change.
  Result<> set_edge(FloorIndex floor, const Edge& edge);
  /// Closes or opens a way, for this Pathfinder only. No path takes a closed way.
  Result<> set_way_closed(WayIndex way, bool closed);

  /// Gives a layer a value from 0 to 1,000 for each square of a floor, and makes the layer if it is
  /// new. With no values it is all 0 there. Only this Pathfinder sees the change. Fails with
  /// `invalid` for any other count of values, or for the built-in `threatened` and `exposed`.
  Result<> set_layer(std::string_view name, FloorIndex floor, FloorValues values);
  /// Does as `set_layer` for a few squares or rectangles, and leaves the others as they are.
  Result<> patch_layer(std::string_view name, FloorIndex floor, std::span<const Patch> patches);
  /// A layer's value for each square of a floor.
  Result<Field> layer(std::string_view name, FloorIndex floor) const;
  /// The index of a layer, for a goal `on` it. A layer is there once a call has set it, or a floor
  /// or a trait has named it.
  Result<int> find_layer(std::string_view name) const;

 private:
  struct State;
  friend const map::Map& map_of(const Pathfinder& pathfinder);

  std::unique_ptr<State> state_;
};

}  // namespace denizen
