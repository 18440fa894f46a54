// Whole files in and out. Errors name the file.
#pragma once

#include <cstdint>
#include <denizen/io.hpp>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace denizen::io {

std::filesystem::path path_from_utf8(std::string_view text);
/// The file's name without its folder and its extension.
std::string stem_of(const std::filesystem::path& path);
/// The path as a message shows it.
std::string shown(const std::filesystem::path& path);
/// The same error, as a fault of this file.
Error in_file(const std::filesystem::path& path, Error error);
Error too_large(const std::filesystem::path& path);

/// Takes ordinary files only, since a pipe or a device may never end.
Result<std::string> read_file(const std::filesystem::path& given);
/// The reader of the options, or else the disk.
FileReader reader_of(const ReadOptions& options);

/// Writes beside the file, flushes to the disk and renames. A device or pipe is written directly.
/// Under an `InputGuard` it refuses a file that `read_file` has read.
Result<> replace_file(const std::filesystem::path& path, std::string_view bytes);

inline std::span<const std::uint8_t> bytes_of(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

}  // namespace denizen::io
