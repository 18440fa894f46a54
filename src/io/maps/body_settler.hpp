// Editors let a body lie over a wall or another body, and a better reading of a map may put a wall
// where a body has always stood. No World could be made of either.
#pragma once

#include "io/maps/footing.hpp"
#include "io/maps/notebook.hpp"

namespace denizen::io {

class BodySettler {
 public:
  BodySettler(DungeonDef& def, Notebook& notebook);

  /// Moves each body of the floor's map that does not fit to the nearest place within three squares
  /// where it does. The map's bodies are the last of the floor's.
  void settle(int floor, const FloorSource& source);

 private:
  DungeonDef* def_;
  Notebook* notebook_;
  Footing walkable_;
  Footing unwalled_;
  std::map<std::string, const Kind*> kinds_;
};

}  // namespace denizen::io
