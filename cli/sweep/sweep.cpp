#include <algorithm>
#include <thread>

#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/outputs.hpp"
#include "cli/sweep/progress_bar.hpp"
#include "cli/sweep/report.hpp"
#include "cli/sweep/trials.hpp"
#include "core/text.hpp"
#include "core/try.hpp"
#include "io/file/file.hpp"

namespace denizen::cli {
namespace {

class Sweep : public Command {
 public:
  void declare(Parameters& parameters) override {
    parameters.positional("SCENARIO", "A scenario file", file_);
    parameters.option("--rule", "NAME=VALUES",
                      "Try each of A,B,C or FROM:TO:STEP; repeat it for a grid", rules_);
    parameters.option("--seeds", "N", "How many seeds for each row (default 100)", seeds_);
    parameters.option("--seed", "N", "The first of them (default: the scenario's)", seed_);
    parameters.option("--threads", "N", "Default: one for each core", threads_);
    parameters.option("--csv", "OUT", "Write the table for a spreadsheet", csv_);
    parameters.option("--plot", "OUT", "Draw it as a .png or an .svg", plot_);
    parameters.json(json_);
  }

  Result<Exit> run(const Console& console) override {
    DENIZEN_TRY(check_range("--seeds", seeds_, 1, sweep::most_trials));
    DENIZEN_TRY(check_range("--threads", threads_, 1, most_threads));
    const auto scenario = read_scenario(io::path_from_utf8(file_), read_options(console));
    DENIZEN_TRY(scenario);
    auto grid = about("--rule", sweep::Grid::parse(rules_, scenario->dungeon()));
    DENIZEN_TRY(grid);
    const std::size_t trials = grid->rows() * seeds_;
    if (trials > sweep::most_trials) {
      return Error{ErrorCode::limit, std::to_string(trials) + " trials are past the limit of " +
                                         std::to_string(sweep::most_trials)};
    }
    const auto plot_format = check_outputs(*grid);
    DENIZEN_TRY(plot_format);

    sweep::Findings findings{std::move(*grid), seed_.value_or(scenario->seed()),
                             static_cast<std::size_t>(seeds_)};
    {
      sweep::ProgressBar bar(console.err, trials);
      DENIZEN_TRY(sweep::run_trials(*scenario, findings, threads_,
                                    [&](std::size_t done) { bar.show(done); }));
    }
    console.out << (json_ ? sweep::as_json(findings) : sweep::as_table(findings)) << std::flush;
    if (csv_) {
      DENIZEN_TRY(io::replace_file(io::path_from_utf8(*csv_), sweep::as_csv(findings)));
    }
    if (plot_) {
      DENIZEN_TRY(write_picture(*plot_, *plot_format, sweep::as_plot(findings)));
    }
    return Exit::done;
  }

 private:
  static constexpr int most_threads = 1024;

  /// Gives the format of the plot.
  Result<PictureFormat> check_outputs(const sweep::Grid& grid) const {
    if (csv_) {
      DENIZEN_TRY(check_output(*csv_));
    }
    if (!plot_) return PictureFormat::svg;
    const auto target = [](const std::string& file) {
      std::error_code unknown;
      return std::filesystem::weakly_canonical(
          std::filesystem::absolute(io::path_from_utf8(file), unknown), unknown);
    };
    if (csv_ && target(*plot_) == target(*csv_))
      return Error{ErrorCode::invalid, "--csv and --plot name the same file"};
    DENIZEN_TRY(check_output(*plot_));
    DENIZEN_TRY(about("--plot", sweep::check_plottable(grid)));
    auto format = format_of(*plot_);
    if (format && *format == PictureFormat::gif)
      return Error{ErrorCode::invalid, "--plot: a plot is a .png or an .svg"};
    return format;
  }

  std::string file_;
  std::vector<std::string> rules_;
  int seeds_ = 100;
  std::optional<std::uint64_t> seed_;
  int threads_ = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, most_threads);
  std::optional<std::string> csv_;
  std::optional<std::string> plot_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> sweep_command() { return std::make_unique<Sweep>(); }

}  // namespace denizen::cli
