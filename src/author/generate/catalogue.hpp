// The rooms that the generator draws from, each surveyed when it is first wanted.
#pragma once

#include <denizen/author.hpp>
#include <map>

#include "author/generate/stamp.hpp"
#include "core/random.hpp"

namespace denizen::author {

class Catalogue {
 public:
  /// Refuses prefabs and glyphs that it cannot use.
  static Result<Catalogue> create(const GenerateOptions& options);

  const Stamp& any_room(Random& random);
  /// A rectangle of floor.
  const Stamp& bare(Size size);
  /// In any of its orientations.
  const Stamp& prefab(std::size_t index, Random& random);
  /// The user's prefabs that are nowhere in the dungeon yet.
  std::vector<std::size_t>& unused() { return unused_; }

  bool is_door(Glyph glyph) const;

 private:
  explicit Catalogue(const std::vector<Terrain>& legend);
  const Stamp& shape(int index, Size size, int orientation);

  Surveyor surveyor_;
  std::vector<Drawing> prefabs_;  // The built-in ones, then the user's.
  std::size_t builtin_count_;
  std::vector<std::size_t> unused_;
  std::map<std::tuple<int, Size, int>, Stamp> shape_stamps_;
  std::map<std::pair<std::size_t, int>, Stamp> prefab_stamps_;
};

}  // namespace denizen::author
