#include <csignal>
#include <iostream>
#include <string>
#include <vector>

#include "cli/run.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>

namespace {

std::string utf8(const wchar_t* text) {
  const int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, nullptr, 0, nullptr, nullptr);
  std::string bytes(size - 1, '\0');
  WideCharToMultiByte(CP_UTF8, 0, text, -1, bytes.data(), size, nullptr, nullptr);
  return bytes;
}

}  // namespace

// The arguments of `main` would be in the ANSI code page, which cannot spell every file's name.
int wmain(int argc, wchar_t** argv) {
  std::vector<std::string> arguments;
  for (int i = 1; i < argc; ++i) arguments.push_back(utf8(argv[i]));
  // What goes to a file or a pipe is then the same bytes as on any other system.
  _setmode(_fileno(stdout), _O_BINARY);
  const UINT code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::ios::sync_with_stdio(false);
  const int status = denizen::cli::run(arguments, std::cout, std::cerr);
  std::cout.flush();
  SetConsoleOutputCP(code_page);
  return status;
}

#else

int main(int argc, char** argv) {
#ifdef SIGXFSZ
  // A write past the limit on file sizes then fails, and is reported like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
#endif
  std::ios::sync_with_stdio(false);
  const std::vector<std::string> arguments(argv + (argc > 0 ? 1 : 0), argv + argc);
  return denizen::cli::run(arguments, std::cout, std::cerr);
}

#endif
