// Puts a level's objects on its floor.
#pragma once

#include <denizen/io.hpp>

#include "import/links.hpp"

namespace denizen::importing {

/// What the levels of one file share while their objects are placed.
struct Stage {
  Vocabulary& vocabulary;
  const Directory& directory;
  Budget& budget;
  MapContents contents{};
  bool has_sure_entrance = false;
  /// For each name, the indices of the kinds that its monsters have.
  std::map<std::string, std::vector<std::size_t>> kinds{};
};

/// Adds the level to the contents as a floor. Its canvas gains its doors.
Result<> place_objects(Level& level, Stage& stage);

/// Once all levels are placed: lists the level's named objects, and counts those that were not
/// used.
void survey_objects(Level& level, Vocabulary& vocabulary);

}  // namespace denizen::importing
