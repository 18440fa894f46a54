#pragma once

#include <string_view>

namespace denizen::cli {

/// The text of demo.scenario.json, which the build compiles in.
std::string_view demo_scenario();

}  // namespace denizen::cli
