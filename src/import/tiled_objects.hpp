// Tiled's objects, from pixels to squares.
#pragma once

#include "import/tiled_assets.hpp"

namespace denizen::importing {

/// How a layer's pixels lie on the floor.
struct PixelFrame {
  Spot tile{};  ///< A tile's width and height.
  bool isometric = false;
  Spot offset{};   ///< Of the layer and its groups, as drawn on the screen.
  Point origin{};  ///< The tile that is square 0,0.

  Spot to_squares(Spot pixel) const;
};

struct TiledContext {
  const Tree& map;
  const Level& level;
  TiledAssets& assets;
  Budget& budget;
};

/// Fills the layer from its `objectgroup`.
Result<> read_objects(const Element& group, const PixelFrame& frame, const TiledContext& context,
                      Layer& layer);

}  // namespace denizen::importing
