#include "cli/sweep/trials.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <map>

#include "core/try.hpp"

namespace denizen::cli::sweep {

Result<> run_trials(const Scenario& scenario, Findings& findings, int threads,
                    const std::function<void(std::size_t)>& progress) {
  const std::size_t seeds = findings.seeds;
  std::vector<Trial> trials(findings.grid.rows() * seeds);
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> done = 0;
  // Trials are begun in order and each is played out, so the first that fails is always among
  // these.
  using Failures = std::map<std::size_t, Error>;
  const auto work = [&]() -> Failures {
    for (std::size_t index = next++; index < trials.size(); index = next++, ++done) {
      const auto trial = run_trial(scenario, findings.first_seed + (index % seeds),
                                   findings.grid.rules(index / seeds));
      if (!trial) {
        next = trials.size();
        return {{index, trial.error()}};
      }
      trials[index] = *trial;
    }
    return {};
  };
  std::vector<std::future<Failures>> workers(std::min<std::size_t>(threads, trials.size()));
  for (auto& worker : workers) worker = std::async(std::launch::async, work);
  Failures failures;
  for (auto& worker : workers) {
    while (worker.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready)
      progress(done);
    failures.merge(worker.get());
  }
  if (!failures.empty()) {
    auto [index, error] = *failures.begin();
    const std::string rules = findings.grid.describe(index / seeds);
    error.message += " (with seed " + std::to_string(findings.first_seed + (index % seeds)) +
                     (rules.empty() ? "" : ", ") + rules + ')';
    return error;
  }
  for (std::size_t row = 0; row < findings.grid.rows(); ++row) {
    const auto own = std::span(trials).subspan(row * seeds, seeds);
    const auto summary = summarize(own);
    DENIZEN_TRY(summary);
    findings.rows.push_back(*summary);
    if (std::adjacent_find(own.begin(), own.end(), std::not_equal_to()) != own.end())
      findings.seeds_differ = true;
  }
  return {};
}

}  // namespace denizen::cli::sweep
