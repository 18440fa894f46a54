#include "import/tiled_assets.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "core/try.hpp"
#include "import/tile_data.hpp"
#include "import/wording.hpp"
#include "io/file/file.hpp"
#include "io/json/json_text.hpp"

namespace denizen::importing {
namespace {

std::filesystem::path named_by(const std::filesystem::path& file, std::string_view name) {
  return file.parent_path() / io::path_from_utf8(name);
}

Error of_asset(std::string_view what, Error error) {
  error.message.insert(0, "the " + std::string(what) + ' ');
  return error;
}

}  // namespace

void read_properties(const Element& element, Properties& properties) {
  const Element* list = element.child("properties");
  if (list == nullptr) return;
  for (const Element& property : list->children) {
    const std::string_view type = property["type"];
    const std::string_view value = property.find("value").value_or(property.text);
    const auto number =
        is_among(type, "int float object") ? io::from_json_number(value) : std::nullopt;
    const bool is_switch = type == "bool" && is_among(value, "true false");
    if (type == "class") continue;
    properties[std::string(property["name"])] = {
        number ? io::json_number(*number) : std::string(value), !number && !is_switch};
  }
}

std::string_view class_of(const Element& element) {
  return element["class"].empty() ? element["type"] : element["class"];
}

Result<const Tree*> TiledAssets::open(const std::filesystem::path& path, std::string_view tag) {
  // Once the allowance is gone, no more files are read only to be refused.
  if (const auto room = budget_->bytes.spend(0); !room) return io::in_file(path, room.error());
  auto bytes = file_->read_file(path);
  DENIZEN_TRY(bytes);
  if (const auto room = budget_->bytes.spend(bytes->size()); !room)
    return io::in_file(path, room.error());
  auto source = io::Source::from(path, std::move(*bytes));
  DENIZEN_TRY(source);
  Tree& tree = trees_.emplace_back();
  tree.path = path;
  tree.text = tree.kept.emplace_back(std::move(source->text));
  DENIZEN_TRY(grow_from_text(tag, tree, *budget_));
  if (tree.root.tag == tag && (looks_like_xml(tree.text) || tree.root["type"] != "map"))
    return &tree;
  return tree.blame(tree.root, "this is not a " + std::string(tag));
}

Result<> TiledAssets::read_tiles(const Tree& tree, const Element& element, Tileset& tileset,
                                 Level& level) {
  tileset.alignment = element["objectalignment"].substr(0, limits::name_bytes);
  for (const Element& child : element.children) {
    if (child.tag != "tile") continue;
    Numbers numbers(tree, child);
    const std::uint32_t id = tileset.first + (numbers.tile("id") & tile_id_bits);
    DENIZEN_TRY(numbers.outcome());
    // A tileset that has grown since the map was saved reaches into the next one's numbers.
    if (tileset_of(id) != &tileset) continue;
    Tile& tile = level.tiles[id];
    if (!class_of(child).empty()) tile.type = class_of(child);
    read_properties(child, tile.properties);
    const Element* shapes = child.child("objectgroup");
    tile.has_shape = tile.has_shape || (shapes != nullptr && shapes->child("object") != nullptr);
  }
  return {};
}

Result<> TiledAssets::read_tilesets(const Tree& map, Level& level) {
  std::map<std::uint32_t, const Element*> by_first;
  for (const Element& element : map.root.children) {
    if (element.tag != "tileset") continue;
    Numbers numbers(map, element);
    by_first[numbers.tile("firstgid") & tile_id_bits] = &element;
    DENIZEN_TRY(numbers.outcome());
    if (by_first.size() > limits::layers) {
      return map.blame(element,
                       {ErrorCode::limit,
                        "more than the limit of " + std::to_string(limits::layers) + " tilesets"});
    }
  }
  for (const auto& entry : by_first) tilesets_.push_back({.first = entry.first});
  for (Tileset& tileset : tilesets_) {
    const Element& element = *by_first[tileset.first];
    const auto source = element.find("source");
    if (!source) {
      DENIZEN_TRY(read_tiles(map, element, tileset, level));
      continue;
    }
    tileset.path = named_by(map.path, *source);
    const auto tree = open(tileset.path, "tileset");
    const Result<> read = tree ? read_tiles(**tree, (*tree)->root, tileset, level) : tree.error();
    if (!read) tileset.read = of_asset("tileset", read.error());
  }
  return {};
}

const Tileset* TiledAssets::tileset_of(std::uint32_t tile) const {
  const auto past = std::partition_point(tilesets_.begin(), tilesets_.end(),
                                         [&](const Tileset& set) { return set.first <= tile; });
  return tile == 0 || past == tilesets_.begin() ? nullptr : &*std::prev(past);
}

Result<> TiledAssets::check_used(const Level& level) const {
  const auto is_read = [](const Tileset& tileset) { return static_cast<bool>(tileset.read); };
  if (std::all_of(tilesets_.begin(), tilesets_.end(), is_read)) return {};
  std::uint32_t last = 0;
  for (const Layer& layer : level.layers) {
    for (const Patch& patch : layer.patches) {
      for (const std::uint32_t tile : patch.tiles) {
        const Tileset* tileset = tile == last ? nullptr : tileset_of(tile);
        if (tileset != nullptr && !tileset->read) return tileset->read;
        last = tile;
      }
    }
  }
  return {};
}

Result<Template> TiledAssets::read_template(const std::filesystem::path& path) {
  const auto opened = open(path, "template");
  DENIZEN_TRY(opened);
  const Tree& tree = **opened;
  Template made{&tree, tree.root.child("object")};
  if (made.object == nullptr) return tree.blame(tree.root, "it holds no object");
  const Element* own = tree.root.child("tileset");
  if (own == nullptr) return made;
  // It numbers its tile by a tileset of its own, which the map has too.
  Numbers of_object(tree, *made.object);
  Numbers of_tileset(tree, *own);
  const std::uint32_t index = of_object.tile("gid") - of_tileset.tile("firstgid");
  DENIZEN_TRY(of_object.outcome());
  DENIZEN_TRY(of_tileset.outcome());
  DENIZEN_TRY(budget_->steps.spend(tilesets_.size() * limits::name_bytes));
  const std::filesystem::path wanted = named_by(path, (*own)["source"]).lexically_normal();
  for (const Tileset& tileset : tilesets_) {
    if (tileset.path.lexically_normal() == wanted)
      made.tile = (tileset.first + index) & tile_id_bits;
  }
  return made;
}

const Result<Template>& TiledAssets::template_called(std::string_view name) {
  const std::filesystem::path path = named_by(file_->path, name);
  if (const auto known = templates_.find(path); known != templates_.end()) return known->second;
  Result<Template> read = read_template(path);
  if (!read) read = of_asset("template", read.error());
  return templates_.emplace(path, std::move(read)).first->second;
}

}  // namespace denizen::importing
