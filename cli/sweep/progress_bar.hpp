#pragma once

#include <chrono>
#include <ostream>

namespace denizen::cli::sweep {

/// One line that is drawn over, and wiped at the end. Only a terminal is shown it.
class ProgressBar {
 public:
  ProgressBar(std::ostream& err, std::size_t total);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void show(std::size_t done);

 private:
  std::ostream& err_;
  std::size_t total_;
  bool wanted_;
  std::size_t drawn_ = 0;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

}  // namespace denizen::cli::sweep
