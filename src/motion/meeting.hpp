// The right of way between solid bodies. They share squares, so `traffic` leaves to this all who
// would make way for each other. They pass side by side if they can; if not, one backs out; and if
// neither can, the host is told to let them through each other.
#pragma once

#include <functional>

#include "motion/avoidance.hpp"

namespace denizen::motion {

using FindBody = std::function<Mover*(BodyId)>;

/// Whether `other` is a solid body that would move for `mover`.
bool cooperates(const State& state, const Mover& other, const Mover& mover);

/// Which of two such gets there is all one, so neither backs out for the other.
inline bool hunt_together(const Mover& one, const Mover& other) {
  return one.intent().quarry != BodyId::none && !one.intent().passing &&
         one.intent().quarry == other.intent().quarry;
}

/// Before a body chooses its velocity: begins, keeps up or ends its backing out, and deals with
/// whatever it is stuck on. It may change its route and its progress.
void meet_others(const Walker& walker, const FindBody& find);

/// Whether a body that will not make way has come into its next step since it last thought, or is
/// an enemy ahead of it on its own squares. It must then stand, though it might get by at its
/// width.
bool is_cut_off(const Walker& walker);

/// For a companion that its leader walks at: where it should go to be out of the way, if anywhere.
/// Where there is no room beside the leader's path, it backs out or lets the leader through.
std::optional<Vec> make_way_for_leader(const Walker& walker, const Neighbour& leader);

}  // namespace denizen::motion
