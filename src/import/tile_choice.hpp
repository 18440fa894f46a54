// Choosing a level's layers and tiles by name, and going over the squares that hold them.
#pragma once

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

#include "core/area.hpp"
#include "core/try.hpp"
#include "import/level.hpp"

namespace denizen::importing {

/// Sorted. Unset: any tile.
using TileChoice = std::optional<std::vector<std::uint32_t>>;
using NameTest = std::function<bool(std::string_view)>;

/// Some tiles of one layer.
struct Selection {
  const Layer* layer;
  TileChoice tiles{};
};

/// The layers of that sort whose name, path or group matches the pattern.
Result<std::vector<std::size_t>> layers_called(const Level& level, std::string_view pattern,
                                               Layer::Sort sort, Budget& budget);
std::vector<std::string> layer_names(const Level& level, Layer::Sort sort);

/// The classes and terrains of tiles, and the names of values.
std::set<std::string> tile_classes(const Level& level);
/// For each layer that could hold one, the tiles with such a class.
Result<std::vector<Selection>> tiles_of_class(const Level& level, const NameTest& test,
                                              Budget& budget);
/// The tile layers that match, or else the tiles whose class does.
Result<std::vector<Selection>> tiles_called(const Level& level, std::string_view pattern,
                                            Budget& budget);

/// Calls `visit(square, tile)` for each chosen tile, with its flips, even off the floor.
template <class Visit>
Result<> each_tile(const Selection& selection, Budget& budget, const Visit& visit) {
  const TileChoice& choice = selection.tiles;
  if (choice && choice->empty()) return {};
  for (const Patch& patch : selection.layer->patches) {
    DENIZEN_TRY(budget.steps.spend(patch.tiles.size()));
    auto tile = patch.tiles.begin();
    std::uint32_t last = 0;
    bool chosen = false;
    for (const Point square : Squares(patch.at, patch.size)) {
      if (const std::uint32_t id = *tile & tile_id_bits; std::exchange(last, id) != id)
        chosen = id != 0 && (!choice || std::binary_search(choice->begin(), choice->end(), id));
      if (chosen) visit(square, *tile);
      ++tile;
    }
  }
  return {};
}

/// Gives the number of squares that it inked.
Result<std::int64_t> paint(const Selection& selection, Ink ink, Canvas& canvas, Budget& budget);

}  // namespace denizen::importing
