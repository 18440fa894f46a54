// Heist: fetch the gold from the vault and carry it back to the gate. The game moves every body,
// and does the fighting. Denizen says where each monster wants to go, and who follows where.
#pragma once

#include <denizen/denizen.hpp>
#include <string>
#include <vector>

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
  bool in_shaft = false;  ///< Denizen has it until it comes out.
};

enum class Outcome { playing, won, lost };

class Game {
 public:
  static denizen::Result<Game> start(const denizen::Dungeon& dungeon);

  /// Plays one frame, and gives what there is to tell the player.
  std::vector<std::string> update(const Input& input);

  const denizen::World& world() const { return world_; }
  const Sprite& thief() const { return thief_; }
  const std::vector<Sprite>& monsters() const { return monsters_; }
  denizen::Place place_of(const Sprite& sprite) const { return world_.body(sprite.id)->at; }
  /// Where the gold is or, once it is taken, the gate.
  denizen::Place objective() const;
  bool touches(const Sprite& monster) const;
  bool has_gold() const { return gold_ == denizen::BodyId::none; }
  double health() const { return health_; }
  double shove_age_s() const { return shove_age_s_; }
  Outcome outcome() const { return outcome_; }

 private:
  explicit Game(denizen::World world) : world_(std::move(world)) {}

  Sprite sprite_of(denizen::BodyId id) const;
  void run(double dx, double dy);
  void climb();
  void shove();
  void steer(Sprite& monster);
  void react(const denizen::Event& event);
  void score();

  denizen::World world_;
  Sprite thief_;
  std::vector<Sprite> monsters_;
  denizen::BodyId gold_{};
  double health_ = full_health;
  double shove_age_s_ = 60;
  Outcome outcome_ = Outcome::playing;
  std::vector<std::string> news_;
};

}  // namespace heist
