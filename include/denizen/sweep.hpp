// What a designer tunes for, counted over many playings of a scenario. Link denizen::io.
// Both calls are pure, so trials may be spread over threads or machines in any way.
#pragma once

#include <cstdint>
#include <denizen/scenario.hpp>
#include <optional>
#include <span>
#include <string>

namespace denizen {

/// One setting for a trial.
struct RuleValue {
  /// A rule, as for `set_rule`; `wandering`, for every floor; or `KIND.KEY`, where the key is
  /// `speed_mps`, `sight_m`, or a trait in degrees, metres or seconds, or `hearing`.
  std::string name{};
  double value = 0;
};

/// What happened in one playing. A chase is the hunt of the party by one pack or lone monster, from
/// when its first member notices the party until its last one stops hunting.
struct Trial {
  std::int64_t chases = 0;
  std::int64_t chases_crossed = 0;  ///< A hunter took a way to another floor.
  std::int64_t chases_escaped = 0;  ///< The last hunter gave up.
  std::int64_t rests = 0;
  /// A monster noticed the party during it, or was hunting it on its floor at the end.
  std::int64_t rests_broken = 0;
  double hours = 0;  ///< The game time played, with the clock running or not.
  bool operator==(const Trial&) const = default;
};

/// Plays the whole script with that seed and those settings, and counts what happened. Its `save`
/// steps write no file. Fails for an unknown setting, a value out of range, or a step that cannot
/// be carried out.
DENIZEN_API Result<Trial> run_trial(const Scenario& scenario, Seed seed,
                                    std::span<const RuleValue> rules = {});

/// A measure and its 95% confidence interval.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;
  bool operator==(const Estimate&) const = default;
};

/// A measure is unset when there was no chase, no time or no rest to take it from.
struct TrialSummary {
  std::int64_t trials = 0;
  Trial total{};
  std::optional<Estimate> crossed{};              ///< A share of the chases.
  std::optional<Estimate> escaped{};              ///< A share of the chases.
  std::optional<Estimate> encounters_per_hour{};  ///< Each chase begins with one.
  std::optional<Estimate> rest_broken{};          ///< A share of the rests.
  bool operator==(const TrialSummary&) const = default;
};

/// Adds up trials, one for each seed and in any order, and estimates each measure. A trial is the
/// independent unit: many chases in one do not narrow an interval as many seeds do. Fails with
/// `invalid` for counts that no trial could have given.
DENIZEN_API Result<TrialSummary> summarize(std::span<const Trial> trials);

}  // namespace denizen
