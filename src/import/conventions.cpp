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

/// Each is one idea, and a map's layers of one idea are its walls together.
constexpr std::array<std::string_view, 6> wall_words{
    "collision collisions collide collides collider colliders collidable collidables",
    "wall walls",
    "blocking blocked block blocks blocker blockers",
    "obstacle obstacles",
    "solid solids",
    "impassable unwalkable"};

/// Unless a rule says otherwise, an IntGrid value with one of these names is no wall.
constexpr std::string_view floor_words = "floor floors walkable";
constexpr std::string_view open_words =
    "water door doors ladder ladders stair stairs path road bridge grass carpet";

/// Rules that are taken together.
using Candidates = std::vector<RuleTexts>;

/// The same for `Collisions` and `colliders`, and empty for a name that does not mark walls.
std::string_view wall_word(std::string_view name) {
  std::vector<std::string> words = words_of(name);
  while (!words.empty() && is_among(words.back(), "layer map mask tiles objects boxes shapes grid"))
    words.pop_back();
  const auto denies = [](const std::string& word) { return is_among(word, "no non not"); };
  if (words.empty() || std::any_of(words.begin(), words.end(), denies)) return {};
  // The last word says what a thing is: `wall_shadows` are shadows, and `collide_up` is one side.
  for (const std::string_view idea : wall_words) {
    if (is_among(words.back(), idea)) return idea;
  }
  return is_among(words.front(), "collision collisions") ? wall_words.front() : std::string_view();
}

std::string rule_for(const Layer& layer) {
  std::string name = layer.name.empty() ? "*" : layer.name;
  std::replace(name.begin(), name.end(), '=', '?');
  return (layer.sort == Layer::Sort::objects ? "objects:" : "layer:") + name;
}

Error choose_a_rule(std::string_view doubt, const RuleTexts& candidates) {
  return {ErrorCode::invalid,
          std::string(doubt) + "; choose with --blocked from " + listed(candidates)};
}

Result<Canvas> walls_by(const RuleTexts& texts, const Level& level, Budget& budget) {
  const auto rules = parse_rules(texts);
  DENIZEN_TRY(rules);
  return draw_walls(level, *rules, budget);
}

Candidates named_layers(const Level& level) {
  std::map<std::pair<Layer::Sort, std::string_view>, std::set<std::string>> by_idea;
  for (const Layer& layer : level.layers) {
    if (layer.sort == Layer::Sort::group) continue;
    Layer named{.sort = layer.sort};
    for (const Layer* at = &layer; at != nullptr && wall_word(named.name).empty();
         at = at->group < 0 ? nullptr : &level.layers[at->group]) {
      named.name = at->name;
    }
    const std::string_view idea = wall_word(named.name);
    if (!idea.empty()) by_idea[{layer.sort, idea}].insert(rule_for(named));
  }
  Candidates candidates;
  for (const auto& entry : by_idea)
    candidates.emplace_back(entry.second.begin(), entry.second.end());
  return candidates;
}

void add_properties(const Level& level, Candidates& candidates) {
  constexpr std::size_t most = 16;
  std::set<std::string> names;
  const auto look_at = [&](const Properties& properties) {
    for (const auto& [name, property] : properties) {
      const bool is_switch = !property.is_text || is_among(plain(property.value), "true yes");
      if (is_switch && is_set(property) && names.size() < most && !wall_word(name).empty() &&
          name.size() <= limits::name_bytes && name.find('=') == std::string::npos)
        names.insert(name);
    }
  };
  for (const auto& entry : level.tiles) look_at(entry.second.properties);
  for (const Layer& layer : level.layers) look_at(layer.properties);
  for (const std::string& name : names) candidates.push_back({"property:" + name});
}

/// Less those that block nothing, or the same squares as the first.
Result<Candidates> distinct(const Candidates& all, const Level& level, Budget& budget) {
  Candidates kept;
  Canvas first;
  for (const RuleTexts& rules : all) {
    auto walls = walls_by(rules, level, budget);
    DENIZEN_TRY(walls);
    if (walls->count(wall_ink) == 0 || *walls == first) continue;
    if (kept.empty()) first = std::move(*walls);
    kept.push_back(rules);
  }
  return kept;
}

/// With nothing marked, the walls are where nothing is drawn.
Result<RuleTexts> last_resort(const Level& level, Budget& budget) {
  RuleTexts layers;
  for (const Layer& layer : level.layers) {
    if (layer.sort == Layer::Sort::tiles || !layer.objects.empty())
      layers.push_back(rule_for(layer));
  }
  if (!level.tiles_known) {
    const Error& missing = level.tiles_known.error();
    return Error{missing.code, "no layer's name marks walls, and to look at the tiles needs " +
                                   choose_a_rule(missing.message, layers).message};
  }
  const auto walls = walls_by({"empty"}, level, budget);
  DENIZEN_TRY(walls);
  const auto is_tiled = [](const Layer& layer) { return layer.sort == Layer::Sort::tiles; };
  const bool tells = walls->count(wall_ink) > 0 && walls->count(floor_ink) > 0;
  if (tells || std::count_if(level.layers.begin(), level.layers.end(), is_tiled) == 1)
    return RuleTexts{"empty"};
  layers.emplace_back("empty");
  return choose_a_rule("nothing here marks walls in a usual way", layers);
}

/// The rules for the IntGrid layer that holds the walls.
RuleTexts rules_by_value(const Layer& layer) {
  std::string walls;
  bool has_open = false;
  bool has_floor = false;
  for (const auto& [value, name] : layer.value_names) {
    const bool is_floor = is_among(plain(name), floor_words);
    const bool is_open = is_floor || is_among(plain(name), open_words);
    has_floor = has_floor || is_floor;
    has_open = has_open || is_open;
    if (!is_open) walls += (walls.empty() ? '=' : ',') + std::to_string(value);
  }
  RuleTexts rules;
  // No cell holds 0, so that rule only chooses the grid.
  if (has_open && walls.empty()) walls = "=0";
  rules.push_back(rule_for(layer) + (has_open ? walls : ""));
  // Where floor has to be painted, what is not painted is none.
  if (has_floor) rules.push_back("empty:" + layer.name);
  return rules;
}

}  // namespace

Result<RuleTexts> usual_rules(const Level& level, Budget& budget) {
  const Candidates named = named_layers(level);
  Candidates all = named;
  if (level.tiles_known) {
    add_properties(level, all);
    // Shapes often come with a bought tileset, and so yield to a layer that the designer named.
    const auto has_shape = [](const auto& entry) { return entry.second.has_shape; };
    if (named.empty() && std::any_of(level.tiles.begin(), level.tiles.end(), has_shape))
      all.push_back({"shapes"});
  }
  const auto candidates = distinct(all, level, budget);
  DENIZEN_TRY(candidates);
  if (candidates->size() == 1) return candidates->front();
  if (candidates->empty()) return named.empty() ? last_resort(level, budget) : named.front();
  RuleTexts rules;
  for (const RuleTexts& some : *candidates) rules.insert(rules.end(), some.begin(), some.end());
  return choose_a_rule("walls are marked in more than one way", rules);
}

Result<RuleTexts> usual_ldtk_rules(const Level& level) {
  const auto grids = std::count_if(level.layers.begin(), level.layers.end(),
                                   [](const Layer& layer) { return layer.is_int_grid; });
  std::vector<const Layer*> named;
  RuleTexts candidates;
  for (const Layer& layer : level.layers) {
    if (grids > 0 && !layer.is_int_grid) continue;
    if (grids == 1 || !wall_word(layer.name).empty()) named.push_back(&layer);
    candidates.push_back(rule_for(layer));
  }
  if (named.size() == 1) return rules_by_value(*named.front());
  return choose_a_rule("it is not clear which layer holds the walls", candidates);
}

std::string choice_note(const RuleTexts& rules) {
  std::string note = "walls are taken as";
  for (const std::string& rule : rules) note += " --blocked " + in_quotes(rule);
  return note;
}

}  // namespace denizen::importing
