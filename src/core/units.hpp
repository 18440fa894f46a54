// The integers that the simulation computes with, so that every platform gets the same result.
#pragma once

#include <cmath>
#include <cstdint>
#include <denizen/geometry.hpp>
#include <limits>

namespace denizen {

using Millimetres = std::int64_t;

/// Metres to millimetres, and any other checked setting to its thousandths.
inline std::int64_t thousandths(double value) { return std::llround(value * 1000); }
inline double from_thousandths(std::int64_t value) { return static_cast<double>(value) / 1000; }

/// A step's length times its terrain's cost in thousandths.
using Cost = std::int64_t;

// Their ratio is within 1e-11 of the square root of 2, and the dearest possible path fits 63 bits.
inline constexpr Cost straight_length = 195'025;
inline constexpr Cost diagonal_length = 275'807;
inline constexpr Cost plain_terrain = 1000;
inline constexpr Cost one_square = straight_length * plain_terrain;
inline constexpr Cost no_cost_limit = std::numeric_limits<Cost>::max();

inline double to_squares(Cost cost) { return static_cast<double>(cost) / one_square; }

/// For a range that is not negative. Slightly generous, so that a cost read back from a result is
/// enough range for that result.
inline Cost cost_limit(double squares) {
  return squares < 4e10 ? std::llround(squares * one_square) + 2 : no_cost_limit;
}

inline constexpr GameTime never = GameTime::max();

/// How far `now` is through a stretch of time that has begun, from 0 to 1.
inline double share_of(GameTime since, GameTime until, GameTime now) {
  return now >= until ? 1
                      : static_cast<double>((now - since).count()) /
                            static_cast<double>((until - since).count());
}

/// How long `length` takes at `speed` millimetres a second.
inline GameTime travel_time(Millimetres length, Millimetres speed) {
  return GameTime{((length * 1'000'000) + (speed / 2)) / speed};
}

/// How long walking `cost` takes: at least a microsecond if it is not free, so time always moves.
GameTime walk_time(Cost cost, Millimetres square, Millimetres speed);
/// The cost that could be walked in `time`.
Cost walk_cost(GameTime time, Millimetres square, Millimetres speed);
/// The same for the time that `length` takes at `climbing`, which is not rounded on the way.
Cost climb_cost(Millimetres length, Millimetres climbing, Millimetres square, Millimetres speed);

}  // namespace denizen
