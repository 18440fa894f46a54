#pragma once

#include <cstdint>
#include <denizen/geometry.hpp>

namespace denizen::map {

/// All that decides where a body can go and how fast. The defaults are the default walker's.
struct Physique {
  Size size{};
  // Millimetres, and millimetres a second. Narrow, because every body holds one.
  std::int32_t width = 800;
  std::int32_t height = 1800;
  std::int32_t speed = 3300;
  bool flies = false;
  bool opens_doors = true;
  bool party = false;     ///< Fits every duct and way.
  bool has_keys = false;  ///< No door or closed way stops it. It only asks what would be.
  int costs = 0;          ///< The number of its own table in `Terrains`, or 0 if it has none.
  bool operator==(const Physique&) const = default;
};

}  // namespace denizen::map
