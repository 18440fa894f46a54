#include "io/maps/notebook.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "io/file/file.hpp"

namespace denizen::io {
namespace {

constexpr std::size_t most_lines = 12;
constexpr std::size_t most_sorts = 6;
constexpr std::size_t most_unknown_names = 4;

std::string counted(std::int64_t count, const std::string& noun) {
  return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

bool shares_its_file(const FloorSource& source) {
  return source.map->contents.floors.size() > 1 && source.path() == source.map->path;
}

}  // namespace

void Notebook::add_line(std::string subject, const std::string& text) {
  // Warnings of one sort differ only in their advice.
  const std::string sort = text.starts_with(warning_mark) ? text.substr(0, text.find(';')) : text;
  const auto [known, is_new] = line_index_.emplace(sort, lines_.size());
  if (is_new) {
    lines_.push_back({std::move(subject), text});
  } else if (lines_[known->second].subject != subject) {
    ++lines_[known->second].others;
  }
}

void Notebook::add(const std::filesystem::path& file, const std::string& line) {
  add_line(shown(file), line);
}

void Notebook::add(const FloorSource& source, const std::string& line) {
  add_line(shown(source.path()) +
               (shares_its_file(source) ? ": level " + in_quotes(source.drawn().id) : ""),
           line);
}

void Notebook::add(const FloorSource& source, const Unused& unused) {
  const auto [known, is_new] =
      tally_index_.emplace(std::tuple(unused.noun, unused.rest, unused.advice), tallies_.size());
  if (is_new) {
    tallies_.push_back({source, unused});
  } else {
    tallies_[known->second].unused.count += unused.count;
  }
}

void Notebook::add_findings(const FloorSource& source) {
  if (floors_++ == 0) first_map_ = source.map;
  for (const std::string& line : source.findings().notes) add(source, line);
  for (const Unused& unused : source.findings().unused) add(source, unused);
}

std::string Notebook::unused_line() const {
  std::vector<const Tally*> known;
  std::vector<const Tally*> unknown;
  for (const Tally& tally : tallies_) {
    if (tally.unused.count > 0) (tally.unused.is_unknown ? unknown : known).push_back(&tally);
  }
  for (auto* list : {&known, &unknown}) {
    std::stable_sort(list->begin(), list->end(), [](const Tally* a, const Tally* b) {
      return a->unused.count > b->unused.count;
    });
  }
  std::string line;
  const auto next_part = [&]() -> std::string& { return line += line.empty() ? "" : "; "; };
  for (const Tally* tally : std::span(known).first(std::min(known.size(), most_sorts))) {
    const auto& [source, unused] = *tally;
    next_part() += counted(unused.count, unused.noun) + ' ' + unused.rest;
    if (unused.at) {
      line += unused.count == 1 ? ", at " : ", as at ";
      if (floors_ > 1)
        line += printable(source.map->contents.floors.size() > 1 ? source.drawn().id
                                                                 : stem_of(source.path())) +
                ':';
      line += to_text(*unused.at);
    }
    if (!unused.advice.empty()) line += " (" + unused.advice + ')';
  }
  if (known.size() > most_sorts) next_part() += counted(known.size() - most_sorts, "more sort");
  if (unknown.empty()) return line;
  std::int64_t count = 0;
  std::string names;
  for (std::size_t i = 0; i < unknown.size(); ++i) {
    count += unknown[i]->unused.count;
    if (i <= most_unknown_names)
      names += (i == 0 ? "" : ", ") + (i < most_unknown_names ? unknown[i]->unused.rest : "...");
  }
  const Unused& first = unknown.front()->unused;
  return next_part() +=
         counted(count, first.noun) + " of no known meaning: " + names + " (" + first.advice + ')';
}

void Notebook::tell(const Note& note) const {
  if (!note) return;
  // What holds for the most maps is told first, and so is never cut off.
  std::vector<Line> lines = lines_;
  std::stable_sort(lines.begin(), lines.end(),
                   [](const Line& a, const Line& b) { return a.others > b.others; });
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Line& line = lines[i];
    if (i >= most_lines && !line.text.starts_with(warning_mark)) continue;
    note(line.subject + (line.others > 0 ? " and " + std::to_string(line.others) + " more" : "") +
         ": " + line.text +
         (i + 1 == most_lines && lines.size() > most_lines ? "; more notes are not told" : ""));
  }
  if (const std::string line = unused_line(); !line.empty()) {
    const bool has_others = floors_ > std::ssize(first_map_->contents.floors);
    note(shown(first_map_->path) + (has_others ? " and the other maps" : "") +
         ": not used: " + line);
  }
}

}  // namespace denizen::io
