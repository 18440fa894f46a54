// What Tiled's maps and LDtk's levels have in common. All is measured in the floor's squares.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "import/canvas.hpp"

namespace denizen::importing {

struct Property {
  std::string value;
  bool is_text = true;  ///< False: the value is a JSON number, `true` or `false`.
};
using Properties = std::map<std::string, Property, std::less<>>;

/// Where an object leads.
struct Link {
  std::string to;
  std::optional<Point> arrives;
};

struct Object {
  std::string name{};
  std::string type{};
  std::vector<std::string> tags{};
  Properties properties{};
  Outline outline{};
  Spot centre{};
  bool is_picture = false;     ///< Its outline is that of its art, and says nothing of its size.
  std::optional<Link> link{};  ///< One that the editor knows of. Properties may give one too.
};

/// A rectangle of a layer, which may reach outside the floor. 0 is no tile.
struct Patch {
  Point at{};
  Size size{};
  std::vector<std::uint32_t> tiles{};
};

struct Layer {
  enum class Sort : std::uint8_t { tiles, objects, group };

  Sort sort = Sort::tiles;
  std::string name{};
  int group = -1;  ///< The index of the layer that holds it, which comes before it.
  Properties properties{};
  std::vector<Patch> patches{};
  bool is_int_grid = false;
  std::map<std::uint32_t, std::string> value_names{};
  std::vector<Object> objects{};
  Result<> whole{};  ///< Why the shape of one of its objects is not known.
};

/// What a tileset says of a tile.
struct Tile {
  std::string type{};
  Properties properties{};
  bool has_shape = false;
};

struct Level {
  Size size{};
  std::vector<Layer> layers{};
  std::map<std::uint32_t, Tile> tiles{};
  Result<> tiles_known{};  ///< Why a tileset that a layer uses could not be read.
};

}  // namespace denizen::importing
