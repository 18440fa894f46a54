// What a body does when its timer is due.
#pragma once

#include "mind/scene.hpp"

namespace denizen::mind {

/// Leaves its timer set to a later time or phase, or off the agenda.
void take_turn(Scene& scene, Actor& actor);

/// For a body that has come out of the way that it went into at `from`. A hunter is provoked.
void came_through(Scene& scene, Actor& actor, const Area& from);

/// For a body that is on another floor, however it got there.
void changed_floor(Scene& scene, Actor& actor);

}  // namespace denizen::mind
