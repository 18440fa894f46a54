#include "cli/sweep/report.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "io/json/json_text.hpp"

namespace denizen::cli::sweep {
namespace {

using Cells = std::vector<std::string>;

std::vector<std::pair<std::string_view, std::string>> totals_of(const Trial& total) {
  return {{"chases", std::to_string(total.chases)},
          {"chases_crossed", std::to_string(total.chases_crossed)},
          {"chases_escaped", std::to_string(total.chases_escaped)},
          {"rests", std::to_string(total.rests)},
          {"rests_broken", std::to_string(total.rests_broken)},
          {"hours", io::json_number(total.hours)}};
}

Cells rule_values(const Grid& grid, std::size_t row) {
  Cells cells;
  for (std::size_t axis = 0; axis < grid.axes().size(); ++axis)
    cells.push_back(grid.value(row, axis).text);
  return cells;
}

std::string table_cell(const std::optional<Estimate>& estimate, const Measure& measure) {
  if (!estimate) return "-";
  const auto shown = [&](double value) {
    const std::int64_t hundredths = std::llround(value * 100);
    if (measure.share) return std::to_string(hundredths);
    return std::to_string(hundredths / 100) + '.' +
           std::to_string(100 + (hundredths % 100)).substr(1);
  };
  return shown(estimate->value) + (measure.share ? "% (" : " (") + shown(estimate->low) + '-' +
         shown(estimate->high) + ')';
}

std::size_t characters_in(const std::string& text) {
  return std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
}

std::string aligned(const std::vector<Cells>& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const Cells& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], characters_in(row[i]));
  }
  std::string text;
  for (const Cells& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i)
      text.append(widths[i] - characters_in(row[i]) + (i == 0 ? 0 : 2), ' ').append(row[i]);
    text += '\n';
  }
  return text;
}

/// A spreadsheet takes a cell that begins with one of these for a formula.
std::string csv_text(std::string_view name) {
  std::string text = printable(name);
  if (text.find_first_of("=+-@") == text.find_first_not_of(' ')) text.insert(0, "'");
  if (text.find_first_of(",;\"") == text.npos) return text;
  std::string quoted = "\"";
  for (const char byte : text) quoted.append(byte == '"' ? 2 : 1, byte);
  return quoted + '"';
}

std::string csv_line(const Cells& cells) {
  std::string line;
  for (const std::string& cell : cells) line += cell + ',';
  line.back() = '\n';
  return line;
}

std::string json_estimate(const std::optional<Estimate>& estimate) {
  if (!estimate) return "null";
  return io::JsonObject()
      .number("value", estimate->value)
      .number("low", estimate->low)
      .number("high", estimate->high)
      .text();
}

}  // namespace

std::string as_table(const Findings& findings) {
  std::vector<Cells> rows(1);
  for (const Axis& axis : findings.grid.axes()) rows[0].push_back(printable(axis.name));
  for (const Measure& measure : measures) rows[0].emplace_back(measure.heading);
  bool gaps = false;
  for (std::size_t row = 0; row < findings.rows.size(); ++row) {
    Cells& cells = rows.emplace_back(rule_values(findings.grid, row));
    for (const Measure& measure : measures) {
      cells.push_back(table_cell(findings.rows[row].*measure.estimate, measure));
      gaps = gaps || !(findings.rows[row].*measure.estimate);
    }
  }
  std::string text = aligned(rows) + '\n' + std::to_string(findings.seeds) +
                     (findings.seeds == 1 ? " seed" : " seeds") + " a row, from " +
                     std::to_string(findings.first_seed) + "; 95% intervals in brackets.\n";
  if (gaps) text += "A dash means that there was no chase, no game time or no rest to measure.\n";
  if (findings.seeds > 1 && !findings.seeds_differ)
    text += "Every seed went the same way: chance comes in only through wandering packs.\n";
  return text;
}

std::string as_csv(const Findings& findings) {
  Cells heads;
  for (const Axis& axis : findings.grid.axes()) heads.push_back(csv_text(axis.name));
  heads.emplace_back("trials");
  for (const Measure& measure : measures) {
    for (const char* part : {"", "_low", "_high"}) heads.push_back(std::string(measure.key) + part);
  }
  for (const auto& total : totals_of({})) heads.emplace_back(total.first);
  std::string text = csv_line(heads);
  for (std::size_t row = 0; row < findings.rows.size(); ++row) {
    const TrialSummary& summary = findings.rows[row];
    Cells cells = rule_values(findings.grid, row);
    cells.push_back(std::to_string(summary.trials));
    for (const Measure& measure : measures) {
      const std::optional<Estimate>& estimate = summary.*measure.estimate;
      for (const auto part : {&Estimate::value, &Estimate::low, &Estimate::high})
        cells.push_back(estimate ? io::json_number(*estimate.*part) : "");
    }
    for (const auto& total : totals_of(summary.total)) cells.push_back(total.second);
    text += csv_line(cells);
  }
  return text;
}

std::string as_json(const Findings& findings) {
  std::string rows;
  for (std::size_t row = 0; row < findings.rows.size(); ++row) {
    const TrialSummary& summary = findings.rows[row];
    std::string rules;
    for (std::size_t axis = 0; axis < findings.grid.axes().size(); ++axis) {
      rules += (axis == 0 ? "" : ", ") + io::json_string(findings.grid.axes()[axis].name) + ": " +
               findings.grid.value(row, axis).json;
    }
    io::JsonObject object;
    object.raw("rules", '{' + rules + '}').raw("trials", std::to_string(summary.trials));
    for (const Measure& measure : measures)
      object.raw(measure.key, json_estimate(summary.*measure.estimate));
    io::JsonObject totals;
    for (const auto& [key, value] : totals_of(summary.total)) totals.raw(key, value);
    rows += (row == 0 ? "\n  " : ",\n  ") + object.raw("total", totals.text()).text();
  }
  return io::JsonObject()
             .raw("seed", std::to_string(findings.first_seed))
             .raw("rows", '[' + rows + ']')
             .text() +
         '\n';
}

}  // namespace denizen::cli::sweep
