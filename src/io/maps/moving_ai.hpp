// The `.map` and `.scen` files of the Moving AI pathfinding benchmarks.
#pragma once

#include <denizen/geometry.hpp>
#include <string>
#include <vector>

#include "io/file/source.hpp"

namespace denizen::io {

bool is_moving_ai_map(std::string_view text);
/// Rows of `.` and `#`.
Result<std::vector<std::string>> read_moving_ai_map(const Source& source);

struct PathQuery {
  Point from;
  Point to;
  std::string_view length;  ///< The published optimum, as the source has it.
};

/// The queries of a `.scen` file, which must lie within a map of this size.
Result<std::vector<PathQuery>> read_path_queries(const Source& source, Size map);

}  // namespace denizen::io
