// A picture of the floors, in two layers, so that an animation redraws only what moves.
#pragma once

#include "io/picture/layout.hpp"

namespace denizen::picture {

class Plan {
 public:
  static Result<Plan> create(const Subject& subject, const PictureOptions& options);

  /// Terrain, ways, spawn points, paths and the key.
  Drawing ground(const Subject& subject) const;
  /// Bodies, what they see, the shafts that they are in, and the routes of packs.
  Drawing figures(const Subject& subject) const;

 private:
  Plan(Layout layout, Drawing key, PictureOptions options)
      : layout_(std::move(layout)), key_(std::move(key)), options_(std::move(options)) {}

  Layout layout_;
  Drawing key_;
  PictureOptions options_;
};

/// Both layers.
Result<Drawing> draw(const Subject& subject, const PictureOptions& options);

}  // namespace denizen::picture
