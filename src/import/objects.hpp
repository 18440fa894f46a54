// Puts a level's objects on its floor.
#pragma once

#include <denizen/io.hpp>

#include "import/level.hpp"

namespace denizen::importing {

/// Gathers the floors of one file.
class FloorMaker {
 public:
  FloorMaker(const Note& note, Budget& budget) : note_(&note), budget_(&budget) {}

  /// Adds a floor. The canvas gains its doors.
  Result<> add(std::string id, const Level& level, Canvas& canvas);

  MapContents& contents() { return contents_; }

 private:
  class Placer;

  const Note* note_;
  Budget* budget_;
  MapContents contents_;
  std::map<std::string, std::size_t> kinds_;
};

}  // namespace denizen::importing
