#include <csignal>
#include <iostream>
#include <string>
#include <vector>

#include "cli/run.hpp"

int main(int argc, char** argv) {
#ifdef SIGXFSZ
  // A write past the limit on file sizes then fails, and is reported like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
#endif
  std::ios::sync_with_stdio(false);
  const std::vector<std::string> arguments(argv + (argc > 0 ? 1 : 0), argv + argc);
  return denizen::cli::run(arguments, std::cout, std::cerr);
}
