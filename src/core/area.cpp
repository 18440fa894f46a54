#include "core/area.hpp"

#include <limits>

namespace denizen {

int distance(const Area& a, const Area& b) {
  // Public, so the coordinates may be anything.
  const auto apart = [](std::int64_t from, int from_side, std::int64_t to, int to_side) {
    return std::max({std::int64_t{0}, from - (to + to_side - 1), to - (from + from_side - 1)});
  };
  const std::int64_t steps = std::max(apart(a.at.x, a.size.w, b.at.x, b.size.w),
                                      apart(a.at.y, a.size.h, b.at.y, b.size.h));
  return static_cast<int>(std::min<std::int64_t>(steps, std::numeric_limits<int>::max()));
}

}  // namespace denizen
