// How a monster stands and where it walks, as editors say it.
#pragma once

#include "import/links.hpp"

namespace denizen::importing {

/// From a word such as `left` or `north_east`, from `X,Y`, or from a point to look at.
std::optional<Point> facing_of(const Property& property, Spot from);

/// From points, a line, or references to or the name of either. Marks those objects as used. Empty
/// if the property gives no route.
std::vector<Spot> route_of(const Property& property, const Level& level,
                           const Directory& directory);

/// The points of a line or a polygon, less a last that is the first again; or else its centre.
std::vector<Spot> route_of(const Object& object);

}  // namespace denizen::importing
