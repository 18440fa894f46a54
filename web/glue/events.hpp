// The events of an advance or a rest, as src/event.ts declares them.
#pragma once

#include "glue/context.hpp"

namespace denizen::web {

/// False if JavaScript is not told of it. It has to be put at its own instant, since a pack is
/// reported where it came in.
bool put_event(const Context& context, const Event& event);

}  // namespace denizen::web
