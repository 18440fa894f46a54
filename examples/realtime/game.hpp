// Heist: sneak past the guard, fetch the gold from the vault and carry it back to the gate. The
// game moves every body as a solid disc, and does the fighting. Denizen says what each monster
// sees, where it wants to go, and who follows where.
#pragma once

#include <denizen/denizen.hpp>
#include <string>
#include <vector>

#include "physics.hpp"

namespace heist {

inline constexpr double frame_s = 1.0 / 60;
inline constexpr double full_health = 100;

struct Input {
  double x = 0;  ///< The direction to run in, of any length.
  double y = 0;
  bool climb = false;
  bool shove = false;
};

/// A body as the game's own physics has it.
struct Sprite {
  denizen::BodyId id{};
  int floor = 0;
  denizen::Position position{};
  double radius_m = 0;
  bool in_shaft = false;  ///< It is out of the physics until it comes out.
};

enum class Outcome { playing, won, lost };

class Game {
 public:
  static denizen::Result<Game> start(const denizen::Dungeon& dungeon);

  /// A second game that goes on exactly as this one would.
  Game clone() const;

  /// Plays one frame, and gives what there is to tell the player.
  std::vector<std::string> update(const Input& input);

  const denizen::World& world() const { return world_; }
  const Sprite& thief() const { return play_.thief; }
  const std::vector<Sprite>& monsters() const { return play_.monsters; }
  denizen::Place place_of(const Sprite& sprite) const { return world_.body(sprite.id)->at; }
  /// Where the gold is or, once it is taken, the gate.
  denizen::Place objective() const;
  /// Whether it is hunting the thief, and near enough to bite or be shoved.
  bool touches(const Sprite& monster) const { return world_.body(monster.id)->in_reach; }
  bool has_gold() const { return play_.gold == denizen::BodyId::none; }
  double health() const { return play_.health; }
  double shove_age_s() const { return play_.shove_age_s; }
  Outcome outcome() const { return play_.outcome; }

 private:
  /// All that is the game's own.
  struct Play {
    Sprite thief;
    std::vector<Sprite> monsters;
    denizen::BodyId gold{};
    double health = full_health;
    double shove_age_s = 60;
    Outcome outcome = Outcome::playing;
  };

  explicit Game(denizen::World world) : world_(std::move(world)) {}

  Sprite sprite_of(denizen::BodyId id) const;
  /// All that it would bump into.
  std::vector<Disc> discs_round(const Sprite& sprite,
                                std::span<const denizen::Passing> passing = {}) const;
  void run(const Input& input);
  void climb();
  void climb_on();
  void shove();
  void move_monsters();
  void react(const denizen::Event& event);
  void score();

  denizen::World world_;
  Play play_;
  std::vector<std::string> news_;
};

}  // namespace heist
