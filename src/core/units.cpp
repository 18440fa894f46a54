#include "core/units.hpp"

#include <algorithm>

namespace denizen {

namespace {

/// It stays one, so that the call that refuses it can say so.
constexpr GameTime no_number = GameTime::min();

/// As `std::llround`, which is a call into the C library, for what fits.
std::int64_t nearest(double value) {
  const auto whole = static_cast<std::int64_t>(value);
  return whole + static_cast<std::int64_t>(2 * (value - static_cast<double>(whole)));
}

}  // namespace

// Products and quotients alone: IEEE 754 rounds those alike everywhere, and none can be fused.
GameTime walk_time(Cost cost, Millimetres square, Millimetres speed) {
  const double micros =
      to_squares(cost) * static_cast<double>(square * 1'000'000) / static_cast<double>(speed);
  const std::int64_t rounded = nearest(std::min(micros, limits::game_time_s * 1e6));
  return GameTime{std::max<std::int64_t>(rounded, cost > 0 ? 1 : 0)};
}

Cost walk_cost(GameTime time, Millimetres square, Millimetres speed) {
  const double squares =
      to_seconds(time) * static_cast<double>(speed) / static_cast<double>(square);
  return nearest(std::min(squares, 4e10) * one_square);
}

Cost climb_cost(Millimetres length, Millimetres climbing, Millimetres square, Millimetres speed) {
  const double squares = static_cast<double>(length) * static_cast<double>(speed) /
                         (static_cast<double>(climbing) * static_cast<double>(square));
  return nearest(std::min(squares, 4e10) * one_square);
}

GameTime seconds(double s) {
  if (std::isnan(s)) return no_number;
  if (std::abs(s) > limits::game_time_s) return s > 0 ? never : -never;
  return GameTime{nearest(s * 1e6)};
}

double to_seconds(GameTime time) {
  return time == no_number ? std::numeric_limits<double>::quiet_NaN()
                           : static_cast<double>(time.count()) / 1e6;
}

}  // namespace denizen
