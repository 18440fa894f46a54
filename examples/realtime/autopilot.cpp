#include "autopilot.hpp"

namespace heist {

using namespace denizen;

namespace {

constexpr int frames_between_looks = 15;
constexpr double longest_wait_s = 45;
constexpr double look_ahead_s = 15;

/// Plays ahead in a copy of the game.
bool would_go_unseen(const Game& game) {
  Game future = game.clone();
  for (int frame = 0; frame * frame_s < look_ahead_s; ++frame) {
    future.update(dash(future));
    if (future.has_gold()) return true;
    for (const Sprite& monster : future.monsters()) {
      if (future.world().body(monster.id)->suspicion > 0) return false;
    }
  }
  return false;
}

}  // namespace

Input dash(const Game& game) {
  const Place here = game.place_of(game.thief());
  const auto path = game.world().path(Kind{}, here, Goal::at(game.objective()));
  if (!path || path->places.size() < 2) return {};
  const Place next = path->places[1];
  if (next.floor != here.floor || distance({here}, {next}) > 1) return {.climb = true};
  const double square_m = game.world().dungeon().def().square_m;
  Input input{.x = (next.x + 0.5) * square_m - game.thief().position.x,
              .y = (next.y + 0.5) * square_m - game.thief().position.y};
  for (const Sprite& monster : game.monsters()) input.shove |= game.touches(monster);
  return input;
}

Input Autopilot::next(const Game& game) {
  if (!has_set_off_ && game.thief().floor == game.objective().floor) {
    has_set_off_ = frames_waited_ * frame_s > longest_wait_s ||
                   (frames_waited_ % frames_between_looks == 0 && would_go_unseen(game));
    ++frames_waited_;
    if (!has_set_off_) return {};
  }
  return dash(game);
}

}  // namespace heist
