#include "import/ldtk_level.hpp"

#include <algorithm>
#include <cmath>

#include "core/area.hpp"
#include "core/text.hpp"
#include "import/wording.hpp"
#include "io/file/file.hpp"

namespace denizen::importing {
namespace {

using io::Json;
using io::JsonType;

struct LayerInstance {
  Json json;
  LayerGrid grid{};
};

Result<> read_field(Json field, Object& object, Entity& entity) {
  std::string name;
  DENIZEN_TRY(io::read_required(field, "__identifier", name));
  const auto value = present(field, "__value");
  if (!value || value->is(JsonType::list)) return {};
  if (value->is(JsonType::object))
    return entity.refers_to.empty() ? read_present(*value, "entityIid", entity.refers_to)
                                    : Result<>{};
  Property property{std::string(value->raw()), value->is(JsonType::string)};
  if (property.is_text) property.value = value->string();
  if (property.is_text && is_among(plain(name), "id name")) object.name = property.value;
  // A project's default style gives each field a capital.
  if (!name.empty() && name[0] >= 'A' && name[0] <= 'Z') name[0] += 'a' - 'A';
  object.properties.emplace(std::move(name), std::move(property));
  return {};
}

Result<Spot> read_pivot(Json entity) {
  std::vector<double> parts;
  DENIZEN_TRY(each_item(entity, "__pivot", [&](Json part) -> Result<> {
    DENIZEN_TRY(io::read(part, parts.emplace_back()));
    return blamed_on(part, check_range("a pivot", parts.back(), -1000, 1000));
  }));
  return parts.size() == 2 ? Spot{parts[0], parts[1]} : Spot{};
}

class LevelReader {
 public:
  LevelReader(LdtkProject& project, LdtkLevel& out)
      : project_(project), budget_(project.budget), out_(out), level_(out.level) {}

  Result<> read(Json layers) {
    DENIZEN_TRY(io::read_length(layers, limits::layers));
    for (const Json layer : layers) {
      DENIZEN_TRY(read_heading(layer));
    }
    if (instances_.empty()) return layers.blame("the level has no layer");
    if (project_.rules.empty()) {
      DENIZEN_TRY(of_project(choose_rules()));
    }
    DENIZEN_TRY(of_project(choose_grid()));
    DENIZEN_TRY(blamed_on(layers, budget_.squares.spend(level_.size.w * level_.size.h)));
    for (std::size_t index = 0; index < instances_.size(); ++index) {
      DENIZEN_TRY(each_item(instances_[index].json, "entityInstances",
                            [&](Json entity) { return read_entity(entity, index); }));
      if (!needed_[index]) continue;
      DENIZEN_TRY(read_cells(index));
    }
    return of_project(draw());
  }

 private:
  Result<> of_project(const Result<>& outcome) const {
    return outcome ? outcome : io::in_file(project_.file.path, outcome.error());
  }

  Result<> read_heading(Json json) {
    if (!json.is(JsonType::object)) return json.mismatch("a layer");
    Layer& layer = level_.layers.emplace_back();
    LayerGrid grid;
    std::string type;
    DENIZEN_TRY(io::read_required(json, "__identifier", layer.name));
    DENIZEN_TRY(io::read_required(json, "__type", type));
    DENIZEN_TRY(io::read_required(json, "__gridSize", grid.cell));
    DENIZEN_TRY(io::read_required(json, "__cWid", grid.size.w));
    DENIZEN_TRY(io::read_required(json, "__cHei", grid.size.h));
    DENIZEN_TRY(read_present(json, "__pxTotalOffsetX", grid.offset.x));
    DENIZEN_TRY(read_present(json, "__pxTotalOffsetY", grid.offset.y));
    DENIZEN_TRY(blamed_on(json, check_range("__gridSize", grid.cell, 1, 1e4)));
    layer.is_int_grid = type == "IntGrid";
    if (type == "Entities") layer.sort = Layer::Sort::objects;
    if (const auto names = project_.value_names.find(layer.name);
        names != project_.value_names.end()) {
      DENIZEN_TRY(blamed_on(json, budget_.parts.spend(names->second.size())));
      layer.value_names = names->second;
    }
    layer.name.resize(std::min<std::size_t>(layer.name.size(), limits::name_bytes));
    instances_.push_back({json, grid});
    return blamed_on(json, budget_.parts.spend(1));
  }

  Result<> choose_rules() {
    auto chosen = usual_ldtk_rules(level_);
    DENIZEN_TRY(chosen);
    project_.chosen = std::move(*chosen);
    auto rules = parse_rules(project_.chosen);
    DENIZEN_TRY(rules);
    project_.rules = std::move(*rules);
    return {};
  }

  Result<> mark_needed(std::string_view pattern, Layer::Sort sort,
                       std::optional<std::size_t>& finest) {
    const auto layers = layers_called(level_, pattern.empty() ? "*" : pattern, sort, budget_);
    DENIZEN_TRY(layers);
    for (const std::size_t index : *layers) {
      needed_[index] = sort == Layer::Sort::tiles;
      if (!finest || instances_[index].grid.cell < instances_[*finest].grid.cell) finest = index;
    }
    return {};
  }

  /// The floor has the finest grid of the layers that `layer:` names, or else that any rule names.
  Result<> choose_grid() {
    needed_.resize(instances_.size());
    std::optional<std::size_t> of_walls;
    std::optional<std::size_t> of_others;
    for (const BlockedRule& rule : project_.rules) {
      if (rule.sort == BlockedRule::Sort::property || rule.sort == BlockedRule::Sort::shapes)
        return rule.fault("LDtk levels take layer:NAME, objects:LAYER and empty");
      const bool objects = rule.sort == BlockedRule::Sort::objects;
      DENIZEN_TRY(mark_needed(rule.name, objects ? Layer::Sort::objects : Layer::Sort::tiles,
                              rule.sort == BlockedRule::Sort::layer ? of_walls : of_others));
    }
    ruled_ = needed_;
    if (!project_.legend.empty()) {
      for (std::size_t i = 0; i < needed_.size(); ++i)
        needed_[i] = level_.layers[i].sort == Layer::Sort::tiles;
    }
    out_.grid = instances_[of_walls.value_or(of_others.value_or(0))].grid;
    level_.size = out_.grid.size;
    return check_extent(level_.size.w, level_.size.h);
  }

  Spot to_squares(Spot pixel, const LayerGrid& from) const {
    return {(pixel.x + from.offset.x - out_.grid.offset.x) / out_.grid.cell,
            (pixel.y + from.offset.y - out_.grid.offset.y) / out_.grid.cell};
  }

  Result<> read_entity(Json json, std::size_t layer) {
    if (!json.is(JsonType::object)) return json.mismatch("an entity");
    const LayerGrid& grid = instances_[layer].grid;
    Object object;
    Entity entity{layer, level_.layers[layer].objects.size()};
    Point pixel;
    Size extent{grid.cell, grid.cell};
    DENIZEN_TRY(io::read_required(json, "__identifier", object.type));
    DENIZEN_TRY(io::read_required(json, "px", pixel));
    DENIZEN_TRY(read_present(json, "iid", entity.iid));
    DENIZEN_TRY(read_present(json, "width", extent.w));
    DENIZEN_TRY(read_present(json, "height", extent.h));
    const auto spend = [&](Json part, int count) {
      return blamed_on(part, budget_.parts.spend(count));
    };
    DENIZEN_TRY(spend(json, 4));
    DENIZEN_TRY(each_item(json, "__tags", [&](Json tag) -> Result<> {
      DENIZEN_TRY(spend(tag, 1));
      return io::read(tag, object.tags.emplace_back());
    }));
    DENIZEN_TRY(each_item(json, "fieldInstances", [&](Json field) -> Result<> {
      DENIZEN_TRY(spend(field, 1));
      return read_field(field, object, entity);
    }));
    const auto pivot = read_pivot(json);
    DENIZEN_TRY(pivot);
    const auto within = [&](double x, double y) {
      return to_squares(
          {pixel.x + ((x - pivot->x) * extent.w), pixel.y + ((y - pivot->y) * extent.h)}, grid);
    };
    object.outline.corners = {within(0, 0), within(1, 0), within(1, 1), within(0, 1)};
    object.centre = within(0.5, 0.5);
    level_.layers[layer].objects.push_back(std::move(object));
    out_.entities.push_back(std::move(entity));
    return {};
  }

  static Result<> read_values(Json layer, std::vector<std::uint32_t>& cells) {
    if (const auto csv = present(layer, "intGridCsv")) {
      if (!csv->is(JsonType::list) || csv->size() != cells.size())
        return csv->mismatch("a list of " + std::to_string(cells.size()) + " values, one a cell");
      auto cell = cells.begin();
      for (const Json json : *csv) {
        int value = 0;
        DENIZEN_TRY(io::read(json, value));
        *cell++ = static_cast<std::uint32_t>(value);
      }
      return {};
    }
    // Before LDtk 0.8 there was a list of the cells that have a value, counted from 0.
    if (!present(layer, "intGrid")) return layer.blame(R"(missing key "intGridCsv")");
    return each_item(layer, "intGrid", [&](Json json) -> Result<> {
      int index = 0;
      int value = 0;
      DENIZEN_TRY(io::read_required(json, "coordId", index));
      DENIZEN_TRY(io::read_required(json, "v", value));
      if (index < 0 || index >= std::ssize(cells))
        return json.blame("the cell is outside its layer");
      cells[index] = static_cast<std::uint32_t>(value + 1);
      return {};
    });
  }

  static Result<> read_tiles(const LayerInstance& layer, std::vector<std::uint32_t>& cells) {
    const LayerGrid& grid = layer.grid;
    const auto read_tile = [&](Json json) -> Result<> {
      Point pixel;
      int tile = 0;
      DENIZEN_TRY(io::read_required(json, "px", pixel));
      DENIZEN_TRY(read_present(json, "t", tile));
      const Point cell =
          square_at({(1.0 * pixel.x / grid.cell) + 0.5, (1.0 * pixel.y / grid.cell) + 0.5});
      if (overlap({on_floor(0, cell)}, {{}, grid.size}))
        cells[(cell.y * grid.size.w) + cell.x] = static_cast<std::uint32_t>(tile + 1);
      return {};
    };
    DENIZEN_TRY(each_item(layer.json, "gridTiles", read_tile));
    return each_item(layer.json, "autoLayerTiles", read_tile);
  }

  /// Each square takes the cell under its centre.
  Result<> read_cells(std::size_t index) {
    const LayerInstance& layer = instances_[index];
    const LayerGrid& grid = layer.grid;
    const LayerGrid& floor = out_.grid;
    DENIZEN_TRY(blamed_on(layer.json, check_extent(grid.size.w, grid.size.h)));
    const int count = std::max(grid.size.w * grid.size.h, floor.size.w * floor.size.h);
    DENIZEN_TRY(blamed_on(layer.json, budget_.tiles.spend(count)));
    std::vector<std::uint32_t> cells(static_cast<std::size_t>(grid.size.w) * grid.size.h);
    DENIZEN_TRY(level_.layers[index].is_int_grid ? read_values(layer.json, cells)
                                                 : read_tiles(layer, cells));
    Patch& patch =
        level_.layers[index].patches.emplace_back(Patch{{}, grid.size, std::move(cells)});
    if (grid.cell == floor.cell && grid.offset == floor.offset) return {};
    Patch fitted{{}, floor.size};
    for (const Point square : Squares({}, floor.size)) {
      const Point cell = square_at(
          {(((square.x + 0.5) * floor.cell) + floor.offset.x - grid.offset.x) / grid.cell,
           (((square.y + 0.5) * floor.cell) + floor.offset.y - grid.offset.y) / grid.cell});
      const bool inside = overlap({on_floor(0, cell)}, {{}, grid.size});
      fitted.tiles.push_back(inside ? patch.tiles[(cell.y * grid.size.w) + cell.x] : 0);
    }
    patch = std::move(fitted);
    return {};
  }

  Result<> draw_named_values(const Layer& layer, std::string_view words, Ink ink) {
    std::vector<std::uint32_t> values;
    for (const auto& [value, name] : layer.value_names) {
      if (is_among(plain(name), words)) values.push_back(value);
    }
    return values.empty() ? Result<>{} : draw_on_floor(layer, values, ink, out_.canvas, budget_);
  }

  Result<> draw() {
    auto canvas = draw_walls(level_, project_.rules, budget_);
    DENIZEN_TRY(canvas);
    out_.canvas = std::move(*canvas);
    for (std::size_t i = 0; i < ruled_.size(); ++i) {
      if (!ruled_[i]) continue;
      DENIZEN_TRY(draw_named_values(level_.layers[i], "water", '~'));
      DENIZEN_TRY(draw_named_values(level_.layers[i], "door doors", '+'));
    }
    DENIZEN_TRY(draw_legend(level_, project_.legend, out_.canvas, budget_));
    for (Layer& layer : level_.layers) {
      layer.patches.clear();
      layer.value_names.clear();
    }
    return {};
  }

  LdtkProject& project_;
  Budget& budget_;
  LdtkLevel& out_;
  Level& level_;
  std::vector<LayerInstance> instances_;
  std::vector<bool> ruled_;   ///< Whether a rule names the layer.
  std::vector<bool> needed_;  ///< Whether its cells are read.
};

}  // namespace

Result<> read_ldtk_layers(io::Json layers, LdtkProject& project, LdtkLevel& out) {
  return LevelReader(project, out).read(layers);
}

}  // namespace denizen::importing
