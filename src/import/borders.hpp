// Levels that lie side by side are floors of one height, with a short way at each opening.
#pragma once

#include <denizen/io.hpp>
#include <span>

#include "import/level.hpp"

namespace denizen::importing {

/// The right side of one level against the left of another, or else its bottom against the top.
struct Border {
  int near;
  int far;
  bool upright;
};

Result<std::vector<Border>> borders_of(std::span<const Level> levels, Budget& budget);

/// Adds the two ends of a way for each opening.
Result<> open_borders(std::span<const Border> borders, std::span<const Level> levels,
                      Budget& budget, std::vector<WayEnd>& ends);

}  // namespace denizen::importing
