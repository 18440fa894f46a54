#pragma once

#include <denizen/scenario.hpp>

#include "cli/command.hpp"

namespace denizen::cli {

/// The options that `simulate` and `demo` share.
class Playback {
 public:
  void declare(Parameters& parameters);
  Result<Exit> play(const Scenario& scenario, const Console& console);

 private:
  SimulationOptions options_;
  bool json_ = false;
};

}  // namespace denizen::cli
