// Dungeons drawn in tests, and readable failure messages.
#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <denizen/dungeon.hpp>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

namespace denizen {

inline void PrintTo(Point p, std::ostream* out) { *out << p.x << ',' << p.y; }
inline void PrintTo(Place p, std::ostream* out) { *out << p.floor << ':' << p.x << ',' << p.y; }
inline void PrintTo(Size s, std::ostream* out) { *out << s.w << 'x' << s.h; }

/// The value of a result that the test relies on.
template <class T>
T must(Result<T> result) {  // NOLINT(performance-unnecessary-value-param): only void is not moved.
  if (!result) {
    std::cerr << "unexpected error: " << result.error().message << '\n';
    std::abort();
  }
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

inline Dungeon floor_from(std::vector<std::string> rows, Movement movement = Movement::octile) {
  return must(
      Dungeon::create({.movement = movement, .floors = {{.id = "main", .rows = std::move(rows)}}}));
}

/// Plain floor from edge to edge.
inline std::vector<std::string> open_rows(int width, int height) {
  std::vector<std::string> rows(height, std::string(width, '.'));
  return rows;
}

/// Real levels and cases, which are not part of the repository.
inline std::filesystem::path shared_dir() {
  return std::filesystem::path(DENIZEN_SOURCE_DIR) / ".." / "shared";
}

/// Of a Moving AI map.
inline std::vector<std::string> rows_of_map(const std::filesystem::path& file) {
  std::ifstream in(file);
  std::string row;
  while (in >> row && row != "map") {
  }
  std::vector<std::string> rows;
  while (in >> row) {
    for (char& glyph : row) glyph = glyph == '.' || glyph == 'G' || glyph == 'S' ? '.' : '#';
    rows.push_back(row);
  }
  return rows;
}

}  // namespace denizen

#define SKIP_WITHOUT_SHARED()                                     \
  if (!std::filesystem::exists(::denizen::shared_dir() / "maps")) \
  GTEST_SKIP() << "needs "                                        \
                  "../shared"
