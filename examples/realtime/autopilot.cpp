#include "autopilot.hpp"

namespace heist {

using namespace denizen;

Input autopilot(const Game& game, Pathfinder& pathfinder) {
  const Place here = game.place_of(game.thief());
  const auto path = pathfinder.path(Kind{}, here, Goal::at(game.objective()));
  if (!path || path->places.size() < 2) return {};
  const Place next = path->places[1];
  if (next.floor != here.floor) return {.climb = true};
  const double square_m = game.world().dungeon().def().square_m;
  Input input{.x = (next.x + 0.5) * square_m - game.thief().position.x,
              .y = (next.y + 0.5) * square_m - game.thief().position.y};
  for (const Sprite& monster : game.monsters()) input.shove |= game.touches(monster);
  return input;
}

}  // namespace heist
