// A folder of maps, and the names that its floors get.
#pragma once

#include <denizen/io.hpp>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace denizen::io {

/// Never with a `read_file` of the caller's, which knows no folders.
bool is_folder(const std::filesystem::path& path, const ReadOptions& options);

/// Its ordinary files and its folders, with `2` before `10`, less those that are hidden.
Result<std::vector<std::filesystem::path>> entries_of(const std::filesystem::path& folder);

/// The editors' maps in it and in its folders, or else the text maps. None is an error.
Result<std::vector<std::filesystem::path>> maps_in(const std::filesystem::path& folder);
/// The same of a folder that is known by the paths from it to its files. They may be none.
Result<std::vector<std::filesystem::path>> maps_among(const std::filesystem::path& folder,
                                                      std::span<const std::filesystem::path> files,
                                                      const FileReader& read);

/// The name of each file, after that of its folder where two are alike.
std::vector<std::string> ids_for(std::span<const std::filesystem::path> files);

}  // namespace denizen::io
