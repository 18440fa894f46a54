// The FILE of `render` and `play`, which may be a scenario as well as a dungeon or a map.
#pragma once

#include <denizen/scenario.hpp>

#include "cli/command.hpp"

namespace denizen::cli {

struct Setting {
  Dungeon dungeon;
  std::optional<Scenario> scenario{};
};

/// With no file, the demo.
Result<Setting> load_setting(const std::optional<std::string>& file, const Console& console);

}  // namespace denizen::cli
