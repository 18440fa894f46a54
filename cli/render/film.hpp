// A scenario as the frames of an animation.
#pragma once

#include <denizen/picture.hpp>
#include <denizen/scenario.hpp>

#include "cli/pixels/pixels.hpp"

namespace denizen::cli::render {

/// `speed` is game seconds to a second of film, except where a long step is hurried.
Result<pixels::Film> film_of(const Scenario& scenario, SimulationOptions playing,
                             const PictureOptions& options, double speed);

}  // namespace denizen::cli::render
