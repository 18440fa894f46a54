#pragma once

#include "io/picture/layout.hpp"

namespace denizen::picture {

/// Says what the marks and colours stand for, below the floors. Its `height` is that of the page.
Drawing draw_key(const Layout& layout, const Subject& subject, const PictureOptions& options);

}  // namespace denizen::picture
