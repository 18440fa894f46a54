// What an editor's objects stand for.
#pragma once

#include <denizen/dungeon.hpp>

#include "import/level.hpp"

namespace denizen::importing {

enum class Role : std::uint8_t { none, monster, furniture, room, door, way, spawn_point, entrance };

struct Casting {
  Role role = Role::none;
  std::optional<WayKind> way_kind{};  ///< Unset for a door or a portal that leads to another floor.
  std::optional<Link> link{};
};

/// By the object's class, its `type` property, its tags, its name or its layer, in that order.
Casting cast_object(const Object& object, const Layer& layer);

/// The first of a monster's `kind`, `type`, class and name that is more than the word for its role.
std::string kind_of(const Object& monster);

/// Empty if there is no such property.
std::string_view text_of(const Object& object, std::string_view property);

}  // namespace denizen::importing
