#include "cli/sweep/grid.hpp"

#include <algorithm>
#include <cmath>

#include "cli/inputs.hpp"
#include "core/text.hpp"
#include "core/try.hpp"
#include "io/json/json_text.hpp"
#include "io/json/values.hpp"
#include "io/sweep/retune.hpp"

namespace denizen::cli::sweep {
namespace {

constexpr std::array<std::string_view, 2> toggle_words{"false", "true"};

std::string_view trimmed(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> parts_of(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (true) {
    const std::size_t end = text.find(separator);
    parts.push_back(trimmed(text.substr(0, end)));
    if (end == text.npos) return parts;
    text.remove_prefix(end + 1);
  }
}

Error too_many_rows() {
  return {ErrorCode::limit,
          "more than the limit of " + std::to_string(most_rows) + " combinations"};
}

Axis::Value plain_value(double number) {
  return {number, io::json_number(number), io::json_number(number)};
}

Result<Axis::Value> word_value(std::string_view word, std::span<const std::string_view> words) {
  const auto found = std::find(words.begin(), words.end(), word);
  if (found == words.end()) return Error{ErrorCode::invalid, unknown("value", word, words)};
  return Axis::Value{
      static_cast<double>(found - words.begin()), std::string(word),
      words.data() == toggle_words.data() ? std::string(word) : io::json_string(word)};
}

/// One number, or all from FROM to TO.
Result<> add_numbers(std::string_view text, Axis& axis) {
  std::vector<double> numbers;
  for (const std::string_view part : parts_of(text, ':')) {
    DENIZEN_TRY(cli::parse(part, numbers));
  }
  if (numbers.size() == 1) {
    axis.values.push_back(plain_value(numbers[0]));
    return {};
  }
  if (numbers.size() != 3 || numbers[1] < numbers[0] || numbers[2] <= 0) {
    return Error{ErrorCode::invalid,
                 "expected a rising FROM:TO:STEP, such as 5:30:5, but found " + in_quotes(text)};
  }
  // Rounded, so that 0:0.3:0.1 ends with 0.3, as it is written.
  constexpr double grain = 1e9;
  const double steps = std::floor(((numbers[1] - numbers[0]) / numbers[2]) + (1 / grain));
  if (!(steps < most_rows)) return too_many_rows();
  for (int step = 0; step <= static_cast<int>(steps); ++step) {
    const double number = numbers[0] + (step * numbers[2]);
    axis.values.push_back(plain_value(std::round(number * grain) / grain));
  }
  return {};
}

Result<> add_values(std::string_view text, const RuleInfo* info, Axis& axis) {
  const bool chance_word = axis.name == io::wandering_name && !text.empty() && text[0] >= 'A';
  if (axis.numeric && !chance_word) return add_numbers(text, axis);
  std::span<const std::string_view> words = io::wandering_words;
  if (!chance_word) words = info->type == RuleType::toggle ? toggle_words : info->choices;
  const auto value = word_value(text, words);
  DENIZEN_TRY(value);
  axis.values.push_back(
      chance_word ? plain_value(io::wandering_chances[static_cast<std::size_t>(value->number)])
                  : *value);
  return {};
}

Result<Axis> parse_axis(std::string_view argument, const Dungeon& dungeon) {
  const std::size_t equals = argument.rfind('=');
  if (equals == argument.npos) {
    return Error{ErrorCode::invalid, "expected NAME=VALUES, such as give_up_s=5,10,20, but found " +
                                         in_quotes(argument)};
  }
  Axis axis{std::string(trimmed(argument.substr(0, equals)))};
  const auto found = io::find_tunable(dungeon, axis.name);
  DENIZEN_TRY(found);
  const RuleInfo* info = *found;
  axis.numeric = info == nullptr || info->type == RuleType::number || info->type == RuleType::count;
  for (const std::string_view text : parts_of(argument.substr(equals + 1), ',')) {
    DENIZEN_TRY(about(printable(axis.name), add_values(text, info, axis)));
    if (axis.values.size() > most_rows) return too_many_rows();
  }
  return axis;
}

}  // namespace

Result<Grid> Grid::parse(std::span<const std::string> arguments, const Dungeon& dungeon) {
  Grid grid;
  for (const std::string& argument : arguments) {
    auto axis = parse_axis(argument, dungeon);
    DENIZEN_TRY(axis);
    for (const Axis& other : grid.axes_) {
      if (other.name == axis->name)
        return Error{ErrorCode::invalid, in_quotes(other.name) + " is given twice"};
    }
    grid.rows_ *= axis->values.size();
    if (grid.rows_ > most_rows) return too_many_rows();
    // A bad value is found now, and not after hours of trials.
    for (const Axis::Value& value : axis->values) {
      DENIZEN_TRY(io::retune(dungeon, std::array{RuleValue{axis->name, value.number}}));
    }
    grid.axes_.push_back(std::move(*axis));
  }
  return grid;
}

const Axis::Value& Grid::value(std::size_t row, std::size_t axis) const {
  for (std::size_t later = axes_.size() - 1; later > axis; --later)
    row /= axes_[later].values.size();
  return axes_[axis].values[row % axes_[axis].values.size()];
}

std::vector<RuleValue> Grid::rules(std::size_t row) const {
  std::vector<RuleValue> rules;
  rules.reserve(axes_.size());
  for (std::size_t axis = 0; axis < axes_.size(); ++axis)
    rules.push_back({axes_[axis].name, value(row, axis).number});
  return rules;
}

std::string Grid::describe(std::size_t row, std::size_t first) const {
  std::string text;
  for (std::size_t axis = first; axis < axes_.size(); ++axis)
    text += (axis == first ? "" : ", ") + printable(axes_[axis].name) + '=' + value(row, axis).text;
  return text;
}

}  // namespace denizen::cli::sweep
