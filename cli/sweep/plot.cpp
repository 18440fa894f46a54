#include <algorithm>
#include <cmath>

#include "cli/sweep/report.hpp"
#include "core/text.hpp"
#include "io/picture/theme.hpp"

namespace denizen::cli::sweep {
namespace {

using picture::Anchor;
using picture::Drawing;
using picture::Spot;
using picture::Strokes;
using picture::Text;
namespace colours = picture::colours;

constexpr std::size_t most_lines = 8;
constexpr Spot chart_size{330, 170};
constexpr Spot chart_pitch{410, 262};
constexpr Spot first_corner{62, 46};
constexpr int page_width = 830;
constexpr double small_type = 11;

std::size_t line_count(const Grid& grid) {
  return grid.axes().empty() ? 1 : grid.rows() / grid.axes().front().values.size();
}

/// A value of the first rule.
struct Tick {
  std::size_t index = 0;
  double x = 0;  ///< From the left of a chart.
  std::string text{};
};

/// From left to right.
std::vector<Tick> ticks_of(const Grid& grid) {
  if (grid.axes().empty()) return {{0, chart_size.x / 2}};
  const Axis& axis = grid.axes().front();
  std::vector<Tick> ticks;
  ticks.reserve(axis.values.size());
  for (const Axis::Value& value : axis.values)
    ticks.push_back({ticks.size(), value.number, value.text});
  std::stable_sort(ticks.begin(), ticks.end(), [](auto& a, auto& b) { return a.x < b.x; });
  const double low = ticks.front().x;
  const double span = ticks.back().x - low;
  const double inset = axis.numeric ? 22 : 80;
  for (Tick& tick : ticks)
    tick.x = inset + ((chart_size.x - (2 * inset)) * (span > 0 ? (tick.x - low) / span : 0.5));
  return ticks;
}

/// A quarter of the scale: 1, 2 or 5 times a power of ten.
double grid_step(const Findings& findings, const Measure& measure) {
  if (measure.share) return 0.25;
  double highest = 0.004;
  for (const TrialSummary& row : findings.rows)
    highest = std::max(highest, (row.*measure.estimate).value_or(Estimate{}).high);
  const double power = std::pow(10, std::floor(std::log10(highest / 4)));
  for (const double times : {1, 2, 5}) {
    if (4 * times * power >= highest) return times * power;
  }
  return 10 * power;
}

void draw_axes(Drawing& drawing, Spot corner, const Findings& findings, const Measure& measure) {
  drawing.add(colours::writing, Text{corner - Spot{0, 22}, 14, std::string(measure.heading)});
  picture::Blocks rules;
  const double step = grid_step(findings, measure);
  for (int quarter = 0; quarter <= 4; ++quarter) {
    const double y = corner.y + (chart_size.y * (4 - quarter) / 4);
    rules.push_back(
        {static_cast<int>(corner.x), static_cast<int>(y), static_cast<int>(chart_size.x), 1});
    const std::string text =
        measure.share ? to_text(quarter * 25.0) + '%' : to_text(quarter * step);
    drawing.add(colours::faint, Text{{corner.x - 8, y}, small_type, text, Anchor::end});
  }
  drawing.add(colours::faint.faded(0.22), std::move(rules));
  double taken = -chart_size.x;
  for (const Tick& tick : ticks_of(findings.grid)) {
    const double half = picture::text_width(tick.text, small_type) / 2;
    if (tick.x - half < taken + 8) continue;
    taken = tick.x + half;
    drawing.add(colours::faint, Text{corner + Spot{tick.x, chart_size.y + 14}, small_type,
                                     tick.text, Anchor::middle});
  }
  if (findings.grid.axes().empty()) return;
  drawing.add(colours::faint,
              Text{corner + Spot{chart_size.x / 2, chart_size.y + 33}, 12,
                   picture::label(findings.grid.axes().front().name, 44), Anchor::middle});
}

/// Gives whether the line has a point.
bool draw_series(Drawing& drawing, Spot corner, const Findings& findings, const Measure& measure,
                 std::size_t line) {
  const std::size_t lines = line_count(findings.grid);
  // Side by side, so that equal lines do not hide each other.
  const double nudge = 5 * (static_cast<double>(line) - (static_cast<double>(lines - 1) / 2));
  const double top = 4 * grid_step(findings, measure);
  Strokes bars{1.5};
  Strokes curve{2};
  std::vector<Spot> dots;
  bool joined = false;
  for (const Tick& tick : ticks_of(findings.grid)) {
    const auto& estimate = findings.rows[(tick.index * lines) + line].*measure.estimate;
    const bool join = std::exchange(joined, estimate.has_value());
    if (!estimate) continue;
    const auto at = [&](double value) {
      return corner + Spot{tick.x + nudge, chart_size.y * (1 - (value / top))};
    };
    bars.add(at(estimate->low), at(estimate->high));
    for (const double end : {estimate->low, estimate->high})
      bars.add(at(end) - Spot{3, 0}, at(end) + Spot{3, 0});
    if (join && findings.grid.axes().front().numeric) curve.add(dots.back(), at(estimate->value));
    dots.push_back(at(estimate->value));
  }
  drawing.add(colours::series(line).faded(0.7), std::move(bars));
  drawing.add(colours::series(line), std::move(curve));
  for (const Spot dot : dots) drawing.add_disc(colours::series(line), dot, 7);
  return !dots.empty();
}

}  // namespace

Result<> check_plottable(const Grid& grid) {
  if (line_count(grid) <= most_lines) return {};
  return Error{ErrorCode::limit, "the rules after the first make " +
                                     std::to_string(line_count(grid)) +
                                     " lines, and the limit is " + std::to_string(most_lines)};
}

Drawing as_plot(const Findings& findings) {
  const std::size_t lines = line_count(findings.grid);
  const std::size_t keyed = findings.grid.axes().size() > 1 ? lines : 0;
  double y = 2 * chart_pitch.y + 12;
  Drawing drawing{page_width, static_cast<int>(y) + 20 + (20 * static_cast<int>(keyed))};
  drawing.add(colours::page, picture::Blocks{{0, 0, drawing.width, drawing.height}});
  for (std::size_t index = 0; index < measures.size(); ++index) {
    const Spot corner =
        first_corner + Spot{index % 2 == 0 ? 0 : chart_pitch.x, index < 2 ? 0 : chart_pitch.y};
    draw_axes(drawing, corner, findings, measures[index]);
    bool any = false;
    for (std::size_t line = 0; line < lines; ++line)
      any = draw_series(drawing, corner, findings, measures[index], line) || any;
    if (any) continue;
    drawing.add(colours::faint, Text{corner + Spot{chart_size.x / 2, chart_size.y * 0.375}, 12,
                                     "nothing to measure", Anchor::middle});
  }
  for (std::size_t line = 0; line < keyed; ++line, y += 20) {
    drawing.add_disc(colours::series(line), {first_corner.x + 4, y}, 9);
    drawing.add(
        colours::writing,
        Text{{first_corner.x + 16, y}, 12, picture::label(findings.grid.describe(line, 1), 100)});
  }
  drawing.add(colours::faint, Text{{first_corner.x, y},
                                   12,
                                   "Bars are 95% intervals. Seeds for each point: " +
                                       std::to_string(findings.seeds)});
  return drawing;
}

}  // namespace denizen::cli::sweep
