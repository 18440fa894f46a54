#include "import/conventions.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "core/text.hpp"
#include "core/try.hpp"
#include "import/blocked.hpp"
#include "import/wording.hpp"

namespace denizen::importing {
namespace {

/// Unless a rule says otherwise, an IntGrid value with one of these names is no wall.
constexpr std::string_view floor_words = "floor floors walkable";
constexpr std::string_view open_words =
    "water door doors ladder ladders stair stairs path road bridge grass carpet";

constexpr std::size_t most_names = 16;

/// Rules that are taken together.
using Candidates = std::vector<RuleTexts>;

std::string rule_for(const Layer& layer) {
  std::string name = layer.name.empty() ? "*" : layer.name;
  std::replace(name.begin(), name.end(), '=', '?');
  return (layer.sort == Layer::Sort::objects ? "objects:" : "layer:") + name;
}

Error choose_a_rule(std::string_view doubt, const RuleTexts& candidates) {
  return {ErrorCode::invalid,
          std::string(doubt) + "; choose with --blocked from " + listed(candidates)};
}

Result<Walls> walls_by(const RuleTexts& texts, const Level& level, Budget& budget) {
  const auto rules = parse_rules(texts);
  DENIZEN_TRY(rules);
  return draw_walls(level, *rules, budget);
}

Candidates named_layers(const Level& level) {
  std::map<std::pair<Layer::Sort, std::string_view>, std::set<std::string>> by_idea;
  for (const Layer& layer : level.layers) {
    if (layer.sort == Layer::Sort::group) continue;
    Layer named{.sort = layer.sort};
    for (const Layer* holder : lineage_of(level, layer)) {
      if (wall_word(named.name).empty()) named.name = holder->name;
    }
    const std::string_view idea = wall_word(named.name);
    if (!idea.empty()) by_idea[{layer.sort, idea}].insert(rule_for(named));
  }
  Candidates candidates;
  for (const auto& entry : by_idea)
    candidates.emplace_back(entry.second.begin(), entry.second.end());
  return candidates;
}

/// The rules for the names of one sort that mark walls.
class WallNames {
 public:
  explicit WallNames(std::string prefix) : prefix_(std::move(prefix)) {}

  void add(std::string_view name) {
    if (name.size() > limits::name_bytes || rules_.size() >= most_names ||
        !seen_.insert(io::folded(std::string(name))).second)
      return;
    if (!wall_word(name).empty() && name.find_first_of("=*?") == std::string::npos)
      rules_.insert(prefix_ + std::string(name));
  }

  void add_switches(const Properties& properties) {
    for (const auto& [name, property] : properties) {
      const bool is_switch =
          property.is_text ? is_among(plain(property.value), "true yes")
                           : property.value.find_first_of("[{") != 0 && property.references.empty();
      if (!is_switch || !is_set(property)) continue;
      const auto split = split_side(name);
      add(split ? split->first : name);
    }
  }

  /// Those that have been added since the last time.
  RuleTexts take() {
    const std::set<std::string> rules = std::exchange(rules_, {});
    return {rules.begin(), rules.end()};
  }

 private:
  std::string prefix_;
  std::set<std::string> seen_;
  std::set<std::string> rules_;
};

/// All that looks as if it marked walls.
struct WallMarks {
  Candidates layers;
  RuleTexts properties;  ///< Of tiles and tile layers.
  RuleTexts shapes;
  RuleTexts classes;  ///< Of tiles.
  RuleTexts extras;   ///< Classes and properties of objects and groups, which add to any other.
};

WallMarks marks_in(const Level& level) {
  WallMarks marks{named_layers(level), {}, {}, {}, {}};
  WallNames properties("property:");
  WallNames classes("class:");
  for (const auto& [id, tile] : level.tiles) {
    properties.add_switches(tile.properties);
    if (tile.has_shape) marks.shapes = {"shapes"};
  }
  for (const Layer& layer : level.layers) {
    if (layer.sort == Layer::Sort::tiles) properties.add_switches(layer.properties);
  }
  for (const std::string& name : tile_classes(level)) classes.add(name);
  marks.properties = properties.take();
  marks.classes = classes.take();
  for (const Layer& layer : level.layers) {
    properties.add_switches(layer.properties);
    for (const Object& object : layer.objects) {
      if (!may_be_wall(object)) continue;
      properties.add_switches(object.properties);
      // A `SecretWall` is for the user to judge.
      for (const std::string_view name : names_of(object)) {
        if (is_among(plain(name), wall_word(name)) || is_among(plain(name), "collisionline"))
          classes.add(name);
      }
    }
  }
  if (level.tiles_known) marks.extras = properties.take();
  for (std::string& rule : classes.take()) marks.extras.push_back(std::move(rule));
  if (!level.tiles_known) marks.properties = marks.shapes = {};
  return marks;
}

/// Less those that block no square, or the same squares as the first. One that makes only thin
/// walls goes with any other, and so into `extras`.
Result<Candidates> distinct(const Candidates& all, const Level& level, RuleTexts& extras,
                            Budget& budget) {
  Candidates kept;
  Canvas first;
  for (const RuleTexts& rules : all) {
    auto walls = walls_by(rules, level, budget);
    DENIZEN_TRY(walls);
    Canvas& canvas = walls->canvas;
    if (canvas.squares_of(wall_ink) == 0 || canvas.has_same_squares(first)) {
      if (!canvas.edges().empty()) extras.insert(extras.end(), rules.begin(), rules.end());
      continue;
    }
    if (kept.empty()) first = std::move(canvas);
    kept.push_back(rules);
  }
  return kept;
}

/// Those that block something, and something more than `rules` do.
Result<> add_useful(const RuleTexts& extras, const Level& level, RuleTexts& rules, Budget& budget) {
  if (extras.empty()) return {};
  auto before = walls_by(rules, level, budget);
  DENIZEN_TRY(before);
  for (const std::string& extra : extras) {
    rules.push_back(extra);
    auto after = walls_by(rules, level, budget);
    DENIZEN_TRY(after);
    if (after->canvas.has_same_squares(before->canvas) &&
        after->canvas.edges() == before->canvas.edges())
      rules.pop_back();
    before = std::move(after);
  }
  return {};
}

/// With nothing marked, the walls are where nothing is drawn.
Result<RuleTexts> last_resort(const Level& level, Budget& budget) {
  RuleTexts layers = possible_rules(level);
  if (!level.tiles_known) {
    const Error& missing = level.tiles_known.error();
    return Error{missing.code, "no layer's name marks walls, and to look at the tiles needs " +
                                   choose_a_rule(missing.message, layers).message};
  }
  const auto walls = walls_by({"empty"}, level, budget);
  DENIZEN_TRY(walls);
  const auto is_tiled = [](const Layer& layer) { return layer.sort == Layer::Sort::tiles; };
  const bool tells =
      walls->canvas.squares_of(wall_ink) > 0 && walls->canvas.squares_of(floor_ink) > 0;
  if (tells || std::count_if(level.layers.begin(), level.layers.end(), is_tiled) == 1)
    return RuleTexts{"empty"};
  layers.emplace_back("empty");
  return choose_a_rule("nothing here marks walls in a usual way", layers);
}

bool is_floor_layer(const Layer& layer) {
  const std::string name = plain(layer.name);
  return is_among(name, floor_words) || name == "ground";
}

/// The rules for the layer that holds the walls, or the floor.
RuleTexts rules_by_value(const Layer& layer) {
  const auto any_name = [&](auto first, auto past, const auto& test) {
    return std::any_of(first, past, [&](const auto& entry) { return test(entry.second); });
  };
  const auto is_wall = [](const std::string& name) { return !wall_word(name).empty(); };
  const ValueNames none;
  const ValueNames& names = layer.is_int_grid ? layer.value_names : none;
  const bool has_wall = any_name(names.begin(), names.end(), is_wall);
  // Ground is floor beside a wall. Alone, it is what a platform is made of.
  const auto is_floor = [&](const std::string& name) {
    return is_among(plain(name), floor_words) || (has_wall && plain(name) == "ground");
  };
  const auto is_open = [&](const std::string& name) {
    return is_floor(name) || is_among(plain(name), open_words);
  };
  std::string walls;
  bool has_open = is_floor_layer(layer);
  bool has_floor = has_open;
  for (auto value = names.begin(); value != names.end();) {
    const auto past = names.upper_bound(value->first);
    if (!any_name(value, past, is_wall) &&
        (is_floor_layer(layer) || any_name(value, past, is_open))) {
      has_open = true;
      has_floor = has_floor || any_name(value, past, is_floor);
    } else {
      walls += (walls.empty() ? '=' : ',') + std::to_string(value->first);
    }
    value = past;
  }
  RuleTexts rules;
  if (!has_open || !walls.empty()) rules.push_back(rule_for(layer) + (has_open ? walls : ""));
  // Where floor has to be painted, what is not painted is none.
  if (has_floor) rules.push_back("empty:" + layer.name);
  return rules;
}

}  // namespace

Result<RuleTexts> usual_rules(const Level& level, bool has_own_walls, Budget& budget) {
  WallMarks marks = marks_in(level);
  Candidates all = marks.layers;
  for (const std::string& rule : marks.properties) all.push_back({rule});
  // Shapes and classes often come with a bought tileset, and so yield to what the designer marked.
  if (marks.layers.empty() && !marks.shapes.empty()) all.push_back(marks.shapes);
  const auto candidates = distinct(all, level, marks.extras, budget);
  DENIZEN_TRY(candidates);
  RuleTexts rules;
  for (const RuleTexts& some : *candidates) rules.insert(rules.end(), some.begin(), some.end());
  if (candidates->size() > 1) return choose_a_rule("walls are marked in more than one way", rules);
  if (rules.empty())
    marks.extras.insert(marks.extras.begin(), marks.classes.begin(), marks.classes.end());
  DENIZEN_TRY(add_useful(marks.extras, level, rules, budget));
  if (!rules.empty()) return rules;
  if (!marks.layers.empty()) return marks.layers.front();
  auto last = last_resort(level, budget);
  return last || !has_own_walls ? last : rules;
}

Result<RuleTexts> usual_ldtk_rules(const Level& level) {
  const auto grids = std::count_if(level.layers.begin(), level.layers.end(),
                                   [](const Layer& layer) { return layer.is_int_grid; });
  std::vector<const Layer*> named;
  std::vector<const Layer*> floors;
  RuleTexts candidates;
  for (const Layer& layer : level.layers) {
    if (grids > 0 && !layer.is_int_grid) continue;
    if (grids == 1 || !wall_word(layer.name).empty()) named.push_back(&layer);
    if (layer.is_int_grid && is_floor_layer(layer)) floors.push_back(&layer);
    candidates.push_back(rule_for(layer));
  }
  if (named.empty()) named = floors;
  if (named.size() == 1) return rules_by_value(*named.front());
  return choose_a_rule("it is not clear which layer holds the walls", candidates);
}

Result<RuleTexts> with_marked_objects(RuleTexts rules, const Level& level, Budget& budget) {
  DENIZEN_TRY(add_useful(marks_in(level).extras, level, rules, budget));
  return rules;
}

RuleTexts likely_rules(const Level& level) {
  const WallMarks marks = marks_in(level);
  RuleTexts rules;
  for (const RuleTexts& some : marks.layers) rules.insert(rules.end(), some.begin(), some.end());
  for (const RuleTexts* some : {&marks.properties, &marks.shapes, &marks.classes, &marks.extras})
    rules.insert(rules.end(), some->begin(), some->end());
  return rules;
}

RuleTexts possible_rules(const Level& level) {
  RuleTexts rules;
  std::set<std::string> seen;
  for (const Layer& layer : level.layers) {
    if ((layer.sort == Layer::Sort::tiles || !layer.objects.empty()) &&
        seen.insert(rule_for(layer)).second)
      rules.push_back(rule_for(layer));
  }
  for (const std::string& name : tile_classes(level)) rules.push_back("class:" + name);
  return rules;
}

std::string choice_note(const RuleTexts& rules) {
  std::string note = "walls are taken as";
  for (const std::string& rule : rules) note += " --blocked " + in_quotes(rule);
  return note;
}

}  // namespace denizen::importing
