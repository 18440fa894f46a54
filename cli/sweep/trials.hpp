#pragma once

#include <functional>

#include "cli/sweep/grid.hpp"

namespace denizen::cli::sweep {

inline constexpr std::size_t most_trials = 5'000'000;

/// Fills in the rows. Neither they nor the error depend on the number of threads. `progress` is
/// called now and then on this thread, with the count of trials done.
Result<> run_trials(const Scenario& scenario, Findings& findings, int threads,
                    const std::function<void(std::size_t)>& progress);

}  // namespace denizen::cli::sweep
