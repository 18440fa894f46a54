#pragma once

#include <denizen/result.hpp>
#include <vector>

#include "io/picture/drawing.hpp"

namespace denizen::cli::pixels {

struct Canvas {
  int width = 0;
  int height = 0;
  std::vector<std::uint32_t> rgb{};  ///< Row by row.

  /// With the drawing on it.
  static Result<Canvas> create(const picture::Drawing& drawing, std::int64_t most_pixels);
  void paint(const picture::Drawing& drawing);
};

/// Red, green or blue, for 0, 1 or 2.
constexpr int channel(std::uint32_t rgb, int which) {
  return static_cast<int>((rgb >> (16 - (8 * which))) & 0xFFU);
}

/// The bytes of a TrueType file, which the build embeds.
extern const unsigned char font_file[];

}  // namespace denizen::cli::pixels
