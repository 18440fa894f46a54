// The user's `legend` entries, each `MARK=MEANING`. What a mark is depends on the format.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "import/canvas.hpp"

namespace denizen::importing {

struct LegendEntry {
  std::string mark;
  Ink ink = floor_ink;
  bool is_entrance = false;
  std::string monster{};  ///< A kind.
};

/// The mark and the meaning.
Result<std::pair<std::string_view, std::string_view>> split_legend_entry(std::string_view text);

/// The meaning is a built-in terrain, `entrance` or `monster:KIND`.
Result<LegendEntry> parse_legend_entry(std::string_view text);

/// For a format whose marks are all terrain.
Result<std::vector<LegendEntry>> parse_terrain_legend(std::span<const std::string> texts);

/// `legend entry "TEXT": cause`
Error legend_fault(std::string_view text, std::string_view cause);

}  // namespace denizen::importing
