// Changes to the grid in play, and what they do to the bodies on it.
#pragma once

#include "motion/state.hpp"

namespace denizen::motion {

/// Refused if a living body on the square could not stand on it. A step that it spoils is undone.
Result<> edit_terrain(State& state, Place place, Glyph glyph);

/// Refused if a body could not stand across it. A step that it spoils is undone.
Result<> edit_edge(State& state, int floor, const Edge& edge);

/// For a way that has been added, opened or closed. Those over an open pit fall.
void way_changed(State& state, int way);

/// Opens the closed doors in an area that the body has entered.
void open_doors(State& state, const Mover& mover, const Area& area);
/// Opens those on the edges that one legal step crosses. A diagonal goes round them if it can.
void open_doors_crossed(State& state, const Mover& mover, Point from, Point direction);

/// Opens the doors on the edges that keep a body from being next to an area that it touches.
void open_doors_toward(State& state, const Mover& mover, const Area& area);

/// Opens all that a walk passes, its start first, for a body that made it in no steps.
void open_doors_along(State& state, const Mover& mover, int floor, std::span<const Point> walk);

/// Brings the grid into line with the furniture that now claims the area.
void furniture_changed(State& state, const Area& area);

}  // namespace denizen::motion
