#include "import/blocked.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "core/area.hpp"
#include "core/text.hpp"
#include "core/try.hpp"
#include "import/shapes.hpp"
#include "import/wording.hpp"
#include "io/file/source.hpp"

namespace denizen::importing {
namespace {

using RuleSort = BlockedRule::Sort;

Result<BlockedRule> parse_rule(const std::string& text) {
  constexpr std::array<std::string_view, 6> words{"layer", "property", "objects",
                                                  "class", "shapes",   "empty"};
  constexpr std::size_t longest = 4 * limits::name_bytes;
  BlockedRule rule{.text = text};
  const std::size_t colon = std::min(text.find(':'), text.size());
  const auto* const word = std::find(words.begin(), words.end(), text.substr(0, colon));
  if (word == words.end() || text.size() > longest)
    return rule.fault(
        "expected layer:NAME, property:NAME, objects:LAYER, class:NAME, shapes or empty");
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
  if (rule.sort <= RuleSort::of_class && rule.name.empty())
    return rule.fault("expected a name after " + std::string(*word) + ':');
  if (rule.sort == RuleSort::shapes && !rule.name.empty())
    return rule.fault("shapes takes no name");
  return rule;
}

bool satisfies(const Property& property, const BlockedRule& rule) {
  if (rule.values.empty()) return is_set(property);
  return std::any_of(rule.values.begin(), rule.values.end(),
                     [&](const std::string& value) { return matches(value, property.value); });
}

class WallDrawer {
 public:
  WallDrawer(const Level& level, const BlockedRule& rule, Walls& walls, Budget& budget)
      : level_(level), rule_(rule), walls_(walls), canvas_(walls.canvas), budget_(budget) {}

  Result<> draw() {
    if (rule_.sort == RuleSort::property) return draw_property();
    if (rule_.sort == RuleSort::shapes) return draw_shapes();
    if (rule_.sort == RuleSort::of_class) return draw_class();
    const bool objects = rule_.sort == RuleSort::objects;
    const auto layers = layers_called(level_, rule_.name.empty() ? "*" : rule_.name,
                                      objects ? Layer::Sort::objects : Layer::Sort::tiles, budget_);
    DENIZEN_TRY(layers);
    if (layers->empty() && !rule_.name.empty()) {
      return idle(std::string(objects ? "no object layer" : "no tile layer") +
                  " has that name; for layer: there are " +
                  listed(layer_names(level_, Layer::Sort::tiles)) +
                  ", and for objects: " + listed(layer_names(level_, Layer::Sort::objects)));
    }
    if (rule_.sort == RuleSort::empty) return draw_empty(*layers);
    if (rule_.sort == RuleSort::layer) return draw_layers(*layers);
    for (const std::size_t index : *layers) {
      const Layer& layer = level_.layers[index];
      if (!layer.whole) return needs(layer.whole.error());
      for (const Object& object : layer.objects) {
        if (object.casting.role == Role::ignored || object.casting.role == Role::door ||
            object.casting.role == Role::terrain)
          continue;
        DENIZEN_TRY(block(object));
      }
    }
    return {};
  }

 private:
  Error needs(const Error& missing) const {
    return {missing.code, rule_.fault("it needs " + missing.message).message};
  }

  Result<> idle(const std::string& cause, bool names_nothing = true) {
    walls_.idle.push_back({rule_.text, rule_.fault(cause), names_nothing});
    return {};
  }

  Result<> block(const Object& object) {
    const auto drawn = draw_object(object, wall_ink, canvas_, budget_);
    DENIZEN_TRY(drawn);
    walls_.objects[&object] |= *drawn;
    return {};
  }

  /// Calls `visit(square, id, flips)`, which gives a Result, wherever a layer has a chosen tile.
  template <class Visit>
  Result<> each_placed(const std::vector<std::uint32_t>& chosen, const Visit& visit) {
    Result<> outcome;
    Selection selection{nullptr, chosen};
    for (const Layer& layer : level_.layers) {
      selection.layer = &layer;
      DENIZEN_TRY(each_tile(selection, budget_, [&](Point square, std::uint32_t tile) {
        if (outcome) outcome = visit(square, tile & tile_id_bits, tile);
      }));
    }
    return outcome;
  }

  Result<> draw_layers(const std::vector<std::size_t>& layers) {
    std::map<const Layer*, std::vector<std::uint32_t>> named;
    std::vector<std::uint32_t> numbers;
    for (const std::string& value : rule_.values) {
      if (const auto number = io::to_integer<std::uint32_t>(value)) {
        numbers.push_back(*number);
        continue;
      }
      const auto found = tiles_of_class(
          level_, [&](std::string_view name) { return matches(value, name); }, budget_);
      DENIZEN_TRY(found);
      for (const auto& [layer, ids] : *found)
        named[layer].insert(named[layer].end(), ids->begin(), ids->end());
      const auto has_it = [&](const Selection& some) {
        return std::binary_search(layers.begin(), layers.end(),
                                  static_cast<std::size_t>(some.layer - level_.layers.data()));
      };
      if (std::none_of(found->begin(), found->end(), has_it))
        return idle(in_quotes(value) + " is neither a number nor the name of a value or a class");
    }
    bool is_met = rule_.values.empty() || !named.empty();
    for (const std::size_t index : layers) {
      Selection selection{&level_.layers[index]};
      if (!rule_.values.empty()) {
        std::vector<std::uint32_t>& ids = selection.tiles.emplace(named[selection.layer]);
        ids.insert(ids.end(), numbers.begin(), numbers.end());
        std::sort(ids.begin(), ids.end());
      }
      const auto painted = paint(selection, wall_ink, canvas_, budget_);
      DENIZEN_TRY(painted);
      is_met = is_met || *painted > 0;
      for (const std::uint32_t number : numbers)
        is_met = is_met || selection.layer->value_names.contains(number);
      walls_.named.push_back(std::move(selection));
    }
    return is_met ? Result<>() : tell_of_numbers(level_.layers[layers.front()]);
  }

  Result<> tell_of_numbers(const Layer& layer) {
    constexpr std::size_t most = 12;
    std::set<std::uint32_t> held;
    DENIZEN_TRY(each_tile({&layer}, budget_, [&](Point /*square*/, std::uint32_t tile) {
      if (held.size() <= most) held.insert(tile & tile_id_bits);
    }));
    std::string text;
    for (const std::uint32_t id : held) text += (text.empty() ? "" : ", ") + std::to_string(id);
    return idle("no square has that number; the layer has " + (held.empty() ? "none" : text) +
                    (held.size() > most ? " and more" : "") +
                    (layer.is_int_grid ? "" : ", each a tile's id plus its tileset's firstgid") +
                    ", and " + in_quotes("empty:" + layer.name) +
                    " blocks the squares with nothing",
                false);
  }

  Result<> draw_empty(const std::vector<std::size_t>& layers) {
    Canvas covered(canvas_.size(), wall_ink);
    for (const std::size_t index : layers) {
      DENIZEN_TRY(paint({&level_.layers[index]}, floor_ink, covered, budget_));
    }
    DENIZEN_TRY(budget_.steps.spend(level_.size.w * level_.size.h));
    for (const Point square : Squares({}, level_.size)) {
      if (covered[square] == wall_ink) canvas_[square] = wall_ink;
    }
    return {};
  }

  Result<> draw_class() {
    const auto is_named = [&](std::string_view name) {
      return matches(rule_.name, name.substr(0, limits::name_bytes));
    };
    auto selections = tiles_of_class(level_, is_named, budget_);
    DENIZEN_TRY(selections);
    bool is_met = !selections->empty();
    for (Selection& selection : *selections) {
      DENIZEN_TRY(paint(selection, wall_ink, canvas_, budget_));
      walls_.named.push_back(std::move(selection));
    }
    std::set<std::string> known = tile_classes(level_);
    for (const Layer& layer : level_.layers) {
      for (const Object& object : layer.objects) {
        DENIZEN_TRY(budget_.steps.spend(limits::name_bytes + object.tags.size() +
                                        object.properties.size()));
        const std::vector<std::string_view> names = names_of(object);
        if (!object.type.empty()) known.insert(object.type);
        if (object.casting.role == Role::ignored ||
            std::none_of(names.begin(), names.end(), is_named))
          continue;
        is_met = true;
        DENIZEN_TRY(block(object));
      }
    }
    if (is_met) return {};
    if (!level_.tiles_known) return needs(level_.tiles_known.error());
    return idle("no tile or object has that class; there are " +
                listed(std::vector(known.begin(), known.end())));
  }

  Result<> draw_shapes() {
    if (!level_.tiles_known) return needs(level_.tiles_known.error());
    std::vector<std::uint32_t> chosen;
    for (const auto& [id, tile] : level_.tiles) {
      if (tile.has_shape) chosen.push_back(id);
    }
    if (chosen.empty()) return idle("no tile has a collision shape");
    DENIZEN_TRY(each_placed(chosen, [&](Point square, std::uint32_t id, std::uint32_t flips) {
      return draw_tile_shapes(level_.tiles.at(id), flips, square, canvas_, budget_);
    }));
    for (const Layer& layer : level_.layers) {
      for (const Object& object : layer.objects) {
        const std::uint32_t id = object.tile & tile_id_bits;
        if (!may_be_wall(object) || !std::binary_search(chosen.begin(), chosen.end(), id)) continue;
        DENIZEN_TRY(draw_tile_shapes(level_.tiles.at(id), object, canvas_, budget_));
        walls_.objects[&object] = true;
      }
    }
    return {};
  }

  /// Unset if they lack the rule's property.
  std::optional<bool> verdict_on(const Properties& properties) {
    std::optional<bool> verdict;
    for (const auto& [name, property] : properties) {
      if (!is_same_name(rule_.name, name)) continue;
      verdict = verdict.value_or(false) || satisfies(property, rule_);
      is_named_ = true;
      is_satisfied_ = is_satisfied_ || *verdict;
    }
    return verdict;
  }

  /// A property of tiles, or else of whole layers and groups; and of objects.
  Result<> draw_property() {
    if (!level_.tiles_known) return needs(level_.tiles_known.error());
    std::vector<std::uint32_t> chosen;
    for (const auto& [id, tile] : level_.tiles) {
      if (verdict_on(tile.properties).value_or(false)) chosen.push_back(id);
    }
    const bool is_of_tiles = is_named_;
    DENIZEN_TRY(
        each_placed(chosen, [&](Point square, std::uint32_t /*id*/, std::uint32_t /*flips*/) {
          if (canvas_.contains(square)) canvas_[square] = wall_ink;
          return Result<>();
        }));
    DENIZEN_TRY(draw_sides());
    std::vector<bool> of_layers;
    for (const Layer& layer : level_.layers) {
      of_layers.push_back(
          !is_of_tiles &&
          verdict_on(layer.properties).value_or(layer.group >= 0 && of_layers[layer.group]));
      if (of_layers.back()) {
        DENIZEN_TRY(paint({&layer}, wall_ink, canvas_, budget_));
      }
      for (const Object& object : layer.objects) {
        DENIZEN_TRY(budget_.steps.spend(1 + object.properties.size()));
        if (!verdict_on(object.properties).value_or(of_layers.back()) || !may_be_wall(object))
          continue;
        DENIZEN_TRY(block(object));
      }
    }
    if (is_satisfied_) return {};
    if (is_named_) return idle("nothing has that property set so", false);
    return idle("no tile, layer or object has that property; they have " +
                listed(property_names(level_)));
  }

  /// A tile with `collides_up` cannot be entered from above, but can be left that way.
  Result<> draw_sides() {
    std::multimap<std::uint32_t, Side> sides;
    std::vector<std::uint32_t> chosen;
    for (const auto& [id, tile] : level_.tiles) {
      for (const auto& [name, property] : tile.properties) {
        const auto split = split_side(name);
        if (!split || !is_same_name(split->first, rule_.name) || !satisfies(property, rule_))
          continue;
        is_named_ = is_satisfied_ = true;
        sides.emplace(id, split->second);
        chosen.push_back(id);
      }
    }
    return each_placed(chosen, [&](Point square, std::uint32_t id, std::uint32_t /*flips*/) {
      const auto [first, past] = sides.equal_range(id);
      for (auto side = first; side != past && canvas_.contains(square); ++side)
        canvas_.put_edge(square, side->second, wall_ink, true);
      return budget_.steps.spend(std::distance(first, past) * steps_an_edge);
    });
  }

  const Level& level_;
  const BlockedRule& rule_;
  Walls& walls_;
  Canvas& canvas_;
  Budget& budget_;
  bool is_named_ = false;  ///< Whether anything has the rule's property.
  bool is_satisfied_ = false;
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

Result<Walls> draw_walls(const Level& level, std::span<const BlockedRule> rules, Budget& budget) {
  DENIZEN_TRY(budget.steps.spend(level.size.w * level.size.h));
  Walls walls{Canvas(level.size, floor_ink)};
  for (const BlockedRule& rule : rules) {
    DENIZEN_TRY(WallDrawer(level, rule, walls, budget).draw());
  }
  return walls;
}

std::optional<std::pair<std::string_view, Side>> split_side(std::string_view property) {
  const std::vector<std::string> words = words_of(property);
  const auto side = words.size() < 2 ? std::nullopt : side_called(words.back());
  if (!side || property.size() <= words.back().size() ||
      !is_same_name(property.substr(property.size() - words.back().size()), words.back()))
    return std::nullopt;
  property.remove_suffix(words.back().size());
  return std::pair(property.substr(0, property.find_last_not_of("_- .") + 1), *side);
}

}  // namespace denizen::importing
