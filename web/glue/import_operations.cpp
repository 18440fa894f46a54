// Several maps at once, and what a page needs to offer a choice of how they are read.
#include <denizen/import.hpp>
#include <set>

#include "glue/operations.hpp"
#include "io/dungeon/dungeon_reader.hpp"
#include "io/file/file.hpp"
#include "io/maps/map_folder.hpp"
#include "io/maps/map_stack.hpp"
#include "io/maps/notebook.hpp"

// By this name tools/split_wasm.py leaves them for the second download.
namespace denizen::web::importer {
namespace {

using Names = std::vector<std::string>;
using Paths = std::vector<std::filesystem::path>;

void put_guess(const Replies& replies, const io::Guess& row) {
  replies.object("mark", row.mark, "meaning", row.meaning, "count", row.count, "unit", row.unit,
                 "remark", io::remark_on(row), "advice", row.advice);
}

Result<Dungeon> read_maps(const Paths& paths, const ReadOptions& options, io::Guesses& table) {
  if (paths.size() > 1) return io::dungeon_of_listed_maps(paths, options, &table);
  auto text = options.read_file(paths.front());
  DENIZEN_TRY(text);
  return io::read_dungeon_text(std::move(*text), paths.front(), options, &table);
}

Result<> import_maps(Context& c, const Names& names, const Names& blocked, const Names& legend) {
  if (names.empty()) return Error{ErrorCode::invalid, "a dungeon needs at least one map file"};
  Names notes;
  const ReadOptions options{.formats = import_formats(),
                            .blocked = blocked,
                            .legend = legend,
                            .read_file = c.read_file,
                            .note = [&](std::string_view line) { notes.emplace_back(line); }};
  io::Guesses table;
  const auto dungeon = read_maps({names.begin(), names.end()}, options, table);
  DENIZEN_TRY(dungeon);
  c.self.emplace(Object{*dungeon});
  const Replies replies(c);
  replies.object("notes", notes, "guesses", [&] {
    replies.begin_list(table.size());
    for (const io::Guess& row : table) put_guess(replies, row);
  });
  return {};
}

Result<Names> maps_among(Context& c, const std::string& folder, const Names& files) {
  const auto maps = io::maps_among(folder, Paths(files.begin(), files.end()), c.read_file);
  DENIZEN_TRY(maps);
  return Names(maps->begin(), maps->end());
}

/// None for a file that is no editor's map, or cannot be read.
std::shared_ptr<const io::Findings> findings_in(const io::Source& source, const Context& c) {
  const auto map =
      io::read_map(source, {}, {.formats = import_formats(), .read_file = c.read_file});
  return map && *map ? (*map)->contents.findings : nullptr;
}

void add_new(Names& names, std::set<std::string>& seen, const Names& more) {
  for (const std::string& name : more) {
    if (seen.insert(name).second) names.push_back(name);
  }
}

Result<> wall_rules(Context& c, const Names& names) {
  Names usual;
  Names possible;
  std::set<std::string> seen_usual;
  std::set<std::string> seen_possible;
  for (const std::string& name : names) {
    auto text = c.read_file(name);
    DENIZEN_TRY(text);
    const auto source = io::Source::from(name, std::move(*text));
    DENIZEN_TRY(source);
    const auto findings = findings_in(*source, c);
    if (!findings) continue;
    for (const io::LevelFindings& level : findings->levels) {
      if (level.doubt.empty()) add_new(usual, seen_usual, level.usual_rules);
      add_new(possible, seen_possible, level.usual_rules);
      add_new(possible, seen_possible, level.possible_rules);
    }
  }
  if (!possible.empty()) add_new(possible, seen_possible, {"empty"});
  Replies(c).object("usual", usual, "possible", possible);
  return {};
}

}  // namespace
}  // namespace denizen::web::importer

namespace denizen::web {

void add_import_operations(Operations& operations) {
  Table table(operations, Self::nothing, "");
  table.add("importMaps", {"paths", "blocked", "legend"}, importer::import_maps);
  table.add("wallRules", {"paths"}, importer::wall_rules);
  table.add("mapsAmong", {"folder", "paths"}, importer::maps_among);
}

}  // namespace denizen::web
