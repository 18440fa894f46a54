#include "import/tile_choice.hpp"

#include "import/wording.hpp"

namespace denizen::importing {
namespace {

std::string path_of(const Level& level, const Layer& layer) {
  return layer.group < 0 ? layer.name
                         : path_of(level, level.layers[layer.group]) + '/' + layer.name;
}

}  // namespace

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

std::vector<std::string> layer_names(const Level& level, Layer::Sort sort) {
  std::vector<std::string> names;
  for (const Layer& layer : level.layers) {
    if (layer.sort == sort) names.push_back(layer.name);
  }
  return names;
}

std::set<std::string> tile_classes(const Level& level) {
  std::set<std::string> names;
  for (const auto& [id, tile] : level.tiles) {
    names.insert(tile.type);
    names.insert(tile.terrains.begin(), tile.terrains.end());
  }
  for (const Layer& layer : level.layers) {
    for (const auto& [value, name] : layer.value_names) names.insert(name);
  }
  names.erase("");
  return names;
}

Result<std::vector<Selection>> tiles_of_class(const Level& level, const NameTest& test,
                                              Budget& budget) {
  const auto passes = [&](const std::string& name) { return !name.empty() && test(name); };
  DENIZEN_TRY(budget.steps.spend(level.tiles.size() * limits::name_bytes));
  std::vector<std::uint32_t> everywhere;
  for (const auto& [id, tile] : level.tiles) {
    if (passes(tile.type) || std::any_of(tile.terrains.begin(), tile.terrains.end(), passes))
      everywhere.push_back(id);
  }
  std::vector<Selection> selections;
  for (const Layer& layer : level.layers) {
    if (layer.sort != Layer::Sort::tiles) continue;
    DENIZEN_TRY(budget.steps.spend((layer.value_names.size() * limits::name_bytes) +
                                   (8 * everywhere.size())));
    // A level has either tilesets' classes or layers' names, so this stays sorted.
    std::vector<std::uint32_t> ids = everywhere;
    for (const auto& [value, name] : layer.value_names) {
      if (passes(name)) ids.push_back(value);
    }
    if (!ids.empty()) selections.push_back({&layer, std::move(ids)});
  }
  return selections;
}

Result<std::vector<Selection>> tiles_called(const Level& level, std::string_view pattern,
                                            Budget& budget) {
  const auto layers = layers_called(level, pattern, Layer::Sort::tiles, budget);
  DENIZEN_TRY(layers);
  std::vector<Selection> selections;
  for (const std::size_t index : *layers) selections.push_back({&level.layers[index]});
  if (!selections.empty()) return selections;
  return tiles_of_class(
      level, [&](std::string_view name) { return matches(pattern, name); }, budget);
}

Result<std::int64_t> paint(const Selection& selection, Ink ink, Canvas& canvas, Budget& budget) {
  std::int64_t count = 0;
  DENIZEN_TRY(each_tile(selection, budget, [&](Point square, std::uint32_t /*tile*/) {
    if (!canvas.contains(square)) return;
    canvas[square] = ink;
    ++count;
  }));
  return count;
}

}  // namespace denizen::importing
