// The squares of a floor.
#pragma once

#include "io/picture/layout.hpp"

namespace denizen::picture {

void draw_ground(Drawing& drawing, const Layout& layout, const Layout::Panel& panel,
                 const Subject& subject);

/// Shades each square that the kind covers in some place where it fits.
void draw_fit(Drawing& drawing, const Layout& layout, const Dungeon& dungeon, const Kind& kind);

}  // namespace denizen::picture
