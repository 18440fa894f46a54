#include "cli/sweep/progress_bar.hpp"

#include <algorithm>
#include <iostream>
#include <string>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace denizen::cli::sweep {

ProgressBar::ProgressBar(std::ostream& err, std::size_t total)
    : err_(err), total_(total), wanted_(&err == &std::cerr && isatty(2) != 0) {}

ProgressBar::~ProgressBar() {
  if (drawn_ > 0) err_ << '\r' + std::string(drawn_, ' ') + '\r' << std::flush;
}

void ProgressBar::show(std::size_t done) {
  if (!wanted_) return;
  constexpr std::size_t width = 30;
  const std::size_t full = width * done / total_;
  std::string line = '[' + std::string(full, '#') + std::string(width - full, '-') + "] " +
                     std::to_string(done) + '/' + std::to_string(total_);
  if (done > 0) {
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - began_;
    const auto left = std::chrono::ceil<std::chrono::seconds>(spent / done * (total_ - done));
    line += ", " + std::to_string(left.count()) + " s left";
  }
  drawn_ = std::max(drawn_, line.size());
  line.resize(drawn_, ' ');
  err_ << '\r' + line << std::flush;
}

}  // namespace denizen::cli::sweep
