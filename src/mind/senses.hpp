// Who sees whom. Senses run when something moves or changes, never on a tick.
#pragma once

#include "mind/scene.hpp"

namespace denizen::mind {

/// Whether there is a line of sight from the quarry to a square of the area, by the host's own
/// sight if it has supplied that.
bool in_view(const Scene& scene, const Quarry& quarry, const Area& area);

/// Looks for its quarry or the party, and notices or loses it. True if its mind has changed.
bool sense(Scene& scene, Actor& monster);

/// Runs the senses of every monster that could see any of the area, and wakes those that need it.
void sense_around(Scene& scene, const Area& area);

/// Deals with `scene.sight_changes`.
void sense_changes(Scene& scene);

}  // namespace denizen::mind
