// The small signs that stand both on a map and in its key.
#pragma once

#include "io/picture/subject.hpp"
#include "io/picture/theme.hpp"

namespace denizen::picture {

/// `square` is the width of one in pixels. A mark never gets too small to find.
void draw_body(Drawing& drawing, const Subject& subject, const Body& body, Spot centre,
               double square);
void draw_spawn_point(Drawing& drawing, Spot centre, double square);
void draw_mouth(Drawing& drawing, const Way& way, int end, int drop, Spot centre, double square);

}  // namespace denizen::picture
