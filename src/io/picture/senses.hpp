// Layers, darkness, cones of sight, patrols and who follows whom.
#pragma once

#include "io/picture/layout.hpp"

namespace denizen::picture {

void draw_senses(Drawing& drawing, const Layout& layout, const Subject& subject);

/// The layers that are above 0 anywhere in the picture, as many as there are colours for.
std::vector<int> shown_layers(const Layout& layout, const Subject& subject);

bool shows_darkness(const Layout& layout, const Subject& subject);

}  // namespace denizen::picture
