// Plays the thief, for the attract mode and for tests.
#pragma once

#include "game.hpp"

namespace heist {

/// Runs for the objective by the shortest way, whoever is watching.
Input dash(const Game& game);

/// Dashes too, but first waits on the gold's floor until it can get to the gold unseen.
class Autopilot {
 public:
  Input next(const Game& game);

 private:
  int frames_waited_ = 0;
  bool has_set_off_ = false;
};

}  // namespace heist
