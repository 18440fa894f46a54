// Measurements by name, and the table of ratios between them that a run ends with.
#pragma once

#include <benchmark/benchmark.h>

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace denizen::bench {

class Suite {
 public:
  /// Work that is timed again and again, and how many queries or frames one go of it is.
  struct Job {
    std::size_t items = 1;
    std::function<void()> run;
  };

  /// Measures the thread's CPU seconds for each item. `prepare` is not timed, and is called only if
  /// the filter lets the name through.
  void time(const std::string& name, const std::function<Job()>& prepare);
  /// Takes a figure that is measured some other way.
  void measure(const std::string& name, const std::function<double()>& figure);

  /// Adds a row to the table: `over` divided by `under`, or `over` alone if `under` is empty. With
  /// `cases`, each is added to both names after a slash, and the row is their geometric mean.
  void row(std::string what, std::string target, std::string over, std::string under,
           std::vector<std::string> cases = {});

  /// Runs what the filter lets through, and prints the rows that have all their figures. Of several
  /// repetitions the lowest counts.
  void run();

 private:
  class Reporter;
  struct Row {
    std::string what;
    std::string target;
    std::string over;
    std::string under;
    std::vector<std::string> cases;
  };
  void print(const Row& row) const;

  std::map<std::string, double> figures_;
  std::vector<Row> rows_;
};

}  // namespace denizen::bench
