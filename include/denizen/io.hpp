// Dungeon files, map files and saves on disk. Link denizen::io.
// An error's message reads `file:line:column: key.path: cause`.
#pragma once

#include <cstddef>
#include <denizen/dungeon.hpp>
#include <denizen/world.hpp>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace denizen {

/// The version of dungeon and scenario files that is written, and the newest that is read.
inline constexpr int file_format = 1;

namespace limits {
/// A file, or a dungeon file and its map files together.
inline constexpr std::size_t file_bytes = std::size_t{256} << 20U;
inline constexpr int nesting = 128;
inline constexpr std::size_t json_values = 32'000'000;  ///< Keys count too.
/// One string or number, with the space and comments before it.
inline constexpr std::size_t json_token_bytes = std::size_t{8} << 20U;
}  // namespace limits

/// Gives the bytes of a file.
using FileReader = std::function<Result<std::string>(const std::filesystem::path&)>;

/// What a MapFormat is shown.
struct MapFile {
  std::filesystem::path path{};
  std::string_view text{};                 ///< Without a byte-order mark.
  std::span<const std::string> blocked{};  ///< The user's rules for what a wall is.
  FileReader read_file{};                  ///< For the files that this one names.
};

/// A way to read one more sort of map file. Its errors name the file.
struct MapFormat {
  std::function<bool(const MapFile&)> recognises{};
  std::function<Result<DungeonDef>(const MapFile&)> read{};
};

struct ReadOptions {
  /// Tried in order, before dungeon files, Moving AI maps and text maps.
  std::vector<MapFormat> formats{};
  /// For a bare map file. A floor of a dungeon file has a `blocked` of its own.
  std::vector<std::string> blocked{};
  /// Unset: files come from disk.
  FileReader read_file{};
};

/// Reads a dungeon file, or a bare map file as one floor with the id `main`.
DENIZEN_API Result<Dungeon> read_dungeon(const std::filesystem::path& path,
                                         const ReadOptions& options = {});
/// The same from memory. Messages name `origin`, and the files that the text names are looked for
/// beside it, or in it if it ends in a slash.
DENIZEN_API Result<Dungeon> parse_dungeon(std::string_view text,
                                          const std::filesystem::path& origin = {},
                                          const ReadOptions& options = {});

/// The text of a dungeon file that reads back as the same definition. It fails only for a `user`
/// that is not JSON.
DENIZEN_API Result<std::string> format_dungeon(const Dungeon& dungeon);

/// These replace the file at once, so a crash or a full disk leaves the old one whole.
DENIZEN_API Result<> write_dungeon(const std::filesystem::path& path, const Dungeon& dungeon);
DENIZEN_API Result<> write_save(const std::filesystem::path& path, const World& world);

DENIZEN_API Result<> read_save(const std::filesystem::path& path, World& world,
                               LoadMode mode = LoadMode::ordinary);

}  // namespace denizen
