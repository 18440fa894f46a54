// How games usually mark walls, for when the user gives no rule. An error lists the candidates.
#pragma once

#include <string>
#include <vector>

#include "import/level.hpp"

namespace denizen::importing {

using RuleTexts = std::vector<std::string>;

/// By the names of layers, and the properties, shapes and classes of tiles and objects. With walls
/// from the user's legend, it is no error to find none.
Result<RuleTexts> usual_rules(const Level& level, bool has_own_walls, Budget& budget);

/// The only IntGrid layer, or else the only layer that is named for walls or for floor. It looks at
/// no tile and no object.
Result<RuleTexts> usual_ldtk_rules(const Level& level);
/// The same rules, and those for objects that say that they are walls.
Result<RuleTexts> with_marked_objects(RuleTexts rules, const Level& level, Budget& budget);

/// One for each thing that looks as if it marked walls.
RuleTexts likely_rules(const Level& level);
/// One for each layer and class.
RuleTexts possible_rules(const Level& level);

/// The note that tells of the choice.
std::string choice_note(const RuleTexts& rules);

}  // namespace denizen::importing
