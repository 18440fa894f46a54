// Saying what a body is doing, and why it did not follow.
#pragma once

#include <denizen/body.hpp>
#include <string>

#include "map/map.hpp"

namespace denizen::world {

/// Such as `too wide for spiral by 0.2 m`. `excess` is in millimetres or milliseconds.
std::string refusal_text(const map::Map& map, Refusal refusal, int way, std::int64_t excess);

}  // namespace denizen::world
