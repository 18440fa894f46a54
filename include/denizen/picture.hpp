// Pictures as SVG text, for notebooks, pages and editors. Link denizen::io.
#pragma once

#include <cstdint>
#include <denizen/world.hpp>
#include <optional>
#include <string>
#include <vector>

namespace denizen {

namespace limits {
/// Of the floors in one picture together.
inline constexpr std::int64_t picture_squares = floor_squares;
inline constexpr int square_px = 128;
}  // namespace limits

struct PictureOptions {
  std::vector<int> floors{};  ///< Empty: all.
  /// Shades the squares that this kind can stand on, in the dungeon as it was created.
  std::optional<Kind> kind{};
  std::vector<Path> paths{};       ///< Drawn for a body of the size of `kind`, or else 1x1.
  std::optional<int> square_px{};  ///< Unset: what suits a screen.
};

/// The floors, top first, with their ways, spawn points, furniture and monsters, and a key.
DENIZEN_API Result<std::string> render_svg(const Dungeon& dungeon,
                                           const PictureOptions& options = {});
/// The same as things stand now, with the party, the climbers and the routes of packs.
DENIZEN_API Result<std::string> render_svg(const World& world, const PictureOptions& options = {});

}  // namespace denizen
