// Plays the thief, for the attract mode and for tests.
#pragma once

#include "game.hpp"

namespace heist {

Input autopilot(const Game& game, denizen::Pathfinder& pathfinder);

}  // namespace heist
