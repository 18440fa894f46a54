// What the fuzz targets share. No input can make them touch a file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <denizen/io.hpp>
#include <string_view>

#include "core/text.hpp"

namespace denizen::fuzz {

inline std::string_view text_of(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

inline void require(bool holds, const std::string& what) {
  if (holds) return;
  std::fprintf(stderr, "broken: %s\n", printable(what).c_str());
  std::abort();
}

/// Whether it succeeded. A failure must be one printable line.
template <class T>
bool accepted(const Result<T>& result) {
  const std::string& message = result.error().message;
  require(result || (!message.empty() && printable(message) == message), "message " + message);
  return static_cast<bool>(result);
}

/// The only file is a small map.
inline ReadOptions no_disk() {
  return {.read_file = [](const std::filesystem::path& path) -> Result<std::string> {
    if (path == "room.txt") return std::string("#####\n#...#\n#####\n");
    return Error{ErrorCode::io, "no such file"};
  }};
}

/// What is accepted must be written, and read back as the same text.
inline void read_and_rewrite(std::string_view text, const std::filesystem::path& name,
                             const ReadOptions& options = no_disk()) {
  const auto dungeon = parse_dungeon(text, name, options);
  if (!accepted(dungeon)) return;
  const auto written = format_dungeon(*dungeon);
  require(accepted(written), "writing");
  const auto again = parse_dungeon(*written);
  require(accepted(again), "reading back: " + again.error().message);
  require(*format_dungeon(*again) == *written, "the round trip");
}

}  // namespace denizen::fuzz
