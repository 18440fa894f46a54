// The `blocked` rules, and the terrain that they and a legend make of a level.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "import/legend.hpp"
#include "import/level.hpp"

namespace denizen::importing {

struct BlockedRule {
  enum class Sort : std::uint8_t { layer, property, objects, shapes, empty };

  Sort sort = Sort::layer;
  std::string text{};
  std::string name{};                 ///< Empty for `shapes`, and for `empty` of all layers.
  std::vector<std::string> values{};  ///< Empty: any.

  /// `blocked rule "TEXT": cause`
  Error fault(std::string_view cause) const;
};

Result<std::vector<BlockedRule>> parse_rules(std::span<const std::string> texts);

/// The layers of that sort whose name, path or group matches the pattern.
Result<std::vector<std::size_t>> layers_called(const Level& level, std::string_view pattern,
                                               Layer::Sort sort, Budget& budget);

/// Anything but false, zero or nothing.
bool is_set(const Property& property);

/// Wall where a rule says so, and floor elsewhere. A rule that names nothing is an error.
Result<Canvas> draw_walls(const Level& level, std::span<const BlockedRule> rules, Budget& budget);

/// Draws an entry's terrain over the layers, or else the IntGrid values, that its mark names.
Result<> draw_legend(const Level& level, std::span<const LegendEntry> legend, Canvas& canvas,
                     Budget& budget);

/// Draws over the open squares that hold one of the sorted values.
Result<> draw_on_floor(const Layer& layer, const std::vector<std::uint32_t>& values, Ink ink,
                       Canvas& canvas, Budget& budget);

}  // namespace denizen::importing
