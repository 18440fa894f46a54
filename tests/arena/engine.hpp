// A physics engine as a game uses it: boxes that stay, and discs that are given velocities. All
// floors lie side by side in one plane.
#pragma once

#include <denizen/body.hpp>
#include <memory>
#include <span>
#include <string>

namespace denizen::arena {

struct Box {
  Position low;
  Position high;
};

class Engine {
 public:
  Engine() = default;
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  virtual ~Engine() = default;

  /// Gives a number by which to remove it.
  virtual int add_box(const Box& box) = 0;
  virtual void remove_box(int box) = 0;
  virtual void add_disc(BodyId id, Position centre, double radius) = 0;
  virtual void remove_disc(BodyId id) = 0;
  /// One frame. Each disc is listed, and its velocity is replaced by where it ends.
  virtual void step(std::span<const BodyId> discs, std::span<Position> velocities,
                    std::span<const Passing> passing) = 0;
};

/// Dynamic bodies, which shove each other.
std::unique_ptr<Engine> box2d(int frames_a_second);
/// `move_and_slide` in that program, where bodies block each other.
std::unique_ptr<Engine> godot(const std::string& program, int frames_a_second);

}  // namespace denizen::arena
