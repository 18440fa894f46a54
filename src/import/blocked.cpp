#include "import/blocked.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "core/area.hpp"
#include "core/text.hpp"
#include "core/try.hpp"
#include "import/wording.hpp"
#include "io/file/source.hpp"
#include "io/json/json_text.hpp"

namespace denizen::importing {
namespace {

using RuleSort = BlockedRule::Sort;
/// Sorted. Unset: any tile.
using TileChoice = std::optional<std::vector<std::uint32_t>>;

Result<BlockedRule> parse_rule(const std::string& text) {
  constexpr std::array<std::string_view, 5> words{"layer", "property", "objects", "shapes",
                                                  "empty"};
  constexpr std::size_t longest = 4 * limits::name_bytes;
  BlockedRule rule{.text = text};
  const std::size_t colon = std::min(text.find(':'), text.size());
  const auto* const word = std::find(words.begin(), words.end(), text.substr(0, colon));
  if (word == words.end() || text.size() > longest)
    return rule.fault("expected layer:NAME, property:NAME, objects:LAYER, shapes or empty");
  rule.sort = static_cast<RuleSort>(word - words.begin());
  rule.name = text.substr(std::min(colon + 1, text.size()));
  const std::size_t equals = rule.name.rfind('=');
  if (rule.sort <= RuleSort::property && equals != std::string::npos) {
    for (std::size_t at = equals; at != std::string::npos;) {
      const std::size_t end = rule.name.find(',', at + 1);
      rule.values.push_back(rule.name.substr(at + 1, end - at - 1));
      at = end;
    }
    rule.name.erase(equals);
  }
  if (rule.sort <= RuleSort::objects && rule.name.empty())
    return rule.fault("expected a name after " + std::string(*word) + ':');
  if (rule.sort == RuleSort::shapes && !rule.name.empty())
    return rule.fault("shapes takes no name");
  return rule;
}

std::string path_of(const Level& level, const Layer& layer) {
  return layer.group < 0 ? layer.name
                         : path_of(level, level.layers[layer.group]) + '/' + layer.name;
}

std::vector<std::string> layer_names(const Level& level, Layer::Sort sort) {
  std::vector<std::string> names;
  for (const Layer& layer : level.layers) {
    if (layer.sort == sort) names.push_back(layer.name);
  }
  return names;
}

/// Calls `draw(ink)` for each square of the canvas that holds a chosen tile.
template <class Draw>
Result<> each_chosen(const Layer& layer, const TileChoice& choice, Canvas& canvas, Budget& budget,
                     const Draw& draw) {
  for (const Patch& patch : layer.patches) {
    DENIZEN_TRY(budget.steps.spend(patch.tiles.size()));
    auto tile = patch.tiles.begin();
    std::uint32_t last = 0;
    bool chosen = false;
    for (const Point square : Squares(patch.at, patch.size)) {
      if (std::exchange(last, *tile) != *tile)
        chosen = last != 0 && (!choice || std::binary_search(choice->begin(), choice->end(), last));
      if (chosen && canvas.contains(square)) draw(canvas[square]);
      ++tile;
    }
  }
  return {};
}

std::vector<std::uint32_t> values_called(const Layer& layer, std::string_view pattern) {
  std::vector<std::uint32_t> values;
  for (const auto& [value, name] : layer.value_names) {
    if (matches(pattern, name)) values.push_back(value);
  }
  return values;
}

bool satisfies(const Property& property, const BlockedRule& rule) {
  if (rule.values.empty()) return is_set(property);
  return std::any_of(rule.values.begin(), rule.values.end(),
                     [&](const std::string& value) { return matches(value, property.value); });
}

class WallDrawer {
 public:
  WallDrawer(const Level& level, Canvas& canvas, Budget& budget)
      : level_(level), canvas_(canvas), budget_(budget) {}

  Result<> draw(const BlockedRule& rule) {
    if (rule.sort == RuleSort::property) return draw_property(rule);
    if (rule.sort == RuleSort::shapes) return draw_shapes(rule);
    const auto layers = layers_of(rule);
    DENIZEN_TRY(layers);
    if (rule.sort == RuleSort::empty) return draw_empty(*layers);
    if (rule.sort == RuleSort::layer) return draw_layers(*layers, rule);
    for (const std::size_t index : *layers) {
      const Layer& layer = level_.layers[index];
      if (!layer.whole) return needs(rule, layer.whole.error());
      for (const Object& object : layer.objects) {
        DENIZEN_TRY(canvas_.fill(object.outline, wall_ink, budget_));
      }
    }
    return {};
  }

 private:
  static Error needs(const BlockedRule& rule, const Error& missing) {
    return {missing.code, rule.fault("it needs " + missing.message).message};
  }

  Result<std::vector<std::size_t>> layers_of(const BlockedRule& rule) {
    const bool objects = rule.sort == RuleSort::objects;
    auto layers = layers_called(level_, rule.name.empty() ? "*" : rule.name,
                                objects ? Layer::Sort::objects : Layer::Sort::tiles, budget_);
    if (!layers || !layers->empty() || rule.name.empty()) return layers;
    return rule.fault(std::string(objects ? "no object layer" : "no tile layer") +
                      " has that name; for layer: there are " +
                      listed(layer_names(level_, Layer::Sort::tiles)) +
                      ", and for objects: " + listed(layer_names(level_, Layer::Sort::objects)));
  }

  Result<> block(const Layer& layer, const TileChoice& choice) {
    return each_chosen(layer, choice, canvas_, budget_, [](Ink& ink) { ink = wall_ink; });
  }

  Result<> block_everywhere(const TileChoice& choice) {
    for (const Layer& layer : level_.layers) {
      DENIZEN_TRY(block(layer, choice));
    }
    return {};
  }

  Result<> draw_layers(const std::vector<std::size_t>& layers, const BlockedRule& rule) {
    std::set<std::string> unmet(rule.values.begin(), rule.values.end());
    for (const std::size_t index : layers) {
      const Layer& layer = level_.layers[index];
      TileChoice choice;
      if (!rule.values.empty()) choice.emplace();
      for (const std::string& value : rule.values) {
        DENIZEN_TRY(budget_.steps.spend(layer.value_names.size() * limits::name_bytes));
        const auto number = io::to_integer<std::uint32_t>(value);
        const auto found = number ? std::vector{*number} : values_called(layer, value);
        if (!found.empty()) unmet.erase(value);
        choice->insert(choice->end(), found.begin(), found.end());
      }
      if (choice) std::sort(choice->begin(), choice->end());
      DENIZEN_TRY(block(layer, choice));
    }
    if (unmet.empty()) return {};
    return rule.fault(in_quotes(*unmet.begin()) + " is neither a number nor the name of a value");
  }

  Result<> draw_empty(const std::vector<std::size_t>& layers) {
    Canvas covered(canvas_.size(), wall_ink);
    for (const std::size_t index : layers) {
      DENIZEN_TRY(each_chosen(level_.layers[index], {}, covered, budget_,
                              [](Ink& ink) { ink = floor_ink; }));
    }
    DENIZEN_TRY(budget_.steps.spend(level_.size.w * level_.size.h));
    for (const Point square : Squares({}, level_.size)) {
      if (covered[square] == wall_ink) canvas_[square] = wall_ink;
    }
    return {};
  }

  Result<> draw_shapes(const BlockedRule& rule) {
    if (!level_.tiles_known) return needs(rule, level_.tiles_known.error());
    std::vector<std::uint32_t> chosen;
    for (const auto& [id, tile] : level_.tiles) {
      if (tile.has_shape) chosen.push_back(id);
    }
    return chosen.empty() ? rule.fault("no tile has a collision shape") : block_everywhere(chosen);
  }

  /// A property of tiles, or else of whole layers.
  Result<> draw_property(const BlockedRule& rule) {
    if (!level_.tiles_known) return needs(rule, level_.tiles_known.error());
    std::vector<std::uint32_t> chosen;
    bool named = false;
    for (const auto& [id, tile] : level_.tiles) {
      const auto property = tile.properties.find(rule.name);
      if (property == tile.properties.end()) continue;
      named = true;
      if (satisfies(property->second, rule)) chosen.push_back(id);
    }
    if (named) return block_everywhere(chosen);
    for (const Layer& layer : level_.layers) {
      const auto property = layer.properties.find(rule.name);
      if (property == layer.properties.end()) continue;
      named = true;
      if (!satisfies(property->second, rule)) continue;
      DENIZEN_TRY(block(layer, {}));
    }
    if (named) return {};
    std::set<std::string> known;
    for (const auto& entry : level_.tiles) {
      for (const auto& property : entry.second.properties) known.insert(property.first);
    }
    return rule.fault("no tile has that property; they have " +
                      listed(std::vector(known.begin(), known.end())));
  }

  const Level& level_;
  Canvas& canvas_;
  Budget& budget_;
};

}  // namespace

Error BlockedRule::fault(std::string_view cause) const {
  return {ErrorCode::invalid, "blocked rule " + in_quotes(text) + ": " + std::string(cause)};
}

Result<std::vector<BlockedRule>> parse_rules(std::span<const std::string> texts) {
  std::vector<BlockedRule> rules;
  for (const std::string& text : texts) {
    auto rule = parse_rule(text);
    DENIZEN_TRY(rule);
    rules.push_back(std::move(*rule));
  }
  return rules;
}

Result<std::vector<std::size_t>> layers_called(const Level& level, std::string_view pattern,
                                               Layer::Sort sort, Budget& budget) {
  const bool by_path = pattern.find('/') != std::string_view::npos;
  std::vector<bool> matched;
  std::vector<std::size_t> found;
  for (const Layer& layer : level.layers) {
    const std::string path = by_path ? path_of(level, layer) : layer.name;
    DENIZEN_TRY(budget.steps.spend((path.size() + 1) * (pattern.size() + 1)));
    matched.push_back((layer.group >= 0 && matched[layer.group]) || matches(pattern, path) ||
                      matches(pattern, layer.name));
    if (matched.back() && layer.sort == sort) found.push_back(matched.size() - 1);
  }
  return found;
}

bool is_set(const Property& property) {
  if (const auto number = io::from_json_number(property.value)) return *number != 0;
  return !property.value.empty() && !is_among(plain(property.value), "false no none");
}

Result<Canvas> draw_walls(const Level& level, std::span<const BlockedRule> rules, Budget& budget) {
  DENIZEN_TRY(budget.steps.spend(level.size.w * level.size.h));
  Canvas canvas(level.size, floor_ink);
  for (const BlockedRule& rule : rules) {
    DENIZEN_TRY(WallDrawer(level, canvas, budget).draw(rule));
  }
  return canvas;
}

Result<> draw_legend(const Level& level, std::span<const LegendEntry> legend, Canvas& canvas,
                     Budget& budget) {
  for (const LegendEntry& entry : legend) {
    const auto draw = [&](Ink& ink) { ink = entry.ink; };
    const auto layers = layers_called(level, entry.mark, Layer::Sort::tiles, budget);
    DENIZEN_TRY(layers);
    bool named = !layers->empty();
    for (const std::size_t index : *layers) {
      DENIZEN_TRY(each_chosen(level.layers[index], {}, canvas, budget, draw));
    }
    if (named) continue;
    for (const Layer& layer : level.layers) {
      DENIZEN_TRY(budget.steps.spend(layer.value_names.size() * limits::name_bytes));
      const std::vector<std::uint32_t> values = values_called(layer, entry.mark);
      if (values.empty()) continue;
      named = true;
      DENIZEN_TRY(each_chosen(layer, values, canvas, budget, draw));
    }
    if (named) continue;
    return legend_fault(entry.mark,
                        "no tile layer or IntGrid value has that name; the layers are " +
                            listed(layer_names(level, Layer::Sort::tiles)));
  }
  return {};
}

Result<> draw_on_floor(const Layer& layer, const std::vector<std::uint32_t>& values, Ink ink,
                       Canvas& canvas, Budget& budget) {
  return each_chosen(layer, values, canvas, budget,
                     [&](Ink& square) { square = square == floor_ink ? ink : square; });
}

}  // namespace denizen::importing
