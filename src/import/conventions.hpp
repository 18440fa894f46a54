// How games usually mark walls, for when the user gives no rule. An error lists the candidates.
#pragma once

#include <string>
#include <vector>

#include "import/level.hpp"

namespace denizen::importing {

using RuleTexts = std::vector<std::string>;

/// By the names of layers, the properties of tiles and their shapes.
Result<RuleTexts> usual_rules(const Level& level, Budget& budget);

/// The only IntGrid layer, or else the only layer that is named for walls. It looks at no tile.
Result<RuleTexts> usual_ldtk_rules(const Level& level);

/// The note that tells of the choice.
std::string choice_note(const RuleTexts& rules);

}  // namespace denizen::importing
