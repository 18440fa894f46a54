#include "import/terrain.hpp"

#include "core/text.hpp"
#include "import/conventions.hpp"
#include "import/shapes.hpp"
#include "import/wording.hpp"

namespace denizen::importing {
namespace {

constexpr Ink water_ink = '~';

class TerrainDrawer {
 public:
  TerrainDrawer(Vocabulary& vocabulary, Level& level, Budget& budget)
      : vocabulary_(vocabulary), level_(level), canvas_(level.canvas), budget_(budget) {}

  Result<> draw(std::span<const Selection> told_walls) {
    DENIZEN_TRY(draw_water());
    DENIZEN_TRY(draw_doors(told_walls));
    for (Sense& sense : vocabulary_.senses()) {
      if (!sense.key.empty()) continue;
      const auto selections =
          sense.is_property ? tiles_with(sense.mark) : tiles_called(level_, sense.mark, budget_);
      DENIZEN_TRY(selections);
      for (const Selection& selection : *selections) {
        sense.is_met = true;
        DENIZEN_TRY(draw_sense(sense, selection));
      }
    }
    DENIZEN_TRY(draw_objects());
    level_.layers.push_back(std::move(made_));
    return {};
  }

 private:
  Result<> draw_water() {
    const auto selections = tiles_of_class(
        level_, [](std::string_view name) { return plain(name) == "water"; }, budget_);
    DENIZEN_TRY(selections);
    for (const Selection& selection : *selections) {
      if (!selection.layer->is_int_grid) continue;
      DENIZEN_TRY(each_tile(selection, budget_, [&](Point square, std::uint32_t /*tile*/) {
        if (canvas_.is_open(square)) canvas_[square] = water_ink;
      }));
    }
    return {};
  }

  Result<> draw_doors(std::span<const Selection> told_walls) {
    const auto is_door = [&](std::string_view name) {
      return cast_name(name).role == Role::door && !vocabulary_.explains(name);
    };
    auto doors = tiles_of_class(level_, is_door, budget_);
    DENIZEN_TRY(doors);
    for (const Layer& layer : level_.layers) {
      if (layer.sort == Layer::Sort::tiles && is_door(layer.name)) doors->push_back({&layer});
    }
    for (const Selection& selection : *doors) {
      DENIZEN_TRY(budget_.steps.spend(told_walls.size()));
      std::vector<const TileChoice*> blocked;
      for (const Selection& wall : told_walls) {
        if (wall.layer == selection.layer) blocked.push_back(&wall.tiles);
      }
      DENIZEN_TRY(each_tile(selection, budget_, [&](Point square, std::uint32_t tile) {
        const auto holds_it = [&](const TileChoice* ids) {
          return !*ids || std::binary_search((*ids)->begin(), (*ids)->end(), tile & tile_id_bits);
        };
        if (canvas_.contains(square) && std::none_of(blocked.begin(), blocked.end(), holds_it))
          canvas_[square] = door_ink;
      }));
    }
    return {};
  }

  Result<std::vector<Selection>> tiles_with(std::string_view pattern) {
    std::vector<std::uint32_t> ids;
    for (const auto& [id, tile] : level_.tiles) {
      for (const auto& [name, property] : tile.properties) {
        DENIZEN_TRY(budget_.steps.spend(name.size() * pattern.size()));
        if (matches(pattern, name) && is_set(property)) ids.push_back(id);
      }
    }
    DENIZEN_TRY(budget_.steps.spend(8 * ids.size() * level_.layers.size()));
    std::vector<Selection> selections;
    for (const Layer& layer : level_.layers) {
      if (!ids.empty()) selections.push_back({&layer, ids});
    }
    return selections;
  }

  Result<> draw_sense(const Sense& sense, const Selection& selection) {
    if (sense.ink) {
      DENIZEN_TRY(paint(selection, *sense.ink, canvas_, budget_));
      return {};
    }
    if (sense.casting.role == Role::ignored) return {};
    Result<> room;
    DENIZEN_TRY(each_tile(selection, budget_, [&](Point square, std::uint32_t tile) {
      if (room && canvas_.contains(square)) room = add_object(sense, square, tile & tile_id_bits);
    }));
    return room;
  }

  Result<> add_object(const Sense& sense, Point square, std::uint32_t id) {
    Object object{
        .type = sense.mark, .centre = {square.x + 0.5, square.y + 0.5}, .casting = sense.casting};
    if (const auto tile = level_.tiles.find(id); tile != level_.tiles.end()) {
      if (!tile->second.type.empty()) object.type = tile->second.type;
      object.properties = tile->second.properties;
    }
    constexpr std::size_t bytes_a_part = 32;
    DENIZEN_TRY(budget_.parts.spend(4 + (json_of(object.properties).size() / bytes_a_part)));
    made_.objects.push_back(std::move(object));
    return {};
  }

  Result<> draw_objects() {
    for (Layer& layer : level_.layers) {
      for (Object& object : layer.objects) {
        if (object.casting.role != Role::terrain) continue;
        const auto drawn = draw_object(object, object.casting.ink, canvas_, budget_);
        DENIZEN_TRY(drawn);
        const Point under = square_at(object.centre);
        if (!*drawn && !object.outline.is_line && canvas_.contains(under))
          canvas_[under] = object.casting.ink;
      }
    }
    return {};
  }

  Vocabulary& vocabulary_;
  Level& level_;
  Canvas& canvas_;
  Budget& budget_;
  Layer made_{.sort = Layer::Sort::objects};
};

void add_to(io::Unused& unused, Point square) {
  if (unused.count++ == 0) unused.at = square;
}

Result<> count_unused_walls(const std::string& text, Level& level, Budget& budget) {
  const auto rules = parse_rules({&text, 1});
  DENIZEN_TRY(rules);
  const auto walls = draw_walls(level, *rules, budget);
  DENIZEN_TRY(walls);
  const std::string advice = "--blocked " + in_quotes(text);
  io::Unused squares{"square", "marked as wall", advice, {}, 0};
  for (const Point square : Squares({}, level.size)) {
    if (walls->canvas[square] == wall_ink && level.canvas[square] == floor_ink)
      add_to(squares, square);
  }
  io::Unused edges{"side", "marked as thin wall", advice, {}, 0};
  for (const Edge& edge : walls->canvas.edges()) {
    if (level.canvas.is_open(edge.at) && !level.canvas.has_edge(edge.at, edge.side))
      add_to(edges, edge.at);
  }
  for (const io::Unused& unused : {squares, edges}) {
    if (unused.count > 0) level.findings.unused.push_back(unused);
  }
  return {};
}

Result<> count_unused_named(const std::string& name, std::string_view meaning, Level& level,
                            Budget& budget) {
  const auto selections = tiles_called(level, name, budget);
  DENIZEN_TRY(selections);
  io::Unused unused{"tile",
                    "called " + in_quotes(name),
                    "--legend " + in_quotes(name + '=' + std::string(meaning)),
                    {},
                    0};
  const Ink meant = meaning == "wall" ? wall_ink : door_ink;
  for (const Selection& selection : *selections) {
    DENIZEN_TRY(each_tile(selection, budget, [&](Point square, std::uint32_t /*tile*/) {
      if (level.canvas.contains(square) && level.canvas[square] != meant) add_to(unused, square);
    }));
  }
  if (unused.count > 0) level.findings.unused.push_back(unused);
  return {};
}

}  // namespace

Result<> draw_terrain(Walls walls, bool walls_are_told, Vocabulary& vocabulary, Level& level,
                      Budget& budget) {
  level.canvas = std::move(walls.canvas);
  io::Unused too_small{"shape", "too small to block a square or a side", "", {}, 0};
  for (Layer& layer : level.layers) {
    for (Object& object : layer.objects) {
      const auto chosen = walls.objects.find(&object);
      if (chosen == walls.objects.end()) continue;
      object.is_used = true;
      const Point at = square_at(object.centre);
      if (!chosen->second && may_be_wall(object) && level.canvas.is_open(at)) add_to(too_small, at);
    }
  }
  if (too_small.count > 0) level.findings.unused.push_back(too_small);
  if (!walls_are_told) walls.named.clear();
  return TerrainDrawer(vocabulary, level, budget).draw(walls.named);
}

void count_unused_tiles(const Vocabulary& vocabulary, Level& level, Budget& budget) {
  // A rule that cannot be drawn, for want of a file or of steps, has nothing to tell.
  for (const std::string& rule : likely_rules(level)) {
    if (!vocabulary.explains(rule.substr(rule.find(':') + 1)))
      static_cast<void>(count_unused_walls(rule, level, budget));
  }
  std::set<std::string> names = tile_classes(level);
  for (std::string& name : layer_names(level, Layer::Sort::tiles)) names.insert(std::move(name));
  for (const std::string& name : names) {
    const std::string_view meaning =
        cast_name(name).role == Role::entrance ? "entrance" : resemblance_of(name);
    if (meaning.empty() || !wall_word(name).empty() || vocabulary.explains(name)) continue;
    if (!count_unused_named(name, meaning, level, budget)) return;
  }
}

}  // namespace denizen::importing
