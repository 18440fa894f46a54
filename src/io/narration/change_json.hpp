// What an adapting load changed, for programs.
#pragma once

#include <denizen/world.hpp>

#include "io/json/json_text.hpp"

namespace denizen::io {

/// Adds its `type`, `id` and `text`, and whichever of `was`, `from` and `at` it has.
inline JsonObject with_change(JsonObject json, const World& world, const Change& change) {
  json.string("type", name_of(change.type)).string("id", change.name);
  if (!change.was.empty()) json.string("was", change.was);
  for (const auto& [key, place] : {std::pair{"from", change.from}, {"at", change.at}}) {
    if (place) json.raw(key, json_place(world.floor_id(place->floor), place->point()));
  }
  return json.string("text", change.text);
}

}  // namespace denizen::io
