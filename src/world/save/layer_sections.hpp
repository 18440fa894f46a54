// Layers in a save: their names, and the squares that play has set.
#pragma once

#include "world/save/archive.hpp"
#include "world/state.hpp"

namespace denizen::world {

/// Each of these is an extra of a section. The names come before anything else that has one, so
/// that a load gives each the index that it had.
void transfer_layer_names(Archive& archive, State& state);
void transfer_layer_values(Archive& archive, State& state);
/// What the built-in layers count for each monster that minds them.
void transfer_counted_enemies(Archive& archive, State& state);

/// By its name.
void transfer_layer(Archive& archive, int& layer, map::LayerNames& names);

}  // namespace denizen::world
