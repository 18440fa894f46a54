// A floor's layers in a file. Each is a list: a row of values for each row of the floor, or
// patches, or the rows and then patches.
#pragma once

#include <denizen/dungeon.hpp>
#include <string>
#include <vector>

#include "io/json/json.hpp"

namespace denizen::io {

/// The key `layers` of a floor, if it has one. The floor's own rows have been read.
Result<> read_layers(Json json, FloorDef& floor);
Result<> read_patch(Json json, Patch& patch);

/// The JSON text of each item of the layer's list.
std::vector<std::string> layer_items(const LayerDef& layer, Size floor);

}  // namespace denizen::io
