#include "suite.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace denizen::bench {

class Suite::Reporter : public benchmark::ConsoleReporter {
 public:
  explicit Reporter(Suite& suite) : ConsoleReporter(OO_None), suite_(suite) {}

  void ReportRuns(const std::vector<Run>& runs) override {
    std::vector<Run> best;
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      const auto each = run.counters.find("each");
      const double figure = (each != run.counters.end() ? each->second : run.counters.at("figure"));
      double& lowest =
          suite_.figures_.try_emplace(run.run_name.function_name, figure).first->second;
      if (figure <= lowest) best = {run};
      lowest = std::min(lowest, figure);
    }
    ConsoleReporter::ReportRuns(best);
  }

 private:
  Suite& suite_;
};

void Suite::time(const std::string& name, const std::function<Job()>& prepare) {
  benchmark::RegisterBenchmark(name.c_str(), [prepare](benchmark::State& state) {
    const Job job = prepare();
    while (state.KeepRunning()) job.run();
    state.counters["each"] = {
        static_cast<double>(job.items),
        benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
  })->Unit(benchmark::kMillisecond);
}

void Suite::measure(const std::string& name, const std::function<double()>& figure) {
  benchmark::RegisterBenchmark(name.c_str(),
                               [figure](benchmark::State& state) {
                                 while (state.KeepRunning()) state.counters["figure"] = figure();
                               })
      ->Iterations(1)
      ->Unit(benchmark::kMillisecond);
}

void Suite::row(std::string what, std::string target, std::string over, std::string under,
                std::vector<std::string> cases) {
  rows_.push_back(
      {std::move(what), std::move(target), std::move(over), std::move(under), std::move(cases)});
}

void Suite::print(const Row& row) const {
  std::vector<double> ratios;
  for (std::size_t i = 0; i < std::max<std::size_t>(row.cases.size(), 1); ++i) {
    const std::string suffix = row.cases.empty() ? "" : '/' + row.cases[i];
    const auto over = figures_.find(row.over + suffix);
    const auto under = figures_.find(row.under + suffix);
    if (over == figures_.end() || (!row.under.empty() && under == figures_.end())) return;
    ratios.push_back(row.under.empty() ? over->second : over->second / under->second);
  }
  double logs = 0;
  for (const double ratio : ratios) logs += std::log(ratio);
  std::printf("| %s | %s | %.3g |", row.what.c_str(), row.target.c_str(),
              std::exp(logs / static_cast<double>(ratios.size())));
  if (ratios.size() > 1) {
    const auto [lowest, highest] = std::minmax_element(ratios.begin(), ratios.end());
    std::printf(" %.3g to %.3g", *lowest, *highest);
  }
  std::printf(" |\n");
}

void Suite::run() {
  Reporter reporter(*this);
  benchmark::RunSpecifiedBenchmarks(&reporter);
  std::printf("\n| work | target | measured | spread |\n|---|---|---|---|\n");
  for (const Row& row : rows_) print(row);
}

}  // namespace denizen::bench
