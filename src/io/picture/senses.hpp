// Darkness, cones of sight, patrols and who follows whom.
#pragma once

#include "io/picture/layout.hpp"

namespace denizen::picture {

void draw_senses(Drawing& drawing, const Layout& layout, const Subject& subject);

bool shows_darkness(const Layout& layout, const Subject& subject);

}  // namespace denizen::picture
