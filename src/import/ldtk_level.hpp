// One level of an LDtk project.
#pragma once

#include <denizen/io.hpp>

#include "import/blocked.hpp"
#include "import/conventions.hpp"
#include "import/json_reading.hpp"

namespace denizen::importing {

/// For each IntGrid layer, the names of its values, some of which may be empty.
using ValueNames = std::map<std::string, std::map<std::uint32_t, std::string>>;

/// Where a layer's cells lie in its level, in pixels.
struct LayerGrid {
  int cell = 1;
  Point offset{};
  Size size{};
};

struct Entity {
  std::size_t layer = 0;
  std::size_t object = 0;
  std::string iid{};
  std::string refers_to{};  ///< The iid in its first field that holds one.
};

struct LdtkLevel {
  std::string id{};
  std::string iid{};
  std::string world{};
  int depth = 0;
  Point corner{};  ///< In the world, in pixels.
  Size pixels{};
  std::vector<std::string> neighbours{};  ///< By iid.
  LayerGrid grid{};                       ///< Of the floor.
  Level level{};                          ///< Its tiles are dropped once the canvas is drawn.
  std::vector<Entity> entities{};
  Canvas canvas{};
};

/// What the levels of a project share.
struct LdtkProject {
  const MapFile& file;
  ValueNames value_names{};
  std::vector<LegendEntry> legend{};
  std::vector<BlockedRule> rules{};  ///< If the user gave none, the first level chooses them.
  RuleTexts chosen{};
  Budget budget{};
};

/// Reads a level's layers into `out`.
Result<> read_ldtk_layers(io::Json layers, LdtkProject& project, LdtkLevel& out);

/// Adds the ends of a way for each opening in an edge that two levels of one depth share.
Result<> join_neighbours(std::span<const LdtkLevel> levels, Budget& budget,
                         std::vector<WayEnd>& ends);

}  // namespace denizen::importing
