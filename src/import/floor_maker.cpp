#include "import/floor_maker.hpp"

#include "import/objects.hpp"
#include "import/readers.hpp"
#include "import/terrain.hpp"
#include "io/maps/map_folder.hpp"
#include "io/maps/notebook.hpp"

namespace denizen::importing {
namespace {

void judge_walls(Level& level) {
  io::LevelFindings& findings = level.findings;
  const std::size_t walls = level.canvas.squares_of(wall_ink);
  const bool is_solid = walls == static_cast<std::size_t>(level.size.w) * level.size.h;
  const bool is_open = walls == 0 && level.canvas.edges().empty();
  if (!findings.doubt.empty() || (!is_solid && !is_open)) return;
  if (is_solid && !findings.usual_rules.empty()) {
    findings.doubt = "it is all wall by the usual rules";
    findings.is_doubt_new = true;
    for (const Layer& layer : level.layers) {
      if (layer.sort == Layer::Sort::tiles)
        findings.choices.push_back("empty:" + spelt(layer.name));
    }
    for (const std::string& rule : findings.possible_rules) {
      if (!any_of(findings.usual_rules, [&](const std::string& used) { return used == rule; }))
        findings.choices.push_back(rule);
    }
    return;
  }
  findings.notes.push_back(std::string(io::warning_mark) +
                           (is_solid ? "it is all wall" : "it has no wall"));
}

/// A level has a row for each of its objects and sorts of tile, most of them alike.
void merge_rows(std::vector<io::Guess>& rows) {
  io::Notebook table;
  for (const io::Guess& row : rows) table.add(row);
  rows = std::move(table.rows());
}

/// Those of the same sort come first.
std::string marks_like(const Mark& mark, const Level& level, std::set<std::string> known) {
  known.insert(level.findings.possible_rules.begin(), level.findings.possible_rules.end());
  for (const io::Guess& row : level.findings.rows) known.insert(row.mark);

  std::vector<std::string> marks(known.begin(), known.end());
  std::stable_partition(marks.begin(), marks.end(), [&](const std::string& other) {
    return parse_mark(other).sort == mark.sort;
  });
  return "it matches nothing; there are " + listed(marks) +
         (level.tiles_known ? "" : "; the tiles' own are in " + level.tiles_known.error().message);
}

}  // namespace

Result<> FloorMaker::start() {
  auto rules = parse_rules(file_->blocked);
  if (!rules) return io::in_file(file_->path, rules.error());
  rules_ = std::move(*rules);
  found_.resize(rules_.size());
  for (const std::string& text : file_->legend) {
    const auto sense = parse_sense(text);
    if (!sense) return io::in_file(file_->path, sense.error());
    vocabulary_.learn(*sense);
  }
  return {};
}

/// A file that is missing matters only to a rule that looks into it.
Result<> FloorMaker::check_rules(Level& level) {
  for (std::size_t i = 0; i < rules_.size(); ++i) {
    const Mark& rule = rules_[i];
    const Choice choice = choose(rule, level);
    found_[i].is_named |= choice.is_named;
    found_[i].is_met |= choice.is_met;
    Result<> known;
    if (rule.sort == Mark::property || rule.sort == Mark::shapes ||
        (rule.sort == Mark::type && !choice.is_met))
      known = level.tiles_known;
    for (const Layer& layer : level.layers) {
      if (known && rule.sort == Mark::objects && rule.names(layer.name)) known = layer.whole;
    }
    if (!known)
      return Error{known.error().code, rule.fault("it needs " + known.error().message).message};
  }
  return {};
}

Result<> FloorMaker::add(Level level) {
  io::LevelFindings& findings = level.findings;
  level.canvas = Canvas(level.size, floor_ink, budget_->steps);
  level.layers.push_back({.sort = Layer::Sort::group});
  sort_tiles(level);
  vocabulary_.cast(level);
  DENIZEN_TRY(check_rules(level));
  guess_walls(level, vocabulary_, !rules_.empty());
  draw_terrain(rules_, vocabulary_, level, *budget_);
  std::string guessed;
  for (const std::string& rule : findings.usual_rules) guessed += " --blocked \"" + rule + '"';
  if (!guessed.empty()) findings.notes.push_back("walls are taken as" + guessed);

  merge_rows(findings.rows);
  const auto learn = [&](const Properties& properties) {
    for (const auto& entry : properties) properties_.insert("property:" + entry.first);
  };
  for (const auto& entry : std::exchange(level.tiles, {})) learn(entry.second.properties);
  for (Layer& layer : level.layers) {
    if (!layer.whole)
      findings.notes.push_back("objects are read without " + layer.whole.error().message);
    for (const Object& object : layer.objects) learn(object.properties);
    layer.value_names.clear();
  }
  level.placed.clear();
  levels_.push_back(std::move(level));
  return budget_->check();
}

std::vector<io::IdleRule> FloorMaker::idle_rules() const {
  std::vector<io::IdleRule> idle;
  for (std::size_t i = 0; i < rules_.size(); ++i) {
    const Mark& rule = rules_[i];
    if (found_[i].is_met) continue;
    const bool is_numbered =
        rule.sort == Mark::layer && found_[i].is_named && !levels_.front().is_ldtk;
    idle.push_back(
        {rule.text,
         rule.fault(marks_like(rule, levels_.front(), properties_) +
                    (is_numbered ? "; a tile's number is its id plus its tileset's firstgid" : "")),
         !found_[i].is_named});
  }
  for (const Sense& sense : vocabulary_.senses()) {
    // To ignore what is not there does no harm.
    if (!sense.is_met && sense.casting.role != Role::ignored)
      idle.push_back({sense.text, legend_fault(sense.text, marks_like(sense.mark, levels_.front(),
                                                                      properties_))});
  }
  return idle;
}

Result<MapContents> FloorMaker::finish() {
  std::set<std::string> ids;
  for (Level& level : levels_) level.id = io::fresh_id(level.id, ids);
  const Directory directory(levels_);
  Stage stage{vocabulary_, directory};
  for (Level& level : levels_) place_objects(level, stage);
  DENIZEN_TRY(of_file(file_->path, budget_->check()));
  auto findings = std::make_shared<io::Findings>();
  for (Level& level : levels_) {
    judge_walls(level);
    survey_objects(level, stage);
    merge_rows(level.findings.rows);
    const Plot& plot = level.plot;
    level.findings.corner = square_at({plot.corner.x / plot.cell.x, plot.corner.y / plot.cell.y});
    level.findings.size = level.size;
    findings->levels.push_back(level.findings);
  }
  findings->idle = idle_rules();
  stage.contents.findings = std::move(findings);
  return std::move(stage.contents);
}

}  // namespace denizen::importing
