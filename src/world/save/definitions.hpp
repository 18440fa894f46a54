// Definitions in a save: of what was added in play, and for telling whether a dungeon was retuned.
// A reader leaves it to the map to check them as it adds them.
#pragma once

#include "world/save/archive.hpp"

namespace denizen::world {

void transfer(Archive& archive, Traits& traits);
void transfer(Archive& archive, Faction& faction);
void transfer(Archive& archive, std::vector<Light>& lights);
void transfer(Archive& archive, std::vector<LayerDef>& layers);
void transfer(Archive& archive, Kind& kind);
void transfer(Archive& archive, Terrain& terrain);
/// All of an edge but its square and its `user`.
void transfer_build(Archive& archive, Edge& edge);
void transfer(Archive& archive, FloorDef& floor);
void transfer(Archive& archive, Way& way);

}  // namespace denizen::world
