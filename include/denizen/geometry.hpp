// Squares, places, footprints and game time. x grows right and y grows down, from 0.
#pragma once

#include <denizen/export.h>

#include <chrono>
#include <compare>
#include <cstdint>
#include <denizen/meanings.hpp>

namespace denizen {

/// A square of a floor that is known from the context.
struct Point {
  int x = 0;
  int y = 0;
  auto operator<=>(const Point&) const = default;
};

/// A square of the dungeon. Floors are numbered from 0, top first.
struct Place {
  FloorIndex floor = 0;
  int x = 0;
  int y = 0;
  auto operator<=>(const Place&) const = default;
  /// The square without its floor.
  constexpr Point point() const { return {x, y}; }
};

/// Squares across and down.
struct Size {
  int w = 1;
  int h = 1;
  auto operator<=>(const Size&) const = default;
};

/// A rectangle of squares, such as a footprint. `at` is its lowest x and y.
struct Area {
  Place at{};
  Size size{};
  auto operator<=>(const Area&) const = default;
};

/// A point in metres. x and y run with the grid from the corner of square 0,0, and z is up.
struct Position {
  Metres x = 0;
  Metres y = 0;
  Metres z = 0;
  bool operator==(const Position&) const = default;
};

/// The steps between two areas, from edge to edge, with a diagonal as one step. It is 0 when they
/// overlap, and 1 when they touch at a side or a corner. Walls and floors are ignored.
DENIZEN_API int distance(const Area& a, const Area& b);

/// An instant or a stretch of game time.
using GameTime = std::chrono::microseconds;

/// Seconds as game time, rounded to the microsecond. What is no number, or is past
/// `limits::game_time_s`, gives a time that every call refuses.
DENIZEN_API GameTime seconds(double s);
/// Game time in seconds.
DENIZEN_API double to_seconds(GameTime time);

/// Input past one of these is refused with ErrorCode::limit.
namespace limits {
inline constexpr int body_side = 8;
inline constexpr int floor_side = 16384;
inline constexpr std::int64_t floor_squares = std::int64_t{4096} * 4096;
inline constexpr std::int64_t dungeon_squares = 8 * floor_squares;
inline constexpr int floors = 10'000;
inline constexpr int ways = 100'000;
inline constexpr int kinds = 10'000;
inline constexpr int factions = 256;        ///< `party` and `monsters` included.
inline constexpr int pack_members = 1'000;  ///< Of a pack that an hourly roll brings.
inline constexpr int terrains = 256;        ///< The built-in ones included.
inline constexpr int bodies = 2'000'000;
inline constexpr int party_members = 1'000;
inline constexpr int layer_names = 10'000;
inline constexpr int weights = 64;  ///< In one `avoids` or `seeks`.
/// Of all layers on all floors together, where they have been given values.
inline constexpr std::int64_t layer_squares = 4 * floor_squares;
inline constexpr int name_bytes = 256;
inline constexpr double metres = 1e6;      ///< Any length, height or radius.
inline constexpr double duration_s = 1e7;  ///< One call or one setting: over three game years.
inline constexpr double game_time_s = 1e12;
}  // namespace limits

}  // namespace denizen
