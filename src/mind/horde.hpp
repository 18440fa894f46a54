// Very many hunters after one quarry share fields in place of a search each.
#pragma once

#include "mind/scene.hpp"

namespace denizen::mind {

bool is_crowd(const Quarry& quarry);

/// For a hunter that knows where its quarry is.
motion::Intent chase_intent(Scene& scene, const Actor& monster, Quarry& quarry);

/// Wakes one that has just been told of its quarry. The members of a horde set off over the time of
/// a step, or all their steps would end in the same frames ever after.
void rouse(Scene& scene, Actor& monster, const Quarry& quarry);

/// For a quarry that has jumped, so that no hunter heads for where it was.
void reset_beacon(const Scene& scene, Quarry& quarry);

/// Does the share of the coming fields' work that belongs to `elapsed`. It changes only caches.
void prepare_fields(Scene& scene, GameTime elapsed);

}  // namespace denizen::mind
