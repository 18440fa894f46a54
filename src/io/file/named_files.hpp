// Files that a game hands over, in place of the disk.
#pragma once

#include <denizen/io.hpp>

namespace denizen::io {

/// `otherwise` is asked for any other file, and may be unset.
FileReader reader_of(std::span<const NamedFile> files, FileReader otherwise);

inline bool reads_disk(const ReadOptions& options) {
  return !options.read_file && options.files.empty();
}

}  // namespace denizen::io
