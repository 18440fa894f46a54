// Scratch folders, and the samples that tests of files share.
#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <string>

#include "support/maps.hpp"

namespace denizen {

inline std::string contents_of(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

inline std::filesystem::path source_file(const std::string& name) {
  return std::filesystem::path(DENIZEN_SOURCE_DIR) / name;
}

/// Runs each test in an empty working directory of its own.
class InScratchFolder : public testing::Test {
 protected:
  InScratchFolder() {
    std::filesystem::create_directory(folder_);
    std::filesystem::current_path(folder_);
  }
  ~InScratchFolder() override {
    std::filesystem::current_path(before_);
    std::filesystem::remove_all(folder_);
  }

  static void put(const std::filesystem::path& name, const std::string& text) {
    if (name.has_parent_path()) std::filesystem::create_directories(name.parent_path());
    std::ofstream(name, std::ios::binary) << text;
  }

 private:
  std::filesystem::path before_ = std::filesystem::current_path();
  std::filesystem::path folder_ = std::filesystem::temp_directory_path() /
                                  ("denizen-test-" + std::to_string(std::random_device()()));
};

template <class T>
std::string message_of(const Result<T>& result) {
  return result ? "no error" : result.error().message;
}

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

/// The same text as editors on other systems save it.
inline std::vector<std::string> saved_variants(const std::string& text) {
  return {replaced(text, "\n", "\r\n"), replaced(text, "\n", "\r"), "\xEF\xBB\xBF" + text,
          text + "\n \n\r\n", text.substr(0, text.find_last_not_of('\n') + 1)};
}

}  // namespace denizen
