// The `blocked` rules, and the walls that they make of a level.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "import/tile_choice.hpp"

namespace denizen::importing {

struct BlockedRule {
  enum class Sort : std::uint8_t { layer, property, objects, of_class, shapes, empty };

  Sort sort = Sort::layer;
  std::string text{};
  std::string name{};                 ///< Empty for `shapes`, and for `empty` of all layers.
  std::vector<std::string> values{};  ///< Empty: any.

  /// `blocked rule "TEXT": cause`
  Error fault(std::string_view cause) const;
};

Result<std::vector<BlockedRule>> parse_rules(std::span<const std::string> texts);

struct Walls {
  Canvas canvas{};
  std::vector<io::IdleRule> idle{};
  std::vector<Selection> named{};  ///< The tiles that `layer:` and `class:` chose.
  /// The objects that the rules chose, and whether each blocks anything.
  std::map<const Object*, bool> objects{};
};

/// Wall where a rule says so, and floor elsewhere. The level's objects have been cast.
Result<Walls> draw_walls(const Level& level, std::span<const BlockedRule> rules, Budget& budget);

/// For `collides_up`, `collides` and north.
std::optional<std::pair<std::string_view, Side>> split_side(std::string_view property);

/// Monsters, doors and the like collide too, but are no walls.
inline bool may_be_wall(const Object& object) { return object.casting.role == Role::none; }

}  // namespace denizen::importing
