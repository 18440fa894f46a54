// What the usual names of an editor's objects, layers and tiles stand for.
#pragma once

#include <denizen/dungeon.hpp>
#include <string>
#include <string_view>

#include "import/canvas.hpp"

namespace denizen::importing {

enum class Role : std::uint8_t {
  none,
  ignored,
  terrain,
  door,
  monster,
  furniture,
  room,
  way,
  spawn_point,
  entrance
};

struct Casting {
  Role role = Role::none;
  WayKind way_kind = WayKind::stair;
  bool is_warp = true;  ///< As in WayEnd.
  int descends = 0;
  Ink ink = door_ink;
  std::string kind{};  ///< Of monster, if the user gave one.
};

/// A name has a role only if it is nothing but the word for it, and for a way `up` or `down`.
Casting cast_name(std::string_view name);

/// 1 if the name says `down`, and -1 if `up`.
int descent_in(std::string_view name);

/// The same for `Collisions` and `colliders`, and empty for a name that does not mark walls.
std::string_view wall_word(std::string_view name);

/// The legend's meaning for what a name such as `BossDoor` looks like, or empty.
std::string_view resemblance_of(std::string_view name);

/// Whether it is that of a key, a lever or the like, or of a property that points to one.
bool is_mechanism(std::string_view name);

}  // namespace denizen::importing
