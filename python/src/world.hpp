// World's methods, by topic.
#pragma once

#include "holder.hpp"

namespace denizen::python {

using WorldClass = nb::class_<WorldHolder>;
using LockedWorld = Locked<WorldHolder>;
using DriverArg = As<"denizen.Driver">;
using CrossingArg = As<"str | bool">;

void def_bodies(WorldClass& type);
void def_surroundings(WorldClass& type);

/// The floor of a body, which a place about it may leave out.
inline int floor_of(LockedWorld world, BodyId who) { return must(world->body(who)).at.floor; }

}  // namespace denizen::python
