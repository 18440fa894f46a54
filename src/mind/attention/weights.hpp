// What a monster makes of the layers, and what a change to one does to it.
#pragma once

#include <span>

#include "mind/state.hpp"

namespace denizen::mind {

/// From its traits, its kind's and its driver.
void derive_weights(State& state, Actor& monster);

/// For one that weighs layers and is about to steer: brings the built-in ones up to date.
void count_enemies(State& state, Actor& monster);
/// What those count for any living body, whether it minds them or not.
std::vector<Area> known_enemies(State& state, const Actor& actor,
                                std::span<const BodyId> ignored = {});

/// The layer that its order or its goal has it go on to, if any.
std::optional<int> layer_wanted(const Actor& actor);

/// For one whose weights or layers have changed. It has all its tries again, and chooses its place,
/// its route and its way off the floor anew.
void weigh_again(State& state, Actor& actor);
/// Has those whom it concerns think again, and nobody else.
void layer_changed(State& state, const map::LayerChange& change);

}  // namespace denizen::mind
