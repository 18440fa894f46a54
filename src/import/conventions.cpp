// How games usually mark walls, for when the user gives no rule.
#include "import/terrain.hpp"

namespace denizen::importing {
namespace {

constexpr std::string_view floor_words = "floor floors walkable";
constexpr std::size_t most_rules = 20;

void append(RuleTexts& to, const RuleTexts& more, std::size_t most = 5 * most_rules) {
  for (const std::string& rule : more) {
    if (to.size() < most &&
        !any_of(to, [&](const std::string& other) { return is_same_name(rule, other); }))
      to.push_back(rule);
  }
}

bool is_wall(std::string_view name) { return !wall_word(name).empty() && !is_for_some(name); }
bool is_grid(const Layer& layer) { return layer.is_int_grid; }
bool is_floor_layer(const Layer& layer) {
  return is_among(plain(layer.name), floor_words) || plain(layer.name) == "ground";
}

/// The rules for the LDtk layer that holds the walls, or the floor.
RuleTexts rules_by_value(const Level& level, const Layer& layer) {
  const ValueNames values = layer.is_int_grid ? layer.value_names : ValueNames();
  const bool has_wall = any_of(values, [](const auto& value) { return is_wall(value.second); });
  // Ground is floor beside a wall. Alone, it is what a platform is made of.
  const auto is_floor = [&](std::string_view name) {
    return is_among(plain(name), floor_words) || (has_wall && plain(name) == "ground");
  };
  // Beside a value that is called wall, one that is called something else has to sound solid.
  const auto is_open = [&](std::string_view name) {
    return is_floor(name) || is_for_some(name) || sounds_open(name) ||
           (has_wall && !is_among(offer_for(name, true), "wall chasm"));
  };
  std::string walls;
  bool has_open = is_floor_layer(layer);
  bool has_floor = has_open;
  for (auto value = values.begin(); value != values.end();
       value = values.upper_bound(value->first)) {
    const std::vector<std::string_view> names = classes_of(level, layer, value->first);
    if (!any_of(names, is_wall) && (is_floor_layer(layer) || any_of(names, is_open))) {
      has_open = true;
      has_floor = has_floor || any_of(names, is_floor);
    } else {
      walls += (walls.empty() ? '=' : ',') + std::to_string(value->first);
    }
  }
  RuleTexts rules;
  if (!has_open || !walls.empty()) rules.push_back(mark_of(layer) + (has_open ? walls : ""));
  // Where floor has to be painted, what is not painted is none.
  if (has_floor) rules.push_back("empty:" + spelt(layer.name));
  return rules;
}

class WallGuesser {
 public:
  WallGuesser(Level& level, const Vocabulary& vocabulary)
      : level_(level),
        vocabulary_(vocabulary),
        rules_(level.findings.usual_rules),
        has_own_walls_(
            any_of(vocabulary.senses(), [](const Sense& sense) { return sense.ink == wall_ink; })) {
    for (const auto& [id, tile] : level.tiles) {
      look_at(tile.properties, switches_, classes_);
      if (tile.has_shape && level.tiles_known) shapes_ = {"shapes"};
    }
    for (const Tiles& tiles : level.placed) look_at(tiles);
    for (const Layer& layer : level.layers) look_at(layer);
  }

  RuleTexts possible() const {
    RuleTexts rules;
    for (const auto& idea : layers_) append(rules, idea.second);
    for (const RuleTexts* some : {&switches_, &shapes_, &likelier_, &classes_, &extras_, &others_})
      append(rules, *some);
    return rules;
  }

  void guess() {
    const Layer* const layer = wall_layer_of(level_);
    if (layer != nullptr) {
      rules_ = unspoken(rules_by_value(level_, *layer));
    } else if (any_of(level_.layers, is_grid)) {
      doubt("it is not clear which layer holds the walls");
    } else {
      for (const auto& idea : layers_) weigh(idea.second);
      for (const std::string& rule : switches_) weigh({rule});
      // Shapes and classes often come with a bought tileset, and so yield to what the designer did.
      if (layers_.empty()) weigh(shapes_);
      if (!level_.findings.doubt.empty()) level_.findings.choices = rules_;
      if (rules_.empty()) append(rules_, useful(classes_));
    }
    append(rules_, useful(extras_));
    if (rules_.empty() && layer == nullptr && !layers_.empty())
      rules_ = unspoken(layers_.begin()->second);
    if (rules_.empty() && layer == nullptr && level_.findings.doubt.empty() &&
        !(has_own_walls_ && is_overruled_))
      take_empty();
    if (level_.findings.doubt.empty() || !level_.findings.choices.empty()) return;
    RuleTexts all = level_.findings.possible_rules;
    all.emplace_back("empty");
    append(level_.findings.choices, useful(all, true), most_rules);
  }

 private:
  void look_at(const Properties& properties, RuleTexts& switches, RuleTexts& others) {
    for (const Label& label : labels_of(properties, false)) {
      if (level_.tiles_known && label.offer == "wall" && !is_for_some(label.mark))
        append(label.is_switch ? switches : others, {label.mark}, most_rules);
    }
  }

  void look_at(const Tiles& tiles) {
    const Tile& tile = tile_of(level_, tiles.id);
    if (!level_.canvas.affords(steps_an_edge * tile.properties.size())) return;
    for (const auto& entry : tile.properties) {
      if (is_among(plain(entry.first), "walkable passable"))
        append(likelier_, {"empty:property:" + spelt(entry.first)});
    }
    for (const std::string_view name : classes_of(level_, *tiles.layer, tiles.id)) {
      const std::string mark =
          (is_among(plain(name), floor_words) ? "empty:class:" : "class:") + spelt(name);
      append(is_wall(name) ? classes_ : others_, {mark}, most_rules);
    }
  }

  void look_at(const Layer& layer) {
    if (layer.sort == Layer::Sort::tiles || !layer.objects.empty())
      append(layer.is_int_grid ? likelier_ : others_, {mark_of(layer)});
    for (const Layer* holder : lineage_of(level_, layer)) {
      if (wall_word(holder->name).empty() || layer.sort > Layer::Sort::objects) continue;
      if (is_wall(holder->name))
        append(layers_[wall_word(holder->name)],
               {mark_of({.sort = layer.sort, .name = holder->name})}, limits::layers);
      break;
    }
    look_at(layer.properties, layer.sort == Layer::Sort::tiles ? switches_ : extras_, others_);
    for (const Object& object : layer.objects) {
      if (object.casting.role != Role::none) continue;
      look_at(object.properties, extras_, others_);
      // A `SecretWall` is for the user to judge.
      for (const std::string_view name : names_of(object)) {
        if (is_among(plain(name), wall_word(name)) || plain(name) == "collisionline")
          append(extras_, {"class:" + spelt(name)}, most_rules);
      }
    }
  }

  RuleTexts unspoken(RuleTexts rules) {
    is_overruled_ |= std::erase_if(rules, [&](const std::string& rule) {
                       return vocabulary_.speaks_of(rule);
                     }) > 0;
    return rules;
  }

  void doubt(std::string cause) {
    if (!has_own_walls_ && !is_overruled_) level_.findings.doubt = std::move(cause);
  }

  Canvas walls_by(const RuleTexts& texts) {
    if (!level_.canvas.affords(level_.size.w * level_.size.h / 4)) return {};
    Canvas canvas = level_.canvas;
    for (const std::string& text : texts) {
      const Mark rule = parse_mark(text);
      draw_choice(rule, choose_walls(rule, true, level_), wall_ink, level_, canvas);
    }
    return canvas;
  }

  /// Those that block something.
  RuleTexts useful(const RuleTexts& texts, bool must_leave_floor = false) {
    RuleTexts rules = unspoken(texts);
    std::erase_if(rules, [&](const std::string& rule) {
      const Canvas walls = walls_by({rule});
      return (walls.squares_of(wall_ink) == 0 && walls.edges().empty()) ||
             (must_leave_floor && walls.squares_of(floor_ink) == 0);
    });
    return rules;
  }

  /// Takes them if they block some square, and not the same squares as the first that did. Those
  /// that make only thin walls go with any others.
  void weigh(const RuleTexts& texts) {
    const RuleTexts rules = unspoken(texts);
    Canvas walls = walls_by(rules);
    if (walls.squares_of(wall_ink) == 0 || walls.has_same_squares(first_)) {
      if (!walls.edges().empty()) append(extras_, rules);
      return;
    }
    if (!rules_.empty()) doubt("walls are marked in more than one way");
    if (rules_.empty()) first_ = std::move(walls);
    rules_.insert(rules_.end(), rules.begin(), rules.end());
  }

  /// A field of one tile is open. Of several, any may be a picture of a wall.
  void doubt_each_tile() {
    doubt("it has no wall, unless some of its tiles are walls");
    level_.findings.is_doubt_new = true;
    for (const Tiles& tiles : level_.placed) {
      append(level_.findings.possible_rules,
             {mark_of(*tiles.layer) + '=' + std::to_string(tiles.id)}, most_rules);
    }
  }

  /// With nothing marked, the walls are where nothing is drawn.
  void take_empty() {
    const auto is_tiled = [](const Layer& layer) { return layer.sort == Layer::Sort::tiles; };
    if (!level_.tiles_known) {
      doubt("no layer's name marks walls, and to look at the tiles needs " +
            level_.tiles_known.error().message);
    } else if (!useful({"empty"}, true).empty()) {
      rules_ = unspoken({"empty"});
    } else if (!level_.is_ldtk &&
               std::count_if(level_.layers.begin(), level_.layers.end(), is_tiled) == 1) {
      rules_ = unspoken({"empty"});
      if (level_.placed.size() > 1) doubt_each_tile();
    } else {
      doubt("nothing here marks walls in a usual way");
    }
  }

  Level& level_;
  const Vocabulary& vocabulary_;
  RuleTexts& rules_;
  bool has_own_walls_;         ///< The legend calls something wall.
  bool is_overruled_ = false;  ///< It speaks of a mark that would have been taken for wall.
  Canvas first_;
  std::map<std::string_view, RuleTexts> layers_;  ///< Those of one idea are taken together.
  RuleTexts switches_;                            ///< Of tiles and tile layers.
  RuleTexts shapes_;
  RuleTexts classes_;  ///< Of tiles, and their properties that are no switches.
  RuleTexts extras_;   ///< Of objects and groups, which add to any other.
  RuleTexts likelier_;
  RuleTexts others_;
};

}  // namespace

const Layer* wall_layer_of(const Level& level) {
  const auto grids = std::count_if(level.layers.begin(), level.layers.end(), is_grid);
  std::vector<const Layer*> named;
  std::vector<const Layer*> floors;
  for (const Layer& layer : level.layers) {
    if (!level.is_ldtk || (grids > 0 && !layer.is_int_grid)) continue;
    if (grids == 1 || is_wall(layer.name)) named.push_back(&layer);
    if (layer.is_int_grid && is_floor_layer(layer)) floors.push_back(&layer);
  }
  if (named.empty()) named = floors;
  return named.size() == 1 ? named.front() : nullptr;
}

void guess_walls(Level& level, const Vocabulary& vocabulary, bool only_possible) {
  WallGuesser guesser(level, vocabulary);
  level.findings.possible_rules = guesser.possible();
  if (!only_possible) guesser.guess();
}

}  // namespace denizen::importing
