// Map files: text maps, Moving AI maps, and the formats that the caller supplies.
#pragma once

#include <denizen/io.hpp>
#include <optional>

#include "io/source.hpp"

namespace denizen::io {

struct LoadedMap {
  DungeonDef def;
  std::filesystem::path path;
  bool drawn = false;  ///< Each square is one character of the file, row 0 on line 1.

  /// Spaces that end a line of a drawn map cannot be seen, so they must not widen it, unless the
  /// legend gives them a meaning.
  void trim_rows(std::span<const Terrain> legend);
  /// An error about the rows, with its pointer relative to them, as a fault of the file.
  Error blame_rows(Error error, std::string_view pointer) const;
};

/// Unset for JSON that none of the formats recognises.
Result<std::optional<LoadedMap>> read_map(const Source& source,
                                          std::span<const std::string> blocked,
                                          const ReadOptions& options);

}  // namespace denizen::io
