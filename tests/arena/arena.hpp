// A game whose monsters are solid, as docs/physics.md says to write one, with a judge that watches.
#pragma once

#include <denizen/world.hpp>
#include <functional>
#include <map>
#include <stdexcept>
#include <vector>

#include "engine.hpp"

namespace denizen::arena {

template <class T>
T sure(Result<T>&& result) {
  if (!result) throw std::runtime_error(result.error().message);
  if constexpr (!std::is_void_v<T>) return *std::move(result);
}

double apart(Position a, Position b);

using MakeEngine = std::function<std::unique_ptr<Engine>(int frames_a_second)>;

/// The boxes of shut doors, by the squares on the two sides of each, or twice by its own.
using Doors = std::map<std::pair<Place, Place>, int>;
/// Gives the engine a floor's walls, furniture and shut doors, that far along its x axis.
Doors build_walls(const World& world, int floor, double shift_m, Engine& engine);

/// Counts how often something that moves turns right round, and again within a second.
class Reversals {
 public:
  void note(Position direction, double now);
  int doubled = 0;

 private:
  Position heading_;
  double kept_ = 0;
  double turned_ = -unlimited;
};

class Arena {
 public:
  /// A body in the engine.
  struct Disc {
    int floor = 0;
    double radius = 0;
    Position at;
    Position velocity;  ///< The last that it was given.
    Position aim;
    bool passing = false;
    Reversals reversals;
    Reversals reversals_of_aim;
  };

  /// Puts the walls, the shut doors and every living body of a host-driven world in the engine.
  Arena(World played, const MakeEngine& make, int frames_a_second);

  void frame();
  void play(double s);
  /// Gives whether `done()` came to hold in that time.
  bool play_until(double s, const std::function<bool()>& done);
  /// Plays until nobody has had a velocity for two seconds, or stands aside for another.
  bool comes_to_rest(double within_s);
  double now() const { return to_seconds(world.now()); }
  /// For one that the test has moved, added or killed.
  void put_back(BodyId id);

  World world;
  std::map<BodyId, Disc> discs;
  std::vector<Event> log;
  /// The party goes where this says, in metres a second.
  std::function<Position(BodyId, const Disc&)> player;

  std::function<void()> watch;  ///< Called in each frame.

  // Frames of all monsters together.
  std::int64_t frames = 0;  ///< In which one was on its way.
  std::int64_t frames_passing = 0;
  std::int64_t frames_stopped = 0;  ///< In which the engine did not let it have its velocity.
  std::int64_t sharp_turns = 0;     ///< In which it turned at speed, by over 30 degrees in 1/60 s.
  double last_moved = 0;

 private:
  Position in_plane(int floor, Position at) const { return {at.x + (floor * pitch_), at.y}; }
  void open(Place from, Place to);
  void judge(Disc& disc, Position velocity, Position aim, Position end);

  std::unique_ptr<Engine> engine_;
  double frame_s_;
  double pitch_ = 0;
  Doors doors_;
};

}  // namespace denizen::arena
