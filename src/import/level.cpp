#include "import/level.hpp"

#include <set>

#include "import/wording.hpp"
#include "io/json/json_text.hpp"

namespace denizen::importing {

std::vector<const Layer*> lineage_of(const Level& level, const Layer& layer) {
  std::vector<const Layer*> lineage{&layer};
  while (lineage.back()->group >= 0) lineage.push_back(&level.layers[lineage.back()->group]);
  return lineage;
}

std::vector<std::string_view> names_of(const Object& object) {
  std::vector<std::string_view> names{object.type};
  for (const auto& [name, property] : object.properties) {
    if (property.is_text && is_same_name("type", name)) names.emplace_back(property.value);
  }
  names.insert(names.end(), object.tags.begin(), object.tags.end());
  names.emplace_back(object.name);
  std::erase(names, std::string_view());
  return names;
}

std::vector<std::string> property_names(const Level& level) {
  std::set<std::string> names;
  const auto add = [&](const Properties& properties) {
    for (const auto& entry : properties) names.insert(entry.first);
  };
  for (const auto& entry : level.tiles) add(entry.second.properties);
  for (const Layer& layer : level.layers) {
    add(layer.properties);
    for (const Object& object : layer.objects) add(object.properties);
  }
  return {names.begin(), names.end()};
}

bool is_set(const Property& property) {
  if (const auto number = io::from_json_number(property.value)) return *number != 0;
  return !property.value.empty() && !is_among(plain(property.value), "false no none null");
}

std::string json_of(const Property& property) {
  return property.is_text ? io::json_string(property.value) : property.value;
}

std::string json_of(const Properties& properties) {
  std::string text;
  for (const auto& [name, property] : properties)
    text += (text.empty() ? "{" : ", ") + io::json_string(name) + ": " + json_of(property);
  return text.empty() ? text : text + '}';
}

}  // namespace denizen::importing
