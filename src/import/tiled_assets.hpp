// The tilesets and templates of a Tiled map. One that cannot be read is no fault until it is
// needed.
#pragma once

#include <denizen/io.hpp>

#include "import/element.hpp"
#include "import/level.hpp"

namespace denizen::importing {

struct Tileset {
  std::uint32_t first = 1;
  std::filesystem::path path{};  ///< Empty if the map holds it.
  std::string alignment{};
  Result<> read{};
};

/// An object that others are copies of.
struct Template {
  const Tree* tree = nullptr;
  const Element* object = nullptr;
  std::uint32_t tile = 0;  ///< As the map numbers it.
};

/// A tile that has collision shapes.
struct TileArt {
  std::uint32_t id = 0;
  const Tree* tree = nullptr;
  const Element* shapes = nullptr;
  Spot pixels{};  ///< Its width and height, or 0 if they are not given.
  Spot offset{};
  bool fits_grid = false;  ///< It is drawn as large as a square, whatever its own size.
};

class TiledAssets {
 public:
  TiledAssets(const MapFile& file, Budget& budget) : file_(&file), budget_(&budget) {}

  /// Fills in the level's tiles.
  Result<> read_tilesets(const Tree& map, Level& level);
  /// Null if none holds the tile.
  const Tileset* tileset_of(std::uint32_t tile) const;
  /// The fault of the first tileset that a layer uses and that could not be read.
  Result<> check_used(const Level& level) const;

  std::span<const TileArt> shaped_tiles() const { return shaped_; }

  const Result<Template>& template_called(std::string_view name);

 private:
  Result<const Tree*> open(const std::filesystem::path& path, std::string_view tag);
  Result<> read_tiles(const Tree& tree, const Element& element, Tileset& tileset, Level& level);
  void read_terrains(const Element& element, const Tileset& tileset, Level& level) const;
  Result<Template> read_template(const std::filesystem::path& path);

  const MapFile* file_;
  Budget* budget_;
  std::deque<Tree> trees_;
  std::vector<Tileset> tilesets_;  ///< In order of `first`.
  std::vector<TileArt> shaped_;
  std::map<std::filesystem::path, Result<Template>> templates_;
};

/// Lays the element's properties over those that are there.
void read_properties(const Element& element, Properties& properties);

/// Its `class`, which most versions of Tiled save as `type`.
std::string_view class_of(const Element& element);

}  // namespace denizen::importing
