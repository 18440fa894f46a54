// What Tiled's maps and LDtk's levels have in common. All is measured in the floor's squares.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "import/canvas.hpp"
#include "import/roles.hpp"
#include "io/maps/findings.hpp"

namespace denizen::importing {

struct Property {
  std::string value{};
  bool is_text = true;                    ///< False: the value is JSON.
  std::vector<std::string> references{};  ///< The handles of the objects that it points to.
  std::vector<Spot> points{};
  bool is_unset = false;            ///< It is a reference to nothing.
  std::string name{};               ///< Of a member.
  std::vector<Property> members{};  ///< Of a class.
};
using Properties = std::map<std::string, Property, std::less<>>;

/// The top four bits of a tile's number say how it is flipped and turned.
inline constexpr std::uint32_t tile_id_bits = 0x0FFF'FFFF;

struct Object {
  std::string name{};
  std::string type{};
  std::string handle{};  ///< What the editor's references call it.
  std::vector<std::string> tags{};
  Properties properties{};
  Outline outline{};
  Spot centre{};
  bool is_picture = false;  ///< Its outline is that of its art, and says nothing of its size.
  bool is_polygon = false;
  bool is_route =
      false;  ///< It is where a monster patrols, even if it lies in a layer of monsters.
  std::uint32_t tile = 0;  ///< Of a picture, with its flips.
  Casting casting{};
  std::optional<Point> mouth{};  ///< Of a way, once it is placed.
  bool is_used = false;          ///< As terrain, or by another object.
};

/// A rectangle of a layer, which may reach outside the floor. 0 is no tile.
struct Patch {
  Point at{};
  Size size{};
  std::vector<std::uint32_t> tiles{};  ///< With their flips.
};

/// An IntGrid value has its own name and its group's, and a tile its tags.
using ValueNames = std::multimap<std::uint32_t, std::string>;

struct Layer {
  enum class Sort : std::uint8_t { tiles, objects, group };

  Sort sort = Sort::tiles;
  std::string name{};
  std::string type{};
  int group = -1;  ///< The index of the layer that holds it, which comes before it.
  Properties properties{};
  std::vector<Patch> patches{};
  bool is_int_grid = false;
  ValueNames value_names{};
  std::vector<Object> objects{};
  Result<> whole{};  ///< Why the shape of one of its objects is not known.
};

/// What a tileset says of a tile.
struct Tile {
  std::string type{};
  std::vector<std::string> terrains{};
  Properties properties{};
  bool has_shape = false;
  std::vector<Outline> shapes{};  ///< Its art runs from 0,0 to 1,1.
  Spot extent{1, 1};              ///< Of its art.
  Spot offset{};                  ///< Of its art's bottom left corner from that of its square.
};

/// Where a level lies in its world, in pixels.
struct Plot {
  std::string world{};
  int depth = 0;
  Point corner{};
  Size pixels{};
  Spot cell{1, 1};  ///< The width and height of a square.
  Point offset{};   ///< Of square 0,0 from the corner.
};

struct Level {
  std::string id{};
  std::string handle{};
  Size size{};
  Plot plot{};
  bool is_ldtk = false;
  Properties properties{};
  std::vector<Layer> layers{};  ///< Their tiles are dropped once the canvas is drawn.
  std::map<std::uint32_t, Tile> tiles{};
  Result<> tiles_known{};  ///< Why a tileset that a layer uses could not be read.
  Canvas canvas{};
  std::string possible_rules{};  ///< For the warning that it has no wall.
  io::LevelFindings findings{};
};

/// The layer, and then each group that holds it.
std::vector<const Layer*> lineage_of(const Level& level, const Layer& layer);

/// Its class, tags and name: what an object calls itself.
std::vector<std::string_view> names_of(const Object& object);

/// Of its tiles, layers and objects.
std::vector<std::string> property_names(const Level& level);

/// Anything but false, zero or nothing.
bool is_set(const Property& property);

std::string json_of(const Property& property);
/// All of them under their own names, for a `user`. Empty for none.
std::string json_of(const Properties& properties);

}  // namespace denizen::importing
