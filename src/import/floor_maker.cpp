#include "import/floor_maker.hpp"

#include "import/legend.hpp"
#include "import/objects.hpp"
#include "import/terrain.hpp"
#include "import/wording.hpp"

namespace denizen::importing {
namespace {

void warn_of_doubtful_walls(const FloorDef& floor, const std::string& rules, Level& level) {
  const std::size_t walls = level.canvas.squares_of(wall_ink);
  const std::string warning(io::warning_mark);
  if (walls == static_cast<std::size_t>(level.size.w) * level.size.h) {
    level.findings.notes.push_back(warning + "it is all wall; say what blocks with --blocked");
  } else if (walls == 0 && floor.edges.empty()) {
    level.findings.notes.push_back(warning +
                                   "it has no wall; say what blocks with --blocked, from " + rules +
                                   R"( or "layer:NAME=IDS")");
  }
}

}  // namespace

Result<> FloorMaker::start() {
  auto rules = parse_rules(file_->blocked);
  DENIZEN_TRY(rules);
  rules_ = std::move(*rules);
  return vocabulary_.learn(file_->legend);
}

void FloorMaker::note(Level& level, std::string line) const {
  if (!level.findings.path.empty()) {
    level.findings.notes.push_back(std::move(line));
  } else if (file_->note) {
    file_->note(line);
  }
}

Result<std::vector<BlockedRule>> FloorMaker::rules_for(Level& level,
                                                       const std::optional<RuleTexts>& usual) {
  if (!rules_.empty()) return rules_;
  const std::span<const Sense> senses = vocabulary_.senses();
  const bool has_own_walls = std::any_of(senses.begin(), senses.end(),
                                         [](const Sense& sense) { return sense.ink == wall_ink; });
  const auto texts = usual ? with_marked_objects(*usual, level, *budget_)
                           : usual_rules(level, has_own_walls, *budget_);
  DENIZEN_TRY(texts);
  if (!texts->empty()) note(level, choice_note(*texts));
  level.findings.usual_rules = *texts;
  return parse_rules(*texts);
}

Result<> FloorMaker::add(Level level, const std::optional<RuleTexts>& usual) {
  DENIZEN_TRY(vocabulary_.cast(level, *budget_));
  const auto rules = rules_for(level, usual);
  DENIZEN_TRY(rules);
  auto walls = draw_walls(level, *rules, *budget_);
  DENIZEN_TRY(walls);
  if (levels_.empty() && !rules_.empty()) idle_ = walls->idle;
  std::erase_if(idle_, [&](const io::IdleRule& rule) {
    return std::none_of(walls->idle.begin(), walls->idle.end(),
                        [&](const io::IdleRule& here) { return here.text == rule.text; });
  });
  DENIZEN_TRY(draw_terrain(std::move(*walls), !rules_.empty(), vocabulary_, level, *budget_));
  count_unused_tiles(vocabulary_, level, spare_);
  const auto is_partial = [](const Layer& layer) { return !layer.whole; };
  const auto partial = std::find_if(level.layers.begin(), level.layers.end(), is_partial);
  if (partial != level.layers.end())
    note(level, "objects are read without " + partial->whole.error().message);
  if (levels_.empty()) {
    names_ = tile_classes(level);
    for (const Layer& layer : level.layers) {
      names_.insert(layer.name);
      for (const Object& object : layer.objects) names_.insert(object.type);
    }
    names_.erase("");
  }
  const RuleTexts possible = possible_rules(level);
  level.possible_rules = listed(possible);
  RuleTexts& offered = level.findings.possible_rules = likely_rules(level);
  offered.insert(offered.end(), possible.begin(), possible.end());
  for (Layer& layer : level.layers) {
    layer.patches.clear();
    layer.value_names.clear();
  }
  level.tiles.clear();
  levels_.push_back(std::move(level));
  return {};
}

std::vector<io::IdleRule> FloorMaker::idle_entries() const {
  std::vector<io::IdleRule> idle;
  const Level& first = levels_.front();
  for (const Sense& sense : vocabulary_.senses()) {
    if (sense.is_met) continue;
    std::string cause =
        sense.is_property ? "nothing has that property; there are " + listed(property_names(first))
                          : "no layer, class, value or object has that name; there are " +
                                listed(std::vector(names_.begin(), names_.end()));
    if (!first.tiles_known) cause += "; the tiles' own are in " + first.tiles_known.error().message;
    // To ignore what is not there does no harm.
    if (sense.casting.role != Role::ignored)
      idle.push_back({sense.text, legend_fault(sense.text, cause)});
  }
  return idle;
}

Result<MapContents> FloorMaker::finish() {
  const Directory directory(levels_);
  Stage stage{vocabulary_, directory, *budget_};
  for (Level& level : levels_) {
    DENIZEN_TRY(place_objects(level, stage));
    warn_of_doubtful_walls(stage.contents.floors.back(), level.possible_rules, level);
  }
  auto findings = std::make_shared<io::Findings>();
  for (Level& level : levels_) {
    survey_objects(level, vocabulary_);
    const Plot& plot = level.plot;
    level.findings.corner = square_at({plot.corner.x / plot.cell.x, plot.corner.y / plot.cell.y});
    level.findings.size = level.size;
    findings->levels.push_back(level.findings);
  }
  findings->idle = idle_;
  for (io::IdleRule& entry : idle_entries()) findings->idle.push_back(std::move(entry));
  stage.contents.findings = std::move(findings);
  return std::move(stage.contents);
}

}  // namespace denizen::importing
