// The colours of pictures, plots and the terminal game.
#pragma once

#include <array>
#include <denizen/body.hpp>

#include "io/picture/drawing.hpp"

namespace denizen::picture {

namespace colours {
inline constexpr Colour page{0x171b24};
inline constexpr Colour writing{0xe9e6df};
inline constexpr Colour faint{0x9aa3b5};
inline constexpr Colour furniture{0x8a6a48};
inline constexpr Colour way{0xf0a030};
inline constexpr Colour spawn_point{0xb0389c};
inline constexpr Colour party{0x2563eb};
inline constexpr Colour hunting{0xe5383b};
inline constexpr Colour dead{0x9b978e};
inline constexpr Colour fit{0x22b573, 0.42};
inline constexpr Colour path{0x1d4ed8};
inline constexpr Colour darkness{0x171b24, 0.5};
inline constexpr Colour cone{0xff8c1a, 0.36};
inline constexpr Colour patrol{0x0f8f8a};
inline constexpr Colour white{0xffffff};

/// For kinds, and for the lines of a plot.
constexpr Colour series(std::size_t index) {
  constexpr std::array<std::uint32_t, 8> all{0xf6c453, 0x7bd389, 0xc9a0f5, 0x6fd3e8,
                                             0xf79ac0, 0xf59a62, 0xc3d94e, 0xa9b8ff};
  return {all[index % all.size()]};
}

inline constexpr std::array<std::uint32_t, 6> washes{0x8e44d8, 0x7a8c00, 0xe5383b,
                                                     0x0891b2, 0xd6249f, 0xb45309};
/// By its index, so that it keeps its colour from frame to frame.
constexpr Colour layer(std::size_t index) { return {washes[index % washes.size()], 0.56}; }
}  // namespace colours

/// The sign beside a monster that sleeps, flees or is suspicious.
inline std::string_view mood_of(const Body& body) {
  if (body.asleep) return "z";
  if (body.threat != BodyId::none) return "!";
  return body.suspicion > 0 && body.suspicion < 1 ? "?" : "";
}

/// How a terrain is shown. In the order of drawing.
enum class Look : std::uint8_t {
  // clang-format off
  floor, dear, foliage, duct, open_door, door, bars, chasm, wall,
  // clang-format on
};
inline constexpr std::size_t look_count = 9;

/// By what it does, so that a legend's own terrains have one too.
inline Look look_of(const Terrain& terrain) {
  if (terrain.opens_to) return Look::door;
  if (!terrain.walkable) {
    if (terrain.flyable) return Look::chasm;
    if (!terrain.blocks_sight) return Look::bars;
    return terrain.name == "locked_door" ? Look::door : Look::wall;
  }
  if (terrain.max_width_m || terrain.max_height_m) return Look::duct;
  if (terrain.blocks_sight) return Look::foliage;
  if (terrain.cost > 1) return Look::dear;
  return terrain.name == "open_door" ? Look::open_door : Look::floor;
}

constexpr Colour colour_of(Look look) {
  constexpr std::array<std::uint32_t, look_count> all{
      0xe8e1d1, 0x8dbfe0, 0x7fae6b, 0xaab0b8, 0xdcc095, 0xa8672c, 0x7f8ba3, 0x2a2140, 0x434c61};
  return {all[static_cast<std::size_t>(look)]};
}

}  // namespace denizen::picture
