#include <algorithm>
#include <cmath>
#include <denizen/sweep.hpp>
#include <tuple>
#include <vector>

namespace denizen {
namespace {

constexpr double z = 1.959963984540054;

/// One seed's part in a ratio.
struct Sample {
  double count = 0;
  double base = 0;
};

enum class Measure : std::uint8_t { share, rate };

/// The ratio of the sums, with its variance taken between seeds. Four imaginary seeds of average
/// size, two at each extreme, keep the interval honest when few seeds differ. With one yes or no a
/// seed, this is the interval of Agresti and Coull.
std::optional<Estimate> estimate(std::vector<Sample> samples, Measure measure) {
  std::erase_if(samples, [](const Sample& s) { return s.count == 0 && s.base == 0; });
  const auto sum = [&] {
    Sample all;
    for (const Sample& s : samples) all = {all.count + s.count, all.base + s.base};
    return all;
  };
  const Sample seen = sum();
  if (seen.base == 0) return std::nullopt;
  const double value = seen.count / seen.base;
  const double base = seen.base / static_cast<double>(samples.size());

  double fewest = 0;
  double most = base;
  if (measure == Measure::rate) {
    // A rate has no ceiling, so its extremes are one event beyond the farthest that were seen.
    double below = 0;
    double above = 0;
    for (const Sample& s : samples) {
      below = std::min(below, s.count - (value * s.base));
      above = std::max(above, s.count - (value * s.base));
    }
    fewest = std::max(0.0, (value * base) + below - 1);
    most = (value * base) + above + 1;
  }
  samples.insert(samples.end(), 2, {fewest, base});
  samples.insert(samples.end(), 2, {most, base});

  const Sample padded = sum();
  const double centre = padded.count / padded.base;
  double squares = 0;
  for (const Sample& s : samples) {
    const double residual = s.count - (centre * s.base);
    squares += residual * residual;
  }
  const double margin = z * std::sqrt(squares) / padded.base;
  return Estimate{value, std::clamp(centre - margin, 0.0, value),
                  std::clamp(centre + margin, value, measure == Measure::share ? 1 : unlimited)};
}

bool is_possible(const Trial& trial) {
  constexpr std::int64_t most = 1'000'000'000'000;
  const auto part_of = [](std::int64_t part, std::int64_t all) {
    return part >= 0 && part <= all && all <= most;
  };
  return part_of(trial.chases_crossed, trial.chases) &&
         part_of(trial.chases_escaped, trial.chases) && part_of(trial.rests_broken, trial.rests) &&
         trial.hours >= 0 && trial.hours <= limits::game_time_s;
}

auto order_of(const Trial& t) {
  return std::tie(t.hours, t.chases, t.chases_crossed, t.chases_escaped, t.rests, t.rests_broken);
}

}  // namespace

Result<TrialSummary> summarize(std::span<const Trial> trials) {
  if (const auto bad = std::find_if_not(trials.begin(), trials.end(), is_possible);
      bad != trials.end()) {
    return Error{ErrorCode::invalid, "trial " + std::to_string(bad - trials.begin()) +
                                         " has numbers that no playing could give"};
  }
  // Sums round differently in another order.
  std::vector<Trial> sorted(trials.begin(), trials.end());
  std::sort(sorted.begin(), sorted.end(),
            [](const Trial& a, const Trial& b) { return order_of(a) < order_of(b); });

  TrialSummary summary{.trials = static_cast<std::int64_t>(sorted.size())};
  for (const Trial& trial : sorted) {
    summary.total.chases += trial.chases;
    summary.total.chases_crossed += trial.chases_crossed;
    summary.total.chases_escaped += trial.chases_escaped;
    summary.total.rests += trial.rests;
    summary.total.rests_broken += trial.rests_broken;
    summary.total.hours += trial.hours;
  }
  const auto ratio = [&](auto count, auto base, Measure measure) {
    std::vector<Sample> samples;
    samples.reserve(sorted.size());
    for (const Trial& trial : sorted)
      samples.push_back({static_cast<double>(trial.*count), static_cast<double>(trial.*base)});
    return estimate(std::move(samples), measure);
  };
  summary.crossed = ratio(&Trial::chases_crossed, &Trial::chases, Measure::share);
  summary.escaped = ratio(&Trial::chases_escaped, &Trial::chases, Measure::share);
  summary.encounters_per_hour = ratio(&Trial::chases, &Trial::hours, Measure::rate);
  summary.rest_broken = ratio(&Trial::rests_broken, &Trial::rests, Measure::share);
  return summary;
}

}  // namespace denizen
