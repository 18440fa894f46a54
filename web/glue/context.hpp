// What one call from JavaScript works on.
#pragma once

#include <denizen/denizen.hpp>
#include <denizen/io.hpp>
#include <memory>
#include <optional>
#include <string>

#include "glue/wire.hpp"
#include "io/narration/cast.hpp"
#include "map/map.hpp"

namespace denizen::web {

/// A World, with the names that its events may still need.
struct Game {
  explicit Game(World created) : world(std::move(created)) { start_afresh(); }
  /// For a World that is new or has been loaded.
  void start_afresh() {
    cast.reset();
    events = {};
  }
  /// For one that has been made the same as the other's.
  void tell_as(const Game& other) {
    cast.copy_names(other.cast);
    events = other.events;
  }

  World world;
  io::Cast cast{world};
  /// Of the last advance or rest, as they were put.
  struct Events {
    std::size_t count = 0;
    std::string bytes{};
  } events;
};

/// What a handle stands for: a Dungeon, or a Pathfinder or a World made from one.
struct Object {
  Dungeon dungeon;
  std::optional<Pathfinder> pathfinder{};
  std::unique_ptr<Game> game{};
};

struct Context {
  std::optional<Object>& self;  ///< Unset until an operation that creates it has succeeded.
  std::string_view payload;
  Result<std::string> (*read_file)(const std::filesystem::path&);
  Wire& wire;

  const Dungeon& dungeon() const { return self->dungeon; }
  Pathfinder& pathfinder() const { return *self->pathfinder; }
  World& world() const { return self->game->world; }
  io::Cast& cast() const { return self->game->cast; }
  /// A World's own, which a save may have given more floors and ways.
  const map::Map& map() const;
};

/// Null for a handle that has been freed.
const Object* find_object(double handle);

/// Indices that JavaScript knows by their ids.
struct NamedFloor {
  int index = 0;
};
struct NamedWay {
  int index = no_way;
};
struct NamedKind {
  int index = -1;
};

template <class Index>
Index as(int index) {
  return {index};
}

template <class Index>
Result<Index> as(const Result<int>& index) {
  return index ? Result<Index>({*index}) : index.error();
}

template <class Index>
std::vector<Index> as(const std::vector<int>& indices) {
  std::vector<Index> all;
  all.reserve(indices.size());
  for (const int index : indices) all.push_back({index});
  return all;
}

}  // namespace denizen::web
