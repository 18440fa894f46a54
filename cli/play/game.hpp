// A very small host game. Time passes only when the party acts, and a blow always kills.
#pragma once

#include <denizen/world.hpp>
#include <deque>
#include <filesystem>

#include "io/narration/reporter.hpp"

namespace denizen::cli::play {

class Game {
 public:
  /// The World has a party, which the library drives.
  Game(World world, std::filesystem::path save_file);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;

  /// Does what the key stands for, or begins to. What cannot be done is said in the log.
  void press(char key);
  /// On the way to another floor, which is shown a `tick` at a time.
  bool travelling() const { return travelling_; }
  void tick();

  const World& world() const { return world_; }
  Body party() const { return *world_.body(world_.party().front()); }
  /// The last lines, oldest first.
  const std::deque<std::string>& log() const { return log_; }

 private:
  Result<> obey(char key);
  Result<> step(Point direction);
  Result<> climb(int direction);
  Result<> travel(int way, const std::string& news);
  Result<> strike(BodyId who);
  Result<> strike_nearest();
  Result<> loot();
  Result<> rest();
  Result<> shout();
  Result<> save();
  Result<> load();

  /// Lets time pass until the party has carried out its order, and gives whether it has.
  Result<bool> pass(GameTime most);
  Result<> pass_a_second();
  void tell_events();
  void say(const std::string& sentence);
  /// The monsters that touch the party, dead or alive.
  std::vector<Body> within_reach() const;

  World world_;
  std::filesystem::path save_file_;
  io::Cast cast_{world_};
  std::string story_;
  std::unique_ptr<io::Reporter> teller_ = io::story(cast_, story_);
  std::deque<std::string> log_;
  bool travelling_ = false;
  GameTime travelled_{};
};

}  // namespace denizen::cli::play
