// Drawings as PNG and GIF. A build without the libraries for them has missing.cpp in their place.
#pragma once

#include <denizen/result.hpp>
#include <functional>
#include <string>

#include "io/picture/drawing.hpp"

namespace denizen::cli::pixels {

inline constexpr int longest_side = 16'000;
inline constexpr std::int64_t most_still_pixels = 64'000'000;
inline constexpr std::int64_t most_frame_pixels = 8'000'000;

/// An error that names what the build lacks, if anything.
Result<> check_built();

Result<std::string> to_png(const picture::Drawing& drawing);

struct Frame {
  /// What lies under the figures, in the first frame and whenever it changes.
  std::optional<picture::Drawing> ground;
  picture::Drawing figures;
  int hundredths = 0;  ///< Of a second on show.
};

/// Calls its argument with each frame in turn, and gives the same frames each time.
using Film = std::function<Result<>(const std::function<Result<>(const Frame&)>&)>;

Result<std::string> to_gif(const Film& film);

}  // namespace denizen::cli::pixels
