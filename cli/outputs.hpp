// The files that `render` and `sweep` write.
#pragma once

#include <denizen/result.hpp>
#include <string>

#include "io/picture/drawing.hpp"

namespace denizen::cli {

enum class PictureFormat : std::uint8_t { svg, png, gif };

/// By the end of the name. An error for one that this build cannot write.
Result<PictureFormat> format_of(const std::string& file);

/// Finds before the work is done that `file` has no folder, or has been read.
Result<> check_output(const std::string& file);

Result<> write_picture(const std::string& file, PictureFormat format,
                       const picture::Drawing& drawing);

}  // namespace denizen::cli
