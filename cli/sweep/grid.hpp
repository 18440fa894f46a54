// The rule values that a sweep tries, and what came of each combination.
#pragma once

#include <array>
#include <denizen/sweep.hpp>
#include <string>
#include <vector>

namespace denizen::cli::sweep {

inline constexpr std::size_t most_rows = 10'000;

struct Axis {
  struct Value {
    double number = 0;
    std::string text;  ///< As a dungeon file has it, without quotes.
    std::string json;
  };
  std::string name;
  std::vector<Value> values{};
  bool numeric = true;  ///< Not a switch or a choice.
};

/// A row for each combination. The last axis varies fastest.
class Grid {
 public:
  /// Each is `NAME=A,B,C` or `NAME=FROM:TO:STEP`.
  static Result<Grid> parse(std::span<const std::string> arguments, const Dungeon& dungeon);

  const std::vector<Axis>& axes() const { return axes_; }
  std::size_t rows() const { return rows_; }
  const Axis::Value& value(std::size_t row, std::size_t axis) const;
  std::vector<RuleValue> rules(std::size_t row) const;
  /// `a=1, b=2`, from the axis `first` on.
  std::string describe(std::size_t row, std::size_t first = 0) const;

 private:
  std::vector<Axis> axes_;
  std::size_t rows_ = 1;
};

struct Findings {
  Grid grid;
  std::uint64_t first_seed = 0;
  std::size_t seeds = 0;
  std::vector<TrialSummary> rows{};
  bool seeds_differ = false;  ///< In any row.
};

struct Measure {
  std::string_view key;
  std::string_view heading;
  std::optional<Estimate> TrialSummary::*estimate;
  bool share = true;
};

inline constexpr std::array<Measure, 4> measures{{
    {"crossed", "chase crosses floors", &TrialSummary::crossed},
    {"escaped", "party gets away", &TrialSummary::escaped},
    {"encounters_per_hour", "encounters an hour", &TrialSummary::encounters_per_hour, false},
    {"rest_broken", "rest is broken", &TrialSummary::rest_broken},
}};

}  // namespace denizen::cli::sweep
